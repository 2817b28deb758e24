//! Reads the files of a region and of its stations. Each may be GeoJSON or a table.
//!
//! `outline` and `stations` make the model. GeoJSON is read by `json`, then `geojson`. A table is
//! cut into `rows`, its `layout` and `header` are found, and `table` checks each row. In both, a
//! `sorter` applies the user's `selection`.

mod antimeridian;
mod error;
mod geojson;
mod header;
mod json;
mod layout;
mod number;
mod options;
mod outline;
mod places;
mod rings;
mod rows;
mod selection;
mod sorter;
mod stations;
mod table;
mod weights;

pub use self::error::ReadError;
use self::geojson::GeoJson;
pub use self::options::StationOptions;
pub use self::selection::Selection;
use self::sorter::Group;
use self::stations::Contents;
use super::model::{Columns, Region, Stations};
use crate::reader::refuse_nul;

/// The union of the polygons in GeoJSON, with up to five million vertices; or as many towns, which
/// are the points of GeoJSON without a polygon, or the rows of a table with a header.
///
/// A closed line is a polygon, and a point inside a polygon is a label, which is skipped. Rings may
/// wind either way, and need not be closed.
///
/// # Errors
///
/// If it is neither GeoJSON nor such a table, is empty, has a place that is not in degrees, or
/// could mean two different regions.
pub fn parse_region(text: &[u8]) -> Result<Region, ReadError> {
    parse_selection(text, &Selection::default())
}

/// Like [`parse_region`], for the features that `selection` keeps, in its districts.
///
/// # Errors
///
/// Also if no feature has one of the keys, or meets one of the conditions.
pub fn parse_selection(text: &[u8], selection: &Selection) -> Result<Region, ReadError> {
    refuse_nul(text, "GeoJSON or a table")?;
    let Contents { groups, notes, .. } = match GeoJson::recognise(text)? {
        Some(file) => outline::from_geojson(&file, selection)?,
        None => stations::from_table(
            text,
            &StationOptions {
                selection: selection.clone(),
                is_for_towns: true,
                ..Default::default()
            },
        )?,
    };
    Ok(Region {
        districts: groups.into_iter().map(Group::into_district).collect(),
        notes,
        weight_key: selection.weight.clone(),
    })
}

/// Up to five million stations, from GeoJSON or from a table with commas, semicolons or tabs.
///
/// Without `columns`, a table's header must have a usual name for each coordinate, such as `lat`,
/// `stop_lon` or `Latitude (deg)`.
///
/// # Errors
///
/// If the columns are missing or ambiguous, a row or a feature is malformed, or there is no
/// station.
pub fn parse_stations(text: &[u8], columns: Option<&Columns>) -> Result<Stations, ReadError> {
    parse_named_stations(text, columns, None)
}

/// Like [`parse_stations`], with the names from the column that has this `name` or number.
///
/// ```
/// use police_stations::region::{Columns, parse_named_stations};
///
/// let columns = Columns { lat: "3".into(), lon: "4".into() };
/// let stations = parse_named_stations(b"7\tKhur\t33.8\t55.1\n", Some(&columns), Some("2"))?;
/// assert_eq!(stations.list()[0].name.as_deref(), Some("Khur"));
/// # Ok::<(), police_stations::region::ReadError>(())
/// ```
///
/// # Errors
///
/// Also if there is no such column.
pub fn parse_named_stations(
    text: &[u8],
    columns: Option<&Columns>,
    name: Option<&str>,
) -> Result<Stations, ReadError> {
    let options = StationOptions {
        columns: columns.cloned(),
        name: name.map(String::from),
        ..StationOptions::default()
    };
    Stations::parse(text, &options)
}

impl Stations {
    /// Like [`parse_stations`], with every option.
    ///
    /// ```
    /// use police_stations::region::{StationOptions, Stations};
    ///
    /// let table = b"type,lat,lon\nclosed,35,51\nopen,36,52\n";
    /// let stations = Stations::parse(table, &StationOptions::default().keep("type", "open"))?;
    /// assert_eq!(stations.list()[0].line, 3);
    /// # Ok::<(), police_stations::region::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Also if the file lacks a column that the options name, or no station meets a condition.
    pub fn parse(text: &[u8], options: &StationOptions) -> Result<Self, ReadError> {
        refuse_nul(text, "a table or GeoJSON")?;
        let Contents { mut groups, columns, name_column, notes } = match GeoJson::recognise(text)? {
            Some(file) => stations::from_geojson(&file, options)?,
            None => stations::from_table(text, options)?,
        };
        Ok(Self { list: groups.swap_remove(0).places, columns, name_column, notes })
    }
}
