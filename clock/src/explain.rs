//! The working behind an angle.

use crate::Answer;

impl Answer {
    /// Where each hand stands, the smaller angle between them and the answer, a line each.
    pub fn explain(self) -> String {
        let Self { time, hour_hand, minute_hand } = self;
        let (hour, minute) = (time.hour(), time.minute());
        let dial_hour = hour % 12;
        let clockwise = self.clockwise();
        let smaller = clockwise.min(minute_hand.clockwise_to(hour_hand));
        let wrap = if minute_hand < hour_hand { " + 360" } else { "" };
        format!(
            "Time {hour}:{minute:02}\n\
             Hour hand: {dial_hour} × 30 + {minute} × 0.5 = {hour_hand}° from the top\n\
             Minute hand: {minute} × 6 = {minute_hand}° from the top\n\
             Clockwise from the hour hand: {minute_hand} - {hour_hand}{wrap} = {clockwise}°\n\
             The smaller angle between the hands is {smaller}°\n\
             Answer: {clockwise}\n"
        )
    }
}
