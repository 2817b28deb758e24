//! What `--svg` draws of a region.

use police_stations::region::{
    self, Selection, parse_region, parse_selection, parse_stations, rank,
};

fn map_of_each(key: &str, outline: &str, table: &str) -> String {
    let region = parse_selection(outline.as_bytes(), &Selection::default().each(key)).unwrap();
    rank(&region, &parse_stations(table.as_bytes(), None).unwrap()).draw()
}

#[test]
fn the_map_in_the_readme_is_current() {
    let map = map_of_each(
        "district",
        include_str!("../data/town.geojson"),
        include_str!("../data/stations.csv"),
    );
    assert_eq!(map, include_str!("../map.svg"));
}

fn map(polygons: &str, table: &str) -> String {
    let outline = format!(r#"{{"type": "MultiPolygon", "coordinates": {polygons}}}"#);
    let region = parse_region(outline.as_bytes()).unwrap();
    region::solve(&region, &parse_stations(table.as_bytes(), None).unwrap()).draw()
}

#[test]
fn a_region_across_the_antimeridian_is_drawn_in_one_piece() {
    let halves = "[[[[178, 0], [180, 0], [180, 2]]], [[[-180, 0], [-178, 0], [-180, 2]]]]";
    let map = map(halves, "lat,lon\n0.5,179\n0.5,-179.1\n");
    assert!(["179°E", "180°", "179°W"].iter().all(|label| map.contains(label)));
    assert!(!map.contains("120°"));
}

#[test]
fn a_name_stays_text_in_a_map() {
    let map = map("[[[[0, 0], [1, 0], [0, 1]]]]", "name,lat,lon\n<b>&\u{1}\u{FFFF},0,0\n");
    assert!(map.contains(r"&lt;b&gt;&amp;\u{1}\u{ffff}") && !map.contains("<b>"));
}

#[test]
fn a_small_circle_on_a_map_gets_a_close_up() {
    let rows: String = (0..=1000).map(|step| format!("0,{}\n", f64::from(step) / 100.0)).collect();
    assert!(map("[[[[0, 0], [10, 0]]]]", &format!("lat,lon\n{rows}")).contains("close-up"));
}

/// A grid of `side` × `side` squares in one degree, `fill` of each way filled, in two halves.
fn tracts(side: usize, fill: f64) -> String {
    let tract = |index: usize| {
        let [west, south] = [index % side, index / side].map(|step| step as f64 / side as f64);
        let [east, north] = [west, south].map(|from| from + fill / side as f64);
        let ring = [[west, south], [east, south], [east, north], [west, north]];
        let properties = format!(r#"{{"id": {index}, "half": {}}}"#, west < 0.5);
        format!(
            r#"{{"properties": {properties}, "geometry": {{"type": "Polygon", "coordinates": [{ring:?}]}}}}"#
        )
    };
    format!(r#"{{"features": [{}]}}"#, Vec::from_iter((0..side * side).map(tract)).join(","))
}

/// How many closed lines the path with this attribute has.
fn outlines(map: &str, attribute: &str) -> usize {
    map.lines().find(|line| line.contains(attribute)).unwrap().matches('z').count()
}

#[test]
fn many_features_of_one_district_have_one_border() {
    let map = map_of_each("half", &tracts(40, 1.0), "lat,lon\n0.4,0.4");
    assert_eq!([outlines(&map, r#"id="map""#), outlines(&map, r#"class="district""#)], [1, 2]);
}

#[test]
fn a_crowded_map_stays_small_and_says_what_it_leaves_out() {
    let mut random = fastrand::Rng::with_seed(1);
    let rows: String =
        (0..30_000).map(|_| format!("{},{}\n", random.f64(), random.f64())).collect();
    let map = map_of_each("id", &tracts(90, 0.5), &format!("lat,lon\n{rows}"));
    assert!(map.len() < 1_000_000, "{}", map.len());
    for remark in
        ["of the 30000 stations in view", "of the 8095 farthest points", "the shading is a sample"]
    {
        assert!(map.contains(remark), "{remark}");
    }
}

#[test]
fn towns_take_the_colours_of_their_bands() {
    let map = map_of_each("name", "name,lat,lon\nNear,0,0.1\nدور,0,1", "lat,lon\n0,0");
    let colours = map.lines().filter(|line| {
        line.contains(r#"class="dots""#) && line.contains("h0") && !line.contains("#333")
    });
    let colours =
        Vec::from_iter(colours.filter_map(|line| line.split(r#"stroke=""#).nth(1)?.get(..7)));
    assert_eq!(colours, ["#fff8dc", "#963018"]);
    assert!(map.contains("1. \u{2068}دور\u{2069}: 111.195 km"));
}

#[test]
fn a_label_moves_away_from_a_station() {
    let is_on_the_right = |others: &str| {
        let map = map(
            "[[[[0, 0], [1, 0], [1, 1], [0, 1]]]]",
            &format!("name,lat,lon\nHarbour,0.6,0.6\n{others}"),
        );
        map.lines().any(|line| line.contains(r#"class="halo ""#))
    };
    assert!(is_on_the_right("") && !is_on_the_right("Near,0.6,0.68"));
}

#[test]
fn a_station_on_the_only_town_draws_a_map() {
    let map = map_of_each("lat", "lat,lon\n90,0", "lat,lon\n90,0");
    assert!(map.contains("0.000 km") && !map.contains("NaN") && !map.contains("inf"));
}
