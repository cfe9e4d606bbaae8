use std::ops::Range;

use crate::{Desk, Ran, ldtk};

const EASY: &str = "\
.P...............G..
#######...##########";

/// A gap of 8 tiles is near the most that the default tuning clears.
const TIGHT: &str = "\
.P...............G..
#####........#######";

const WALLED: &str = "\
............#.......
............#.......
............#.......
............#.......
............#.......
............#.......
.P..==......#....G..
####################";

fn reach(level: &str, tuning: &str) -> (Desk, Ran) {
    let desk = Desk::with(&[("a.txt", level), ("a.toml", tuning)]);
    let ran =
        desk.run("reach a.txt --tuning a.toml --record a.replay --script a.inputs --svg a.svg");
    (desk, ran)
}

/// The buttons of each tick of the route.
fn route(desk: &Desk) -> Vec<String> {
    let script = desk.read("a.inputs");
    let holds = script
        .lines()
        .map(|line| line.split_once(' ').unwrap_or((line, "")));
    holds
        .flat_map(|(ticks, held)| vec![held.to_owned(); ticks.parse().unwrap()])
        .collect()
}

#[test]
fn a_route_is_a_replay_a_script_and_a_picture_in_every_number_type() {
    let desk = Desk::with(&[("a.txt", EASY)]);
    for number in ["i16f16", "i24f8", "f32"] {
        let line = format!(
            "reach a.txt --number {number} --record a.replay --script a.inputs --svg a.svg"
        );
        let ticks = desk
            .run(&line)
            .expect(0, &["Tightest timing: none"])
            .number_after("reached in ");
        assert_eq!(route(&desk).len(), ticks);
        desk.run("verify a.replay")
            .expect(0, &[&ticks.to_string(), "goal"]);
        desk.run(&format!(
            "run a.txt --number {number} --inputs a.inputs --record b.replay"
        ))
        .expect(0, &["goal"]);
        desk.run("diff a.replay b.replay").expect(0, &[]);
        assert!(desk.read("a.svg").contains("route of the feet"));
    }
}

#[test]
fn the_window_is_the_ticks_on_which_the_jump_works() {
    let (desk, ran) = reach(TIGHT, "");
    let ran = ran.expect(0, &["the jump at tick"]);
    let (first, last) = (ran.number_after("(ticks "), ran.number_after(" to "));
    assert_eq!(ran.window(), last - first + 1);
    // Running right, with a held jump on each tick in turn.
    let works = |tick: &usize| {
        desk.write(
            "b.inputs",
            &format!("{} right\n30 right jump\n90 right", tick - 1),
        );
        desk.run("run a.txt --inputs b.inputs --csv")
            .expect(0, &[])
            .stdout
            .contains("goal")
    };
    let ticks: Range<usize> = 15..40;
    assert_eq!(
        Vec::from_iter(ticks.filter(works)),
        Vec::from_iter(first..=last)
    );
    assert!(desk.read("a.svg").contains("tightest timing"));
}

#[test]
fn a_long_easy_way_is_preferred_to_a_short_tight_one() {
    let level = "\
...H################....
...H....................
...H....................
...H....................
...H....................
...H....................
...H....................
...H....................
...H....P.........G.....
##########........######";
    let (_, short) = reach(&level.replace('H', "."), "");
    let (desk, long) = reach(level, "");
    assert!(short.window() <= 5);
    assert!(long.number_after("reached in ") > 2 * short.number_after("reached in "));
    long.expect(0, &["Tightest timing: none"]);
    assert!(route(&desk).iter().any(|held| held.contains("up")));
}

#[test]
fn a_long_level_gets_a_forgiving_route_too() {
    let level = format!(
        "P{}G\n#{}#",
        "....^^..............".repeat(25),
        "########....########".repeat(25)
    );
    let ran = reach(&level, "").1.expect(0, &[]);
    assert!(ran.number_after("reached in ") > 2600);
    assert!(ran.window() >= 6, "{ran:?}");
}

#[test]
fn no_way_is_kept_apart_from_no_answer() {
    let (desk, ran) = reach(WALLED, "");
    ran.expect(
        1,
        &[
            "trying every state",
            "resolution of 1 px, 30 px/s and 1 tick",
            "column 11",
        ],
    );
    assert!(!desk.has("a.replay") && !desk.has("a.inputs"));
    assert!(desk.read("a.svg").contains("closest to the goal"));

    let states = desk
        .run("reach a.txt --resolution 4")
        .expect(1, &["4 px"])
        .number_after("Of ");
    desk.run(&format!("reach a.txt --resolution 4 --budget {states}"))
        .expect(1, &[]);
    let short = desk.run(&format!(
        "reach a.txt --resolution 4 --budget {}",
        states - 1
    ));
    assert!(
        !short
            .expect(3, &["budget ran out", "--budget"])
            .stdout
            .contains("no way")
    );
}

#[test]
fn a_ledge_of_exactly_the_jumps_height_is_reached_and_no_higher() {
    let level = "......G\n.......\n.....##\n.....##\n.....##\nP....##\n#######";
    reach(level, "jump.height = 32").1.expect(0, &[]);
    reach(level, "jump.height = 31.9").1.expect(1, &[]);
}

#[test]
fn every_move_is_tried() {
    let shaft = "#..G#\n#...#\n#...#\n#...#\n#...#\n#...#\n#...#\n#.P.#\n#####";
    let chasm = "P.............G\n###..........##";
    for (level, tuning, event) in [
        (shaft, "jump.air_jumps = 1", "air-jump"),
        (shaft, "wall.jump_speed = 100", "wall-jump"),
        (chasm, "dash.speed = 240", "dash"),
        ("#P#\n#=#\n#.#\n#G#\n###", "", "drop"),
        ("#P#\n#H#\n#H#\n#G#\n###", "", "grab"),
        (
            "....G\n.../#\n../##\nP/###\n#####",
            "jump.height = 1",
            "goal",
        ),
        (
            "@platform 72 8 16 8 -48 0 2 one-way\nP................G\n###.............##",
            "",
            "land",
        ),
        (
            "P.....G\n###.###",
            "run.speed = 12\njump.time_up = 1\ntick_rate = 240",
            "jump",
        ),
        ("P.......G\n###...###", "tick_rate = 20", "jump"),
    ] {
        let (desk, ran) = reach(level, tuning);
        ran.expect(0, &[]);
        desk.run("run a.txt --tuning a.toml --inputs a.inputs --csv")
            .expect(0, &[event, "goal"]);
    }
    for level in [shaft, chasm] {
        reach(level, "").1.expect(1, &[]);
    }
}

#[test]
fn a_table_shows_which_levels_a_tuning_broke() {
    let desk = Desk::with(&[
        ("easy.txt", EASY),
        ("tight.txt", TIGHT),
        ("slow.toml", "run.speed = 70"),
    ]);
    desk.run("reach easy.txt tight.txt")
        .expect(0, &["reached in 2 of 2"]);
    let ran = desk
        .run("reach easy.txt tight.txt --tuning slow.toml")
        .expect(1, &["1 of 2", "1 px"]);
    let rows: Vec<_> = ran.stdout.lines().collect();
    assert!(
        rows[1].starts_with("easy.txt   reached") && rows[2].starts_with("tight.txt  no way"),
        "{ran:?}"
    );
    desk.run("reach easy.txt tight.txt --budget 5")
        .expect(3, &["unknown"]);
    let ran = desk.run("reach gone.txt easy.txt").expect(2, &["gone.txt"]);
    assert!(ran.stdout.contains("gone.txt  error") && ran.stdout.contains("easy.txt  reached"));
    desk.run("reach easy.txt tight.txt --record a.replay")
        .expect(2, &["one level"]);

    desk.write(
        "a.ldtk",
        &ldtk(&[("Hall", "0,2"), ("Pit", "0,3,3,3,3,3,3,3,3,3,3,2")]),
    );
    let rows = [
        "level,result,ticks,window,states,detail\n",
        "a.ldtk:Hall,reached,",
        "a.ldtk:Pit,no way,",
    ];
    desk.run("reach a.ldtk --all-levels --csv").expect(1, &rows);
}

#[test]
fn what_it_needs_is_named() {
    reach("..G\n###", "").1.expect(2, &["a.txt", "start"]);
    reach("P..\n###", "").1.expect(2, &["a.txt", "no goal"]);
    reach(EASY, "jump.hieght = 3")
        .1
        .expect(2, &["a.toml: line 1", "jump.height"]);
    let desk = Desk::with(&[("a.txt", EASY)]);
    desk.run("reach a.txt --record a.txt")
        .expect(2, &["another name"]);
    desk.run("reach a.txt --budget 0").expect(2, &["--budget"]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs util-linux's script, for a terminal"]
fn progress_shows_only_on_a_terminal() {
    let desk = Desk::with(&[("a.txt", WALLED)]);
    assert_eq!(desk.run("reach a.txt").stderr, "");
    let line = format!(
        "stty cols 100 rows 24; TERM=xterm '{}' reach a.txt",
        crate::SPRINGTAIL
    );
    desk.tool("script", &["-qec", &line, "/dev/null"])
        .expect(1, &["of 4,000,000 states"]);
}

#[test]
fn a_goal_that_solids_cut_off_is_refused_with_no_search() {
    let open = ".".repeat(197);
    let large = format!(
        "@platform 40 200 16 8 90 0 3\n@platform 300 180 16 8 0 -70 2.3\n{}{open}###\nP{}#G#\n{}",
        format!("{open}...\n").repeat(27),
        &open[1..],
        "#".repeat(200)
    );
    let low_door = "######\n...#..\n.P...G\n######";
    let platform_door = "@platform 24 8 8 8 0 0 1\n#####\n.P..G\n#####";
    let alpine = "preset = 'alpine'";
    for (level, tuning) in [
        (".P....###\n......#G#\n#########", alpine),
        (&large, alpine),
        (low_door, alpine),
        (platform_door, ""),
    ] {
        let (desk, ran) = reach(level, tuning);
        ran.expect(1, &["no way", "solids cut it off"]);
        assert!(desk.read("a.svg").contains("joined to the start"));
        desk.run("reach a.txt --tuning a.toml --csv")
            .expect(1, &[",no way,,,0,"]);
    }
    reach(low_door, "").1.expect(0, &[]);
}

/// A project that was read again for each level would be empty the second time.
#[cfg(unix)]
#[test]
fn all_levels_come_from_one_reading_of_the_project() {
    let names = Vec::from_iter((0..100).map(|number| format!("Level_{number}")));
    let levels = Vec::from_iter(names.iter().map(|name| (name.as_str(), "0,2")));
    let desk = Desk::with(&[("a.ldtk", &ldtk(&levels)), ("none.ldtk", &ldtk(&[]))]);
    let line = "cat a.ldtk | \"$0\" reach /dev/stdin --all-levels";
    desk.tool("sh", &["-c", line, crate::SPRINGTAIL])
        .expect(0, &["Level_99", "100 of 100"]);
    desk.run("reach none.ldtk --all-levels")
        .expect(2, &["no levels"]);
}
