//! Bands of distance from the nearest station: their limits, their colours and their legend.

use svg::Node;
use svg::node::element::{Group, Rectangle};

use crate::report::picture::page::{Pixel, text};

/// Each is darker than the one before, so their order needs no sense of colour.
const COLOURS: [&str; 6] = ["#fff8dc", "#fde3a0", "#f9bb62", "#ee8a3a", "#cd5526", "#963018"];
/// For the bands within reach. They are pale and cool, so that the other bands stand out.
const COVERED_COLOURS: [&str; 2] = ["#c9e3ee", "#e8f3f8"];
const SWATCH: Pixel = Pixel { x: 52.0, y: 12.0 };

/// In kilometres. The answer is no more precise.
const SMALLEST_STEP: f64 = 0.001;

#[derive(Clone, Copy)]
pub(super) struct Bands {
    step: f64,
    pub(super) count: usize,
    /// Whether the last band also has the distances beyond its end.
    is_open_ended: bool,
    /// Whether the first bands are those within reach.
    shows_coverage: bool,
}

impl Bands {
    /// The narrowest bands of a round width that suit the `sample` of distances.
    ///
    /// They reach the `worst` distance, unless that is over twice as far as nine tenths of the
    /// sample. So one remote islet does not leave the whole city in one band.
    pub(super) fn fitting(mut sample: Vec<f64>, worst: f64) -> Self {
        sample.retain(|&kilometres| kilometres > 0.0);
        sample.sort_by(f64::total_cmp);
        let usual = sample.get(sample.len() * 9 / 10).copied().unwrap_or(worst);
        let top = if worst > 2.0 * usual { usual } else { worst };
        let mut steps =
            round_numbers(&[1.0, 2.0, 2.5, 5.0]).skip_while(|&step| step < SMALLEST_STEP);
        Self::new(
            steps.find(|step| top / step <= COLOURS.len() as f64).expect("the Earth is small"),
            worst,
        )
    }

    /// Bands whose colours break at `reach`.
    pub(super) fn breaking_at(reach: f64, worst: f64) -> Self {
        let step = (reach / COVERED_COLOURS.len() as f64).max(f64::MIN_POSITIVE);
        Self { shows_coverage: true, ..Self::new(step, worst.max(reach + step / 2.0)) }
    }

    fn new(step: f64, worst: f64) -> Self {
        let needed = (worst / step).ceil() as usize;
        let count = needed.clamp(1, COLOURS.len());
        Self { step, count, is_open_ended: needed > count, shows_coverage: false }
    }

    /// Where `band` starts, in kilometres.
    pub(super) fn limit(self, band: usize) -> f64 {
        self.step * band as f64
    }

    pub(super) fn of(self, kilometres: f64) -> usize {
        (1..self.count).take_while(|&band| self.limit(band) < kilometres).count()
    }

    pub(super) fn colour(self, band: usize) -> &'static str {
        if self.shows_coverage {
            return COVERED_COLOURS.get(band).unwrap_or(&COLOURS[band]);
        }
        COLOURS[(band * (COLOURS.len() - 1)).div_ceil(self.count.max(2) - 1)]
    }

    pub(super) fn legend(self) -> Group {
        let left = |band: usize| SWATCH.x * band as f64;
        let mut legend = Group::new();
        for band in 0..self.count {
            let swatch = Rectangle::new().set("width", SWATCH.x).set("height", SWATCH.y);
            legend.append(
                swatch.set("x", left(band)).set("fill", self.colour(band)).set("class", "ticks"),
            );
        }
        for band in 0..=self.count {
            let is_open = self.is_open_ended && band == self.count;
            let label = if is_open { "more".into() } else { tidy(self.limit(band)) };
            legend.append(text(label, Pixel { x: left(band), y: 27.0 }, "middle"));
        }
        let caption = Pixel { x: left(self.count) + 10.0, y: 11.0 };
        legend.add(text("km to the nearest station", caption, ""))
    }
}

/// Each of `digits` times every power of ten that a map can need, in rising order.
pub(super) fn round_numbers(digits: &[f64]) -> impl Iterator<Item = f64> {
    (-6..=4).flat_map(move |power| digits.iter().map(move |digit| digit * 10_f64.powi(power)))
}

/// A round number as text, without floating-point noise: `0.3`, not `0.30000000000000004`.
pub(super) fn tidy(number: f64) -> String {
    format!("{number:.7}").trim_end_matches('0').trim_end_matches('.').into()
}
