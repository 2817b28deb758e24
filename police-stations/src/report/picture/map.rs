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
use self::scene::{MOST_NUMBERED, Scene, grouped};
use self::view::View;
use super::page::{Pixel, SMALLEST_VISIBLE_RADIUS, circle, dots, line, moved, page, style, text};
use crate::region::{Answer, Extent, Ranking, Station, Unit};
use crate::report::explain::{district_name, name, name_or_line, written};
use crate::text::shown;

const LARGEST_MAP: Pixel = Pixel { x: 820.0, y: 620.0 };
const CLOSE_UP: Pixel = Pixel { x: 180.0, y: 180.0 };
const LEFT: f64 = 76.0;
const MARGIN: f64 = 40.0;
const LINE_HEIGHT: f64 = 18.0;
const NARROWEST_PAGE: f64 = 640.0;

/// The heading lists this many new stations.
const NEW_STATIONS_LISTED: usize = 20;
const LONGEST_KEY: usize = 32;

/// Together these stay under a megabyte.
const MAP_BUDGET: Budget =
    Budget { outline_bytes: 150_000, shading_bytes: 280_000, stations: 16_000, towns: 20_000 };
const CLOSE_UP_BUDGET: Budget =
    Budget { outline_bytes: 15_000, shading_bytes: 40_000, stations: 2_000, towns: 1_000 };

const STYLE: &str = "\
.border,.district,.district-casing,.first,.first-casing,.rim,.route,.reach,.reach-casing,.bar{fill:none;stroke-linejoin:round;stroke-linecap:round}
.border{stroke:#333;stroke-width:1.2}
.district{stroke:#333;stroke-width:.6}
.district-casing{stroke:#fff;stroke-width:2.2;stroke-opacity:.8}
.first{stroke:#000;stroke-width:2.5}
.first-casing{stroke:#fff;stroke-width:5}
.reach{stroke:#0b5d3b;stroke-width:1.5}
.reach-casing{stroke:#fff;stroke-width:3.5;stroke-opacity:.8}
.new{stroke:#06301e;stroke-linecap:round}
.band{fill-rule:evenodd}
.graticule{stroke:#000;stroke-opacity:.1}
.rim{stroke:#000;stroke-width:1.2;stroke-dasharray:5 4}
.route,.bar{stroke:#000;stroke-width:1.5}
.dots{stroke-linecap:round}
.nearest{fill:#1f5fa8;stroke:#fff}
.worst{fill:#fff;stroke:#000;stroke-width:2.5}
.ring{fill:none}
.nobody{fill:#c8c8c8;fill-rule:evenodd}
.leader{stroke:#000}
.label{font-size:13px;font-weight:bold;text-anchor:middle}
.halo{fill:#fff;stroke:#fff;stroke-width:6;stroke-linejoin:round;opacity:.9}";

impl Ranking<'_> {
    /// A map, as an SVG document of a megabyte or so at most, shaded by the distance to the nearest
    /// station. It numbers the worst districts, and shows any new stations. With a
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
    key(scene).iter().for_each(|words| column.add_line(words, ""));
    column.height += 4.0;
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
    let overall = scene.ranking.overall();
    let Some(coverage) = overall.or(worst.coverage()) else {
        return format!("The worst-served {} is {worst} km from a station", noun(worst));
    };
    let within = format!("within {} km of a station", coverage.kilometres);
    let whose = if overall.is_some() { "" } else { "In the least covered district, " };
    match coverage.unit {
        Unit::SquareKilometres => format!("{whose}{coverage} of the area is {within}"),
        Unit::Towns => format!("{whose}{coverage} of the towns are {within}"),
        Unit::People => {
            let key = scene.ranking.region.weight_key.as_deref().unwrap_or_default();
            let (key, missed) = (isolated(&shown(key, LONGEST_KEY)), grouped(coverage.missed));
            format!("Counted by {key}, {coverage} are {within}, and {missed} are out of reach")
        }
    }
}

fn heading(scene: &Scene<'_>) -> Vec<String> {
    let worst = scene.answers[0];
    let whereabouts = |place: Option<&Station>, location| {
        let name = place.and_then(name).map(|name| format!("{}, ", isolated(&name)));
        format!("{}at {}", name.unwrap_or_default(), written(location))
    };
    let mut lines = Vec::new();
    if scene.shows_farthest {
        let station = worst.station();
        lines.push(format!("It is {}", whereabouts(worst.town(), worst.point())));
        lines.push(format!(
            "The nearest station is {}",
            whereabouts(Some(station), station.location)
        ));
    }
    lines.extend((1..=MOST_NUMBERED).zip(scene.answers).map_while(|(number, &answer)| {
        let figures = match answer.coverage() {
            Some(people) if people.unit == Unit::People => {
                format!("has {} out of reach, and is {people} covered", grouped(people.missed))
            }
            Some(coverage) => format!("is {coverage} covered"),
            None => format!("is up to {answer} km from a station"),
        };
        Some(format!("{number}: {} {figures}", isolated(&district_name(answer)?)))
    }));
    let new_stations = scene.ranking.new_stations();
    for (number, new) in (1..).zip(new_stations) {
        if number <= NEW_STATIONS_LISTED || number == new_stations.len() {
            let site = new
                .site
                .map_or_else(|| written(new.location), |site| isolated(&name_or_line(site)));
            let gain = match new.coverage.unit {
                Unit::SquareKilometres => format!("{:.1} km²", new.gain),
                _ => grouped(new.gain),
            };
            lines.push(format!(
                "{number}: A new station at {site} reaches {gain} more, for {} in all",
                new.coverage
            ));
        }
    }
    lines
}

/// What the numbers, the thick outline and the grey mean, where the map has them.
fn key(scene: &Scene<'_>) -> Vec<&'static str> {
    let has_land = scene.ranking.region.polygons().next().is_some();
    let lines = [
        (
            scene.answers[0].district().is_some(),
            "A number marks one of the worst-served districts, as listed above.",
        ),
        (
            !scene.ranking.new_stations().is_empty(),
            "The new stations are numbered in the order in which they were chosen.",
        ),
        (has_land && scene.answers.len() > 1, "The thick outline is that of district 1."),
        (scene.has_empty_land(), "Nobody lives on the grey land."),
    ];
    lines.into_iter().filter_map(|(is_shown, line)| is_shown.then_some(line)).collect()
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
