//! The ways in which a region is written.

use police_stations::region::{Location, Note, Region, parse_region, parse_stations, solve};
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
    let point = json!({ "type": "Point", "coordinates": [50, 50] });
    let collection = json!({ "type": "GeometryCollection", "geometries": [point, polygon] });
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
        &geometry("Point", "[535000, 3950000]"),
        &geometry("Polygon", "[]"),
        &geometry("Polygon", "null"),
        &geometry("MultiPolygon", "[[], [[]]]"),
        &geometry("LineString", "[[5]]"),
        &geometry("Circle", "7"),
        r#"{"type": "Feature", "id": {}, "properties": [1e999, "\ud800"], "geometry": null}"#,
        r#"{"type": "Feature", "properties": 1, "properties": 2, "\ud800": 3, "features": [{}]}"#,
        r#"{"type": "FeatureCollection", "features": [], "geometry": {"type": "Polygon", "coordinates": 5}}"#,
        "null",
    ] {
        let region = parse_region(features(&[odd, TRIANGLE]).as_bytes()).unwrap();
        assert_eq!((&*from_the_origin(&region), region.notes()), ("222.390", &[][..]), "{odd}");
    }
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

#[test]
fn an_edge_the_long_way_round_gets_a_note() {
    for (ring, notes) in [
        ("[170, 0], [-170, 0], [175, 5]", &[Note::Antimeridian(3)][..]),
        ("[-170, 0], [0, 5], [170, 0]", &[Note::Antimeridian(3)]),
        ("[170, 0], [190, 0], [175, 5]", &[]),
        ("[-180, 0], [180, 0], [0, 5]", &[]),
    ] {
        let text = features(&[TRIANGLE, &geometry("Polygon", &format!("[[{ring}]]"))]);
        assert_eq!(parse_region(text.as_bytes()).unwrap().notes(), notes, "{ring}");
    }
}
