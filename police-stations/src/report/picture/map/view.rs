//! The part of the globe that a map shows, in an equirectangular projection.
//!
//! Longitude is multiplied by the cosine of the middle latitude, so shapes are true at that
//! latitude.

use crate::region::{Extent, KM_PER_DEGREE, Location, TURNS};
use crate::report::picture::page::{Pixel, tenths};

/// Room around what is shown, as a factor.
const PADDING: f64 = 1.08;

/// In degrees: about ten metres.
const SMALLEST_SIDE: f64 = 1e-4;

/// The shorter side is at least this part of the longer, to have room for its labels.
const THINNEST: f64 = 0.3;

/// A vertex within this many pixels of the one before is not drawn.
const FINEST_DETAIL: f64 = 0.5;

pub(super) struct View {
    pub(super) extent: Extent,
    pub(super) size: Pixel,
    /// Pixels for each degree of latitude.
    scale: f64,
    squeeze: f64,
}

impl View {
    /// The view of `shown` that just fits `room`.
    pub(super) fn fit(shown: Extent, room: Pixel) -> Self {
        let centre = shown.centre();
        let squeeze = centre.lat.to_radians().cos().max(0.01);
        let (across, up) = ((shown.east - shown.west) * squeeze, shown.north - shown.south);
        let shortest = (THINNEST * across.max(up)).max(SMALLEST_SIDE);
        let half_lon = (PADDING * across.max(shortest) / squeeze).min(360.0) / 2.0;
        let half_lat = PADDING * up.max(shortest) / 2.0;
        let extent = Extent {
            west: centre.lon - half_lon,
            east: centre.lon + half_lon,
            south: (centre.lat - half_lat).max(-90.0),
            north: (centre.lat + half_lat).min(90.0),
        };
        let (across, up) = (2.0 * half_lon * squeeze, extent.north - extent.south);
        let scale = (room.x / across).min(room.y / up);
        Self {
            extent,
            size: Pixel { x: tenths(across * scale), y: tenths(up * scale) },
            scale,
            squeeze,
        }
    }

    pub(super) fn place(&self, location: Location) -> Pixel {
        let Pixel { x, y } = self.exact_place(location);
        Pixel { x: tenths(x), y: tenths(y) }
    }

    /// The pixel of `location`, after its longitude is shifted by whole turns towards the map's
    /// centre.
    pub(super) fn nearest_place(&self, location: Location) -> Pixel {
        self.place(location.near(self.extent.centre().lon))
    }

    pub(super) fn exact_place(&self, Location { lon, lat }: Location) -> Pixel {
        Pixel {
            x: (lon - self.extent.west) * self.squeeze * self.scale,
            y: (self.extent.north - lat) * self.scale,
        }
    }

    pub(super) fn location(&self, Pixel { x, y }: Pixel) -> Location {
        Location {
            lon: self.extent.west + x / self.squeeze / self.scale,
            lat: self.extent.north - y / self.scale,
        }
    }

    /// At the middle latitude, and everywhere from south to north.
    pub(super) fn pixels(&self, kilometres: f64) -> f64 {
        kilometres / KM_PER_DEGREE * self.scale
    }

    /// Path data for `line`. It is repeated 360° to the east or west wherever that copy is visible.
    pub(super) fn path(&self, line: &[Location]) -> String {
        TURNS.into_iter().filter_map(|turn| self.line(line, turn)).collect()
    }

    fn line(&self, places: &[Location], turn: f64) -> Option<String> {
        let moved =
            || places.iter().map(|&Location { lon, lat }| Location { lon: lon + turn, lat });
        let own = Extent::around(moved());
        let seen = self.extent;
        if own.east <= seen.west
            || own.west >= seen.east
            || own.north < seen.south
            || own.south > seen.north
        {
            return None;
        }
        let mut pixels: Vec<_> = moved().map(|place| self.place(place)).collect();
        pixels.dedup_by(|next, kept| (next.x - kept.x).hypot(next.y - kept.y) < FINEST_DETAIL);
        let points: Vec<_> = pixels.iter().map(|Pixel { x, y }| format!("{x} {y}")).collect();
        Some(format!("M{}", points.join(" ")))
    }
}
