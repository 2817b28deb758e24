//! Bands of distance from the nearest station: their limits, their colours and their legend.

use svg::Node;
use svg::node::element::{Group, Rectangle};

use crate::picture::page::{Pixel, text};

/// Each is darker than the one before, so their order needs no sense of colour.
const COLOURS: [&str; 6] = ["#fff8dc", "#fde3a0", "#f9bb62", "#ee8a3a", "#cd5526", "#963018"];
const SWATCH: Pixel = Pixel { x: 52.0, y: 12.0 };

/// In kilometres. The answer is no more precise.
const SMALLEST_STEP: f64 = 0.001;

#[derive(Clone, Copy)]
pub(super) struct Bands {
    step: f64,
    pub(super) count: usize,
}

impl Bands {
    /// The narrowest bands of a round width that reach `kilometres` with the available colours.
    pub(super) fn up_to(kilometres: f64) -> Self {
        let steps = round_numbers(&[1.0, 2.0, 2.5, 5.0]).skip_while(|&step| step < SMALLEST_STEP);
        let bands = |step: f64| Self { step, count: ((kilometres / step).ceil() as usize).max(1) };
        steps.map(bands).find(|bands| bands.count <= COLOURS.len()).expect("the Earth is small")
    }

    /// Where `band` starts, in kilometres.
    pub(super) fn limit(self, band: usize) -> f64 {
        self.step * band as f64
    }

    pub(super) fn of(self, kilometres: f64) -> usize {
        ((kilometres / self.step) as usize).min(self.count - 1)
    }

    pub(super) fn colour(self, band: usize) -> &'static str {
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
            legend.append(text(tidy(self.limit(band)), Pixel { x: left(band), y: 27.0 }, "middle"));
        }
        legend.add(text(
            "km to the nearest station",
            Pixel { x: left(self.count) + 10.0, y: 11.0 },
            "",
        ))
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
