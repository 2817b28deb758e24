//! The ways in which a region is written.

use approx::assert_relative_eq;
use police_stations::region::{Location, Note, Region, parse_region, parse_stations, rank, solve};
use serde_json::json;

const TRIANGLE: &str =
    r#"{"geometry": {"type": "Polygon", "coordinates": [[[0, 0], [0, 1], [2, 0]]]}}"#;

/// One feature a line, from line 2.
fn features(items: &[&str]) -> String {
    format!("{{\"type\": \"FeatureCollection\", \"features\": [\n{}]}}", items.join(",\n"))
}

fn geometry(kind: &str, coordinates: &str) -> String {
    format!(
        r#"{{"type": "Feature", "geometry": {{"type": "{kind}", "coordinates": {coordinates}}}}}"#
    )
}

fn from_the_origin(region: &Region) -> String {
    solve(region, &parse_stations(b"lat,lon\n0,0", None).unwrap()).to_string()
}

#[test]
fn every_wrapping_gives_the_same_region() {
    let polygon =
        json!({ "type": "Polygon", "coordinates": [[[0, 0, 7], [0, 1, 7], [2, 0, 7], [0, 0, 7]]] });
    let feature = |geometry| json!({ "type": "Feature", "properties": null, "geometry": geometry });
    let point = json!({ "type": "Point", "coordinates": [0.5, 0.5] });
    let far = json!({ "type": "Polygon", "coordinates": [[[9, 9], [9, 8], [8, 9]]] });
    let collection =
        json!({ "type": "GeometryCollection", "geometries": [point, polygon], "geometry": far });
    let all = json!({ "type": "FeatureCollection", "features": [feature(json!(null)), feature(collection)] });
    for text in
        [format!("\u{FEFF}{polygon:#}\r\n\u{1A}"), feature(polygon).to_string(), all.to_string()]
    {
        assert_eq!(from_the_origin(&parse_region(text.as_bytes()).unwrap()), "222.390");
    }
}

#[test]
fn what_does_not_bear_on_the_answer_is_no_error() {
    for odd in [
        &geometry("Point", "[]"),
        &geometry("Point", "[null, null]"),
        &geometry("Polygon", "[]"),
        &geometry("Polygon", "null"),
        &geometry("MultiPolygon", "[[], [[]]]"),
        &geometry("LineString", "[[5]]"),
        &geometry("LineString", "[[5e5, 4e6], [5e5, 5e6], [6e5, 4e6]]"),
        &geometry("Circle", "7"),
        r#"{"type": "Feature", "id": {}, "properties": [1e999, "\ud800"], "geometry": null}"#,
        r#"{"type": "Feature", "properties": 1, "properties": 2, "\ud800": 3, "features": [{}]}"#,
        "null",
    ] {
        let region = parse_region(features(&[odd, TRIANGLE]).as_bytes()).unwrap();
        assert_eq!(from_the_origin(&region), "222.390", "{odd}");
        assert_eq!(region.notes(), [Note::LeftOut { count: 1, line: 2 }], "{odd}");
    }
    let foreign = r#"{"type": "FeatureCollection", "features": [], "geometry": {"type": "Polygon", "coordinates": 5}}"#;
    assert_eq!(parse_region(features(&[foreign, TRIANGLE]).as_bytes()).unwrap().notes(), []);
}

#[test]
fn a_latitude_just_beyond_a_pole_is_the_pole() {
    let region = parse_region(geometry("Polygon", "[[[0, 90.001]]]").as_bytes()).unwrap();
    assert_eq!(region.polygons().next().unwrap(), [[Location { lon: 0.0, lat: 90.0 }; 2]]);
}

#[test]
fn a_fault_names_its_own_line() {
    for ring in
        ["[0, 0],\n[1]", "[0, 0],\r[1, \"east\"]", "[0, 0], [1,\r\n95]", "[0, 0],\n5", "\n]]]]"]
    {
        let text = features(&[TRIANGLE, &geometry("Polygon", &format!("[[{ring}]]"))]);
        let error = parse_region(text.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with("line 4:"), "{ring}: {error}");
    }
}

fn square_kilometres(kind: &str, coordinates: &str) -> f64 {
    let region = parse_region(geometry(kind, coordinates).as_bytes()).unwrap();
    let stations = parse_stations(b"lat,lon\n0,0", None).unwrap();
    rank(&region, &stations).within(1.0).answers()[0].coverage().unwrap().total
}

#[test]
fn a_closed_line_is_a_polygon() {
    let outline = "[[0, 0], [3, 0], [3, 3], [0.0, 0e0, 7]]";
    let with_hole = format!("[{outline}, [[1, 0.5], [2, 0.5], [2, 1], [1, 0.5]]]");
    assert_relative_eq!(
        square_kilometres("LineString", outline),
        square_kilometres("Polygon", &format!("[{outline}]"))
    );
    assert_relative_eq!(
        square_kilometres("MultiLineString", &with_hole),
        square_kilometres("Polygon", &with_hole)
    );

    let partly_open = geometry("MultiLineString", &format!("[{outline}, [[5, 5], [6, 6]]]"));
    let region = parse_region(features(&[TRIANGLE, &partly_open]).as_bytes()).unwrap();
    assert_eq!(
        (region.polygons().count(), region.notes()),
        (2, &[Note::LeftOut { count: 1, line: 3 }][..])
    );
}

#[test]
fn an_outline_that_is_not_cut_at_the_antimeridian_goes_the_short_way() {
    let coast = |lat| Vec::from_iter((-179..180).step_by(2).map(|lon| [lon, lat]));
    let fiji = "[177, 0], [183, 0], [183, 1], [183, 3], [177, 3]";
    let uncut = fiji.replace("183", "-177");
    for (written, meant) in [
        (format!("[[{uncut}]]"), format!("[[{fiji}]]")),
        (
            format!("[[{uncut}], [[-179, 1], [-178, 1], [-178, 2]]]"),
            format!("[[{fiji}], [[181, 1], [182, 1], [182, 2]]]"),
        ),
        (
            format!("[[{fiji}], [[-179, 1], [-178, 1], [-178, 2]]]"),
            format!("[[{fiji}], [[181, 1], [182, 1], [182, 2]]]"),
        ),
        (
            format!("[{:?}]", coast(-70)),
            "[[[-180, -90], [180, -90], [180, -70], [-180, -70]]]".into(),
        ),
        (format!("[{:?}]", coast(80)), "[[[-180, 90], [180, 90], [180, 80], [-180, 80]]]".into()),
        (
            "[[[-180, 0], [180, 0], [180, 1], [180, 2], [-180, 2]]]".into(),
            "[[[0, 0], [360, 0], [360, 2], [0, 2]]]".into(),
        ),
    ] {
        assert_relative_eq!(
            square_kilometres("Polygon", &written),
            square_kilometres("Polygon", &meant),
            max_relative = 1e-9
        );
    }
    let region = parse_region(geometry("Polygon", &format!("[[{uncut}]]")).as_bytes()).unwrap();
    let stations = parse_stations(b"lat,lon\n1,177", None).unwrap();
    assert_eq!(solve(&region, &stations).point(), Location { lon: -177.0, lat: 3.0 });
}

#[test]
fn a_long_edge_with_two_meanings_is_an_error() {
    let equator = format!("{:?}", Vec::from_iter((-179..180).step_by(2).map(|lon| [lon, 0])));
    for ring in [
        "[[170, 0], [-170, 0], [-170, 1], [-170, 2], [175, 5]]",
        "[[179, 0], [-179, 0], [-179, 1], [179, 1]]",
        &equator,
    ] {
        let text = features(&[TRIANGLE, &geometry("Polygon", &format!("[{ring}]"))]);
        let error = parse_region(text.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with("line 3:") && error.contains("antimeridian"), "{error}");
    }
}

#[test]
fn an_islet_across_the_antimeridian_is_no_box_round_the_world() {
    let ring = "[179.996, 0], [-179.996, 0], [-179.996, 0.01], [179.999, 0.02], [179.996, 0.01]";
    let islet = format!(r#"{{"type": "Polygon", "coordinates": [[{ring}]]}}"#);
    let stations = parse_stations(b"lat,lon\n0.005,179.999", None).unwrap();
    assert_eq!(solve(&parse_region(islet.as_bytes()).unwrap(), &stations).to_string(), "1.668");
}
