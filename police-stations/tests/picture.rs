//! What `--svg` draws of cities, and how a picture is saved.

#![cfg(feature = "cli")]

use std::process::Command;

use police_stations::{City, Panel, Point, draw, solve};

const BINARY: &str = env!("CARGO_BIN_EXE_police-stations");

const EARLIER: &str = "<?xml version=\"1.0\"?>\n<!-- earlier --><svg/>";

fn police_stations(arguments: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.args(arguments.split_whitespace());
    command
}

fn picture(corner: Point, stations: Vec<Point>) -> String {
    let city = City::new(corner, stations).unwrap();
    let answer = solve(&city);
    draw(&[Panel { city, answer }], 1)
}

#[test]
fn a_thin_city_with_a_small_circle_gets_a_close_up() {
    let stations = (1..=60).step_by(3).map(|x| Point::new(x, 1)).collect();
    insta::assert_snapshot!("close_up", picture(Point::new(59, 2), stations));
}

#[test]
fn long_numbers_get_fewer_ticks_on_the_x_axis() {
    let picture = picture(Point::new(1_000_000_000, 1_000_000_000), vec![Point::new(1, 1)]);
    let ticks = |value: &str| picture.lines().filter(|line| *line == value).count();
    // The x axis has room for one number between its ends, and the y axis for four.
    assert_eq!([ticks("500000000"), ticks("200000000")], [1, 1]);
}

#[test]
fn a_million_stations_make_a_small_picture() {
    let stations = (1..=1000).flat_map(|x| (1..=1000).map(move |y| Point::new(x, y)));
    let picture = picture(Point::new(1001, 1001), stations.collect());
    assert!(picture.len() < 2_000_000);
    assert!(picture.matches("h0").count() > 40_000, "thinning leaves an even cover of dots");
}

#[test]
fn too_many_cities_are_cut_to_a_picture_that_opens() {
    let folder = tempfile::tempdir().unwrap();
    let [input, picture] = ["cities.in", "cities.svg"].map(|name| folder.path().join(name));
    std::fs::write(&input, "3 3 1 1 1\n".repeat(1000)).unwrap();
    let output = police_stations("--svg").arg(&picture).arg(&input).output().unwrap();
    assert_eq!(output.stdout, b"2.828427\n".repeat(1000));

    let picture = std::fs::read_to_string(picture).unwrap();
    assert!(picture.starts_with(r#"<svg height="15986" viewBox="0 0 15680 15986" width="15680""#));
    assert!(picture.contains("Only the first 812 of 1000 cities") && picture.contains("City 812:"));
}

#[test]
fn the_picture_in_the_readme_is_current() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("cities.svg");
    let output = police_stations("samples/statement.in --svg").arg(&picture).output().unwrap();
    assert_eq!(output.stdout, include_bytes!("../samples/statement.out"));
    assert_eq!(std::fs::read_to_string(picture).unwrap(), include_str!("../sample.svg"));
}

#[test]
fn a_failed_run_leaves_the_picture_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let [input, picture] = ["cities.in", "cities.svg"].map(|name| folder.path().join(name));
    // The first run has bad input, and the others name a file that is no picture.
    for (cities, text) in
        [("2 2 1 1 1  2 2 1 3 3", EARLIER), ("2 2 1 1 1", "lat,lon"), ("2 2 1 1 1", "<html><svg/>")]
    {
        std::fs::write(&input, cities).unwrap();
        std::fs::write(&picture, text).unwrap();
        let output = police_stations("--svg").arg(&picture).arg(&input).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert_eq!(std::fs::read_to_string(&picture).unwrap(), text);
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    }
}

#[test]
fn the_picture_never_replaces_standard_input() {
    let folder = tempfile::tempdir().unwrap();
    let table = folder.path().join("stations.csv");
    std::fs::write(&table, "lat,lon\n34,52").unwrap();
    let mut command = police_stations("--region data/town.geojson --svg");
    let output = command.arg(&table).stdin(std::fs::File::open(&table).unwrap()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(std::fs::read_to_string(table).unwrap(), "lat,lon\n34,52");
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_half_way_leaves_the_picture_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("cities.svg");
    std::fs::write(&picture, EARLIER).unwrap();
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" samples/statement.in --svg \"$1\"";
    let output = Command::new("sh").args(["-c", script, BINARY]).arg(&picture).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(std::fs::read_to_string(picture).unwrap(), EARLIER);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_picture_that_cannot_be_saved_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let locked = folder.path().join("locked.svg");
    std::fs::write(&locked, EARLIER).unwrap();
    let mut permissions = locked.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&locked, permissions).unwrap();

    for target in [&locked, folder.path(), &folder.path().join("absent/cities.svg")] {
        let output = police_stations("samples/statement.in --svg").arg(target).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));
    }
    assert_eq!(std::fs::read_to_string(locked).unwrap(), EARLIER);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn a_link_its_permissions_and_a_pipe_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [link, picture] = ["link.svg", "cities.svg"].map(|name| folder.path().join(name));
    std::fs::write(&picture, EARLIER).unwrap();
    std::fs::set_permissions(&picture, PermissionsExt::from_mode(0o640)).unwrap();
    symlink(&picture, &link).unwrap();
    police_stations("samples/statement.in --svg").arg(&link).output().unwrap();
    assert!(link.is_symlink() && std::fs::read_to_string(&picture).unwrap().starts_with("<svg"));
    assert_eq!(picture.metadata().unwrap().permissions().mode() & 0o777, 0o640);

    std::fs::remove_file(&picture).unwrap();
    police_stations("samples/statement.in --svg").arg(&link).output().unwrap();
    assert!(link.is_symlink() && picture.is_file());

    for target in ["/dev/stdout".as_ref(), picture.as_path()] {
        let stdout = std::fs::File::create(&picture).unwrap();
        police_stations("samples/statement.in --svg").arg(target).stdout(stdout).status().unwrap();
        assert!(std::fs::read_to_string(&picture).unwrap().contains("13.892444\n<svg"));
    }
    let piped = police_stations("samples/statement.in --svg /dev/stderr").output().unwrap();
    assert!(piped.stderr.starts_with(b"<svg"));
}
