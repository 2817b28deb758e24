//! Ticks and labels along the bottom and the left of a city's outline.

use common::Point;
use svg::Node;
use svg::node::element::{Group, Path};

use super::window::{Outline, Window};
use crate::report::picture::page::{Pixel, tenths, text};

const DIGIT_WIDTH: f64 = 8.0;

struct Tick {
    value: i32,
    label: String,
}

pub(super) fn axes(view: &Window, corner: Point) -> Group {
    let Outline { top_left, bottom_right } = view.outline(corner);
    let (left, bottom) = (top_left.x, bottom_right.y);
    let label = |words, x, y, class| text(words, Pixel { x: tenths(x), y: tenths(y) }, class);
    let mut axes = Group::new();
    let mut marks = String::new();

    let label_width = DIGIT_WIDTH * corner.x.to_string().len() as f64;
    for Tick { value, label: words } in ticks(view, corner.x, label_width + 10.0) {
        let x = view.place(Point::new(value, 1)).x;
        marks += &format!("M{x} {bottom}v5");
        axes.append(label(words, x, bottom + 18.0, "middle"));
    }
    for Tick { value, label: words } in ticks(view, corner.y, 18.0) {
        let y = view.place(Point::new(1, value)).y;
        marks += &format!("M{left} {y}h-5");
        axes.append(label(words, left - 8.0, y + 4.0, "end"));
    }
    axes.add(Path::new().set("d", marks).set("class", "ticks"))
        .add(label("x".into(), bottom_right.x + 10.0, bottom + 2.0, "title"))
        .add(label("y".into(), left - 8.0, top_left.y - 4.0, "title end"))
}

/// Both ends of an axis and a few round values between them, at least `room` pixels apart.
fn ticks(view: &Window, last: i32, room: f64) -> Vec<Tick> {
    let has_room = |units: i32| view.length(units.into()) >= room;
    if !has_room(last - 1) {
        let label = if last == 1 { "1".into() } else { format!("1–{last}") };
        return vec![Tick { value: last.midpoint(1), label }];
    }
    let mut round_steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i32.pow(power)));
    let step = round_steps.find(|&step| has_room(step) && last / step <= 6).unwrap_or(last);
    let between = (step..last)
        .step_by(step as usize)
        .filter(|value| has_room(value - 1) && has_room(last - value));
    let values = [1].into_iter().chain(between).chain([last]);
    values.map(|value| Tick { value, label: value.to_string() }).collect()
}
