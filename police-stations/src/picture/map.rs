//! A map of the answer: the region, the stations in view, and the farthest point with its empty
//! circle and a line to its station. A circle that is too small to see gets a close-up.

mod axes;
mod shapes;
mod view;

use svg::Node;
use svg::node::element::{Definitions, Group, Path, Rectangle, SVG, Style, Use};

use self::shapes::{Disc, great_circle, in_one_piece, near};
use self::view::View;
use crate::picture::page::{
    Pixel, SMALLEST_VISIBLE_RADIUS, circle, dots, legend, line, page, tenths, text, thin,
};
use crate::region::area::Polygon;
use crate::region::explain::{name, written};
use crate::region::sphere::{Extent, KM_PER_DEGREE};
use crate::region::{Answer, Location};

const LARGEST_MAP: Pixel = Pixel { x: 820.0, y: 620.0 };
const CLOSE_UP: Pixel = Pixel { x: 180.0, y: 180.0 };
const TOP_LEFT: Pixel = Pixel { x: 76.0, y: 112.0 };
const NARROWEST_PAGE: f64 = 720.0;
const MARGIN: f64 = 40.0;
const DOT_BUDGET: usize = 40_000;

/// What is drawn once around the world may also be seen on either side.
const TURNS: [f64; 3] = [0.0, -360.0, 360.0];

const STYLE: &str = "\
.border{fill:none;stroke:#444;stroke-width:2.4;stroke-linejoin:round;stroke-linecap:round}
.land{fill:#ece9dc;fill-rule:evenodd;stroke:#ece9dc;stroke-width:.4}
.graticule{stroke:#000;stroke-opacity:.1}
.disc{fill:#e8590c;fill-opacity:.13}
.rim{fill:none;stroke:#e8590c;stroke-width:1.5}
.radius{fill:none}
.nearest{fill:#1f5fa8;stroke:#fff}
.halo{fill:#fff;stroke:#fff;stroke-width:3;stroke-linejoin:round;opacity:.85}";

/// Everything on the map, at longitudes that keep it together.
struct Scene<'a> {
    answer: Answer<'a>,
    polygons: Vec<Polygon>,
    point: Location,
    disc: Disc,
    /// From the point to its station.
    route: Vec<Location>,
}

impl Answer<'_> {
    /// A map, as an SVG document. It is true in shape at its middle latitude.
    pub fn draw(self) -> String {
        let polygons = in_one_piece(&self.region.polygons);
        let outline = Extent::around(polygons.iter().flatten().flatten().copied());
        let point = near(self.point(), outline.centre().lon);
        let disc = Disc::new(point, self.kilometres());
        let route = great_circle(point, self.station().location);
        let scene = Scene { answer: self, polygons, point, disc, route };

        let view = View::fit(scene.extent(outline), LARGEST_MAP);
        let mut map = Group::new().add(scene.draw(&view, "map")).add(axes::axes(&view));
        let mut width = view.size.x;
        let radius = self.kilometres() / KM_PER_DEGREE * view.scale;
        if radius > 0.0 && radius < SMALLEST_VISIBLE_RADIUS {
            map.append(scene.close_up(&view));
            width += MARGIN + CLOSE_UP.x;
        }

        let station = name(self.station()).unwrap_or(format!("on line {}", self.station().line));
        let heading = |words: String, y, class| text(words, Pixel { x: 24.0, y }, class);
        let (width, height) = (TOP_LEFT.x + width + MARGIN, TOP_LEFT.y + view.size.y + MARGIN);
        let document = page(width.max(NARROWEST_PAGE) as usize, height as usize)
            .add(Style::new(STYLE))
            .add(heading(
                format!("The worst-served point is {self} km from a station"),
                28.0,
                "title",
            ))
            .add(heading(format!("It is at {}", written(self.point())), 48.0, ""))
            .add(heading(format!("Its nearest station is {station}"), 66.0, ""))
            .add(legend().set("transform", "translate(0 70)"))
            .add(map.set("transform", format!("translate({} {})", TOP_LEFT.x, TOP_LEFT.y)));
        format!("{document}\n")
    }
}

impl Scene<'_> {
    /// The region, the circle and the station; or if those go round the world, the world once.
    fn extent(&self, Extent { west, east, south, north }: Extent) -> Extent {
        let corners = [Location { lon: west, lat: south }, Location { lon: east, lat: north }];
        let all = Extent::around([&corners[..], &self.disc.outline, &self.route].concat());
        if all.east - all.west <= 360.0 {
            return all;
        }
        let middle = west.midpoint(east);
        Extent { west: middle - 180.0, east: middle + 180.0, ..all }
    }

    /// Beside the map, with a line that leads to the point.
    fn close_up(&self, whole: &View) -> Group {
        let x = whole.size.x + MARGIN;
        let view =
            View::fit(Extent::around(self.disc.outline.iter().copied()).grown(1.5), CLOSE_UP);
        Group::new()
            .add(
                line(whole.place(self.point), Pixel { x, y: view.size.y / 2.0 }, "frame")
                    .set("stroke-dasharray", 3),
            )
            .add(self.draw(&view, "close-up").set("x", x))
    }

    fn draw(&self, view: &View, id: &str) -> SVG {
        let frame = || Rectangle::new().set("width", view.size.x).set("height", view.size.y);
        let path = |lines: &[Vec<Location>], class| {
            Path::new()
                .set("d", TURNS.map(|turn| view.path(lines, turn)).concat())
                .set("class", class)
        };
        let mut region = Group::new().set("id", id);
        for rings in &self.polygons {
            let outline = TURNS.map(|turn| view.rings(rings, turn)).concat();
            if !outline.is_empty() {
                region.append(Path::new().set("d", outline));
            }
        }
        // The land is painted over the borders, so only the outer half of the outermost ones shows.
        let layer = |class| Use::new().set("href", format!("#{id}")).set("class", class);

        let centre = view.extent.centre().lon;
        let places = self
            .answer
            .stations
            .list()
            .iter()
            .map(|station| view.place(near(station.location, centre)));
        let stations = thin(places, view.size, DOT_BUDGET);
        let diameter = tenths((view.size.x * view.size.y / stations.len() as f64).sqrt() / 4.0)
            .clamp(1.0, 6.0);
        let station = view.place(near(self.answer.station().location, centre));

        // A nested picture cuts off whatever leaves the window.
        SVG::new()
            .set("width", view.size.x)
            .set("height", view.size.y)
            .add(Definitions::new().add(region))
            .add(frame().set("fill", "#fff"))
            .add(layer("border"))
            .add(layer("land"))
            .add(path(std::slice::from_ref(&self.disc.outline), "disc"))
            .add(path(&self.disc.rim, "rim"))
            .add(dots(stations, diameter))
            .add(path(std::slice::from_ref(&self.route), "radius"))
            .add(circle(station, 4.5, "nearest"))
            .add(circle(view.place(self.point), 4.5, "point"))
            .add(self.caption(view, station))
            .add(frame().set("class", "frame"))
    }

    /// The station's name, on its side away from the point, and towards the middle of the view.
    fn caption(&self, view: &View, station: Pixel) -> Group {
        let Some(name) = name(self.answer.station()) else { return Group::new() };
        let is_below = station.y > view.place(self.point).y;
        let y = if is_below { station.y + 18.0 } else { station.y - 9.0 };
        let anchor = match station.x / view.size.x {
            ..0.25 => "",
            0.75.. => "end",
            _ => "middle",
        };
        let at = Pixel { x: station.x, y: tenths(y.clamp(14.0, view.size.y - 5.0)) };
        Group::new().add(text(&name, at, &format!("halo {anchor}"))).add(text(name, at, anchor))
    }
}
