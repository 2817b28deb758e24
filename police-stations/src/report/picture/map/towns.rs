//! Draws the towns of a map as dots.

use svg::node::element::Group;

use super::bands::Bands;
use super::scene::{Scene, grouped};
use crate::region::{Region, Town, kilometres};
use crate::report::picture::page::{Pixel, circle, dots, tenths, text};

/// In pixels. Smaller dots get no outline, which would hide their colour.
const SMALLEST_OUTLINED: f64 = 7.0;

/// Limits to the diameter of a dot that shows people, in pixels.
const SMALLEST: f64 = 3.0;
const LARGEST: f64 = 44.0;
const LARGEST_IN_LEGEND: f64 = 26.0;

/// The dots together are at most as large as one dot of this diameter. Without this limit, many
/// towns of the same size would hide the map.
const ALL_TOGETHER: f64 = 220.0;

const COVERED: &str = "#9fc9e2";
const NEWLY_COVERED: &str = "#3fae7c";
const NOT_COVERED: &str = "#d9541e";

pub(super) struct Dot<'a> {
    pub(super) town: &'a Town,
    pub(super) place: Pixel,
    /// From the nearest station.
    pub(super) kilometres: f64,
}

#[derive(Clone, Copy, PartialEq)]
struct Look {
    diameter: f64,
    colour: &'static str,
}

/// Colours each town by its distance. `towns` are sorted farthest first.
pub(super) fn by_distance(towns: &[Dot<'_>], bands: Bands, diameter: f64) -> Group {
    let look = |dot: &Dot<'_>| Look { diameter, colour: bands.colour(bands.of(dot.kilometres)) };
    drawn(&Vec::from_iter(towns.iter().rev().map(|dot| (look(dot), dot.place))))
}

/// Colours each town by whether it is covered. If people are counted, the area of a dot is
/// proportional to them, and else every dot has this `diameter`.
pub(super) fn by_coverage(towns: &[Dot<'_>], scene: &Scene<'_>, diameter: f64) -> Group {
    let reach = scene.answers[0].coverage().map_or(0.0, |coverage| coverage.kilometres);
    let new_stations =
        Vec::from_iter(scene.ranking.new_stations().iter().map(|new| new.location.vector()));
    let scale = scene.dot_scale;
    let look = |dot: &Dot<'_>| {
        let at = dot.town.location.vector();
        let colour = match dot.kilometres <= reach {
            true => COVERED,
            false if new_stations.iter().any(|&new| kilometres(new, at) <= reach) => NEWLY_COVERED,
            false => NOT_COVERED,
        };
        let sized = scale.map(|scale| (scale * dot.town.people).sqrt().max(SMALLEST).round());
        Look { diameter: sized.unwrap_or(diameter), colour }
    };
    let mut looks = Vec::from_iter(towns.iter().map(|dot| (look(dot), dot.place)));
    // Large dots are drawn first, so that they hide no small one.
    looks.sort_by(|(one, _), (other, _)| {
        other.diameter.total_cmp(&one.diameter).then(one.colour.cmp(other.colour))
    });
    drawn(&looks)
}

/// The legend of [`by_coverage`].
pub(super) fn legend(scene: &Scene<'_>) -> Group {
    let has_new = !scene.ranking.new_stations().is_empty();
    let kinds =
        [(COVERED, "covered"), (NOT_COVERED, "not covered"), (NEWLY_COVERED, "newly covered")];
    let mut legend = Group::new();
    let mut x = 6.0;
    for (colour, words) in &kinds[..if has_new { 3 } else { 2 }] {
        legend = legend.add(circle(Pixel { x, y: 12.0 }, 6.0, "ticks").set("fill", *colour));
        legend = legend.add(text(*words, Pixel { x: x + 11.0, y: 16.0 }, ""));
        x += 115.0;
    }
    let Some(scale) = scene.dot_scale else { return legend };
    let people = 10_f64.powf((LARGEST_IN_LEGEND.powi(2) / scale).log10().floor());
    let radius = tenths((scale * people).sqrt() / 2.0);
    let words =
        format!("a town of {}", if people < 1.0 { people.to_string() } else { grouped(people) });
    legend.add(circle(Pixel { x: x + 10.0, y: 12.0 }, radius, "ticks ring")).add(text(
        words,
        Pixel { x: x + 27.0, y: 16.0 },
        "",
    ))
}

/// The square of a dot's diameter for each person, if people are counted.
pub(super) fn square_pixels_per_person(region: &Region) -> Option<f64> {
    let people = || region.towns().map(|town| town.people);
    let (most, all) = (people().fold(0.0, f64::max), people().sum::<f64>());
    let scale = (LARGEST.powi(2) / most).min(ALL_TOGETHER.powi(2) / all);
    (region.weight_key.is_some() && scale.is_finite()).then_some(scale)
}

/// Neighbours in the list that look the same share a path.
fn drawn(towns: &[(Look, Pixel)]) -> Group {
    let mut group = Group::new();
    for alike in towns.chunk_by(|(one, _), (other, _)| one == other) {
        let (Look { diameter, colour }, _) = alike[0];
        let layer = |diameter, colour| {
            let places = alike.iter().map(|&(_, place)| place);
            dots(places, diameter).set("class", "dots").set("stroke", colour)
        };
        if diameter >= SMALLEST_OUTLINED {
            group = group.add(layer(tenths(diameter + 1.5), "#333"));
        }
        group = group.add(layer(diameter, colour));
    }
    group
}
