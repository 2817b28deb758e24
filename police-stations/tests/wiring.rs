//! Each option and note of `--region`, through the real binary, on an input where it matters.
//!
//! No two towns, districts or stations here share a name, a line or a distance, so a value that is
//! taken from the wrong one shows.

#![cfg(feature = "cli")]

use std::f64::consts::FRAC_PI_4;
use std::fs;
use std::process::Command;

use approx::assert_abs_diff_eq;
use serde_json::{Value, json};
use tempfile::TempDir;

const STATIONS: &str = "lat,lon,name\n0,10,Harbour\n50,50,Summit\n";
const TOWNS: &str = "name,lat,lon\nNear,0,11\nMiddle,0,12\nFar,0,13\n";

/// A folder with the files `region` and `stations`.
struct Inputs(TempDir);

struct Run {
    code: Option<i32>,
    answers: String,
    /// Notes and errors, without the name of the program.
    messages: String,
}

impl Inputs {
    fn new(region: impl AsRef<[u8]>, stations: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("region"), region).unwrap();
        fs::write(folder.path().join("stations"), stations).unwrap();
        Self(folder)
    }

    fn run(&self, options: &str) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_police-stations"));
        command.current_dir(&self.0).args(["--region", "region", "stations"]);
        let output = command.args(options.split_whitespace()).output().unwrap();
        Run {
            code: output.status.code(),
            answers: String::from_utf8(output.stdout).unwrap(),
            messages: String::from_utf8(output.stderr).unwrap().replace("police-stations: ", ""),
        }
    }

    /// The output of a run that succeeds without a note.
    fn answers(&self, options: &str) -> String {
        let Run { code, answers, messages } = self.run(options);
        assert_eq!((code, &*messages), (Some(0), ""), "{options}");
        answers
    }

    fn json(&self, options: &str) -> Value {
        serde_json::from_str(&self.answers(&format!("--json {options}"))).unwrap()
    }

    /// The picture, without the marks that isolate names in right-to-left scripts.
    fn map(&self, options: &str) -> String {
        self.answers(&format!("--svg map.svg {options}"));
        self.file("map.svg").replace(['\u{2068}', '\u{2069}'], "")
    }

    fn file(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

/// One feature a line, from line 2.
fn features(items: &[Value]) -> String {
    let lines = Vec::from_iter(items.iter().map(Value::to_string));
    format!("{{\"type\": \"FeatureCollection\", \"features\": [\n{}]}}", lines.join(",\n"))
}

fn feature(name: &str, kind: &str, coordinates: &Value) -> Value {
    json!({ "properties": { "name": name }, "geometry": { "type": kind, "coordinates": coordinates } })
}

fn point(name: &str, lon: f64, lat: f64) -> Value {
    feature(name, "Point", &json!([lon, lat]))
}

/// A square of one degree on the equator.
fn square(name: &str, west: f64) -> Value {
    let east = west + 1.0;
    feature(name, "Polygon", &json!([[[west, 0], [east, 0], [east, 1], [west, 1]]]))
}

/// The worst district is neither the first nor the last.
fn districts() -> String {
    features(&[square("Inner", 10.0), square("Outer", 12.0), square("Between", 11.0)])
}

#[test]
fn each_district_is_printed_with_the_decimals_asked_for() {
    let inputs = Inputs::new(districts(), STATIONS);
    assert_eq!(inputs.answers("--each name"), "351.614 Outer\n248.630 Between\n157.250 Inner\n");
    assert_eq!(inputs.answers("--each name --decimals 0"), "352 Outer\n249 Between\n157 Inner\n");
    assert_eq!(inputs.answers("--where name=Between"), "248.630\n");
}

#[test]
fn json_keeps_the_town_and_the_station_apart() {
    let mut feature = Inputs::new(TOWNS, STATIONS).json("");
    let distance = feature["properties"]["distance_km"].take();
    assert_abs_diff_eq!(distance.as_f64().unwrap(), 333.585, epsilon = 1e-3);
    assert_eq!(feature["geometry"]["coordinates"], json!([13.0, 0.0]));
    assert_eq!(
        feature["properties"],
        json!({
            "distance_km": null, "town_name": "Far", "town_line": 4,
            "station_name": "Harbour", "station_line": 2, "station_lon": 10.0, "station_lat": 0.0,
        })
    );
}

#[test]
fn the_map_shows_every_district_and_leads_with_the_worst() {
    let map = Inputs::new(districts(), STATIONS).map("--each name");
    assert!(map.contains("The worst-served point is 351.614 km"));
    assert!(
        ["1: Outer is up to 351.614", "2: Between is up to 248.630", "3: Inner is up to 157.250"]
            .iter()
            .all(|s| map.contains(s))
    );
}

#[test]
fn the_map_names_the_town_and_its_station() {
    let map = Inputs::new(TOWNS, STATIONS).map("");
    assert!(map.contains("It is Far, at latitude 0.00000, longitude 13.00000"));
    assert!(
        map.contains("The nearest station is Harbour, at latitude 0.00000, longitude 10.00000")
    );
}

#[test]
fn the_map_replaces_neither_input() {
    let inputs = Inputs::new(TOWNS, STATIONS);
    for (name, content) in [("region", TOWNS), ("stations", STATIONS)] {
        let Run { code, messages, .. } = inputs.run(&format!("--svg ./{name}"));
        assert_eq!((code, &*inputs.file(name)), (Some(1), content));
        assert!(messages.starts_with(&format!("./{name}: it exists")), "{messages}");
    }
}

#[test]
fn each_note_names_its_file() {
    let line = feature("", "LineString", &json!([[10, 1], [11, 2]]));
    let nowhere = json!({ "geometry": null });
    let notes = [
        (features(&[square("", 10.0), line.clone(), point("", 0.0, 0.0)]), STATIONS.into()),
        (format!("{TOWNS}Planned,,\nNull Island,0,0\n"), format!("{STATIONS},,Closed\n")),
        (TOWNS.into(), features(&[line.clone(), line, nowhere])),
    ]
    .map(|(region, stations): (String, String)| {
        let Run { code, messages, .. } = Inputs::new(region, stations).run("");
        assert_eq!(code, Some(0));
        messages
    });
    insta::assert_snapshot!(notes.join("\n"));
}

#[test]
fn points_outside_the_polygons_are_an_error_or_get_their_own_answers() {
    let bad = feature("Bad", "Point", &json!([5e5, 4e6]));
    let places = [
        point("Label", 10.5, 0.5),
        square("Yard", 10.0),
        point("Hut", 15.0, 0.0),
        point("Turned", -349.5, 0.25),
    ];
    let inputs = Inputs::new(features(&places), STATIONS);
    let Run { code, messages, .. } = inputs.run("--each name");
    assert_eq!(code, Some(1));
    assert!(
        messages.starts_with("region: line 4:") && messages.contains("--separate"),
        "{messages}"
    );
    assert_eq!(
        inputs.answers("--each name --where name=Yard --where name=Label --where name=Turned"),
        "157.250 Yard\n"
    );
    assert_eq!(
        inputs.answers("--each name --separate --decimals 0"),
        "556 Hut\n157 Yard\n79 Label\n62 Turned\n"
    );

    let inputs =
        Inputs::new(features(&[square("Yard", 10.0), point("Label", 10.5, 0.5), bad]), STATIONS);
    assert!(inputs.run("").messages.contains("line 4"));
}

#[test]
fn a_separate_feature_with_a_polygon_is_not_its_point_too() {
    let parts = [square("", 10.0), feature("", "Point", &json!([5e5, 4e6]))]
        .map(|part| part["geometry"].clone());
    let both = json!({ "properties": { "name": "Both" }, "geometry": { "geometries": parts } });
    assert_eq!(
        Inputs::new(features(&[both]), STATIONS).answers("--each name --separate"),
        "157.250 Both\n"
    );
}

#[test]
fn towns_of_one_name_get_their_own_answers() {
    let table = "name,county,lat,lon\nAliabad,x,0,11\nKhur,x,0,12\nAliabad,y,0,13\n";
    let points = features(&[
        point("Aliabad", 11.0, 0.0),
        point("Khur", 12.0, 0.0),
        point("Aliabad", 13.0, 0.0),
    ]);
    for towns in [table, &points] {
        let inputs = Inputs::new(towns, STATIONS);
        assert_eq!(
            inputs.answers("--each NAME --decimals 0"),
            "334 Aliabad\n222 Khur\n111 Aliabad\n"
        );
    }
    assert_eq!(
        Inputs::new(table, STATIONS).answers("--each county --decimals 0"),
        "334 y\n222 x\n"
    );
}

#[test]
fn values_in_another_encoding_stay_apart() {
    let in_windows_1256 = |text: String| {
        Vec::from_iter(text.bytes().map(|byte| match byte {
            b'#' => 0xD1,
            b'%' => 0xDE,
            other => other,
        }))
    };
    let table = "name,lat,lon\n#\",0,11\n%\",0,12\n".into();
    for towns in [table, features(&[point("#\"", 11.0, 0.0), point("%\"", 12.0, 0.0)])] {
        let Run { answers, messages, .. } =
            Inputs::new(in_windows_1256(towns), STATIONS).run("--each name --decimals 0");
        assert_eq!(answers, "222 \u{FFFD}\"\n111 \u{FFFD}\"\n");
        assert!(messages.contains("UTF-8") && messages.lines().count() == 1, "{messages}");
    }
}

#[test]
fn a_feature_must_match_each_key() {
    let inputs = Inputs::new(TOWNS, STATIONS);
    assert_eq!(inputs.answers("--where name=Near --where name=Middle"), "222.390\n");
    assert_eq!(inputs.answers("--where name=Near --where name=Middle --where lon=11"), "111.195\n");
}

#[test]
fn swapped_coordinates_are_an_error_that_names_both_files() {
    let Run { code, answers, messages } = Inputs::new(TOWNS, "lat,lon\n12,0\n").run("");
    assert_eq!((code, &*answers), (Some(1), ""));
    assert!(messages.contains("swapped in stations or in region"), "{messages}");
}

#[test]
fn a_place_at_zero_is_unknown_even_if_it_is_the_only_one_kept() {
    let inputs = Inputs::new(TOWNS, format!("{STATIONS}0,0,Lost\n"));
    assert!(inputs.run("--stations-where name=Lost").messages.contains("unknown place"));
}

#[test]
fn stations_must_match_each_key() {
    let rows = [
        ("open", "city", 1.0),
        ("new", "city", 2.0),
        ("open", "firm", 3.0),
        ("closed", "city", 4.0),
    ];
    let table: String =
        rows.iter().map(|(kind, owner, lon)| format!("{kind},{owner},0,{lon}\n")).collect();
    let table = format!("kind,owner,lat,lon\n{table}planned,,soon,,later\n");
    let points = features(&rows.map(|(kind, owner, lon)| {
        json!({ "properties": { "kind": kind, "owner": owner }, "geometry": point("", lon, 0.0)["geometry"] })
    }));
    for stations in [table, points] {
        let inputs = Inputs::new(TOWNS, stations);
        let options = |conditions: &str| conditions.replace('&', " --stations-where ");
        let nearest =
            |conditions| inputs.json(&options(conditions))["properties"]["station_lon"].clone();
        assert_eq!(nearest("&kind=open"), 3.0);
        assert_eq!(nearest("&kind=open&owner=city"), 1.0);
        assert_eq!(nearest("&kind=open&owner=city&kind=new"), 2.0);
        for (conditions, words) in [
            ("&kind=CLOSE", "values are `closed`, "),
            ("&Owners=city", "the file has `owner`, "),
            ("&kind=new&owner=firm", "none that meets the conditions"),
        ] {
            let Run { code, messages, .. } = inputs.run(&options(conditions));
            assert!(code == Some(1) && messages.contains(words), "{messages}");
        }
    }
}

#[test]
fn a_missing_header_gets_advice_that_fits_its_file() {
    let towns = Inputs::new("0,11\n", STATIONS).run("").messages;
    assert!(towns.contains("`name,lat,lon`") && !towns.contains("--columns"), "{towns}");
    let stations = Inputs::new(TOWNS, "0,10\n").run("--columns 1,2 --stations-where 1=0").messages;
    assert!(stations.contains("expected a header"), "{stations}");
}

#[test]
fn within_ranks_the_least_covered_first() {
    // The strip has the farthest point, but also a station on most of its area.
    let strip = feature(
        "Strip",
        "MultiPolygon",
        &json!([[[[10, 0], [11, 0], [10, 1]]], [[[30, 0], [30.2, 0], [30, 0.2]]]]),
    );
    let inputs = Inputs::new(
        features(&[square("Inner", 10.0), square("Out", 12.0), strip, square("Far out", 14.0)]),
        STATIONS,
    );
    let ranking = inputs.answers("--each name --within 111.195 --decimals 0");
    assert_eq!(ranking, "0% Far out\n0% Out\n78% Inner\n96% Strip\n");

    let properties = &inputs.json("--where name=Inner --within 111.195")["properties"];
    assert_eq!(properties["within_km"], 111.195);
    assert_abs_diff_eq!(properties["covered"].as_f64().unwrap(), FRAC_PI_4, epsilon = 1e-3);
    let explanation = inputs.answers("--where name=Inner --within 200 --explain");
    assert!(
        explanation.ends_with(
            "157.250 km\nWithin 200 km of a station: 100.0% of 12364 km²\nAnswer: 100.0%\n"
        ),
        "{explanation}"
    );
}

#[test]
fn a_small_area_has_decimals() {
    let yard =
        feature("", "Polygon", &json!([[[10, 0], [10.002, 0], [10.002, 0.002], [10, 0.002]]]));
    let explanation = Inputs::new(features(&[yard]), STATIONS).answers("--within 1 --explain");
    assert!(explanation.contains("100.0% of 0.049 km²"), "{explanation}");
}

const PEOPLE: &str =
    "name,county,lat,lon,pop\nNear,x,0,10.1,600\nBig,x,0,12,300\n,y,0,14,40\nPair,y,0,14.1,60\n";

#[test]
fn weight_ranks_the_most_people_first() {
    let inputs = Inputs::new(PEOPLE, STATIONS);
    assert_eq!(inputs.answers("--within 50 --weight pop"), "60.0% covered, 400 not\n");
    assert_eq!(
        inputs.answers("--within 50 --weight pop --each county"),
        "66.6% covered, 300 not: x\n0.0% covered, 100 not: y\n"
    );
    let properties = &inputs.json("--within 50 --weight pop")["properties"];
    assert_eq!([&properties["weight"], &properties["weight_not_covered"]], [1000.0, 400.0]);
    assert!(
        inputs
            .answers("--within 50 --weight pop --explain")
            .ends_with("of 1000 in `pop`; 400 not\nAnswer: 60.0%\n")
    );
    assert_eq!(inputs.run("--weight pop").code, Some(2));
}

#[test]
fn add_proposes_stations_for_people_or_for_towns() {
    let inputs = Inputs::new(PEOPLE, STATIONS);
    let for_people =
        "+300 to 90.0% at 0.00000, 12.00000: Big\n+100 to 100.0% at 0.00000, 14.10000: Pair\n";
    assert_eq!(
        inputs.answers("--within 50 --weight pop --add 9"),
        format!("60.0% covered, 400 not\n{for_people}")
    );
    assert!(inputs.answers("--within 50 --weight pop --add 2 --explain").ends_with(for_people));
    assert_eq!(
        inputs.answers("--within 50 --add ۱ --decimals 0"),
        "25%\n+2 to 75% at 0.00000, 14.00000: line 4\n"
    );
    let first = &inputs.json("--within 50 --weight pop --add 1")["features"][0];
    assert_eq!(first["geometry"]["coordinates"], json!([12.0, 0.0]));
    assert_eq!(
        first["properties"],
        json!({ "gain": 300.0, "covered": 0.9, "town_name": "Big", "town_line": 3 })
    );
    for wrong in
        ["--add 1", "--within 5 --add 0", "--within 5 --add 1001", "--within 5 --add 1 --each name"]
    {
        assert_eq!(inputs.run(wrong).code, Some(2), "{wrong}");
    }
    let crowd = Inputs::new(format!("lat,lon\n{}", "0,11\n".repeat(100_001)), STATIONS);
    assert!(crowd.run("--within 5 --add 1").messages.contains("100000 towns"));
}

#[test]
fn add_chooses_among_the_sites_or_anywhere_in_polygons() {
    let inputs = Inputs::new(PEOPLE, STATIONS);
    let with_sites = |table: &str| {
        fs::write(inputs.0.path().join("sites"), table).unwrap();
        inputs.run("--within 50 --weight pop --add 2 --sites sites")
    };
    let Run { answers, messages, .. } = with_sites("name,lat,lon\nEdge,0.4,12\nSchool,0.1,12");
    assert!(answers.ends_with("not\n+300 to 90.0% at 0.10000, 12.00000: School\n"), "{answers}");
    assert!(messages.starts_with("no site"), "{messages}");
    assert!(with_sites("lat,lon\n12,0").messages.contains("swapped in sites"));
    assert_eq!(inputs.run("--within 50 --sites sites").code, Some(2));

    let land = Inputs::new(districts(), STATIONS);
    let lines = land.answers("--within 10 --add 1");
    assert!(
        lines.contains("\n+31") && lines.contains(" km² to ") && !lines.contains(':'),
        "{lines}"
    );
    assert!(land.json("--within 10 --add 1")["features"][0]["properties"]["town_line"].is_null());
    assert!(land.map("--within 10 --add 1").contains("1: A new station at latitude"));
}

#[test]
fn within_counts_towns() {
    let inputs = Inputs::new(TOWNS, STATIONS);
    assert_eq!(inputs.answers("--within ۲۵۰٫۰ --decimals ۲"), "66.66%\n");
    assert!(inputs.answers("--within 250 --explain").ends_with("2 of 3 towns\nAnswer: 66.6%\n"));
    let map = inputs.map("--within 250");
    assert!(map.contains("66.6% of the towns are within 250 km of a station"));
    let dots = ["#9fc9e2", "#d9541e"].map(|colour| {
        map.lines()
            .find(|line| line.contains(&format!("stroke=\"{colour}")))
            .unwrap()
            .matches("h0")
            .count()
    });
    assert_eq!(dots, [2, 1], "two towns are covered, and one is not");
    for wrong in ["0", "nan", "inf", "5km"] {
        assert_eq!(inputs.run(&format!("--within {wrong}")).code, Some(2));
    }
}

#[test]
fn columns_are_two_different_names_or_one() {
    let inputs = Inputs::new(TOWNS, STATIONS);
    for columns in ["lat,lat", "lat,", ",lon", "", "lat,lon,name"] {
        assert_eq!(inputs.run(&format!("--columns={columns}")).code, Some(2), "{columns}");
    }
}

#[test]
fn a_ring_whose_points_are_out_of_order_is_refused_for_coverage() {
    let ring = |step: u32| {
        let turns = (0..5001).map(|index| f64::from(index * step) * std::f64::consts::TAU / 5001.0);
        let ring = Vec::from_iter(turns.map(|turn| [10.0 + turn.cos(), turn.sin()]));
        Inputs::new(json!({ "type": "Polygon", "coordinates": [ring] }).to_string(), STATIONS)
    };
    assert_eq!(ring(1).answers("--within 200"), "100.0%\n");
    assert!(ring(250).run("--within 200").messages.contains("cross each other"));
}
