//! What the picture of a city and the map of a region are both drawn with.

use std::collections::HashSet;

use svg::Document;
use svg::node::element::{Circle, Group, Line, Path, Rectangle, Style, Text};

/// An empty circle with a shorter radius, in pixels, gets a close-up.
pub(crate) const SMALLEST_VISIBLE_RADIUS: f64 = 12.0;

const STYLE: &str = "\
text{font:12px sans-serif;fill:#222}
.title{font-size:14px;font-weight:bold}
.middle{text-anchor:middle}
.end{text-anchor:end}
.city{fill:#f6f6f2;stroke:#444}
.lattice{stroke:#ddd}
.ticks{stroke:#444}
.stations{stroke:#1f5fa8;stroke-linecap:round}
.circle{fill:#e8590c;fill-opacity:.13;stroke:#e8590c;stroke-width:1.5}
.radius{stroke:#c2255c;stroke-width:1.5}
.point{fill:#c2255c;stroke:#fff}
.frame{fill:none;stroke:#222}";

#[derive(Clone, Copy)]
pub(crate) struct Pixel {
    pub(crate) x: f64,
    pub(crate) y: f64,
}

pub(crate) fn page(width: usize, height: usize) -> Document {
    Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .add(Style::new(STYLE))
        .add(Rectangle::new().set("width", width).set("height", height).set("fill", "#fff"))
}

pub(crate) fn legend() -> Group {
    let at = |x| Pixel { x, y: 20.0 };
    let label = |words, x| text(words, Pixel { x, y: 24.0 }, "");
    Group::new()
        .add(dots([at(30.0)], 7.0))
        .add(label("station", 40.0))
        .add(circle(at(120.0), 4.5, "point"))
        .add(label("farthest point", 130.0))
        .add(circle(at(255.0), 8.0, "circle"))
        .add(label("no station inside", 269.0))
}

/// The `places` within a window up to the corner `end`, or about `budget` of them if there are more:
/// the first in each square of a mesh. None is moved, so the empty circle stays empty.
pub(crate) fn thin(places: impl Iterator<Item = Pixel>, end: Pixel, budget: usize) -> Vec<Pixel> {
    let is_seen = |at: &Pixel| (0.0..end.x).contains(&at.x) && (0.0..end.y).contains(&at.y);
    let mut seen: Vec<_> = places.filter(is_seen).collect();
    if seen.len() > budget {
        let mesh = end.x.max(end.y) / budget.isqrt() as f64;
        let mut taken = HashSet::new();
        seen.retain(|at| taken.insert(((at.x / mesh) as u32, (at.y / mesh) as u32)));
    }
    seen
}

pub(crate) fn text(words: impl Into<String>, at: Pixel, class: &str) -> Text {
    Text::new(words).set("x", at.x).set("y", at.y).set("class", class)
}

pub(crate) fn line(from: Pixel, to: Pixel, class: &str) -> Line {
    Line::new()
        .set("x1", from.x)
        .set("y1", from.y)
        .set("x2", to.x)
        .set("y2", to.y)
        .set("class", class)
}

/// One path of empty strokes with round ends is a third the size of a circle for each.
pub(crate) fn dots(places: impl IntoIterator<Item = Pixel>, diameter: f64) -> Path {
    let strokes: String = places.into_iter().map(|Pixel { x, y }| format!("M{x} {y}h0")).collect();
    Path::new().set("d", strokes).set("stroke-width", diameter).set("class", "stations")
}

pub(crate) fn circle(centre: Pixel, radius: f64, class: &str) -> Circle {
    Circle::new().set("cx", centre.x).set("cy", centre.y).set("r", radius).set("class", class)
}

pub(crate) fn tenths(pixels: f64) -> f64 {
    (pixels * 10.0).round() / 10.0
}
