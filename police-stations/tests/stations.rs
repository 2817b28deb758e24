//! The ways in which stations are written. None may vanish or move without a note or an error.

use police_stations::region::{
    Columns, Location, Note, ReadError, Stations, parse_named_stations, parse_region,
    parse_stations, solve,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const SQUARE: &[u8] =
    br#"{"type": "Polygon", "coordinates": [[[51, 35], [52, 35], [52, 36], [51, 36]]]}"#;

/// `columns` is as on the command line, or empty.
fn read(text: &str, columns: &str, name: Option<&str>) -> Result<Stations, ReadError> {
    let (lat, lon) = columns.split_once(',').unwrap_or((columns, columns));
    let columns = (!columns.is_empty()).then(|| Columns { lat: lat.into(), lon: lon.into() });
    parse_named_stations(text.as_bytes(), columns.as_ref(), name)
}

fn line_of(error: &ReadError) -> usize {
    let ReadError::Parse(error) = error else { panic!("{error}") };
    error.line()
}

fn names(stations: &Stations) -> Vec<&str> {
    stations.list().iter().map(|station| station.name.as_deref().unwrap_or_default()).collect()
}

#[test]
fn every_way_of_saving_gives_the_same_stations() {
    for (text, lines, name) in [
        ("LONG,Latitude\r-1.25,30.5\r2,31".as_bytes(), [2, 3], None),
        (b"Clinics (lat, lng)\n2026\n\nid,lat,lng\n,,\n1,30.5,-1.25\n\n2,31,2,,\n", [6, 8], None),
        (
            b"Name;Latitude, deg;Longitude, deg\r\nA, B;30,5;-1,25\r\nC;31;2\r\n\x1A",
            [2, 3],
            Some("A, B"),
        ),
        (
            b"\"name\", \"lat\",lon\n\"A \"\"B\"\"\nC\",\"30,5\",-125e-2\nD, 31 ,+2",
            [2, 4],
            Some("A \"B\"\nC"),
        ),
        (b"@id\t@lat\t@lon\n1\t30.5\t-1.25\n2\t31\t2\n", [2, 3], None),
        (
            "\u{FEFF}نام,طول جغرافيايي,عرض جغرافیایی\nیک,\u{200E}−۱٫۲۵,۳۰٫۵\nدو,٢,٣١".as_bytes(),
            [2, 3],
            Some("یک"),
        ),
        (b"stopName,GPSLatitude,stop_lon\n\xE6,30.5,-1.25\nB,31,2\n", [2, 3], Some("\u{FFFD}")),
        (b"lat,lon,2025,2026\n30.5,-1.25,7,8\n31,2,,\n", [2, 3], None),
        (b"Report,2024,2025\nid,lat,lon\n1,30.5,-1.25\n2,31,2\n", [3, 4], None),
        (b"Centre,30.1,-1.1\nid,lat,lon\n1,30.5,-1.25\n2,31,2\n", [3, 4], None),
        (b"X,Y,latitude\n-1.25,30.5,7\n2,31,8\n", [2, 3], None),
        (b"id,lat,lon,note\n7,30.5,358.75\n8,31,2,,\n", [2, 3], None),
        (b"X,Y,long_name\n-1.25,30.5,A\n2,31,B\n", [2, 3], Some("A")),
        (b"X,Y,old_lat,lat,lon\n9e5,9e6,1,30.5,-1.25\n9e5,9e6,1,31,2\n", [2, 3], None),
    ] {
        let stations = parse_stations(text, None).unwrap();
        let [first, second] = stations.list() else { panic!("{stations:?}") };
        assert_eq!(first.location, Location { lon: -1.25, lat: 30.5 });
        assert_eq!(second.location, Location { lon: 2.0, lat: 31.0 });
        assert_eq!(([first.line, second.line], first.name.as_deref()), (lines, name));
        assert_eq!(stations.notes(), []);
    }
}

#[test]
fn with_tabs_a_stray_quote_is_an_ordinary_character() {
    let square = parse_region(SQUARE).unwrap();
    for (text, columns, expected) in [
        ("name\tlat\tlon\n\"Big\t35\t51\nSmall\"\t\"36\"\t52", "", ["\"Big", "Small\""]),
        ("lat\tlon\tname\n35\t51\t\"Big\n36\t52\tSmall\n", "", ["\"Big", "Small"]),
        ("name\tlat\tlon\n\"Big\"\t35\t51\n\"Small\t36\t52\n", "", ["Big", "\"Small"]),
        ("lat\tlon\tname\n35\t51\tBig\n36\t52\t\"Small\n", "", ["Big", "\"Small"]),
        ("\"name\tlat\tlon\nBig\"\t35\t51\nSmall\t36\t52\n", "", ["Big\"", "Small"]),
        ("\"Big\t35\t51\t7\t8\t9\nSmall\t36\t52\t4\"\t5\t6", "2,3", ["\"Big", "Small"]),
        ("name\tlat\tlon\n\"Big\ntown\"\t35\t51\n\"A\tB\"\t36\t52", "", ["Big\ntown", "A\tB"]),
    ] {
        let stations = read(text, columns, (!columns.is_empty()).then_some("1")).unwrap();
        assert_eq!((names(&stations), stations.notes()), (expected.into(), &[][..]), "{text}");
        assert_eq!(solve(&square, &stations).to_string(), "92.828");
    }
}

#[test]
fn a_table_that_may_be_misread_is_refused() {
    for (text, columns, line, words) in [
        ("name,lat,lon\n\"Big,35,51\nSmall\",36,52", "", 2, "quote"),
        ("name,lat,lon\n\"Big,35,51\nTwin\",35,51", "", 2, "quote"),
        ("lat;lon;\"name\n35;51;A\"\n36;52;B", "", 1, "quote"),
        ("lat;lon;name\n35;51;5\" pipe\n35;51;\"Big\n36;52;6\" pipe\n", "", 3, "quote"),
        ("name,lat,lon\nA,35,51\n\"B,36,52", "", 3, "quote"),
        ("lat,lon,name\n35,51,\"Big\n", "", 2, "quote"),
        (
            "name,lat,lon,note\nGate 3,4,35.1,51.1,",
            "",
            2,
            "4 fields, as in the header, found 5; put quotes",
        ),
        ("name,kind,lat,lon,height\nb,35.1,51.1,12", "", 2, "found 4; add an empty field"),
        ("35,51\n35,5,51,5", "1,2", 2, "fields"),
        ("Export\na,31N,1E\nb,35,51", "2,3", 2, "31N"),
        ("X,latitude,longitud\n1,35,51", "", 1, "a header"),
        ("34.2,52.5\n34.3,52.6\nlat,lon\n35,51", "", 3, "move the header up"),
        ("at\n\"POLYGON ((0 0, 1 1, 0 1))\"", "at", 2, "one point"),
        ("at\n\"MULTIPOINT ((1 2), (3 4))\"", "at", 2, "one point"),
        ("at\nGEOMETRYCOLLECTION (POINT (1 2))", "at", 2, "one point"),
        ("at\n\"POINT (51.4, 35.7)\"", "at", 2, "one point"),
        ("lat,lon\n0,0\n0,0", "", 1, "unknown place"),
    ] {
        let error = read(text, columns, None).unwrap_err().to_string();
        assert!(error.starts_with(&format!("line {line}:")) && error.contains(words), "{error}");
    }
}

#[test]
fn a_place_that_is_not_known_is_skipped() {
    for (text, columns, count) in [
        ("name,lat,lon\na,35,51\nb,,\nc", "", 2),
        ("lat,lon\n35,51\nNA,NA\nnull,null\n-,-", "", 3),
        ("lat,lon\n0,0\n35,51\n0.0,-0", "", 2),
        ("at;x\n35,51\nSuite 36, 0\n35,5,51\nPOINT EMPTY\n(1 2)\nHigh Point (shut)", "at", 5),
    ] {
        let stations = read(text, columns, None).unwrap();
        assert_eq!(stations.notes(), [Note::Skipped { count, total: count + 1 }], "{text}");
        assert_eq!(stations.list().len(), 1);
    }
}

#[test]
fn a_bad_coordinate_is_an_error_unless_both_are_the_same_word() {
    for row in ["NA,51", "NA,null", "35,", "3x,3x", "۳x,۳x", "lon,lat"] {
        assert_eq!(
            line_of(&read(&format!("lat,lon\n35,51\n{row}"), "", None).unwrap_err()),
            3,
            "{row}"
        );
    }
}

#[test]
fn one_column_may_hold_both_coordinates() {
    for written in [
        "35.25,-0.5",
        "( 35.25 , -0.5 )",
        "High Point (35.25, -0.5)",
        "POINT\u{A0}(-0.5\u{A0}35.25)",
        "SRID=4326;Point(-0.5  35.25)",
        "۳۵٫۲۵، −۰٫۵",
        "c(-0.5, 35.25)",
        "Clinic(35.25, -0.5)",
        "POINT Z (-0.5 35.25 1200)",
        "MULTIPOINT ((-0.5 35.25))",
        "MultiPoint ZM (-0.5 35.25 1 2)",
        "Main St POINT (-0.5 35.25)",
    ] {
        let geojson = format!(r#"{{"properties": {{"at": "{written}"}}, "geometry": null}}"#);
        for (text, column) in [
            (format!("id,At\n1,\"{written}\""), "at"),
            (format!("x\t{written}"), "2"),
            (geojson, "at"),
        ] {
            let stations = read(&text, column, None).unwrap();
            assert_eq!(stations.list()[0].location, Location { lon: -0.5, lat: 35.25 }, "{text}");
        }
    }
}

#[test]
fn a_latitude_just_beyond_a_pole_is_the_pole() {
    assert_eq!(
        read("lat,lon\n-90.001,5", "", None).unwrap().list()[0].location,
        Location { lon: 5.0, lat: -90.0 }
    );
    assert!(read("lat,lon\n90.002,5", "", None).unwrap_err().to_string().contains("projected"));
}

#[test]
fn a_shape_across_the_antimeridian_is_at_its_middle() {
    for (west, east, lon) in
        [(179, -177, -179.0), (-100, 100, -180.0), (-80, 80, 0.0), (-3, -1, -2.0)]
    {
        let line =
            format!(r#"{{"type": "LineString", "coordinates": [[{west}, 1], [{east}, 3]]}}"#);
        assert_eq!(read(&line, "", None).unwrap().list()[0].location, Location { lon, lat: 2.0 });
    }
}

#[test]
fn numbers_count_columns_unless_they_are_names() {
    for (text, columns, line) in [
        ("Exported today\n7\t51,5\t35,25\t0\t0\n", "۳,۲", 2),
        ("51,5;35,25", "2,1", 1),
        ("2,1\n35.25,51.5", "2,1", 2),
    ] {
        let stations = read(text, columns, None).unwrap();
        let [station] = stations.list() else { panic!("{stations:?}") };
        assert_eq!((station.location, station.line), (Location { lon: 51.5, lat: 35.25 }, line));
        assert_eq!(stations.notes(), []);
    }
}

#[test]
fn the_best_or_the_given_column_has_the_names() {
    let table = "alt_name,Name,code,lat,lon\nold,new,12,35,51";
    let points = r#"{"properties": {"alt_name": "old", "Name": "new", "code": 12},
        "geometry": {"type": "Point", "coordinates": [51, 35]}}"#;
    for text in [table, points] {
        for (name, expected) in [(None, "new"), (Some("CODE"), "12"), (Some("1"), "old")] {
            assert_eq!(names(&read(text, "", name).unwrap()), [expected]);
        }
        assert!(read(text, "", Some("6")).unwrap_err().to_string().contains("`alt_name`, `Name`"));
    }
}

#[test]
fn each_point_and_the_middle_of_each_shape_is_a_station() {
    let text = r#"{"type": "FeatureCollection", "features": [
        {"properties": {"name": "\u06cc\u06a9"}, "geometry": {"type": "Point", "coordinates": [1, 2, 1200]}},
        {"geometry": {"type": "MultiPoint", "coordinates": [[3, 4], [], [5, 6]]}},
        {"geometry": null}, {"geometry": {"type": "Point", "coordinates": [null, null]}},
        {"properties": {"name": null},
         "geometry": {"type": "MultiPolygon", "coordinates": [[[[6, 7], [8, 9]]], [[[8, 9]]]]}},
        {"geometry": {"type": "LineString", "coordinates": [[8, 9], [10, 11]]}}]}"#;
    let stations = read(text, "", None).unwrap();
    let found = stations.list().iter().map(|station| (station.location, station.line));
    let expected = [(1.0, 2), (3.0, 3), (5.0, 3), (7.0, 5), (8.0, 5), (9.0, 7)];
    assert!(found.eq(expected.map(|(lon, line)| (Location { lon, lat: lon + 1.0 }, line))));
    assert_eq!(names(&stations), ["یک", "", "", "", "", ""]);
    assert_eq!(stations.notes(), [Note::Skipped { count: 2, total: 8 }]);
}

#[test]
fn given_columns_are_properties_of_geojson() {
    let text = r#"{"properties": {"N": "35,25", "E": 51.5}, "geometry": null}"#;
    assert_eq!(
        read(text, "n,e", None).unwrap().list()[0].location,
        Location { lon: 51.5, lat: 35.25 }
    );
}

#[test]
fn stations_look_swapped_if_only_the_exchange_brings_them_to_the_region() {
    let square = parse_region(SQUARE).unwrap();
    for (rows, looks_swapped) in [
        ("51,35", true),
        ("51.5,40.4", true),
        ("51.5,40.6", false),
        ("10,10", false),
        ("39,51\n51,35", false),
        ("35,-309\n51.5,35.5", false),
        ("35,51\n51,35\n52,36", true),
        ("35,51\n36,52\n51,35\n52,36\n52,35", false),
    ] {
        let stations = read(&format!("lat,lon\n{rows}"), "", None).unwrap();
        assert_eq!(square.looks_swapped(&stations), looks_swapped, "{rows}");
    }
}

#[test]
fn a_row_of_endless_fields_is_refused_by_its_limit() {
    let error = read(&format!("lat,lon\n{}", ",".repeat(1_000_000)), "", None).unwrap_err();
    assert_eq!(error.to_string(), "line 2: expected at most 1000000 fields in a row, found more");
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Quoting {
    Everything,
    WhereNeeded,
    /// As GeoNames and careless scripts write. A name then has no separator or line end.
    Nothing,
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(12),
        failure_persistence: None,
        ..ProptestConfig::with_cases(5000)
    })]

    #[test]
    fn stations_come_back_the_same_or_are_refused(
        rows in vec(("[aس\"]([a \",;\t\r\n]{0,5}[a\"])?", -89..90_i32, -179..180_i32), 1..6),
        separator in select(&[",", ";", "\t"]),
        quoting in select(&[Quoting::Everything, Quoting::WhereNeeded, Quoting::Nothing]),
        name_column in 0..3_usize,
        has_header in any::<bool>(),
        has_title in any::<bool>(),
        one_column in select(&["", "", "(LAT, LON)", "LAT,LON", "Gate 3, (LAT, LON)", "POINT (LON LAT)"]),
        unknown in proptest::option::of(select(&["", "NA", "null"])),
        line_end in select(&["\n", "\r\n", "\r"]),
    ) {
        let field = |text: String| match quoting {
            Quoting::Nothing => text.replace(separator, "a").replace(['\r', '\n'], "a"),
            Quoting::WhereNeeded if !text.contains(separator) && !text.contains(['"', '\r', '\n']) => text,
            _ => format!("\"{}\"", text.replace('"', "\"\"")),
        };
        let line = |mut fields: [String; 3]| {
            fields.rotate_right(name_column);
            fields.map(field).join(separator) + line_end
        };
        // Without quotes, a comma in a field would make two fields.
        prop_assume!(one_column.is_empty() || quoting != Quoting::Nothing || separator != ",");
        // With one column and no header, such a name could make another separator fit, which is
        // tried first.
        let has_header = has_header || (!one_column.is_empty() && rows.iter().any(|row| row.0.contains(['\t', ';'])));
        let row = |name: &str, lat: String, lon: String| match one_column {
            "" => line([name.into(), lat, lon]),
            form => line([name.into(), form.replace("LAT", &lat).replace("LON", &lon), "x".into()]),
        };
        let title = (has_header && has_title).then(|| line(["Report", "2024", "2025"].map(String::from)));
        let header = has_header.then(|| line(["name", "lat", "lon"].map(String::from)));
        let lines = rows.iter().map(|(name, lat, lon)| row(name, format!("{lat}.5"), format!("{lon}.5")));
        let last = unknown.map(|word| row("lost", word.into(), word.into()));
        let text: String = title.into_iter().chain(header).chain(lines).chain(last).collect();

        let [name, lat, lon] = [0, 1, 2].map(|column| ((column + name_column) % 3 + 1).to_string());
        let columns = match (has_header, one_column.is_empty()) {
            (true, true) => String::new(),
            (true, false) => "lat".into(),
            (false, true) => format!("{lat},{lon}"),
            (false, false) => lat,
        };
        let notes = Vec::from_iter(unknown.map(|_| Note::Skipped { count: 1, total: rows.len() + 1 }));
        let Some(stations) = read(&text, &columns, Some(&name)).ok() else {
            prop_assert_eq!(quoting, Quoting::Nothing, "a well-formed table is read without a word");
            return Ok(());
        };
        prop_assert_eq!(stations.notes(), notes);
        let degrees = |whole: i32| format!("{whole}.5").parse().unwrap();
        let expected = rows.iter().map(|&(_, lat, lon)| Location { lon: degrees(lon), lat: degrees(lat) });
        prop_assert!(stations.list().iter().map(|station| station.location).eq(expected), "{:?}", text);
        if quoting != Quoting::Nothing {
            prop_assert_eq!(names(&stations), Vec::from_iter(rows.iter().map(|row| &*row.0)));
        }
    }
}
