//! What is seen through a view: the shaded region or the towns, the stations, and the worst points.
//! Each layer has a budget, and makes a remark when it has to leave something out.

use svg::Node;
use svg::node::element::{ClipPath, Definitions, Group, Path, Rectangle, Use};

use super::bands::Bands;
use super::labels::{Labels, isolated};
use super::land::Land;
use super::scene::{Ranked, Scene};
use super::shading::shading;
use super::shapes::rim;
use super::towns::{self, Dot};
use super::view::View;
use crate::region::Location;
use crate::report::explain::{name, name_or_line};
use crate::report::picture::page::{Pixel, circle, clipped, dots, is_within, tenths, thin};

/// The grids of the outline and of the shading, in pixels. A budget may make them coarser.
const LAND_CELL: f64 = 0.5;
const SHADING_STEP: f64 = 2.0;

/// If there are more districts than this, only the worst few are named.
const MOST_NAMED: usize = 80;

/// If there are more new stations than this, their circles are drawn with fewer corners.
const MOST_SMOOTH_CIRCLES: usize = 50;

/// In pixels. The label of a new station with a shorter reach stands outside its circle.
const SMALLEST_CIRCLE_WITH_LABEL: f64 = 40.0;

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
    let mut layers = Layers {
        scene,
        view,
        bands,
        budget,
        remarks: Vec::new(),
        marks: Vec::new(),
        middles: Vec::new(),
    };
    let ground = if scene.ranking.region.polygons().next().is_some() {
        layers.land(id)
    } else {
        // On white, the palest bands of distance could not be seen.
        Group::new().add(
            layers.window().set("fill", if scene.shows_farthest { "#b9bec4" } else { "#f4f4f0" }),
        )
    };
    let towns = layers.towns();
    let [empty_circle, farthest] = if scene.shows_farthest {
        [layers.empty_circle(), layers.farthest()]
    } else {
        [Group::new(), Group::new()]
    };
    let stations = layers.stations();
    let new_stations = layers.new_stations();
    let content = [ground, towns, stations, new_stations, empty_circle, layers.labels(), farthest];
    let content = content.into_iter().fold(Group::new(), Group::add);
    let picture = clipped(content, view.size, &format!("{id}-window"))
        .add(layers.window().set("class", "frame"));
    Drawing { picture, remarks: layers.remarks }
}

struct Layers<'a> {
    scene: &'a Scene<'a>,
    view: &'a View,
    bands: Bands,
    budget: Budget,
    remarks: Vec<String>,
    /// The points that no label may hide.
    marks: Vec<Pixel>,
    /// A point well inside each district that is named, if the district has land in view.
    middles: Vec<Option<Pixel>>,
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
            Some(borders) if 2 * borders.len() <= self.budget.outline_bytes => {
                group.append(cased(borders, "district"));
            }
            Some(_) => self.remarks.push("The districts are too many for their borders.".into()),
            None => {}
        }
        group.append(copy().set("class", "border"));
        if self.scene.answers.len() > 1 {
            group.append(cased(land.first_border(), "first"));
        }
        if let count @ 1.. = self.named_districts().count() {
            self.middles = land.middles(count);
        }
        group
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

    /// If the towns are too many, those with the most people are kept, or else the farthest.
    fn towns(&mut self) -> Group {
        let Self { scene, view, .. } = *self;
        let dot = |town| Dot {
            town,
            place: view.nearest_place(town.location),
            kilometres: scene.ranking.kilometres_at(town.location),
        };
        let mut all = Vec::from_iter(scene.ranking.region.towns().map(dot));
        all.sort_by(|one, other| {
            other
                .town
                .people
                .total_cmp(&one.town.people)
                .then(other.kilometres.total_cmp(&one.kilometres))
        });
        let kept = self.thinned(all, |dot| dot.town.location, self.budget.towns, "towns");
        self.marks.extend(kept.iter().map(|dot| dot.place));
        let diameter = self.diameter(kept.len(), 9.0).max(3.0);
        if scene.shows_farthest {
            towns::by_distance(&kept, self.bands, diameter)
        } else {
            towns::by_coverage(&kept, scene, diameter)
        }
    }

    /// The circle around the farthest point that holds no station, and the way to the nearest one.
    fn empty_circle(&mut self) -> Group {
        let Scene { rim, route, .. } = self.scene;
        self.marks.extend(route.iter().map(|&at| self.view.nearest_place(at)));
        let rim: String = rim.iter().map(|side| self.view.path(side)).collect();
        Group::new().add(path_of(rim, "rim")).add(path_of(self.view.path(route), "route"))
    }

    /// The farthest point and its station. Of districts that are towns, the farthest towns of the
    /// worst few are marked too.
    fn farthest(&mut self) -> Group {
        let answers = self.scene.answers;
        let nearest = self.view.nearest_place(answers[0].station().location);
        let mut group = Group::new().add(circle(nearest, 4.5, "nearest"));
        let others = self
            .scene
            .districts()
            .map_while(|district| district.rank.and(Some(district.answer)))
            .skip(1);
        for answer in others.filter(|answer| answer.town().is_some()).chain([answers[0]]) {
            let place = self.view.nearest_place(answer.point());
            self.marks.push(place);
            group.append(circle(
                place,
                6.0,
                if answer.town().is_some() { "worst ring" } else { "worst" },
            ));
        }
        group
    }

    fn stations(&mut self) -> Group {
        let all = self.scene.answers[0].stations.locations();
        let kept = self.thinned(all, |&at| at, self.budget.stations, "stations");
        let places = Vec::from_iter(kept.into_iter().map(|at| self.view.nearest_place(at)));
        self.marks.extend(&places);
        let diameter = self.diameter(places.len(), 6.0);
        Group::new().add(dots(places, diameter))
    }

    /// Each with the circle that it reaches.
    fn new_stations(&mut self) -> Group {
        let all = self.scene.ranking.new_stations();
        let step = if all.len() > MOST_SMOOTH_CIRCLES { 10 } else { 1 };
        let sides = all.iter().flat_map(|new| rim(new.town.location, new.coverage.kilometres));
        let circles =
            sides.map(|side| self.view.path(&Vec::from_iter(side.into_iter().step_by(step))));
        let places = all.iter().map(|new| self.view.nearest_place(new.town.location));
        self.marks.extend(places.clone());
        let dots = dots(places, self.diameter(all.len(), 7.0)).set("class", "new");
        Group::new().add(path_of(circles.collect(), "reach")).add(dots)
    }

    fn named_districts(&self) -> impl Iterator<Item = Ranked<'_>> {
        let are_few = self.scene.answers.len() <= MOST_NAMED;
        self.scene.districts().take_while(move |district| are_few || district.rank.is_some())
    }

    /// A label without room is shortened or left out. The most important labels are placed first.
    fn labels(&self) -> Group {
        let mut labels = Labels::new(self.view.size, self.marks.iter().copied());
        let mut placed = Vec::new();
        for (number, new) in (1..).zip(self.scene.ranking.new_stations()) {
            let at = self.view.nearest_place(new.town.location);
            let named = format!("{number}: {}", isolated(&name_or_line(new.town)));
            let reach = self.view.pixels(new.coverage.kilometres);
            let radius = if reach < SMALLEST_CIRCLE_WITH_LABEL { reach } else { 0.0 };
            placed.push(labels.anyway(at, radius, [&named, &format!("{number}")]));
        }
        for (index, district) in self.named_districts().enumerate() {
            let middle = self.middles.get(index).copied().flatten();
            placed.push(self.district_label(&district, middle, &mut labels));
        }
        let worst = self.scene.answers[0];
        let places =
            worst.town().filter(|_| placed.is_empty()).into_iter().chain([worst.station()]);
        for place in places.filter(|_| self.scene.shows_farthest) {
            let at = self.view.nearest_place(place.location);
            placed.push(name(place).and_then(|name| labels.beside(at, &isolated(&name))));
        }
        placed.into_iter().flatten().fold(Group::new(), Group::add)
    }

    /// In the `middle` of a district's land. A district of towns has no middle, and is named only
    /// if it is among the worst.
    fn district_label(
        &self,
        district: &Ranked<'_>,
        middle: Option<Pixel>,
        labels: &mut Labels,
    ) -> Option<Group> {
        let Ranked { rank, name, answer } = district;
        let named = rank.map_or_else(|| name.clone(), |rank| format!("{rank}: {name}"));
        if let Some(at) = middle {
            return labels
                .around(at, &[&named, &district.figure()])
                .or_else(|| labels.around(at, &[&named]))
                .or_else(|| labels.around(at, &[(*rank)?]));
        }
        let towns = answer.district.towns().iter();
        let place = match towns.max_by(|one, other| one.people.total_cmp(&other.people)) {
            Some(largest) if !self.scene.shows_farthest => largest.location,
            _ => answer.point(),
        };
        labels.anyway(self.view.nearest_place(place), 0.0, [&named, (*rank)?])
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

/// A dark line on a wider white line can be seen on every colour.
fn cased(data: String, class: &str) -> Group {
    Group::new().add(path_of(data.clone(), &format!("{class}-casing"))).add(path_of(data, class))
}

fn path_of(data: String, class: &str) -> Path {
    Path::new().set("d", data).set("class", class)
}
