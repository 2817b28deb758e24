//! What `--svg` draws of a region.

use police_stations::region::{Selection, parse_region, parse_selection, parse_stations, rank};

fn map_of_each(key: &str, outline: &str, table: &str) -> String {
    let region = parse_selection(outline.as_bytes(), &Selection::default().each(key)).unwrap();
    rank(&region, &parse_stations(table.as_bytes(), None).unwrap()).draw()
}

#[test]
fn the_map_in_the_manual_is_current() {
    let districts = Selection::default().each("district").weight("population");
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
    // Only a right-to-left name needs isolates.
    assert!(
        map.contains("1: \u{2068}دور\u{2069} is up to 111.195 km") && map.contains("2: Near is")
    );
}

/// The words of each label, and whether a line leads to the label from somewhere else.
fn labels(map: &str) -> Vec<(String, bool)> {
    let label = |rest: &str| {
        let ends = Vec::from_iter(rest.split('"').skip(1).step_by(2).take(4));
        let text = words(rest);
        (text.split('|').next().unwrap().into(), ends[0] != ends[1] || ends[2] != ends[3])
    };
    map.split(r#"<line class="leader""#).skip(1).map(label).collect()
}

#[test]
fn many_small_districts_get_only_five_numbers_and_those_stand_beside_them() {
    let numbers = Vec::from_iter((1..=5).map(|number| (number.to_string(), true)));
    assert_eq!(labels(&map_of_each("id", &tracts(30, 1.0), "lat,lon\n0,0.1")), numbers);
    let halves = labels(&map_of_each("half", &tracts(30, 1.0), "lat,lon\n0,0.1"));
    assert_eq!(halves, [("1: false".into(), false), ("2: true".into(), false)]);
}

#[test]
fn a_map_of_coverage_has_grey_empty_land_and_no_farthest_point() {
    let by_id = Selection::default().weight("id");
    let region = parse_selection(tracts(3, 1.0).as_bytes(), &by_id).unwrap();
    let map = rank(&region, &parse_stations(b"lat,lon\n1,1", None).unwrap()).within(50.0).draw();
    assert_eq!(outlines(&map, r#"class="nobody""#), 1);
    assert!(
        map.contains("grey land") && !map.contains("farthest") && map.starts_with("<svg viewBox")
    );
}

#[test]
fn a_district_of_towns_is_numbered_at_its_people_out_of_reach() {
    let towns = b"zone,lat,lon,people\nA,1,0,9000\nA,1,5,100\nA,1,10,10";
    let region =
        parse_selection(towns, &Selection::default().each("zone").weight("people")).unwrap();
    let map = rank(&region, &parse_stations(b"lat,lon\n1,0", None).unwrap()).within(50.0).draw();
    assert!(map.contains(r#"<line class="leader" x1="410""#), "the middle of 820 pixels");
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
fn districts_are_named_and_only_the_worst_is_outlined_and_marked() {
    let map = map_of_each("id", &tracts(3, 1.0), "lat,lon\n0,0.1");
    // One more marker is in the legend.
    assert_eq!(map.matches(r#"class="worst""#).count(), 1 + 1);
    assert_eq!(outlines(&map, r#"class="first""#), 1);
    let words = words(&map);
    assert!(words.contains("is at latitude 0.00000, longitude 0.10000|1: 8 is up to"), "{words}");
    assert!(words.contains("|5: ") && words.contains("|0|0|"), "{words}");
}

#[test]
fn a_label_stands_inside_a_district_whose_centre_is_outside_it() {
    let features = r#"{"features": [{"properties": {"name": "Hook"}, "geometry": {"type": "Polygon",
        "coordinates": [[[0, 0], [9, 0], [9, 1], [3, 1], [3, 9], [0, 9]]]}}]}"#;
    let map = map_of_each("name", features, "lat,lon\n0,9");
    let label = map.split("<text").find(|tag| tag.contains("halo") && tag.contains("Hook"));
    let x: f64 = label.unwrap().split('"').nth(3).unwrap().parse().unwrap();
    // The upright arm takes the left third of a map that is about 620 pixels wide.
    assert!((60.0..180.0).contains(&x), "{x}");
}

fn map_of_people(towns: &str, new_stations: usize) -> String {
    let region = parse_selection(towns.as_bytes(), &Selection::default().weight("people")).unwrap();
    let stations = parse_stations(b"lat,lon\n1,1", None).unwrap();
    rank(&region, &stations).within(20.0).propose(new_stations, None, |_| {}).draw()
}

#[test]
fn a_town_shows_its_people_and_whether_they_are_covered() {
    let towns = "name,lat,lon,people\nNear,1,1.1,4000\nFar,1,2,1000\nFarther,1,3,250";
    let map = map_of_people(towns, 1);
    for (colour, diameter) in [("#9fc9e2", 44), ("#3fae7c", 22), ("#d9541e", 11)] {
        assert!(
            map.contains(&format!(r#"stroke="{colour}" stroke-width="{diameter}""#)),
            "{colour}"
        );
    }
    let words = words(&map);
    for part in [
        "Counted by people, 76.1% are within 20 km of a station, and 1,250 are out of reach|",
        "|1: A new station at Far reaches 1,000 more, for 95.2% in all|",
        "|1|1|",
        "|a town of 1,000|",
    ] {
        assert!(words.contains(part), "{part} in {words}");
    }
}

#[test]
fn many_equal_towns_and_new_stations_stay_small() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut degrees = || 20.0 * random.f64();
    let rows: String = (0..30_000).map(|_| format!("{},{},9\n", degrees(), degrees())).collect();
    let map = map_of_people(&format!("lat,lon,people\n{rows}"), 1000);
    assert!(map.len() < 1_000_000 && !map.contains(r#"stroke-width="44""#), "{}", map.len());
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
