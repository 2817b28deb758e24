//! Choosing a region's features, and splitting it into districts.

use police_stations::region::{ReadError, Selection, parse_selection, parse_stations, rank};

/// Squares of one degree, going east from the only station; then a point and a line.
fn zones() -> String {
    let square =
        |west: usize| format!("[[[{west}, 0], [{0}, 0], [{0}, 1], [{west}, 1]]]", west + 1);
    let feature = |properties: &str, kind: &str, coordinates: &str| {
        format!(
            r#"{{"properties": {properties}, "geometry": {{"type": "{kind}", "coordinates": {coordinates}}}}}"#
        )
    };
    let features = [
        feature(r#"{"zone": "b"}"#, "Polygon", &square(1)),
        feature(r#"{"zone": "a"}"#, "Polygon", &square(1)),
        feature(r#"{"zone": 1.50, "row": 1}"#, "Polygon", &square(0)),
        feature(r#"{"zone": null}"#, "Polygon", &square(2)),
        feature("null", "Polygon", &square(3)),
        feature(r#"{"zone": "label"}"#, "Point", "[1.5, 0.5]"),
        feature(r#"{"zone": "label", "row": 2}"#, "LineString", "[[9, 0], [9, 1]]"),
    ];
    format!(r#"{{"features": [{}]}}"#, features.join(",\n"))
}

/// Each district, and the longitude of its farthest point.
fn ranked(text: &str, selection: &Selection) -> Vec<String> {
    let region = parse_selection(text.as_bytes(), selection).unwrap();
    let stations = parse_stations(b"lat,lon\n0,0", None).unwrap();
    let ranking = rank(&region, &stations);
    let answers = ranking.answers().iter();
    answers
        .map(|answer| format!("{}@{}", answer.district().unwrap_or("all"), answer.point().lon))
        .collect()
}

#[test]
fn districts_come_worst_first_and_ties_in_the_file_s_order() {
    assert_eq!(
        ranked(&zones(), &Selection::default().each("zone")),
        ["@4", "b@2", "a@2", "1.50@1"]
    );
}

#[test]
fn a_feature_is_kept_if_it_has_one_value_of_each_key() {
    let all = Selection::default;
    assert_eq!(ranked(&zones(), &all().keep("zone", "1.50")), ["all@1"]);
    assert_eq!(ranked(&zones(), &all().keep("zone", "")), ["all@4"]);
    assert_eq!(
        ranked(&zones(), &all().keep("zone", "1.50").keep("ZONE", " A").each("zone")),
        ["a@2", "1.50@1"]
    );
    assert_eq!(
        ranked(&zones(), &all().keep("zone", "1.50").keep("zone", "a").keep("Row", "1")),
        ["all@1"]
    );
    let persian = "نام,lat,lon\nعلي\u{200C}آباد كتول,0,1\nخور,0,2";
    assert_eq!(ranked(persian, &all().keep("نام", "علی\u{200C}آباد کتول")), ["all@1"]);
}

#[test]
fn a_fault_in_a_feature_that_is_left_out_is_no_error() {
    let text = zones().replace("[3, 0]", "[3]");
    assert_eq!(ranked(&text, &Selection::default().keep("zone", "a")), ["all@2"]);
}

#[test]
fn without_a_polygon_among_the_kept_features_the_points_are_towns() {
    let label = Selection::default().keep("zone", "label");
    let error = parse_selection(zones().as_bytes(), &label).unwrap_err().to_string();
    assert!(error.starts_with("line 7:") && error.contains("lines"), "{error}");
    let region = parse_selection(zones().as_bytes(), &label.keep("row", "")).unwrap();
    assert_eq!(Vec::from_iter(region.towns().map(|town| town.line)), [6]);
    assert_eq!((region.polygons().count(), region.notes()), (0, &[][..]));
}

#[test]
fn the_columns_of_a_table_are_its_properties() {
    let table = "name,province,lat,lon\nA,north,0,1\nB,south,0,2\nC,north,0,3\n";
    assert_eq!(ranked(table, &Selection::default().each("province")), ["north@3", "south@2"]);
    assert_eq!(
        ranked(table, &Selection::default().keep("province", "north").each("name")),
        ["C@3", "A@1"]
    );
}

#[test]
fn an_unknown_key_or_value_lists_those_that_there_are() {
    let error = |selection| parse_selection(zones().as_bytes(), &selection).unwrap_err();
    let known = vec!["zone".into(), "row".into()];
    let unknown_key = ReadError::UnknownKey { key: "Zoon".into(), known };
    assert_eq!(error(Selection::default().each("Zoon")), unknown_key);
    assert_eq!(error(Selection::default().keep("Zoon", "")), unknown_key);
    assert_eq!(
        error(Selection::default().keep("row", "1").keep("zone", "1.5")).to_string(),
        "nothing has `zone` equal to `1.5`; the most similar values are `1.50`, `b`, `a`, ``, `label`"
    );
}

#[test]
fn a_key_is_the_exact_one_then_any_case_and_the_last_if_repeated() {
    for (members, key, value) in [
        (r#""properties": {"ZONE": "a", "zone": "b", "Zone": "c"}"#, "zone", "b"),
        (r#""properties": {"Zone": "a"}"#, "zone", "a"),
        (r#""properties": {"zone": "a", "zone": "b"}"#, "zone", "b"),
        (r#""id": 7, "properties": {}"#, "id", "7"),
        (r#""properties": {"id": "own"}, "id": 7"#, "id", "own"),
    ] {
        let text =
            format!(r#"{{{members}, "geometry": {{"type": "Point", "coordinates": [1, 0]}}}}"#);
        assert_eq!(ranked(&text, &Selection::default().each(key)), [format!("{value}@1")]);
    }
}

#[test]
fn a_town_gets_its_own_name_however_the_file_gives_it() {
    let stations = parse_stations(b"lat,lon\n0,0", None).unwrap();
    for towns in [
        "admin_name,City,lat,lng\nIsfahan,Nain,1,2",
        "name,lat,lon\n#loc+name,#geo +lat,\nNain,1,2",
        "name,lat,lon\n#loc+name,#geo+lat,#geo+lon\nNain,1,2",
        r#"{"properties": {"tags": {"name": "Nain"}}, "geometry": {"type": "Point", "coordinates": [2, 1]}}"#,
    ] {
        let region = parse_selection(towns.as_bytes(), &Selection::default()).unwrap();
        let town = rank(&region, &stations).answers()[0].town().unwrap();
        assert_eq!((town.name.as_deref(), region.notes()), (Some("Nain"), &[][..]), "{towns}");
    }
    let errors = parse_stations(b"lat,lon\n#N/A,#N/A\n1,2", None).unwrap();
    assert_eq!(errors.notes().len(), 1);
}
