//! What `--svg` draws of a region.

use police_stations::region::{Selection, parse_region, parse_selection, parse_stations, rank};

fn map_of_each(key: &str, outline: &str, table: &str) -> String {
    let region = parse_selection(outline.as_bytes(), &Selection::default().each(key)).unwrap();
    rank(&region, &parse_stations(table.as_bytes(), None).unwrap()).draw()
}

#[test]
fn the_map_in_the_manual_is_current() {
    let districts = Selection::default().each("district");
    let town = parse_selection(include_bytes!("../data/town.geojson"), &districts).unwrap();
    let stations = parse_stations(include_bytes!("../data/stations.csv"), None).unwrap();
    let map = rank(&town, &stations).within(2.0).draw();
    assert_eq!(map, include_str!("../map.svg"));
}

fn map(polygons: &str, table: &str) -> String {
    let outline = format!(r#"{{"type": "MultiPolygon", "coordinates": {polygons}}}"#);
    let region = parse_region(outline.as_bytes()).unwrap();
    rank(&region, &parse_stations(table.as_bytes(), None).unwrap()).draw()
}

#[test]
fn a_region_across_the_antimeridian_is_drawn_in_one_piece() {
    let halves = "[[[[178, 0], [180, 0], [180, 2]]], [[[-180, 0], [-178, 0], [-180, 2]]]]";
    let map = map(halves, "lat,lon\n0.5,179\n0.5,-179.1\n");
    assert!(["179.0°E", "180.0°", "179.0°W"].iter().all(|label| map.contains(label)));
    assert!(!map.contains("120°"));
}

#[test]
fn the_frame_leaves_out_the_widest_gap_between_polygons() {
    // The gaps are from 30°E to 40°E, and from 100°E to 170°W.
    let wide_and_narrow =
        "[[[[-170, 0], [-70, 0], [30, 0], [-70, 9]]], [[[40, 0], [100, 0], [70, 9]]]]";
    let words = words(&map(wide_and_narrow, "lat,lon\n0,-70\n0,70"));
    assert!(words.contains("|180°|120°W|60°W|0°|60°E|30°S|"), "{words}");
}

#[test]
fn the_legend_of_a_covered_region_has_one_band_out_of_reach() {
    let region =
        parse_region(br#"{"type": "Polygon", "coordinates": [[[0,0], [0.5,0], [0,0.5]]]}"#);
    let stations = parse_stations(b"lat,lon\n0,0", None);
    let words = words(&rank(&region.unwrap(), &stations.unwrap()).within(100.0).draw());
    assert!(words.contains("|0|50|100|150|km"), "{words}");
}

#[test]
fn a_name_stays_text_in_a_map() {
    let map = map("[[[[0, 0], [1, 0], [0, 1]]]]", "name,lat,lon\n<b>&\u{1}\u{FFFF},0,0\n");
    assert!(map.contains(r"&lt;b&gt;&amp;\u{1}\u{ffff}") && !map.contains("<b>"));
}

#[test]
fn a_small_circle_on_a_map_gets_a_close_up() {
    let rows: String = (0..=1000).map(|step| format!("1,{}\n", f64::from(step) / 100.0)).collect();
    let map = map("[[[[0, 1], [10, 1]]]]", &format!("lat,lon\n{rows}"));
    let close_up = map.split_once(r#"id="close-up-window""#).unwrap().1;
    assert!(close_up.contains(r#"<rect height="180" width="180"/>"#));
    // The two nearest stations lie on the circle, a little inside the window.
    let dots = close_up.lines().find(|line| line.contains(r#"class="stations""#)).unwrap();
    assert_eq!(dots.matches('M').count(), 2, "{dots}");
}

#[test]
fn a_map_shows_the_world_only_once() {
    // The way from the farthest point to its station leaves the map at the antimeridian.
    let whole = words(&map(
        "[[[[-180, 0], [180, 0], [180, 1], [-180, 1]]]]",
        "lat,lon\n5,-100\n0,-10\n0,80",
    ));
    assert!(whole.contains("|180°|120°W|60°W|0°|60°E|120°E|180°|"), "{whole}");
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
    for remark in ["of the 30000 stations in view", "the shading is a sample"] {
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
    assert!(map.contains("1st: \u{2068}دور\u{2069} (111.195 km)"));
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

/// The words of the map, without the marks that isolate names.
fn words(map: &str) -> String {
    let between_tags = map.split('<').filter_map(|tag| tag.strip_prefix("text")?.split_once('>'));
    Vec::from_iter(between_tags.map(|(_, words)| words.trim()))
        .join("|")
        .replace(['\u{2068}', '\u{2069}'], "")
}

#[test]
fn a_remote_islet_sets_neither_the_colours_nor_the_frame() {
    let city = "[[[0, 0], [0.1, 0], [0.1, 0.1], [0, 0.1]]]";
    let with_islet =
        words(&map(&format!("[{city}, [[[1, 0], [1.001, 0], [1, 0.001]]]]"), "lat,lon\n0.05,0.05"));
    assert!(with_islet.contains("|0|2|4|6|8|10|more|km"), "{with_islet}");
    assert!(with_islet.contains("1.0°E") && !with_islet.contains("1.2°E"), "{with_islet}");
    assert!(words(&map(&format!("[{city}]"), "lat,lon\n0.05,0.05")).contains("|0|2|4|6|8|km"));
}

#[test]
fn only_the_worst_five_districts_are_marked_and_a_station_needs_no_name() {
    let map = map_of_each("id", &tracts(3, 1.0), "lat,lon\n0,0.1");
    // One more is in the legend.
    assert_eq!(map.matches(r#"class="worst""#).count(), 5 + 1);
    let words = words(&map);
    assert!(
        words.contains("station is at latitude 0.00000, longitude 0.10000|1st: 8 ("),
        "{words}"
    );
    assert!(words.contains("|5th: ") && map.contains(r#"clip-path="url(#map-window)""#));
}

#[test]
fn crowded_towns_lose_their_outlines() {
    let has_outlines = |count: u32| {
        let rows: String =
            (0..count).map(|town| format!("{},{}\n", town % 70, town / 70)).collect();
        map_of_each("lat", &format!("lat,lon\n{rows}"), "lat,lon\n0,0")
            .contains(r##"stroke="#333""##)
    };
    assert!(has_outlines(70) && !has_outlines(4900));
}

#[test]
fn separate_polygons_and_towns_are_both_drawn() {
    let features = r#"{"features": [{"properties": {"id": 1}, "geometry": {"type": "Point", "coordinates": [3, 0]}},
        {"geometry": {"type": "Polygon", "coordinates": [[[0, 0], [1, 0], [0, 1]]]}}]}"#;
    let region =
        parse_selection(features.as_bytes(), &Selection::default().each("id").separate()).unwrap();
    let map = rank(&region, &parse_stations(b"lat,lon\n0,0", None).unwrap()).draw();
    assert!(map.contains(r#"class="border""#) && map.contains(r#"class="dots""#));
}
