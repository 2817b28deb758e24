//! Snapshots of the real binary.

#![cfg(feature = "cli")]

use std::process::Command;

use insta_cmd::assert_cmd_snapshot;

fn police_stations(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_police-stations"));
    command.args(arguments.split_whitespace()).env_remove("COLUMNS");
    command
}

#[test]
fn sample() {
    let output = police_stations("samples/statement.in").output().unwrap();
    assert_eq!(output.stdout, include_bytes!("../samples/statement.out"));
    assert_cmd_snapshot!("statement", police_stations("samples/statement.in"));
}

#[test]
fn options_and_spellings() {
    for (name, arguments, input) in [
        ("help", "--help", ""),
        ("explain", "--explain samples/statement.in", ""),
        ("json", "--json samples/statement.in", ""),
        ("decimals", "--decimals 7 samples/statement.in", ""),
        ("past_32_bits", "", "46342 1 1\n1 1\n0 0 0\n"),
        ("huge", "--explain --decimals 9", "1000000000 1000000000 1 (1, 1)"),
        ("huge_default_digits", "", "999999999 999999999 1 1,1"),
    ] {
        assert_cmd_snapshot!(name, police_stations(arguments).pass_stdin(input));
    }
}

#[test]
fn errors() {
    for (name, arguments, input) in [
        ("title", "", "ورودی نمونه\n1\n".as_bytes()),
        ("empty", "", b" \n"),
        ("outside", "", b"2 2 1\r1 1\r5 9 1\r9 5\r"),
        ("negative", "", b"5 5 1\r\n1 -1\r\n"),
        ("fraction", "", b"5 5 1\n1.5 2\n"),
        ("no_stations", "", b"5 5 0\n0 0 0\n"),
        ("too_long", "", b"1000000001 5 1\n1 1\n"),
        ("too_few", "", b"5 5 999999999999\n1 1\n"),
        ("count_too_high", "", b"5 5 2\n1 1\n0 0 0\n"),
        ("no_length", "", b"0 5 1\n1 1\n"),
        ("after_terminator", "", b"2 1 1\n1 1\n0 0 0\n2 1 1\n"),
        ("not_utf8", "", b"2 2\n\xE6\xD1\n"),
        ("picture_to_stdout", "--svg - samples/statement.in", b""),
        ("conflict", "--json --decimals 2 samples/statement.in", b""),
    ] {
        assert_cmd_snapshot!(format!("error_{name}"), police_stations(arguments).pass_stdin(input));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn system_errors() {
    assert_cmd_snapshot!("error_missing_file", police_stations("absent.in"));
    let full = std::fs::File::create("/dev/full").unwrap();
    assert_cmd_snapshot!("error_disk_full", police_stations("samples/statement.in").stdout(full));
}

#[test]
fn regions() {
    for (name, arguments, input) in [
        ("explain", "--explain data/stations.csv", ""),
        ("decimals", "--decimals 1 data/stations.csv", ""),
        ("columns", "--columns B,a --explain", "a,b\n52.5,34.2\n,\n"),
        ("skipped", "--explain", "name,lat,lon\n\u{1B}[2J,34.2,52.5\nplanned,,\nclosed\n"),
        ("each", "--each district data/stations.csv", ""),
        (
            "each_explained",
            "--each district --where district=Bazaar --where district=Lakeside --explain data/stations.csv",
            "",
        ),
        ("error_unknown_key", "--each name", ""),
        ("error_no_value", "--where district", ""),
        ("error_stray_quote", "", "lat,lon,name\n34.2,52.5,\"A\n34.3,52.6,B\"\n"),
        ("numbered", "--columns 3,4 --name 2 --explain", "7\tKhur\t34.2\t52.5\n"),
        ("one_column", "--columns place --explain", "place\nPOINT (52.5 34.2)\n"),
        ("points", "--explain", r#"{"type": "MultiPoint", "coordinates": [[52.5, 34.2]]}"#),
        ("error_no_header", "", "34.2,52.5\n34.3,52.6\n"),
        ("error_no_such_columns", "--columns north,east", "lat,lon\n34.2,52.5\n"),
        ("error_two_latitudes", "", "start_lat,end_lat,lon\n34,34,52\n"),
        ("error_word", "", "lat,lon\nNaN,52.5\n34.2,52.5\n"),
        ("error_one_coordinate", "", "lat,lon\n34.2,52.5\n34.2,\n"),
        ("error_extra_field", "", "lat,lon\n34,2,52,5\n"),
        ("error_open_quote", "", "lat,lon,name\n34.2,52.5,\"A\n34.3,52.6,B\n"),
        ("error_metres", "", "x,y\n535000,3950000\n"),
        ("error_no_station", "", "lat,lon\n"),
        ("error_utf16", "", "lat,lon\n3\x004\0\n\0"),
    ] {
        let mut command = police_stations(&format!("--region data/town.geojson {arguments}"));
        assert_cmd_snapshot!(format!("region_{name}"), command.pass_stdin(input));
    }
}

#[test]
fn towns() {
    let station = "lat,lon\n34.2,52.5";
    let mut command = police_stations("--region data/stations.csv --explain");
    assert_cmd_snapshot!("towns", command.pass_stdin(station));

    let mut command =
        police_stations("--region data/stations.csv --each name --json data/stations.csv");
    let all: serde_json::Value = serde_json::from_slice(&command.output().unwrap().stdout).unwrap();
    assert_eq!(
        (&all["type"], all["features"].as_array().unwrap().len()),
        (&"FeatureCollection".into(), 10)
    );
    let second = &all["features"][1]["properties"];
    assert_eq!(["name", "town_name", "station_name"].map(|key| &second[key]), ["Bazaar"; 3]);
}

#[test]
fn a_region_s_json_is_a_feature() {
    let output = police_stations("--json --region data/town.geojson data/stations.csv").output();
    let feature: serde_json::Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
    // The last digits depend on the platform's sine.
    let round = |number: &serde_json::Value| format!("{:.3}", number.as_f64().unwrap());
    assert_eq!([&feature["type"], &feature["geometry"]["type"]], ["Feature", "Point"]);
    let point = &feature["geometry"]["coordinates"];
    let about = &feature["properties"];
    let numbers =
        [&point[0], &point[1], &about["distance_km"], &about["station_lon"], &about["station_lat"]];
    insta::assert_snapshot!(
        "region_json",
        format!("{:?} {} {}", numbers.map(round), about["station_line"], about["station_name"])
    );
}

#[test]
fn outline_errors() {
    let errors = [
        "",
        "<kml>",
        "{\"type\": \"Point\", \"coordinates\": []}",
        "{\"type\": \"Polygon\",\r\"coordinates\": [[[1, 2],",
        "{\"type\": \"Polygon\",\n\"coordinates\": [[[1, 2],\n[535000, 3950000]]]}",
        "{\"type\": \"Polygon\", \"coordinates\": [[[1, 2], [3]]]}",
        "[\n {\"lat\": 36, \"lon\": 1}]",
        "{\"elements\": []}",
        "{\"type\": \"Feature\"}\r\n{\"type\": \"Feature\"}",
        "{\"type\": \"Feature\"},\n{\"type\": \"Feature\"}",
        "{\"type\": \"Feature\"} x",
        "\n  {\"نام\": NaN}",
        "{\n\"type\": \"Topology\\u001B\"}",
        &format!(
            r#"{{"type": "Polygon", "coordinates": [[{}[0,0]]]}}"#,
            "[0,0],".repeat(5_000_000)
        ),
        &format!("{}{{}}{}", r#"{"geometries": ["#.repeat(70), "]}".repeat(70)),
    ]
    .map(|text| police_stations::region::parse_region(text.as_bytes()).unwrap_err().to_string());
    insta::assert_snapshot!("outline_errors", errors.join("\n"));
}
