//! A square window on a city, and the map that is seen through it.

use common::Point;
use svg::Node;
use svg::node::element::{Group, Path, Rectangle};

use crate::report::picture::page::{Pixel, circle, clipped, dots, is_within, line, tenths, thin};
use crate::{Answer, City};

/// The side of the window on a whole city, in pixels.
pub(super) const SIDE: f64 = 430.0;

/// The outline stands this far outside the outermost points, so that a thin city has a shape.
const PADDING: f64 = 7.0;

/// A rectangle of pixels.
pub(super) struct Outline {
    pub(super) top_left: Pixel,
    pub(super) bottom_right: Pixel,
}

pub(super) struct Window {
    side: f64,
    /// Pixels for each unit of the city.
    scale: f64,
    /// The city coordinates in the middle of the window.
    centre_x: f64,
    centre_y: f64,
}

impl Window {
    pub(super) fn whole(city: &City) -> Self {
        let (x, y) = (f64::from(city.corner.x), f64::from(city.corner.y));
        let scale = (SIDE - 30.0) / (x.max(y) - 1.0).max(1.0);
        Self { side: SIDE, scale, centre_x: x.midpoint(1.0), centre_y: y.midpoint(1.0) }
    }

    /// A window a little wider than the empty circle.
    pub(super) fn around(answer: Answer, side: f64) -> Self {
        let scale = side / (3.4 * answer.distance().to_f64());
        Self { side, scale, centre_x: answer.point.x.into(), centre_y: answer.point.y.into() }
    }

    pub(super) fn length(&self, units: f64) -> f64 {
        tenths(units * self.scale)
    }

    pub(super) fn place(&self, point: Point) -> Pixel {
        Pixel {
            x: tenths(self.side / 2.0 + (f64::from(point.x) - self.centre_x) * self.scale),
            y: tenths(self.side / 2.0 - (f64::from(point.y) - self.centre_y) * self.scale),
        }
    }

    /// The city's outline, cut off just outside the window: viewers mishandle huge shapes.
    pub(super) fn outline(&self, corner: Point) -> Outline {
        let padded = |point, by: f64| {
            let Pixel { x, y } = self.place(point);
            let cut = |at: f64| tenths(at + by).clamp(-2.0, self.side + 2.0);
            Pixel { x: cut(x), y: cut(y) }
        };
        Outline {
            top_left: padded(Point { x: 1, ..corner }, -PADDING),
            bottom_right: padded(Point { y: 1, ..corner }, PADDING),
        }
    }

    pub(super) fn thin(&self, stations: &[Point], budget: usize) -> Vec<Pixel> {
        let window = Pixel { x: self.side, y: self.side };
        let places = stations.iter().map(|&station| self.place(station));
        let mut seen = places.filter(|&place| is_within(place, window)).collect();
        thin(&mut seen, |&place| place, window, budget);
        seen
    }

    pub(super) fn map(&self, city: &City, answer: Answer, stations: &[Pixel], id: &str) -> Group {
        let outline @ Outline { top_left, bottom_right } = &self.outline(city.corner);
        let ground = Rectangle::new()
            .set("x", top_left.x)
            .set("y", top_left.y)
            .set("width", tenths(bottom_right.x - top_left.x))
            .set("height", tenths(bottom_right.y - top_left.y));
        let mut map = Group::new().add(ground.set("class", "city"));
        if self.scale >= 16.0 {
            map.append(self.lattice(city.corner, outline));
        }
        let area = (bottom_right.x - top_left.x) * (bottom_right.y - top_left.y);
        let diameter = tenths((area / stations.len() as f64).sqrt() / 2.0).clamp(1.0, 7.0);
        let point = self.place(answer.point);
        let station = self.place(answer.station);
        let map = map
            .add(circle(point, self.length(answer.distance().to_f64()), "circle"))
            .add(dots(stations.iter().copied().chain([station]), diameter))
            .add(line(point, station, "radius"))
            .add(circle(point, 4.5, "point"));
        clipped(map, Pixel { x: self.side, y: self.side }, id)
    }

    /// Faint lines through the integer points.
    fn lattice(&self, corner: Point, Outline { top_left, bottom_right }: &Outline) -> Path {
        let half = self.side / 2.0 / self.scale;
        let seen = |centre: f64, last: i32| {
            ((centre - half) as i32).max(1)..=((centre + half) as i32).min(last)
        };
        let upright = seen(self.centre_x, corner.x).map(|x| {
            format!("M{} {}V{}", self.place(Point { x, y: 1 }).x, top_left.y, bottom_right.y)
        });
        let level = seen(self.centre_y, corner.y).map(|y| {
            format!("M{} {}H{}", top_left.x, self.place(Point { x: 1, y }).y, bottom_right.x)
        });
        Path::new().set("d", upright.chain(level).collect::<String>()).set("class", "lattice")
    }
}
