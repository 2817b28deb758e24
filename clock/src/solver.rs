//! The minute hand turns 6° a minute and the hour hand 0.5°, so every angle is a whole number of
//! half-degrees, and the answer is one subtraction modulo a full turn of 720.

use std::fmt;
use std::io::{self, Write};
use std::sync::LazyLock;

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

    /// From 0 to 23.
    pub fn hour(self) -> u32 {
        self.minutes_since_midnight / 60
    }

    /// From 0 to 59.
    pub fn minute(self) -> u32 {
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

    pub(crate) fn clockwise_to(self, other: Self) -> Self {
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

    /// Writes the answer and a line end, several times as fast as `writeln!`.
    ///
    /// # Errors
    ///
    /// If writing to `out` fails.
    #[inline]
    pub fn write_to(self, out: &mut impl Write) -> io::Result<()> {
        // There are only 720 answers, so each is formatted once.
        static LINES: LazyLock<Vec<String>> = LazyLock::new(|| {
            (0..FULL_TURN).map(|half_degrees| format!("{}\n", Angle { half_degrees })).collect()
        });
        out.write_all(LINES[self.clockwise().half_degrees as usize].as_bytes())
    }
}

/// The clockwise angle, as the statement prints it.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.clockwise().fmt(f)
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
