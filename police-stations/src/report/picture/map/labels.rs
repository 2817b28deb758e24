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
        let room =
            rooms(point, 0.0, words).find(|&room| self.fits(room) && room.avoids(&self.marks))?;
        self.placed.push(room);
        Some(label(point, room, words))
    }

    /// The first of `wordings` that fits beside a circle, even if it hides some stations.
    pub(super) fn anyway(
        &mut self,
        centre: Pixel,
        radius: f64,
        wordings: [&str; 2],
    ) -> Option<Group> {
        wordings.into_iter().find_map(|words| {
            let room = self.take_best(rooms(centre, radius, words))?;
            Some(label(centre, room, words))
        })
    }

    /// `lines` on top of each other, with their middle at or near `point`, if no other label is
    /// there.
    pub(super) fn around(&mut self, point: Pixel, lines: &[&str]) -> Option<Group> {
        let widest = lines.iter().map(|line| width(line)).fold(0.0, f64::max);
        let reach = Pixel { x: widest / 2.0, y: HEIGHT * lines.len() as f64 / 2.0 };
        let x = point.x.min(self.window.x - reach.x - 1.0).max(reach.x);
        let rooms = [0.0, -HEIGHT / 2.0, HEIGHT / 2.0]
            .map(|dy| Room { middle: Pixel { x, y: point.y + dy }, reach });
        let room = self.take_best(rooms.into_iter())?;
        let line = |(index, words): (u8, &&str)| {
            let middle =
                Pixel { x, y: room.middle.y - reach.y + HEIGHT * (f64::from(index) + 0.5) };
            label(middle, Room { middle, reach }, words)
        };
        Some((0..).zip(lines).map(line).fold(Group::new(), Group::add))
    }

    /// Takes the first of `rooms` that fits and hides no mark, or else the first that fits.
    fn take_best(&mut self, rooms: impl Iterator<Item = Room>) -> Option<Room> {
        let fitting = rooms.filter(|&room| self.fits(room));
        let best = fitting.min_by_key(|room| !room.avoids(&self.marks))?;
        self.placed.push(best);
        Some(best)
    }

    /// Whether `room` is inside the window, and clear of the other labels.
    fn fits(&self, room @ Room { middle, reach }: Room) -> bool {
        (reach.x..self.window.x - reach.x).contains(&middle.x)
            && (reach.y..self.window.y - reach.y).contains(&middle.y)
            && room.avoids(&self.placed)
    }
}

fn rooms(point: Pixel, radius: f64, words: &str) -> impl Iterator<Item = Room> {
    let reach = Pixel { x: width(words) / 2.0, y: HEIGHT / 2.0 };
    let gap = GAP.max(radius + CLEARANCE);
    DIRECTIONS.into_iter().map(move |[dx, dy]| {
        let middle = Pixel { x: point.x + dx * (gap + reach.x), y: point.y + dy * (gap + reach.y) };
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
