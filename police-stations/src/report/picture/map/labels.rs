//! Puts words beside a point of the map, where they hide nothing.

use svg::node::element::Group;

use crate::report::picture::page::{Pixel, tenths, text};

const HEIGHT: f64 = 14.0;

/// The distance of a label from its own point, and from any other mark.
const GAP: f64 = 10.0;
const CLEARANCE: f64 = 4.0;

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

/// Wraps `name` in Unicode isolates, so that a right-to-left name does not reorder the words around
/// it.
pub(super) fn isolated(name: &str) -> String {
    format!("\u{2068}{name}\u{2069}")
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

pub(super) struct Labels {
    window: Pixel,
    marks: Vec<Room>,
    placed: Vec<Room>,
}

impl Labels {
    pub(super) fn new(window: Pixel, marks: impl Iterator<Item = Pixel>) -> Self {
        let around = |middle| Room { middle, reach: Pixel { x: CLEARANCE, y: CLEARANCE } };
        Self { window, marks: marks.map(around).collect(), placed: Vec::new() }
    }

    /// `words` beside `point`, if any side of it is free.
    pub(super) fn beside(&mut self, point: Pixel, words: &str) -> Option<Group> {
        let room = rooms(point, words).find(|&room| self.fits(room) && room.avoids(&self.marks))?;
        self.placed.push(room);
        Some(label(point, room, words))
    }

    /// `words` beside `point`, even if that hides some stations.
    pub(super) fn anyway(&mut self, point: Pixel, words: &str) -> Option<Group> {
        let room = rooms(point, words).find(|&room| self.fits(room))?;
        self.placed.push(room);
        Some(label(point, room, words))
    }

    /// Whether `room` is inside the window, and clear of the other labels.
    fn fits(&self, room @ Room { middle, reach }: Room) -> bool {
        (reach.x..self.window.x - reach.x).contains(&middle.x)
            && (reach.y..self.window.y - reach.y).contains(&middle.y)
            && room.avoids(&self.placed)
    }
}

fn rooms(point: Pixel, words: &str) -> impl Iterator<Item = Room> {
    let reach = Pixel { x: width(words) / 2.0, y: HEIGHT / 2.0 };
    DIRECTIONS.into_iter().map(move |[dx, dy]| {
        let middle = Pixel { x: point.x + dx * (GAP + reach.x), y: point.y + dy * (GAP + reach.y) };
        Room { middle, reach }
    })
}

/// The words are aligned to the side of their room that is nearest to `point`.
fn label(point: Pixel, Room { middle, reach }: Room, words: &str) -> Group {
    let (x, anchor) = match middle.x - point.x {
        ..0.0 => (middle.x + reach.x, "end"),
        0.0 => (middle.x, "middle"),
        _ => (middle.x - reach.x, ""),
    };
    let at = Pixel { x: tenths(x), y: tenths(middle.y + 4.0) };
    Group::new().add(text(words, at, &format!("halo {anchor}"))).add(text(words, at, anchor))
}
