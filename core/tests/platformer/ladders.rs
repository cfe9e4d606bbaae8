//! Ladders.

use springtail::Number;
use springtail::controller::{Buttons, Events};
use test_kit::{assert_near, for_every_number};

use crate::play::{Play, TWO_STEPS, play, play_both_ways};

for_every_number!(
    up_climbs_at_half_the_run_speed_and_stands_on_top,
    down_takes_hold_from_the_top_and_ends_on_the_floor,
    falling_on_to_a_ladder_holding_down_climbs_down_it,
    up_takes_hold_in_the_air_and_hangs_still,
    a_ladder_is_ignored_unless_asked_for,
    jump_lets_go,
    down_with_jump_drops_off,
    stepping_off_the_side_lets_go,
    a_ladder_passes_through_one_way_platforms,
    an_off_centre_body_is_drawn_into_a_shaft,
    a_ceiling_stops_a_climb_quietly,
);

const LADDER: &str = "
    ....
    .H..
    .H..
    .H..
    PH..
    ####";

fn at_the_foot<N: Number>(changes: &str) -> Play<N> {
    let mut play = Play::new(LADDER, changes);
    play.place(12.0, 40.0);
    play.run("1");
    play
}

fn up_climbs_at_half_the_run_speed_and_stands_on_top<N: Number>() {
    let mut play = at_the_foot::<N>("");
    assert_eq!(play.run("1 up").events, Events::GRAB);
    let climbing = play.run("19 up");
    assert_eq!(
        (climbing.y, climbing.vy, climbing.climbing),
        (25.0, -45.0, true)
    );
    let top = play.run("60 up");
    assert_eq!(
        (top.y, top.grounded, top.climbing, play.peak()),
        (8.0, true, false, 32.0)
    );
    assert_eq!(play.run("1 jump").events, Events::JUMP);
    assert_eq!(
        at_the_foot::<N>("ladder.speed_ratio = 1").run("5 up").vy,
        -90.0
    );
}

fn down_takes_hold_from_the_top_and_ends_on_the_floor<N: Number>() {
    let mut play = Play::<N>::new(".P.\n#H#\n.H.\n###", "");
    assert!(play.last().grounded);
    let climbing = play.run("4 down");
    assert_eq!((climbing.y, climbing.climbing), (11.0, true));
    let end = play.run("60 down");
    assert_eq!((end.y, end.grounded, end.climbing), (24.0, true, false));
    assert_eq!(play.ticks_with(Events::GRAB), [1]);
}

fn falling_on_to_a_ladder_holding_down_climbs_down_it<N: Number>() {
    let play = play::<N>("P\n.\n.\nH\nH\nH\n#", "", "70 down");
    let on_ladder = play
        .frames
        .iter()
        .filter(|frame| frame.y > 24.0 && frame.y < 48.0);
    assert!(
        on_ladder
            .clone()
            .all(|frame| frame.climbing && frame.vy == 45.0)
    );
    assert_eq!((on_ladder.count(), play.last().y), (31, 48.0));
}

fn up_takes_hold_in_the_air_and_hangs_still<N: Number>() {
    let mut play = at_the_foot::<N>("jump.air_jumps = 1");
    let held = play.run("3 jump, 1, 1 jump, 1 up jump, 1");
    assert!(held.climbing && held.vy == 0.0);
    assert_eq!(play.run("100"), held);
    assert_eq!(play.run("1 jump, 1, 1 jump").events, Events::AIR_JUMP);
}

fn a_ladder_is_ignored_unless_asked_for<N: Number>() {
    for script in ["30 right", "30 right down", "30 right up down"] {
        let play = play_both_ways::<N>(LADDER, "", script);
        play.assert_always(|frame| frame.grounded && !frame.climbing);
        assert_eq!(play.last().x, 29.0);
    }
}

fn jump_lets_go<N: Number>() {
    let mut play = at_the_foot::<N>("");
    let start = play.run("2 up").y;
    assert_eq!(play.run("1 up jump").events, Events::JUMP);
    // Up is still held, and takes hold again only at the peak.
    let peak = play.run("20 up jump");
    assert!(!peak.climbing && start - peak.y >= 28.0);
    assert!(play.run("1 up jump").climbing);
}

fn down_with_jump_drops_off<N: Number>() {
    let mut play = at_the_foot::<N>("");
    assert_eq!(play.run("30 up, 1 down jump").events, Events::DROP);
    play.until(Buttons::DOWN, |frame| frame.grounded);
    assert_eq!(play.ticks_with(Events::GRAB).len(), 1);
}

fn stepping_off_the_side_lets_go<N: Number>() {
    let mut play = at_the_foot::<N>("");
    play.run("30 up");
    play.until(Buttons::RIGHT, |frame| !frame.climbing);
    assert_near!(play.last().x, 19.5, TWO_STEPS);
    assert_eq!(play.run("2, 1 jump").events, Events::JUMP);
}

fn a_ladder_passes_through_one_way_platforms<N: Number>() {
    for middle in ["=H=", "==="] {
        let level = format!(".P.\n===\n.H.\n{middle}\n.H.\n===\n...");
        for body in ["body.height = 3", "body.width = 12"] {
            let play = play_both_ways::<N>(&level, body, "60 down, 60 up");
            assert!(
                play.frames[1..42].iter().all(|frame| frame.climbing),
                "{middle} {body}"
            );
            assert_eq!((play.frames[60].y, play.frames[60].grounded), (40.0, true));
            assert_eq!((play.last().y, play.last().grounded), (8.0, true));
        }
    }
}

fn an_off_centre_body_is_drawn_into_a_shaft<N: Number>() {
    let level = "P..\n#H#\n#H#\n.H.\n###";
    let play = play_both_ways::<N>(
        level,
        "body.width = 8",
        "4 right, 9, 60 down, 4 right, 9, 60 up",
    );
    assert!(play.frames[13].x < 10.0 && play.frames[86].x > 14.0);
    assert_eq!((play.frames[73].x, play.frames[73].y), (12.0, 32.0));
    assert_eq!((play.last().x, play.last().y), (12.0, 8.0));
}

fn a_ceiling_stops_a_climb_quietly<N: Number>() {
    let play = play::<N>("##\n.H\nPH\n##", "", "10 right, 60 up");
    assert!(play.last().y == 16.0 && play.last().climbing && !play.saw(Events::BONK));
}
