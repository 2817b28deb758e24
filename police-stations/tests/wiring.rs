//! Each option and note of `--region`, through the real binary, on an input where it matters.
//!
//! No two towns, districts or stations here share a name, a line or a distance, so a value that is
//! taken from the wrong one shows.

#![cfg(feature = "cli")]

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
        ["Outer: 351.614", "Between: 248.630", "Inner: 157.250"].iter().all(|s| map.contains(s))
    );
}

#[test]
fn the_map_names_the_town_and_its_station() {
    let map = Inputs::new(TOWNS, STATIONS).map("");
    assert!(map.contains("It is Far, at latitude 0.00000, longitude 13.00000"));
    assert!(map.contains("Its nearest station is Harbour"));
}

#[test]
fn the_map_replaces_neither_input() {
    let inputs = Inputs::new(TOWNS, STATIONS);
    for (name, content) in [("region", TOWNS), ("stations", STATIONS)] {
        let Run { code, messages, .. } = inputs.run(&format!("--svg ./{name}"));
        assert_eq!((code, &*inputs.file(name)), (Some(1), content));
        assert!(messages.starts_with(name), "{messages}");
    }
}

#[test]
fn each_note_names_its_file() {
    let long_edge = feature("", "Polygon", &json!([[[-170, 0], [170, 0], [0, 5]]]));
    let line = feature("", "LineString", &json!([[10, 1], [11, 2]]));
    let nowhere = json!({ "geometry": null });
    let notes = [
        (features(&[square("", 10.0), long_edge]), STATIONS.into()),
        (features(&[line.clone(), point("", 11.0, 0.0)]), STATIONS.into()),
        (format!("{TOWNS}Planned,,\nLost,,\n"), format!("{STATIONS},,Closed\n")),
        (TOWNS.into(), features(&[line.clone(), line, nowhere])),
        (TOWNS.into(), "lat,lon\n12,0\n".into()),
        (TOWNS.into(), "y,lon,name\n0,10,\"A\n1,10,B\"\n2,10\n".into()),
    ]
    .map(|(region, stations): (String, String)| {
        let Run { code, messages, .. } = Inputs::new(region, stations).run("");
        assert_eq!(code, Some(0));
        messages
    });
    insta::assert_snapshot!(notes.join("\n"));
}
