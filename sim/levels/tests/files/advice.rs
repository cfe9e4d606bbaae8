//! What a map leaves unsaid gets a note, whose options work when they are typed.

use springtail_levels::{Error, LevelFile};

use crate::maps::*;
use crate::{assert_noted, options, picture, read_with};

fn read(map: &str, typed: &str) -> Result<LevelFile, Error> {
    read_with("a", map, &options(typed))
}

/// With `given`, a note ends by offering `offer`, and the two together give `expected`.
#[track_caller]
fn assert_cured(map: &str, given: &str, offer: &str, expected: &str) {
    let file = read(map, given).unwrap();
    let notes = file.notes();
    assert!(notes.iter().any(|note| note.ends_with(offer)), "{notes:?}");
    let typed = format!("{given} {}", offer.replace("KIND", "solid"));
    assert_eq!(picture(read(map, &typed)), expected);
}

const WALL: &str = r#"<tile id="0" type="wall"/>"#;

#[test]
fn a_rule_for_a_tile_is_offered_with_the_guesses_that_it_would_end() {
    let layers = [("Ground", "12."), ("Ladders", "..3")];
    let map = drawn(r#"<tile id="1" type="lava"/>"#, &layers, "");
    let offer = "--tile lava=hazard --tile Ground=solid --tile Ladders=ladder";
    assert_cured(&map, "", offer, "#^H");

    let bare = format!(r#"{WALL}<tile id="1">{}</tile>"#, properties("ladder="));
    assert_cured(
        &drawn(&bare, &[("a", "12")], ""),
        "",
        "--tile ladder=ladder",
        "#H",
    );
    let block = format!(
        r#"<tile id="0" type="wall">{}</tile>"#,
        properties("coins:int=3")
    );
    assert_cured(
        &drawn(&block, &[("a", "1")], ""),
        "",
        "--tile coins=coin",
        "o",
    );
}

#[test]
fn a_layer_that_is_left_out_is_noted_though_tiles_have_meanings() {
    let map = drawn(WALL, &[("Main", "1."), ("Bridge", ".2")], "");
    assert_cured(&map, "", "--tile Bridge=KIND", "##");
    let ledge = objects("Ledges", r#"<object x="8" width="8" height="8"/>"#);
    assert_cured(
        &drawn(WALL, &[("Main", "1.")], &ledge),
        "",
        "--tile Ledges=KIND",
        "##",
    );
    let quiet = drawn(WALL, &[("Main", "1."), ("Background", "22")], "");
    assert_eq!(read(&quiet, "").unwrap().notes(), [""; 0]);

    let map = drawn(r#"<tile id="0" type="vine"/>"#, &[("Vine", "12")], "");
    assert_cured(&map, "--tile vine=ladder", "--tile layer:Vine=ladder", "HH");
}

#[test]
fn what_may_be_the_start_or_the_goal_is_offered() {
    let with = |layer, object: &str| drawn(WALL, &[("a", ".. 11")], &objects(layer, object));
    let typed = format!(
        r#"<object x="9" y="8">{}</object>"#,
        properties("type=player")
    );
    for map in [
        with("things", &typed),
        with("Player", r#"<object name="Ada" x="9" y="1"/>"#),
        drawn(
            &format!(r#"{WALL}<tile id="1" type="player"/>"#),
            &[("a", ".2 11")],
            "",
        ),
    ] {
        assert_cured(&map, "", "--start 1,0", ".P ##");
    }
    let map = with("things", r#"<object name="Ada" x="9" y="1"/>"#);
    assert_noted(&read(&map, ""), "--start NAME with one of: \"Ada\"");
    assert_eq!(picture(read(&map, "--start things")), ".P ##");
    assert_cured(
        &with("things", r#"<object type="finish"/>"#),
        "",
        "--tile finish=goal",
        "G. ##",
    );
}

#[test]
fn no_guess_makes_a_floor_of_what_says_that_it_does_not_collide() {
    let off = properties("collides:bool=false");
    let map = drawn(
        &format!(r#"<tile id="1">{off}</tile>"#),
        &[("Ground", "12")],
        "",
    );
    assert_eq!(picture(read(&map, "")), "#.");
    let walls = objects(
        "Walls",
        &format!(r#"{off}<object x="8" width="8" height="8"/>"#),
    );
    let map = drawn("", &[("Ground", "1.")], &walls);
    assert_eq!(picture(read(&map, "")), "#.");
    assert_cured(&map, "", "--tile Walls=solid", "##");
}

#[test]
fn a_floor_that_an_infinite_maps_chunks_cut_short_is_noted() {
    let with = |width: u32| {
        let chunk = r#"<layer><data encoding="csv"><chunk x="0" y="0" width="2" height="1">0,0</chunk></data></layer>"#;
        let floor = objects(
            "Collision",
            &format!(r#"<object width="{width}" height="8"/>"#),
        );
        let map = tmx(9, 9, &(chunk.to_owned() + &floor));
        let file = read(&map.replace("infinite=\"0\"", "infinite=\"1\""), "").unwrap();
        file.notes().iter().any(|note| note.contains("outside"))
    };
    assert_eq!((with(17), with(24)), (false, true));
}
