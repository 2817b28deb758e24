//! Places on a sphere of the Earth's mean radius, and boxes of longitude and latitude.

use std::f64::consts::FRAC_PI_2;

/// In kilometres. Distances on this sphere are within 0.6% of those on the ellipsoid.
pub(crate) const RADIUS: f64 = 6371.0088;

pub(crate) const KM_PER_DEGREE: f64 = RADIUS.to_radians();

/// Longitudes may run from -360° to 360°, so two longitudes of the same place differ by one of
/// these whole turns.
pub(crate) const TURNS: [f64; 5] = [0.0, -360.0, 360.0, -720.0, 720.0];

/// A place, in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Location {
    /// East of Greenwich.
    pub lon: f64,
    /// North of the equator.
    pub lat: f64,
}

/// From the centre of the sphere to a place. The nearest place has the nearest vector.
pub(crate) type UnitVector = [f64; 3];

impl Location {
    /// Whether both coordinates are degrees on the Earth. NaN is not.
    pub(crate) fn is_valid(self) -> bool {
        self.lat.abs() <= 90.0 && self.lon.abs() <= 360.0
    }

    /// The same place under each longitude that it may have in a file.
    pub(crate) fn aliases(self) -> impl Iterator<Item = Self> {
        TURNS.into_iter().map(move |turn| Self { lon: self.lon + turn, ..self })
    }

    /// The same place, with its longitude within 180° of `lon`.
    pub(crate) fn near(self, lon: f64) -> Self {
        if (self.lon - lon).abs() <= 180.0 {
            return self;
        }
        Self { lon: self.lon + 360.0 * ((lon - self.lon) / 360.0).round(), ..self }
    }

    /// The place `part` of the way to `other`, on a line that is straight in longitude and
    /// latitude.
    pub(crate) fn towards(self, other: Self, part: f64) -> Self {
        Self {
            lon: self.lon + part * (other.lon - self.lon),
            lat: self.lat + part * (other.lat - self.lat),
        }
    }

    /// The place in the direction of a vector of any length.
    pub(crate) fn of_vector([x, y, z]: [f64; 3]) -> Self {
        Self { lon: y.atan2(x).to_degrees(), lat: z.atan2(x.hypot(y)).to_degrees() }
    }

    pub(crate) fn vector(self) -> UnitVector {
        let (sin_lon, cos_lon) = self.lon.to_radians().sin_cos();
        let (sin_lat, cos_lat) = self.lat.to_radians().sin_cos();
        [cos_lat * cos_lon, cos_lat * sin_lon, sin_lat]
    }
}

/// The great-circle distance between two places. Unlike an arc sine or an arc cosine, this formula
/// is precise both for near places and for opposite sides of the world.
pub(crate) fn kilometres(a: UnitVector, b: UnitVector) -> f64 {
    let length =
        |sign: f64| (0..3).map(|axis| (a[axis] + sign * b[axis]).powi(2)).sum::<f64>().sqrt();
    2.0 * RADIUS * length(-1.0).atan2(length(1.0))
}

/// The square of the straight distance between two unit vectors.
pub(crate) fn squared_chord(a: UnitVector, b: UnitVector) -> f64 {
    (0..3).map(|axis| (a[axis] - b[axis]).powi(2)).sum()
}

/// The straight distance between two unit vectors whose places are so many `kilometres` apart.
pub(crate) fn chord_of(kilometres: f64) -> f64 {
    2.0 * (kilometres / RADIUS / 2.0).min(FRAC_PI_2).sin()
}

/// The inverse of [`chord_of`].
pub(crate) fn kilometres_of(chord: f64) -> f64 {
    2.0 * RADIUS * (chord / 2.0).min(1.0).asin()
}

/// One of the two coordinates of a place.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Axis {
    Latitude,
    Longitude,
}

impl Axis {
    pub(crate) fn of(self, place: Location) -> f64 {
        if self == Self::Latitude { place.lat } else { place.lon }
    }

    /// `number`, if it is in range. Some maps run from 0° to 360°, and some overshoot a pole by a
    /// rounding error, which is taken off here.
    pub(crate) fn degrees(self, number: f64) -> Option<f64> {
        match self {
            Self::Latitude => (number.abs() <= 90.001).then(|| number.clamp(-90.0, 90.0)),
            Self::Longitude => (number.abs() <= 360.0).then_some(number),
        }
    }

    pub(crate) fn expected(self) -> &'static str {
        match self {
            Self::Latitude => "a latitude in degrees, from -90 to 90",
            Self::Longitude => "a longitude in degrees, from -360 to 360",
        }
    }
}

/// A box of longitude and latitude, its sides included.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    pub(crate) west: f64,
    pub(crate) east: f64,
    pub(crate) south: f64,
    pub(crate) north: f64,
}

impl Extent {
    pub(crate) fn around(places: impl IntoIterator<Item = Location>) -> Self {
        let nothing = Self { west: f64::MAX, east: f64::MIN, south: f64::MAX, north: f64::MIN };
        places.into_iter().fold(nothing, Self::including)
    }

    pub(crate) fn union(extents: impl Iterator<Item = Self>) -> Self {
        Self::around(extents.flat_map(Self::corners))
    }

    pub(crate) fn including(self, Location { lon, lat }: Location) -> Self {
        Self {
            west: self.west.min(lon),
            east: self.east.max(lon),
            south: self.south.min(lat),
            north: self.north.max(lat),
        }
    }

    pub(crate) fn corners(self) -> [Location; 2] {
        [Location { lon: self.west, lat: self.south }, Location { lon: self.east, lat: self.north }]
    }

    pub(crate) fn centre(self) -> Location {
        Location { lon: self.west.midpoint(self.east), lat: self.south.midpoint(self.north) }
    }

    pub(crate) fn contains(self, Location { lon, lat }: Location) -> bool {
        (self.west..=self.east).contains(&lon) && (self.south..=self.north).contains(&lat)
    }

    /// The distance from `place` to the nearest point of the box.
    pub(crate) fn kilometres_from(self, place: Location) -> f64 {
        let lon = place.near(self.centre().lon).lon.clamp(self.west, self.east);
        // The nearest point of that meridian is closer to the pole than `place` is.
        let (sin, cos) = place.lat.to_radians().sin_cos();
        let lat = sin.atan2(cos * (place.lon - lon).to_radians().cos()).to_degrees();
        kilometres(
            place.vector(),
            Location { lon, lat: lat.clamp(self.south, self.north) }.vector(),
        )
    }

    /// With the same centre, and `factor` times the sides.
    pub(crate) fn grown(self, factor: f64) -> Self {
        let Location { lon, lat } = self.centre();
        let (across, up) = (factor * (self.east - lon), factor * (self.north - lat));
        Self { west: lon - across, east: lon + across, south: lat - up, north: lat + up }
    }

    /// An upper bound, in kilometres, for the distance from the centre to any point of the box.
    pub(crate) fn radius(self) -> f64 {
        (self.width().powi(2) + self.height().powi(2)).sqrt() / 2.0
    }

    pub(crate) fn longer_axis(self) -> Axis {
        if self.width() > self.height() { Axis::Longitude } else { Axis::Latitude }
    }

    /// Cuts the longer side in two.
    pub(crate) fn halves(self) -> [Self; 2] {
        let axis = self.longer_axis();
        self.split(axis, axis.of(self.centre()))
    }

    /// The part up to `degrees` on `axis`, and the part from there on.
    fn split(self, axis: Axis, degrees: f64) -> [Self; 2] {
        match axis {
            Axis::Longitude => [Self { east: degrees, ..self }, Self { west: degrees, ..self }],
            Axis::Latitude => [Self { north: degrees, ..self }, Self { south: degrees, ..self }],
        }
    }

    /// In kilometres, where it is widest.
    fn width(self) -> f64 {
        let nearest_to_equator = 0_f64.clamp(self.south, self.north);
        (self.east - self.west) * KM_PER_DEGREE * nearest_to_equator.to_radians().cos()
    }

    fn height(self) -> f64 {
        (self.north - self.south) * KM_PER_DEGREE
    }
}
