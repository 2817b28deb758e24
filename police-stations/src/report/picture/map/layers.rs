//! What is seen through a view: the shaded region or the towns, the stations, and the worst points.
//! Each layer has a budget, and makes a remark when it has to leave something out.

use svg::Node;
use svg::node::element::{ClipPath, Definitions, Group, Path, Rectangle, Use};

use super::bands::Bands;
use super::labels::{Labels, isolated};
use super::land::Land;
use super::scene::{Ranked, Scene};
use super::shading::shading;
use super::view::View;
use crate::region::Location;
use crate::report::explain::name;
use crate::report::picture::page::{Pixel, circle, clipped, dots, is_within, tenths, thin};

/// The grids of the outline and of the shading, in pixels. A budget may make them coarser.
const LAND_CELL: f64 = 0.5;
const SHADING_STEP: f64 = 2.0;

/// In pixels. Smaller dots get no outline, which would hide their colour.
const SMALLEST_OUTLINED: f64 = 7.0;

/// How much each layer may take. A dot is about 14 bytes.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub(super) outline_bytes: usize,
    pub(super) shading_bytes: usize,
    pub(super) stations: usize,
    pub(super) towns: usize,
}

pub(super) struct Drawing {
    pub(super) picture: Group,
    /// What was left out, a line each.
    pub(super) remarks: Vec<String>,
}

/// `id` tells this drawing's definitions from another's.
pub(super) fn draw(
    scene: &Scene<'_>,
    view: &View,
    bands: Bands,
    budget: Budget,
    id: &str,
) -> Drawing {
    let mut layers = Layers { scene, view, bands, budget, remarks: Vec::new(), marks: Vec::new() };
    let has_land = scene.answers.iter().any(|answer| answer.town().is_none());
    let ground = if has_land {
        layers.land(id)
    } else {
        // On white, the palest towns could not be seen.
        Group::new().add(layers.window().set("fill", "#b9bec4"))
    };
    let towns = layers.towns();
    let circle = layers.empty_circle();
    let stations = layers.stations();
    let points = layers.points();
    let content = [ground, towns, circle, stations, layers.labels(), points];
    let content = content.into_iter().fold(Group::new(), Group::add);
    let picture = clipped(content, view.size, &format!("{id}-window"))
        .add(layers.window().set("class", "frame"));
    Drawing { picture, remarks: layers.remarks }
}

/// A town, and its distance from the nearest station.
struct Dot {
    point: Location,
    kilometres: f64,
}

struct Layers<'a> {
    scene: &'a Scene<'a>,
    view: &'a View,
    bands: Bands,
    budget: Budget,
    remarks: Vec<String>,
    /// The points that no label may hide.
    marks: Vec<Pixel>,
}

impl Layers<'_> {
    fn land(&mut self, id: &str) -> Group {
        let mut cell = LAND_CELL;
        let (land, outline) = loop {
            let land = Land::new(self.scene.answers, self.view, cell);
            match land.outline() {
                outline if outline.len() <= self.budget.outline_bytes => break (land, outline),
                _ => cell *= 2.0,
            }
        };
        // Older renderers know only the second name.
        let copy = || Use::new().set("href", format!("#{id}")).set("xlink:href", format!("#{id}"));
        let path = Path::new().set("id", id).set("d", outline).set("clip-rule", "evenodd");
        let clip = ClipPath::new().set("id", format!("{id}-clip")).add(copy());
        let mut group = Group::new()
            .add(Definitions::new().add(path).add(clip))
            .add(self.shading(&land).set("clip-path", format!("url(#{id}-clip)")));
        match (self.scene.answers.len() > 1).then(|| land.borders()) {
            Some(borders) if borders.len() <= self.budget.outline_bytes => {
                group.append(path_of(borders, "district"));
            }
            Some(_) => self.remarks.push("The districts are too many for their borders.".into()),
            None => {}
        }
        group.add(copy().set("class", "border"))
    }

    fn shading(&mut self, land: &Land) -> Group {
        let Self { scene: Scene { ranking, .. }, bands, .. } = *self;
        let mut step = SHADING_STEP;
        let paths = loop {
            let paths = shading(ranking, bands, land, self.view, step);
            if paths.iter().map(String::len).sum::<usize>() <= self.budget.shading_bytes {
                break paths;
            }
            step *= 1.5;
        };
        if step > SHADING_STEP {
            self.remarks.push("The gaps are too many to show; the shading is a sample.".into());
        }
        let band = |(band, path)| path_of(path, "band").set("fill", bands.colour(band));
        let nearest = Group::new().add(self.window().set("fill", bands.colour(0)));
        (1..).zip(paths).map(band).fold(nearest, Group::add)
    }

    /// If the towns are too many, those farthest from a station are kept. They are drawn on top.
    fn towns(&mut self) -> Group {
        let Self { scene: Scene { answers, ranking, .. }, bands, .. } = *self;
        let towns = answers.iter().flat_map(|answer| answer.district.towns());
        let mut measured = Vec::from_iter(towns.map(|town| Dot {
            point: town.location,
            kilometres: ranking.kilometres_at(town.location),
        }));
        measured.sort_by(|one, other| other.kilometres.total_cmp(&one.kilometres));
        let kept = self.thinned(measured, |town| town.point, self.budget.towns, "towns");

        self.marks.extend(kept.iter().map(|town| self.view.nearest_place(town.point)));
        let diameter = self.diameter(kept.len(), 9.0).max(3.0);
        let band = |town: &Dot| bands.of(town.kilometres);
        let of_band = |towns: &[Dot]| {
            let places = towns.iter().map(|town| self.view.nearest_place(town.point));
            town_dots(&Vec::from_iter(places), diameter, bands.colour(band(&towns[0])))
        };
        let by_band = kept.chunk_by(|one, other| band(one) == band(other));
        by_band.rev().map(of_band).fold(Group::new(), Group::add)
    }

    fn empty_circle(&mut self) -> Group {
        let Scene { rim, route, .. } = self.scene;
        self.marks.extend(route.iter().map(|&at| self.view.nearest_place(at)));
        let rim: String = rim.iter().map(|side| self.view.path(side)).collect();
        Group::new().add(path_of(rim, "rim")).add(path_of(self.view.path(route), "route"))
    }

    fn stations(&mut self) -> Group {
        let worst = self.scene.answers[0];
        let all = worst.stations.locations();
        let kept = self.thinned(all, |&at| at, self.budget.stations, "stations");
        let places = Vec::from_iter(kept.into_iter().map(|at| self.view.nearest_place(at)));
        let nearest = self.view.nearest_place(worst.station().location);
        self.marks.extend(places.iter().chain([&nearest]));
        let diameter = self.diameter(places.len(), 6.0);
        Group::new().add(dots(places, diameter)).add(circle(nearest, 4.5, "nearest"))
    }

    /// The farthest point, or those of the worst few districts.
    fn points(&mut self) -> Group {
        let mut group = Group::new();
        for answer in &self.scene.answers[..self.scene.worst_districts().count().max(1)] {
            let place = self.view.nearest_place(answer.point());
            self.marks.push(place);
            let class = if answer.town().is_some() { "worst ring" } else { "worst" };
            group.append(circle(place, 6.0, class));
        }
        group
    }

    /// A name without room is left out here, as it stands in the heading too.
    fn labels(&self) -> Group {
        let mut labels = Labels::new(self.view.size, self.marks.iter().copied());
        let mut placed = Vec::new();
        for Ranked { rank, name, answer } in self.scene.worst_districts() {
            let at = self.view.nearest_place(answer.point());
            let named = labels.beside(at, &format!("{rank}: {name}"));
            placed.push(
                named.or_else(|| labels.beside(at, rank)).or_else(|| labels.anyway(at, rank)),
            );
        }
        let worst = self.scene.answers[0];
        for place in worst.town().filter(|_| placed.is_empty()).into_iter().chain([worst.station()])
        {
            let at = self.view.nearest_place(place.location);
            placed.push(name(place).and_then(|name| labels.beside(at, &isolated(&name))));
        }
        placed.into_iter().flatten().fold(Group::new(), Group::add)
    }

    fn thinned<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        location: impl Fn(&T) -> Location,
        budget: usize,
        noun: &str,
    ) -> Vec<T> {
        let place = |item: &T| self.view.nearest_place(location(item));
        let mut seen =
            Vec::from_iter(items.into_iter().filter(|item| is_within(place(item), self.view.size)));
        let count = seen.len();
        thin(&mut seen, place, self.view.size, budget);
        if seen.len() < count {
            let drawn = seen.len();
            self.remarks.push(format!("Thinned: {drawn} of the {count} {noun} in view are drawn."));
        }
        seen
    }

    /// The diameter of a dot. The more dots there are, the smaller, so that the map stays visible.
    fn diameter(&self, count: usize, largest: f64) -> f64 {
        let spacing = (self.view.size.x * self.view.size.y / count.max(1) as f64).sqrt();
        tenths(spacing * largest / 30.0).clamp(1.0, largest)
    }

    fn window(&self) -> Rectangle {
        Rectangle::new().set("width", self.view.size.x).set("height", self.view.size.y)
    }
}

fn town_dots(places: &[Pixel], diameter: f64, colour: &str) -> Group {
    let layer = |diameter, colour| {
        dots(places.iter().copied(), diameter).set("class", "dots").set("stroke", colour)
    };
    let outline = (diameter >= SMALLEST_OUTLINED).then(|| layer(tenths(diameter + 1.5), "#333"));
    outline.into_iter().chain([layer(diameter, colour)]).fold(Group::new(), Group::add)
}

fn path_of(data: String, class: &str) -> Path {
    Path::new().set("d", data).set("class", class)
}
