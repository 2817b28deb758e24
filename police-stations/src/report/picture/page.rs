//! The SVG elements that the picture of a city and the map of a region share.

use std::collections::HashSet;

use svg::Document;
use svg::node::element::{Circle, ClipPath, Group, Line, Path, Rectangle, Style, Text};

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

/// The page has no size of its own, so it scales to the window that shows it.
pub(crate) fn page(width: usize, height: usize) -> Document {
    Document::new()
        .set("viewBox", (0, 0, width, height))
        .add(style(STYLE))
        .add(Rectangle::new().set("width", width).set("height", height).set("fill", "#fff"))
}

/// SVG 1.1 requires the `type`.
pub(crate) fn style(css: &str) -> Style {
    Style::new(css).set("type", "text/css")
}

/// `content`, cut off at a window up to the corner `end`. `id` must be unique in the document.
///
/// A nested `svg` element would do the same in a browser, but Inkscape does not clip to one.
pub(crate) fn clipped(content: Group, end: Pixel, id: &str) -> Group {
    let window = Rectangle::new().set("width", end.x).set("height", end.y);
    let clip = ClipPath::new().set("id", id).add(window);
    Group::new().add(clip).add(content.set("clip-path", format!("url(#{id})")))
}

pub(crate) fn moved(group: Group, x: f64, y: f64) -> Group {
    group.set("transform", format!("translate({x} {y})"))
}

/// Whether `place` is in a window up to the corner `end`.
pub(crate) fn is_within(place: Pixel, end: Pixel) -> bool {
    (0.0..=end.x).contains(&place.x) && (0.0..=end.y).contains(&place.y)
}

/// Thins `items` to about `budget`. The window is divided into squares, and the first item in each
/// square is kept. No item is moved, so the empty circle stays empty.
pub(crate) fn thin<T>(items: &mut Vec<T>, place: impl Fn(&T) -> Pixel, end: Pixel, budget: usize) {
    for fineness in [8, 4, 2, 1] {
        if items.len() <= budget {
            return;
        }
        let mesh = end.x.max(end.y) / (fineness * budget.isqrt()) as f64;
        let mut taken = HashSet::new();
        items.retain(|item| {
            let Pixel { x, y } = place(item);
            taken.insert([(x / mesh) as u32, (y / mesh) as u32])
        });
    }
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

/// All dots as one path of zero-length strokes with round ends. That takes a third of the bytes of
/// a `circle` element for each dot.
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
