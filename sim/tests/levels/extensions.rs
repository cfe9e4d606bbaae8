//! `reach` with materials, and with the tuning keys that change how far the player gets.

use crate::Desk;

/// Whether the coarsest search finds no way. It is quick, and enough for a control.
fn is_closed(level: &str, tuning: &str) -> bool {
    let desk = Desk::with(&[("a.txt", level), ("a.toml", tuning)]);
    desk.run("reach a.txt --tuning a.toml --resolution 4")
        .status
        == 1
}

/// The exit status of `reach`, after checking that any route's script and replay get to the goal.
fn status(level: &str, tuning: &str) -> i32 {
    let desk = Desk::with(&[("a.txt", level), ("a.toml", tuning)]);
    let ran = desk.run("reach a.txt --tuning a.toml --script a.inputs --record a.replay");
    if ran.status == 0 {
        desk.run("verify a.replay").expect(0, &["goal"]);
        desk.run("run a.txt --tuning a.toml --inputs a.inputs")
            .expect(0, &["ended by goal"]);
    }
    ran.status
}

/// The rows of a level, given between spaces.
fn rows(text: &str) -> String {
    text.replace(' ', "\n")
}

/// A goal on a ledge this many tiles high, with a floor of `floor` before it.
fn ledge(tiles: usize, floor: &str) -> String {
    let air = ".".repeat(floor.len());
    let wall = format!("{air}#\n").repeat(tiles - 1);
    format!("{air}G\n{air}.\n{wall}P{}#\n{floor}#", &air[1..])
}

#[test]
fn each_material_opens_a_way_that_is_closed_without_it() {
    let chasm = rows("xxxxxxxxxxxxxxx xxxxxxxxxxxxxxx Pxxxxxxxxxxxxx# ##xxxxxxxxxxxG#");
    for (kind, properties, level) in [
        ("solid", "bounce=64", ledge(8, "##x#")),
        (
            "solid",
            "conveyor=90",
            rows("P...............G xxx............##"),
        ),
        ("empty", "wind=90,0", chasm.clone()),
        ("empty", "max_fall=10", chasm.clone()),
        ("empty", "gravity=0.2", chasm),
        (
            "empty",
            "wind=0,-300",
            rows("..G .x# .x# .x# .x# .x# Px# ###"),
        ),
        (
            "empty",
            "gravity=0",
            rows("################ PxxxxxxxxxxxxxxG #^^^^^^^^^^^^^^#"),
        ),
    ] {
        let with = |properties| format!("@define x {kind} {properties}\n{level}");
        assert_eq!(status(&with(properties), ""), 0, "{properties}");
        assert!(is_closed(&with("id=1"), ""), "{properties}");
    }
}

#[test]
fn each_key_opens_a_way_that_is_closed_without_it() {
    let chasm = rows("P.............G ###..........##");
    let short_dash =
        "dash.speed = 240\ndash.time = 0.02\nrun.overspeed_braking = 0\njump.coyote = 0";
    for (base, key, level) in [
        ("", "jump.run_bonus = 12", ledge(5, "######")),
        ("", "jump.launch = 280", ledge(6, "###")),
        ("jump.launch = 160", "jump.gravity = 260", ledge(6, "###")),
        ("", "jump.fall_gravity = 150", chasm.clone()),
        ("", "jump.fast_fall = 20", chasm.clone()),
        ("run.air_braking = 0", "jump.side_boost = 70", chasm),
        (
            short_dash,
            "dash.end_speed = 240",
            rows("P.................G ###..............##"),
        ),
        (
            "jump.height = 1",
            "body.step_height = 8",
            rows("...G ..## P### ####"),
        ),
        (
            "body.height = 9",
            "body.hurt_inset = 2",
            rows("#### .^^. P..G ####"),
        ),
    ] {
        assert_eq!(status(&level, &format!("{base}\n{key}")), 0, "{key}");
        assert!(is_closed(&level, base), "{key}");
    }
}

#[test]
fn a_spring_reaches_its_own_height_and_no_higher() {
    let level = |height| format!("@define s solid bounce={height}\n{}", ledge(8, "##s#"));
    assert_eq!([status(&level(64.0), ""), status(&level(63.9), "")], [0, 1]);
}

/// Each script backs away from the edge for a run-up to full speed, which the search must not
/// merge with the slower states on the same ground.
#[test]
fn a_run_up_is_found_where_speed_builds_slowly() {
    for (grip, tuning, gap, script) in [
        // With control in the air, hopping would build the speed too.
        (
            0.05,
            "run.air_control = 0",
            8,
            "400 left\n185 right\n90 right jump",
        ),
        (
            1.0,
            "preset = 'momentum'",
            12,
            "400 left\n132 right\n90 right jump",
        ),
    ] {
        let (runway, gap) = ("i".repeat(24), ".".repeat(gap));
        let air = ".".repeat(23);
        let level = format!("@define i solid grip={grip}\n{air}P{gap}....G\n{runway}{gap}#####");
        let desk = Desk::with(&[("a.txt", &level), ("a.toml", tuning), ("a.inputs", script)]);
        desk.run("run a.txt --tuning a.toml --inputs a.inputs")
            .expect(0, &["ended by goal"]);
        assert_eq!(status(&level, tuning), 0, "{tuning}");
    }
}

#[test]
fn an_endless_flight_does_not_keep_the_search_from_its_answer() {
    for properties in ["gravity=0", "wind=0,-300"] {
        let level = format!(
            "@define x empty {properties}\n{}",
            rows("G. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. Px ##")
        );
        assert!(is_closed(&level, ""), "{properties}");
    }
}
