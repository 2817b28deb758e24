//! The map of a region, as a page for a report: a heading with the answer, the map itself, and a
//! legend. A circle that is too small to see gets a close-up.

mod axes;
mod bands;
mod contour;
mod labels;
mod land;
mod layers;
mod scene;
mod shading;
mod shapes;
mod towns;
mod view;

use svg::Node;
use svg::node::element::Group;

use self::bands::Bands;
use self::labels::{isolated, width};
use self::layers::{Budget, Drawing};
use self::scene::{Scene, grouped};
use self::view::View;
use super::page::{Pixel, SMALLEST_VISIBLE_RADIUS, circle, dots, line, moved, page, style, text};
use crate::region::{Answer, Extent, Ranking, Station, Unit};
use crate::report::explain::{name, name_or_line, written};
use crate::text::quoted;

const LARGEST_MAP: Pixel = Pixel { x: 820.0, y: 620.0 };
const CLOSE_UP: Pixel = Pixel { x: 180.0, y: 180.0 };
const LEFT: f64 = 76.0;
const MARGIN: f64 = 40.0;
const LINE_HEIGHT: f64 = 18.0;
const NARROWEST_PAGE: f64 = 640.0;

/// The heading lists this many new stations.
const NEW_STATIONS_LISTED: usize = 10;

/// Together these stay under a megabyte.
const MAP_BUDGET: Budget =
    Budget { outline_bytes: 150_000, shading_bytes: 280_000, stations: 16_000, towns: 20_000 };
const CLOSE_UP_BUDGET: Budget =
    Budget { outline_bytes: 15_000, shading_bytes: 40_000, stations: 2_000, towns: 1_000 };

const STYLE: &str = "\
.border,.district,.district-casing,.first,.first-casing,.rim,.route,.reach,.bar{fill:none;stroke-linejoin:round;stroke-linecap:round}
.border{stroke:#333;stroke-width:1.2}
.district{stroke:#333;stroke-width:.6}
.district-casing{stroke:#fff;stroke-width:2.2;stroke-opacity:.8}
.first{stroke:#000;stroke-width:2.5}
.first-casing{stroke:#fff;stroke-width:5}
.reach{stroke:#0b5d3b;stroke-width:1.5}
.new{stroke:#06301e;stroke-linecap:round}
.band{fill-rule:evenodd}
.graticule{stroke:#000;stroke-opacity:.1}
.rim{stroke:#000;stroke-width:1.2;stroke-dasharray:5 4}
.route,.bar{stroke:#000;stroke-width:1.5}
.dots{stroke-linecap:round}
.nearest{fill:#1f5fa8;stroke:#fff}
.worst{fill:#fff;stroke:#000;stroke-width:2.5}
.ring{fill:none}
.halo{fill:#fff;stroke:#fff;stroke-width:4;stroke-linejoin:round;opacity:.9}";

impl Ranking<'_> {
    /// A map, as an SVG document of under a megabyte, shaded by the distance to the nearest
    /// station. It names the districts, outlines the worst one, and shows any new stations. With a
    /// coverage, the colours break at its distance. It is true in shape at its middle latitude.
    pub fn draw(&self) -> String {
        draw(&Scene::new(self))
    }
}

fn draw(scene: &Scene<'_>) -> String {
    let view = View::fit(scene.extent(), LARGEST_MAP);
    let bands = scene.bands(&view);
    let Drawing { picture, remarks } = layers::draw(scene, &view, bands, MAP_BUDGET, "map");
    let mut map = Group::new().add(picture).add(axes::axes(&view));
    let mut widest = view.size.x;
    let radius = view.pixels(scene.answers[0].kilometres());
    if scene.shows_farthest && radius > 0.0 && radius < SMALLEST_VISIBLE_RADIUS {
        map.append(close_up(scene, &view, bands));
        widest += MARGIN + CLOSE_UP.x;
    }

    let mut column = Column { content: Group::new(), height: 16.0, widest };
    column.add_line(&title(scene), "title");
    heading(scene).iter().for_each(|words| column.add_line(words, ""));
    column.height += 8.0;
    column.add(map, view.size.y + 34.0);
    if scene.shows_farthest || scene.ranking.region.polygons().next().is_some() {
        column.add(bands.legend(), 38.0);
    }
    if !scene.shows_farthest && scene.ranking.region.towns().next().is_some() {
        column.add(towns::legend(scene), 30.0);
    }
    column.add(symbols(scene), 22.0);
    column.add(axes::scale_bar(&view), 22.0);
    remarks.iter().for_each(|words| column.add_line(words, ""));

    let width = NARROWEST_PAGE.max(LEFT + column.widest + MARGIN);
    let document = page(width as usize, (column.height + 10.0) as usize)
        .set("xmlns:xlink", "http://www.w3.org/1999/xlink")
        .add(style(STYLE))
        .add(column.content);
    format!("{document}\n")
}

/// The parts of the page, each below the one before.
struct Column {
    content: Group,
    height: f64,
    widest: f64,
}

impl Column {
    fn add(&mut self, part: Group, height: f64) {
        self.content.append(moved(part, LEFT, self.height.round()));
        self.height += height;
    }

    fn add_line(&mut self, words: &str, class: &str) {
        self.widest = self.widest.max(width(words) * if class == "title" { 1.2 } else { 1.0 });
        self.add(Group::new().add(text(words, Pixel { x: 0.0, y: 12.0 }, class)), LINE_HEIGHT);
    }
}

fn title(scene: &Scene<'_>) -> String {
    let worst = scene.answers[0];
    let (whose, coverage) = match (scene.ranking.overall(), worst.coverage()) {
        (Some(overall), _) => ("In the whole region", overall),
        (None, Some(own)) => ("In the least covered district", own),
        (None, None) => {
            return format!("The worst-served {} is {worst} km from a station", noun(worst));
        }
    };
    let (what, rest) = match coverage.unit {
        Unit::SquareKilometres => ("the area is".into(), String::new()),
        Unit::Towns => ("the towns are".into(), String::new()),
        Unit::People => {
            let key =
                isolated(&quoted(scene.ranking.region.weight_key.as_deref().unwrap_or_default()));
            (format!("{key} is"), format!("; {} not", grouped(coverage.missed)))
        }
    };
    format!("{whose}, {coverage} of {what} within {} km of a station{rest}", coverage.kilometres)
}

fn heading(scene: &Scene<'_>) -> Vec<String> {
    let worst = scene.answers[0];
    let whereabouts = |place: Option<&Station>, location| {
        let name = place.and_then(name).map(|name| format!("{}, ", isolated(&name)));
        format!("{}at {}", name.unwrap_or_default(), written(location))
    };
    let mut lines = Vec::new();
    if scene.shows_farthest {
        let whose = if worst.district().is_some() { "The least covered district's" } else { "Its" };
        let subject = match worst.coverage() {
            Some(_) => format!("{whose} farthest {}, {worst} km from a station,", noun(worst)),
            None => "It".into(),
        };
        let station = worst.station();
        lines.push(format!("{subject} is {}", whereabouts(worst.town(), worst.point())));
        lines.push(format!(
            "The nearest station is {}",
            whereabouts(Some(station), station.location)
        ));
    }
    lines.extend(scene.districts().map_while(|district| {
        let figures = match district.answer.coverage() {
            Some(people) if people.unit == Unit::People => {
                format!("{people} covered, {}", district.figure())
            }
            Some(coverage) => format!("{coverage} covered"),
            None => district.figure(),
        };
        Some(format!("{}: {} ({figures})", district.rank?, district.name))
    }));
    let new_stations = scene.ranking.new_stations();
    for (number, new) in (1..).zip(new_stations) {
        if number <= NEW_STATIONS_LISTED || number == new_stations.len() {
            let name = isolated(&name_or_line(new.town));
            lines.push(format!(
                "New station {number}: {name} (+{}, to {})",
                grouped(new.gain),
                new.coverage
            ));
        }
    }
    lines
}

fn noun(answer: Answer<'_>) -> &'static str {
    if answer.town().is_some() { "town" } else { "point" }
}

fn symbols(scene: &Scene<'_>) -> Group {
    let at = |x| Pixel { x, y: 7.0 };
    let label = |words: &str, x| text(words, Pixel { x, y: 11.0 }, "");
    let station = Group::new().add(dots([at(4.0)], 6.0)).add(label("station", 14.0));
    if scene.shows_farthest {
        station
            .add(circle(at(90.0), 6.0, "worst"))
            .add(label(&format!("farthest {}", noun(scene.answers[0])), 103.0))
            .add(circle(at(220.0), 8.0, "rim"))
            .add(label("no station inside", 235.0))
    } else if scene.ranking.new_stations().is_empty() {
        station
    } else {
        station
            .add(circle(at(121.0), 8.0, "reach"))
            .add(dots([at(121.0)], 7.0).set("class", "new"))
            .add(label("new station, and what it reaches", 135.0))
    }
}

/// Beside the map, with a line that leads to the point.
fn close_up(scene: &Scene<'_>, whole: &View, bands: Bands) -> Group {
    let x = whole.size.x + MARGIN;
    let view = View::fit(Extent::around(scene.rim.concat()).grown(1.5), CLOSE_UP);
    let lead = line(whole.place(scene.point), Pixel { x, y: view.size.y / 2.0 }, "frame");
    let Drawing { picture, .. } = layers::draw(scene, &view, bands, CLOSE_UP_BUDGET, "close-up");
    Group::new().add(lead.set("stroke-dasharray", 3)).add(moved(picture, x, 0.0))
}
