//! What is seen through a view: the shaded region or the towns, the stations, and the worst points.
//! Each layer has a budget, and makes a remark when it has to leave something out.

use svg::Node;
use svg::node::element::{ClipPath, Definitions, Group, Path, Rectangle, Use};

use super::bands::Bands;
use super::labels::{Target, isolated, labels, width};
use super::land::Land;
use super::scene::{MOST_NUMBERED, Scene};
use super::shading::shading;
use super::shapes::rim;
use super::towns::{self, Dot};
use super::view::View;
use crate::region::{Answer, Location, Town};
use crate::report::explain::district_name;
use crate::report::picture::page::{Pixel, circle, clipped, dots, is_within, tenths, thin};

/// The grids of the outline and of the shading, in pixels. A budget may make them coarser.
const LAND_CELL: f64 = 0.5;
const SHADING_STEP: f64 = 2.0;

/// If there are more districts than this, the map has no names.
const MOST_NAMED: usize = 12;

/// If there are more new stations than this, their circles are drawn with fewer corners.
const MOST_SMOOTH_CIRCLES: usize = 50;
const MOST_NUMBERED_STATIONS: usize = 100;

/// In pixels. A label stands inside a district that reaches this far around it. Otherwise it stands
/// beside the district, which it spares up to this distance from the district's middle.
const ROOM_FOR_LABEL: f64 = 14.0;
const LARGEST_SPARED: f64 = 30.0;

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
    let mut layers =
        Layers { scene, view, bands, budget, remarks: Vec::new(), middles: Vec::new() };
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
    /// A point well inside each district that may get a label, and its distance from the border.
    middles: Vec<Option<(Pixel, f64)>>,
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
        if self.scene.has_empty_land() {
            let mut ever_coarser = (0..).map(|step| {
                Land::without_people(self.scene.answers, self.view, cell * 2_f64.powi(step))
            });
            let fitting = ever_coarser.find(|path| 2 * path.len() <= self.budget.outline_bytes);
            group.append(path_of(fitting.unwrap_or_default(), "nobody"));
        }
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
        if self.scene.answers[0].district().is_some() {
            self.middles = land.middles(MOST_NAMED);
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
        let diameter = self.diameter(kept.len(), 9.0).max(3.0);
        if scene.shows_farthest {
            towns::by_distance(&kept, self.bands, diameter)
        } else {
            towns::by_coverage(&kept, scene, diameter)
        }
    }

    /// The circle around the farthest point that holds no station, and the way to the nearest one.
    fn empty_circle(&self) -> Group {
        let Scene { rim, route, .. } = self.scene;
        let rim: String = rim.iter().map(|side| self.view.path(side)).collect();
        Group::new().add(path_of(rim, "rim")).add(path_of(self.view.path(route), "route"))
    }

    /// The farthest point and its station.
    fn farthest(&self) -> Group {
        let worst = self.scene.answers[0];
        let class = if worst.town().is_some() { "worst ring" } else { "worst" };
        Group::new()
            .add(circle(self.view.nearest_place(worst.station().location), 4.5, "nearest"))
            .add(circle(self.view.nearest_place(worst.point()), 6.0, class))
    }

    fn stations(&mut self) -> Group {
        let all = self.scene.answers[0].stations.locations();
        let kept = self.thinned(all, |&at| at, self.budget.stations, "stations");
        let places = Vec::from_iter(kept.into_iter().map(|at| self.view.nearest_place(at)));
        let diameter = self.diameter(places.len(), 6.0);
        Group::new().add(dots(places, diameter))
    }

    /// Each with the circle that it reaches.
    fn new_stations(&self) -> Group {
        let all = self.scene.ranking.new_stations();
        let step = if all.len() > MOST_SMOOTH_CIRCLES { 15 } else { 1 };
        let sides = all.iter().flat_map(|new| rim(new.location, new.coverage.kilometres));
        let circles =
            sides.map(|side| self.view.path(&Vec::from_iter(side.into_iter().step_by(step))));
        let places = all.iter().map(|new| self.view.nearest_place(new.location));
        let dots = dots(places, self.diameter(all.len(), 7.0)).set("class", "new");
        cased(circles.collect(), "reach").add(dots)
    }

    fn labels(&self) -> Group {
        let Scene { ranking, answers, .. } = *self.scene;
        let are_few = answers.len() <= MOST_NAMED;
        let shown = answers.iter().take(if are_few { MOST_NAMED } else { MOST_NUMBERED });
        let districts = (1..).zip(shown).filter_map(|(number, &answer)| {
            let words = match isolated(&district_name(answer)?) {
                name if number > MOST_NUMBERED => name,
                name if are_few => format!("{number}: {name}"),
                _ => number.to_string(),
            };
            Some(match self.middles.get(number - 1) {
                Some(&Some((middle, depth))) => {
                    let radius =
                        self.view.pixels(answer.district.extent().radius()).min(LARGEST_SPARED);
                    Target {
                        is_roomy: depth > ROOM_FOR_LABEL + width(&words) / 4.0,
                        words,
                        middle,
                        radius,
                    }
                }
                _ => self
                    .worst_town(answer)
                    .map(|town| self.dot_target(words, town.location, town.people))?,
            })
        });
        let new_stations =
            (1..=MOST_NUMBERED_STATIONS).zip(ranking.new_stations()).map(|(number, new)| {
                self.dot_target(
                    number.to_string(),
                    new.location,
                    new.site.map_or(0.0, |site| site.people),
                )
            });
        labels(&Vec::from_iter(districts.chain(new_stations)), self.view.size)
    }

    /// The largest town that is not covered, or else the farthest town.
    fn worst_town<'a>(&self, answer: Answer<'a>) -> Option<&'a Town> {
        let reach = answer.coverage().map_or(f64::MAX, |coverage| coverage.kilometres);
        let towns = answer.district.towns().iter();
        let missed = towns.filter(|town| self.scene.ranking.kilometres_at(town.location) > reach);
        missed.max_by(|one, other| one.people.total_cmp(&other.people)).or(answer.town())
    }

    fn dot_target(&self, words: String, at: Location, people: f64) -> Target {
        let diameter = self.scene.dot_scale.map_or(0.0, |scale| (scale * people).sqrt());
        Target {
            words,
            middle: self.view.nearest_place(at),
            radius: (diameter / 2.0).max(4.0),
            is_roomy: false,
        }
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
