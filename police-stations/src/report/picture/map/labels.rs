//! Puts numbers and names on the map, where they hide nothing that they name.

use svg::node::element::Group;

use crate::report::picture::page::{Pixel, line, tenths, text};

const HEIGHT: f64 = 14.0;

/// A label that does not fit inside its target stands this far from it, in pixels. A line joins them.
const GAPS: [f64; 3] = [8.0, 24.0, 40.0];

/// In the order of preference.
const DIRECTIONS: [[f64; 2]; 8] = [
    [1.0, 0.0],
    [-1.0, 0.0],
    [0.0, -1.0],
    [0.0, 1.0],
    [1.0, -1.0],
    [-1.0, -1.0],
    [1.0, 1.0],
    [-1.0, 1.0],
];

/// Wraps a right-to-left `name` in Unicode isolates, so that it does not reorder the words around
/// it. Other names get none, because some renderers draw the isolates as boxes.
pub(super) fn isolated(name: &str) -> String {
    let is_right_to_left =
        |c| matches!(c, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}');
    if name.contains(is_right_to_left) { format!("\u{2068}{name}\u{2069}") } else { name.into() }
}

/// An estimate of the width in pixels. It is generous, because the viewer chooses the font.
pub(super) fn width(words: &str) -> f64 {
    let of = |c: char| match c {
        '\u{2068}' | '\u{2069}' => 0.0,
        '\u{2E80}'.. | 'm' | 'w' | 'M' | 'W' => 12.0,
        _ if c.is_uppercase() => 9.0,
        _ => 7.0,
    };
    words.chars().map(of).sum()
}

/// A rectangle, by its middle and half its sides.
#[derive(Clone, Copy)]
struct Room {
    middle: Pixel,
    reach: Pixel,
}

impl Room {
    fn avoids(self, others: &[Self]) -> bool {
        others.iter().all(|other| {
            (self.middle.x - other.middle.x).abs() > self.reach.x + other.reach.x
                || (self.middle.y - other.middle.y).abs() > self.reach.y + other.reach.y
        })
    }
}

/// What a label names.
pub(super) struct Target {
    pub(super) words: String,
    pub(super) middle: Pixel,
    /// The target reaches this far from its middle.
    pub(super) radius: f64,
    /// Whether the label may stand on the target, which is then large enough to stay in sight.
    pub(super) is_roomy: bool,
}

/// Labels the `targets`, the most important first. A label that finds no room is left out.
pub(super) fn labels(targets: &[Target], window: Pixel) -> Group {
    let small = targets.iter().filter(|target| !target.is_roomy);
    let mut taken = Vec::from_iter(small.map(|&Target { middle, radius, .. }| Room {
        middle,
        reach: Pixel { x: radius, y: radius },
    }));
    let mut group = Group::new();
    for target @ &Target { middle: at, radius, .. } in targets {
        let reach = Pixel { x: width(&target.words) / 2.0 + 2.0, y: HEIGHT / 2.0 };
        let beside = GAPS.into_iter().flat_map(|gap| {
            let away = move |direction: f64, reach: f64| direction * (radius + gap + reach);
            DIRECTIONS
                .map(|[dx, dy]| Pixel { x: at.x + away(dx, reach.x), y: at.y + away(dy, reach.y) })
        });
        let is_free = |room @ Room { middle, .. }: &Room| {
            (reach.x..window.x - reach.x).contains(&middle.x)
                && (reach.y..window.y - reach.y).contains(&middle.y)
                && room.avoids(&taken)
        };
        let middles = target.is_roomy.then_some(at).into_iter().chain(beside);
        let Some(room @ Room { middle, .. }) =
            middles.map(|middle| Room { middle, reach }).find(is_free)
        else {
            continue;
        };
        taken.push(room);
        let nearest =
            |at: f64, middle: f64, reach: f64| tenths(at.clamp(middle - reach, middle + reach));
        let end =
            Pixel { x: nearest(at.x, middle.x, reach.x), y: nearest(at.y, middle.y, reach.y) };
        let base = Pixel { x: tenths(middle.x), y: tenths(middle.y + 4.0) };
        let words = |class| text(&*target.words, base, class);
        group = group
            .add(line(Pixel { x: tenths(at.x), y: tenths(at.y) }, end, "leader"))
            .add(words("label halo"))
            .add(words("label"));
    }
    group
}
