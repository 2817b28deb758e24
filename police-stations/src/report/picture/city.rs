//! A picture of cities, a panel each: captions, axes, the map, and a close-up when the empty circle
//! is too small to see. Both axes share one scale, so circles stay round.

mod ticks;
mod window;

use svg::Node;
use svg::node::element::{Group, Rectangle};

use self::window::{SIDE, Window};
use crate::report::picture::page::{
    Pixel, SMALLEST_VISIBLE_RADIUS, circle, dots, line, moved, page, text,
};
use crate::{Answer, City};

const PANEL_WIDTH: usize = 560;
const PANEL_HEIGHT: usize = 550;
const LEGEND_HEIGHT: usize = 36;
/// Common renderers refuse a picture with a longer side.
const LONGEST_SIDE: usize = 16_000;
const MOST_ROWS: usize = (LONGEST_SIDE - LEGEND_HEIGHT) / PANEL_HEIGHT;
const CLOSE_UP_SIDE: f64 = 130.0;

/// Station dots in the whole picture, at about 15 bytes each.
const DOT_BUDGET: usize = 120_000;

/// A city to draw.
#[derive(Clone, Debug)]
pub struct Panel {
    /// The city.
    pub city: City,
    /// What [`solve`](crate::solve) found in it.
    pub answer: Answer,
}

impl Panel {
    /// The most panels that fit one picture.
    pub const MOST: usize = LONGEST_SIDE / PANEL_WIDTH * MOST_ROWS;
}

/// One SVG document that shows each city with its answer, up to the first [`Panel::MOST`].
/// `total` counts the cities of the input, also those that have no panel.
///
/// Where there are too many stations to tell apart, some of those that are close together are left
/// out. The picture says what it leaves out.
pub fn draw(panels: &[Panel], total: usize) -> String {
    let panels = &panels[..panels.len().min(Panel::MOST)];
    let columns = panels.len().clamp(1, 3).max(panels.len().div_ceil(MOST_ROWS));
    let (width, height) =
        (columns * PANEL_WIDTH, LEGEND_HEIGHT + panels.len().div_ceil(columns) * PANEL_HEIGHT);
    let mut document = page(width, height).set("width", width).set("height", height).add(legend());
    if total > panels.len() {
        let note = format!("Only the first {} of {total} cities are drawn", panels.len());
        document.append(text(note, Pixel { x: 400.0, y: 24.0 }, "title"));
    }

    let dot_budget = DOT_BUDGET.div_ceil(panels.len().max(2));
    for (index, Panel { city, answer }) in panels.iter().enumerate() {
        let (x, y) = (
            index % columns * PANEL_WIDTH + 100,
            LEGEND_HEIGHT + index / columns * PANEL_HEIGHT + 82,
        );
        let panel = panel(index + 1, city, *answer, dot_budget);
        document.append(moved(panel, x as f64, y as f64));
    }
    format!("{document}\n")
}

fn panel(number: usize, city: &City, answer: Answer, dot_budget: usize) -> Group {
    let Answer { point, station } = answer;
    let view = Window::whole(city);
    let stations = view.thin(&city.stations, dot_budget);
    let omitted = match stations.len() {
        drawn if city.stations.len() > dot_budget => format!(" ({drawn} drawn)"),
        _ => String::new(),
    };
    let caption = |words: String, y, class| text(words, Pixel { x: -80.0, y }, class);
    let mut panel = Group::new()
        .add(caption(format!("City {number}: {city}{omitted}"), -56.0, "title"))
        .add(caption(format!("Distance {}", answer.distance()), -38.0, "title"))
        .add(caption(
            format!(
                "from ({}, {}) to the station at ({}, {})",
                point.x, point.y, station.x, station.y
            ),
            -21.0,
            "",
        ))
        .add(view.map(city, answer, &stations, &format!("city-{number}")))
        .add(ticks::axes(&view, city.corner));

    if point != station && view.length(answer.distance().to_f64()) < SMALLEST_VISIBLE_RADIUS {
        panel.append(close_up(number, city, answer, view.place(point), dot_budget));
    }
    panel
}

/// Sits in the corner opposite the point, which is at `spot`, with a line that leads to it.
fn close_up(number: usize, city: &City, answer: Answer, spot: Pixel, dot_budget: usize) -> Group {
    let opposite = |along| if along < SIDE / 2.0 { SIDE - CLOSE_UP_SIDE - 24.0 } else { 24.0 };
    let Pixel { x, y } = Pixel { x: opposite(spot.x), y: opposite(spot.y) };
    let middle = Pixel { x: x + CLOSE_UP_SIDE / 2.0, y: y + CLOSE_UP_SIDE / 2.0 };
    let square = || {
        Rectangle::new()
            .set("x", x)
            .set("y", y)
            .set("width", CLOSE_UP_SIDE)
            .set("height", CLOSE_UP_SIDE)
    };

    let view = Window::around(answer, CLOSE_UP_SIDE);
    let stations = view.thin(&city.stations, dot_budget / 4 + 1);
    Group::new()
        .add(line(spot, middle, "frame"))
        .add(square().set("fill", "#fff"))
        .add(moved(view.map(city, answer, &stations, &format!("close-up-{number}")), x, y))
        .add(square().set("class", "frame"))
}

fn legend() -> Group {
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
