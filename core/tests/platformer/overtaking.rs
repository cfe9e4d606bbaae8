//! Floors that push a rising body, speeds that must not outlive a platform, and near crushes.

use springtail::Number;
use springtail::controller::{Buttons, Events};
use test_kit::{assert_near, for_every_number};

use crate::play::{FLAT, Play, play, play_both_ways};

for_every_number!(
    a_slope_that_overtakes_a_jump_lands_it,
    a_slower_slope_adds_no_height,
    a_lift_that_overtakes_a_jump_lands_it,
    a_lift_that_overtakes_a_climber_carries_it,
    a_throw_from_a_lift_takes_off,
    a_tap_on_a_lift_is_the_tap_on_the_ground,
    the_frame_ends_at_the_top_fall_speed,
    a_climber_does_not_drift,
    a_teleported_rider_falls_straight,
    a_platform_that_ends_level_with_the_feet_does_not_crush,
    a_corner_that_comes_down_pushes_aside,
);

/// A 45° hill that starts at x = 48, twelve tiles high.
fn hill() -> String {
    let row = |run: usize| format!("{}/{}\n", ".".repeat(run), "#".repeat(23 - run));
    let slope: String = (7..18).rev().map(row).collect();
    format!("{slope}.P..../{}\n{}", "#".repeat(17), "#".repeat(24))
}

fn a_slope_that_overtakes_a_jump_lands_it<N: Number>() {
    let play = play_both_ways::<N>(&hill(), "run.speed = 180", "30 right, 20 right jump");
    let landing = play.ticks_with(Events::LAND)[0];
    assert_eq!(play.ticks_with(Events::JUMP), [31]);
    assert!(landing > 31 && play.frames[30].y - play.frames[landing].y < 34.0);
    assert!(play.frames[landing..].iter().all(|frame| frame.grounded));
}

fn a_slower_slope_adds_no_height<N: Number>() {
    // Wherever it takes off, it is never above its own arc until it lands.
    let arc = play::<N>(FLAT, "", "30 jump");
    for run_up in 10..30 {
        let script = format!("{run_up} right, 30 right jump");
        let play = play_both_ways::<N>(&hill(), "run.speed = 130", &script);
        let flight = &play.frames[run_up + 1..play.ticks_with(Events::LAND)[0]];
        for (frame, own) in flight.iter().zip(&arc.frames[1..]) {
            assert_near!(frame.y - flight[0].y, own.y - arc.frames[1].y, 0.01);
        }
    }
}

const SHAFT: &str = "...\n...\n...\n...\n...\n...\n...\n...\n.P.\n===\n...\n...";

fn a_lift_that_overtakes_a_jump_lands_it<N: Number>() {
    let arc = play::<N>(SHAFT, "", "40 jump");
    for (kind, depth) in ["", " one-way"]
        .into_iter()
        .flat_map(|kind| (3..20).map(move |depth| (kind, depth)))
    {
        let level = format!("@platform 0 {} 24 8 0 -150 1{kind}\n{SHAFT}", 72 + depth);
        let mut play = Play::<N>::new(&level, "");
        let landing = play.until(Buttons::JUMP, |frame| frame.grounded);
        let lift = |tick: usize| f64::from(72 + depth) - 2.5 * tick as f64;
        let overtakes = (2..).find(|&tick| lift(tick) < arc.frames[tick].y);
        assert_eq!(Some(landing), overtakes, "{level}");
        assert_eq!(
            (play.last().y, play.last().events),
            (lift(landing), Events::LAND)
        );
        // The next press is not swallowed.
        assert_eq!(play.run("1, 1 jump").events, Events::JUMP);
    }
}

fn a_lift_that_overtakes_a_climber_carries_it<N: Number>() {
    let level = format!("@platform 0 84 8 4 0 -60 0.5\n{}P\nH", "H\n".repeat(9));
    let mut play = Play::<N>::new(&level, "");
    play.until(Buttons::UP, |frame| frame.grounded);
    for _ in 0..15 {
        let frame = play.tick(Buttons::UP);
        assert_eq!((frame.y, frame.grounded), (play.platform(0).1, true));
    }
}

fn a_throw_from_a_lift_takes_off<N: Number>() {
    let mut play = play::<N>(&format!("@platform 0 72 24 8 0 -120 1\n{SHAFT}"), "", "5");
    play.throw(0.0, -60.0);
    assert!(!play.tick(Buttons::NONE).grounded);
    assert_eq!(play.tick(Buttons::NONE).events, Events::LAND);
}

fn a_tap_on_a_lift_is_the_tap_on_the_ground<N: Number>() {
    let script = "5, 1 jump, 10, 1 jump, 20";
    let still = play::<N>(SHAFT, "", script);
    let lift = play::<N>(
        &format!("@platform 0 72 24 8 0 -120 1\n{SHAFT}"),
        "",
        script,
    );
    for (tick, (seen, expected)) in lift.frames.iter().zip(&still.frames).enumerate() {
        assert_eq!(seen.y + 2.0 * tick as f64, expected.y);
        assert_eq!(
            (seen.events, seen.refusal),
            (expected.events, expected.refusal)
        );
    }
    assert_eq!(lift.ticks_with(Events::LAND), [25]);
    assert!(lift.frames[17].refusal.is_some() && (8.9..9.1).contains(&still.peak()));
}

fn the_frame_ends_at_the_top_fall_speed<N: Number>() {
    let level = "@platform 0 8 8 4 0 -120 1\nP.....";
    let play = play_both_ways::<N>(level, "", "60 right");
    let left = play
        .frames
        .iter()
        .position(|frame| !frame.grounded)
        .unwrap();
    assert!(play.frames[left].vy < -100.0);
    // No jolt as the frame is forgotten, and then the top speed is the world's.
    for pair in play.frames[left..].windows(2) {
        assert!((0.0..15.0).contains(&(pair[1].vy - pair[0].vy)), "{pair:?}");
    }
    assert_eq!(play.last().vy, 240.0);
}

fn a_climber_does_not_drift<N: Number>() {
    let rungs = |count| "...H..........\n".repeat(count);
    let level = format!("@platform 0 48 64 4 40 0 2\n{}##############", rungs(9));
    let mut room = crate::play::Room::new(&level);
    room.start = (3, 3);
    let mut play = Play::<N>::in_room(room, &crate::play::tuned(""));
    let hanging = play.run("1 up, 24 down, 20 up");
    assert_eq!(play.run("60").x, hanging.x);
    assert!(play.last().climbing && play.last().vx == 0.0);
    assert_near!(hanging.x, 28.0, 1.1);
    assert_near!(hanging.y, 33.0, 0.01);
}

fn a_teleported_rider_falls_straight<N: Number>() {
    let mut play = play::<N>("@platform 0 8 8 4 60 0 1\nP.............", "", "10");
    play.place(40.0, -100.0);
    assert_eq!(play.run("60").x, 40.0);
}

fn a_platform_that_ends_level_with_the_feet_does_not_crush<N: Number>() {
    let row = "..........\n";
    let level = format!(
        "@platform 40 16 8 8 32 48 0.5\n{row}{row}.........P\n{}##########",
        row.repeat(4)
    );
    assert!(!play_both_ways::<N>(&level, "", "25").saw(Events::CRUSH));
}

fn a_corner_that_comes_down_pushes_aside<N: Number>() {
    // On tick 5 the corner goes from beside and above the head to 1 px into it.
    let level = "@platform 0 -1 8 8 20 20 0.167\n.....\n.....\n..P..\n#####";
    let play = play_both_ways::<N>(level, "", "6");
    assert!(!play.saw(Events::CRUSH));
    assert_eq!(play.last().x - 3.0, play.platform(0).0 + 8.0);
}
