//! The minute hand turns 6° a minute and the hour hand 0.5°, so every angle is a whole number of
//! half-degrees, and the answer is one subtraction modulo a full turn of 720.

use std::sync::LazyLock;
use std::{array, fmt};

const FULL_TURN: u32 = 720;

/// A time of day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Time {
    minutes_since_midnight: u32,
}

impl Time {
    /// The time, if `hour` is at most 23 and `minute` at most 59.
    #[inline]
    pub fn new(hour: u32, minute: u32) -> Option<Self> {
        (hour < 24 && minute < 60).then(|| Self { minutes_since_midnight: 60 * hour + minute })
    }

    pub(crate) fn hour(self) -> u32 {
        self.minutes_since_midnight / 60
    }

    pub(crate) fn minute(self) -> u32 {
        self.minutes_since_midnight % 60
    }
}

/// An angle from 0° up to but not including 360°, exact to half a degree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Angle {
    half_degrees: u32,
}

impl Angle {
    /// The angle in degrees, without rounding.
    pub fn degrees(self) -> f64 {
        f64::from(self.half_degrees) / 2.0
    }

    /// Appends the degrees and a line end to `out`, several times faster than `writeln!`.
    #[inline]
    pub fn push_line(self, out: &mut Vec<u8>) {
        // Copying all of a padded line and cutting it back needs no branch on its length.
        static LINES: LazyLock<[([u8; 8], usize); FULL_TURN as usize]> = LazyLock::new(|| {
            array::from_fn(|index| {
                let line = format!("{}\n", Angle { half_degrees: index as u32 });
                let mut padded = [0; 8];
                padded[..line.len()].copy_from_slice(line.as_bytes());
                (padded, 8 - line.len())
            })
        });
        let (padded, padding) = &LINES[self.half_degrees as usize];
        out.extend_from_slice(padded);
        out.truncate(out.len() - padding);
    }

    fn clockwise_to(self, other: Self) -> Self {
        Self { half_degrees: (FULL_TURN + other.half_degrees - self.half_degrees) % FULL_TURN }
    }
}

/// The degrees as the statement prints them: `115` or `352.5`.
impl fmt::Display for Angle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.degrees().fmt(f)
    }
}

/// Where the two hands stand, measured clockwise from 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    pub(crate) time: Time,
    pub(crate) hour_hand: Angle,
    pub(crate) minute_hand: Angle,
}

impl Answer {
    /// The angle clockwise from the hour hand to the minute hand.
    #[inline]
    pub fn clockwise(self) -> Angle {
        self.hour_hand.clockwise_to(self.minute_hand)
    }

    pub(crate) fn smaller(self) -> Angle {
        self.clockwise().min(self.minute_hand.clockwise_to(self.hour_hand))
    }
}

/// Places the hands for `time`, in constant time.
///
/// ```
/// let time = clock::Time::new(6, 45).unwrap();
/// assert_eq!(clock::solve(time).clockwise().to_string(), "67.5");
/// ```
#[inline]
pub fn solve(time: Time) -> Answer {
    Answer {
        time,
        hour_hand: Angle { half_degrees: time.minutes_since_midnight % FULL_TURN },
        minute_hand: Angle { half_degrees: 12 * time.minute() },
    }
}
