//! Counting people.

use approx::assert_abs_diff_eq;
use police_stations::region::{Coverage, Note, Selection, parse_selection, parse_stations, rank};
use serde_json::{Value, json};

/// The people within 100 km of one station at latitude 0, longitude 10; and the notes.
fn people(region: &str) -> Result<(Coverage, Vec<Note>), String> {
    let region = parse_selection(region.as_bytes(), &Selection::default().weight("pop"))
        .map_err(|error| error.to_string())?;
    let stations = parse_stations(b"lat,lon\n0,10", None).unwrap();
    Ok((
        rank(&region, &stations).within(100.0).answers()[0].coverage().unwrap(),
        region.notes().into(),
    ))
}

fn one_town(separator: char, weight: &str) -> Result<f64, String> {
    people(&format!("lat{separator}lon{separator}POP\n1{separator}2{separator}\"{weight}\""))
        .map(|(coverage, _)| coverage.total)
}

#[test]
fn a_weight_with_one_reading_is_read() {
    for weight in
        ["1234", "1,234", "1 234", "1\u{202F}234", "۱٬۲۳۴", "1.234e+03", "1,234.0", " 01234٫0"]
    {
        assert_eq!(one_town(',', weight), Ok(1234.0), "{weight}");
    }
    for (weight, number) in [
        ("12,5", 12.5),
        ("0,125", 0.125),
        ("1234.500", 1234.5),
        ("1,234,567", 1_234_567.0),
        ("1 234", 1234.0),
        ("1 234,5", 1234.5),
        ("۱٫۲۳۴", 1.234),
    ] {
        assert_eq!(one_town(';', weight), Ok(number), "{weight}");
    }
}

#[test]
fn any_other_weight_is_an_error() {
    for weight in
        ["12,5", "0,125", "1234,567", "-6", "5-10", "2e15", "12 people", "#REF!", "#N/A", "1.234"]
    {
        assert!(one_town(',', weight).unwrap_err().starts_with("line 2:"), "{weight}");
    }
    for weight in ["1.234", "12,345"] {
        assert!(one_town(';', weight).unwrap_err().contains("one reading"), "{weight}");
    }
    assert!(one_town(',', "NA").unwrap_err().contains("a number in `pop`"));
    assert!(people("lat,lon,people\n1,2,3").unwrap_err().contains("the file has `people`"));
}

#[test]
fn a_table_reads_the_same_however_a_spreadsheet_saves_it_or_is_refused() {
    let missed = |rows: &str| people(rows).map(|(coverage, _)| coverage.missed);
    for saved in [
        "lat,lon,pop\n0.1,10,800\n5.5,5,\"45,300\"",
        "lat;lon;pop\n0,1;10;800\n5,5;5;45 300",
        "lat\tlon\tpop\n0,1\t10\t800,0\n5,5\t5\t45300,0",
        "lat,lon,pop\n0.1,10,800.5\n5.5,5,45.300\n5.5,5,45254.7",
    ] {
        assert_abs_diff_eq!(missed(saved).unwrap(), 45_300.0, epsilon = 1e-6);
    }
    for (saved, word) in [
        ("lat,lon,pop\n0.1,10,800\n5.5,5,45.300", "thousands"),
        ("lat,lon,pop\n0.1,10,1.231.000", "thousands"),
        ("lat;lon;pop\n0;10;1.234,5", "thousands"),
        ("lat;lon;pop\n0;10;0.5\n5;5;45.300", "thousands"),
        ("lat\tlon\tpop\n0\t10\t45,300\n5,5\t5\t800", "thousands"),
        ("lat,lon,pop,note\n0.1,10,800,\n5.5,5,45,300,", "fields"),
    ] {
        assert!(missed(saved).unwrap_err().contains(word), "{saved}");
    }
    let point = |weight| missed(&features(&[(weight, "Point", json!([5, 5]))]));
    assert!(point(json!(1.234)) == Ok(1.234) && point(json!("1.234")).is_err());
}

#[test]
fn nobody_counts_twice_and_nobody_vanishes() {
    let with = |row: &str| people(&format!("name,lat,lon,pop\na,0,10,3000\nb,5,5,1000\n{row}"));
    assert!(with("جمع کل,4,4,4000").unwrap_err().starts_with("line 4: this weight is the total"));
    assert_abs_diff_eq!(with("Capital,4,4,4000").unwrap().0.total, 8000.0);
    assert_abs_diff_eq!(with("Sum,,,4010").unwrap().0.total, 4000.0);
    assert!(with("c,0,0,77\nd,,,#REF!").unwrap().1.contains(&Note::PeopleLeftOut(77)));
    assert!(with("c,,,300").unwrap_err().starts_with("300 people"));

    let mut county = vec![(json!(500), "Polygon", square(10.0, 1.0)); 10];
    county.push((json!(5000), "Polygon", square(10.0, 2.0)));
    assert!(people(&features(&county)).unwrap_err().contains("total"));
    county[10].2 = Value::Null;
    assert!(people(&features(&county)).unwrap_err().starts_with("5000 people"));
}

fn features(items: &[(Value, &str, Value)]) -> String {
    let feature = |(weight, kind, coordinates): &_| json!({ "properties": { "pop": weight }, "geometry": { "type": kind, "coordinates": coordinates } });
    json!({ "features": Vec::from_iter(items.iter().map(feature)) }).to_string()
}

fn square(west: f64, side: f64) -> Value {
    json!([[[west, 0], [west + side, 0], [west + side, side], [west, side]]])
}

#[test]
fn people_are_spread_over_their_own_feature() {
    let (coverage, notes) = people(&features(&[
        (json!(1000), "Polygon", square(10.0, 1.0)),
        (json!(50), "Polygon", square(10.0, 0.1)),
        (json!(null), "Polygon", square(20.0, 1.0)),
        (json!("a label's 7"), "Point", json!([10.5, 0.5])),
    ]))
    .unwrap();
    let quarter_disc = std::f64::consts::FRAC_PI_4 * (100.0 / 111.195_f64).powi(2);
    assert_abs_diff_eq!(coverage.total, 1050.0);
    assert_abs_diff_eq!(coverage.missed, 1000.0 * (1.0 - quarter_disc), epsilon = 1.0);
    assert_eq!(notes, [Note::NoWeight(1)]);

    let points =
        features(&[(json!(80), "MultiPoint", json!([[10, 0], [20, 0], [0, 0], [21, 0], [22, 0]]))]);
    assert_abs_diff_eq!(people(&points).unwrap().0.missed, 60.0);
}

#[test]
fn all_are_covered_only_if_nobody_is_left() {
    let printed = |side, empty_land| {
        let tracts = [
            (json!(9), "Polygon", square(10.0, side)),
            (json!(empty_land), "Polygon", square(20.0, 1.0)),
        ];
        people(&features(&tracts)).unwrap().0.to_string()
    };
    // The far corner of a square of 0.63592° is 100 km away.
    assert_eq!(
        [printed(0.6359, 0.0), printed(0.6360, 0.0), printed(0.1, 1e-20), printed(0.0, 0.0)],
        ["100.0%", "99.9%", "99.9%", "100.0%"]
    );
    assert_eq!(people("lat,lon,pop\n5,5,0").unwrap().0.to_string(), "100.0%");
}
