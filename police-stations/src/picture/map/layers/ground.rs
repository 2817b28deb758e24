//! The layer of a region of polygons: its shading, its districts' borders and its own.

use svg::Node;
use svg::node::element::{ClipPath, Definitions, Group, Path, Use};

use super::{Layers, path_of};
use crate::picture::map::land::Land;
use crate::picture::map::scene::Scene;
use crate::picture::map::shading::shading;

/// In pixels, before a budget makes them coarser.
const LAND_CELL: f64 = 0.5;
const SHADING_STEP: f64 = 2.0;

impl Layers<'_> {
    pub(super) fn land(&mut self, id: &str) -> Group {
        let districts = Vec::from_iter(self.scene.answers.iter().map(|answer| answer.district));
        let mut cell = LAND_CELL;
        let (land, outline) = loop {
            let land = Land::new(&districts, self.view, cell);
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
        match (districts.len() > 1).then(|| land.borders()) {
            Some(borders) if borders.len() <= self.budget.outline_bytes => {
                group.append(path_of(borders, "district"));
            }
            Some(_) => self.remarks.push("The districts are too many for their borders.".into()),
            None => {}
        }
        group.add(copy().set("class", "border"))
    }

    fn shading(&mut self, land: &Land) -> Group {
        let Scene { answers, bands, .. } = *self.scene;
        let mut step = SHADING_STEP;
        let paths = loop {
            let paths = shading(answers[0].stations, bands, land, self.view, step);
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
}
