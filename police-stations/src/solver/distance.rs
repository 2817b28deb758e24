//! The decimal digits of a distance, from its exact square. An `f64` holds about 16 digits, and a
//! distance in a large city has up to 19.

use std::fmt;

use crate::text::fixed_point;

/// A distance between two points of a city.
///
/// It displays as the statement prints it: rounded to seven decimals, without the seventh, and
/// without trailing zeros. With a precision it is correctly rounded, as far as nine decimals.
///
/// ```
/// let city = police_stations::parse(b"13 8 1  1 1").next().unwrap()?;
/// let distance = police_stations::solve(&city).distance();
/// assert_eq!(format!("{distance} {distance:.1} {distance:>6.2}"), "13.892444 13.9  13.89");
/// # Ok::<(), police_stations::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    pub(crate) squared: u64,
}

impl Distance {
    /// The most decimals that [`Distance::rounded`] gives.
    pub const MAX_DECIMALS: u32 = 9;

    /// The exact square.
    pub fn squared(self) -> u64 {
        self.squared
    }

    /// The distance, to the precision of an `f64`.
    pub fn to_f64(self) -> f64 {
        (self.squared as f64).sqrt()
    }

    /// The distance correctly rounded, with exactly `decimals` decimals.
    ///
    /// # Panics
    ///
    /// If `decimals` is above [`Distance::MAX_DECIMALS`].
    pub fn rounded(self, decimals: u32) -> String {
        assert!(decimals <= Self::MAX_DECIMALS, "too many decimals: {decimals}");
        fixed_point(self.scaled(decimals), decimals)
    }

    /// The distance times `10^decimals`, rounded. The square is below 2·10¹⁸, so the product is
    /// below 8·10³⁶. The root of an integer never ends in a half, so there are no ties.
    fn scaled(self, decimals: u32) -> u128 {
        let doubled = (4 * u128::from(self.squared) * 100_u128.pow(decimals)).isqrt();
        doubled.div_ceil(2)
    }
}

impl fmt::Display for Distance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(decimals) = f.precision() else {
            let digits = fixed_point(self.scaled(7) / 10, 6);
            return f.pad(digits.trim_end_matches('0').trim_end_matches('.'));
        };
        // Unlike `pad`, this does not cut the text to the precision.
        f.pad_integral(true, "", &self.rounded(Self::MAX_DECIMALS.min(decimals as u32)))
    }
}
