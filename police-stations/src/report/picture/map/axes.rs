//! Meridians and parallels at round degrees, labelled along the bottom and the left; and a scale
//! bar.

use svg::Node;
use svg::node::element::{Group, Path};

use super::bands::{round_numbers, tidy};
use super::view::View;
use crate::region::{Extent, Location};
use crate::report::picture::page::{Pixel, tenths, text};

/// The least distance between two labels, in pixels.
const ROOM: Pixel = Pixel { x: 85.0, y: 55.0 };

const LONGEST_BAR: f64 = 160.0;

/// Over more degrees of latitude than this, the scale from east to west changes noticeably.
const EVEN_SCALE: f64 = 5.0;

struct Graduation {
    degrees: f64,
    label: String,
}

pub(super) fn axes(view: &View) -> Group {
    let Extent { west, east, south, north } = view.extent;
    let size = view.size;
    let mut axes = Group::new();
    let mut lines = String::new();
    for Graduation { degrees, label } in ticks(west, east, size.x / ROOM.x, ['E', 'W']) {
        let x = view.place(Location { lon: degrees, lat: south }).x;
        lines += &format!("M{x} 0V{}", tenths(size.y + 5.0));
        axes.append(text(label, Pixel { x, y: tenths(size.y + 19.0) }, "middle"));
    }
    for Graduation { degrees, label } in ticks(south, north, size.y / ROOM.y, ['N', 'S']) {
        let y = view.place(Location { lon: west, lat: degrees }).y;
        lines += &format!("M-5 {y}H{}", size.x);
        axes.append(text(label, Pixel { x: -8.0, y: tenths(y + 4.0) }, "end"));
    }
    axes.add(Path::new().set("d", lines).set("class", "graticule"))
}

/// A round length, at least two fifths of [`LONGEST_BAR`].
pub(super) fn scale_bar(view: &View) -> Group {
    let fitting =
        round_numbers(&[1.0, 2.0, 5.0]).take_while(|&length| view.pixels(length) <= LONGEST_BAR);
    let kilometres = fitting.last().unwrap_or_default();
    let length = tenths(view.pixels(kilometres));
    let mut label = format!("{} km", tidy(kilometres));
    if view.extent.north - view.extent.south > EVEN_SCALE {
        label += &format!(" at latitude {}°", view.extent.centre().lat.round() + 0.0);
    }
    Group::new()
        .add(Path::new().set("d", format!("M0 4v7h{length}v-7")).set("class", "bar"))
        .add(text(label, Pixel { x: length + 8.0, y: 11.0 }, ""))
}

/// No more than about `most` round values from `low` to `high`.
fn ticks(low: f64, high: f64, most: f64, [positive, negative]: [char; 2]) -> Vec<Graduation> {
    let fractions = round_numbers(&[1.0, 2.0, 5.0]).take_while(|&step| step < 10.0);
    let mut steps = fractions.chain([10.0, 15.0, 30.0, 60.0]);
    let step = steps.find(|step| (high - low) / step <= most).unwrap_or(90.0);
    let decimals = (-step.log10() - 1e-9).ceil().max(0.0) as usize;

    let tick = |index: i64| {
        let degrees = index as f64 * step;
        let wrapped = degrees - 360.0 * (degrees / 360.0).round();
        let mut label = format!("{:.decimals$}°", wrapped.abs());
        if (step / 2.0..180.0 - step / 2.0).contains(&wrapped.abs()) {
            label.push(if wrapped > 0.0 { positive } else { negative });
        }
        Graduation { degrees, label }
    };
    ((low / step).ceil() as i64..=(high / step).floor() as i64).map(tick).collect()
}
