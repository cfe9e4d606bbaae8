//! The arc of a jump, and its cut.

use springtail::controller::{Buttons, Events, Field, Tuning};
use springtail::{Decimal, Number};
use test_kit::{assert_near, for_every_number};

use crate::play::{FLAT, Play, Room, TWO_STEPS, play, play_both_ways, tuned};

for_every_number!(
    a_held_jump_peaks_at_its_height_at_every_rate,
    extreme_jumps_peak_at_their_height_too,
    presets_peak_at_their_height,
    the_arc_is_a_parabola_up_and_a_steeper_one_down,
    a_ledge_of_exactly_that_height_is_reached,
    a_jump_needs_a_new_press_and_moves_at_once,
    each_release_cuts_by_its_formula,
    a_cut_happens_once_and_never_in_a_fall,
    the_fall_has_a_top_speed,
    sustain_keeps_the_launch_speed_while_held,
    apex_gravity_applies_only_while_held,
);

/// Checks the height, and that the last tick of the rise is the one asked for.
#[track_caller]
fn assert_exact_jump<N: Number>(tuning: &Tuning) {
    let value = |field| tuning.get(field).as_f64();
    let rate = value(Field::TickRate) as i64;
    let ticks = ((tuning.get(Field::JumpTimeUp).millionths() * rate + 500_000) / 1_000_000).max(1);
    let mut play = Play::<N>::in_room(Room::new(".P.\n###"), tuning);
    let top = play.until(Buttons::JUMP, |frame| frame.vy >= 0.0);
    play.run("3 jump");
    let excess = play.peak() - value(Field::JumpHeight);
    assert!(
        (0.0..=1.0 / 64.0).contains(&excess),
        "{excess} too high: {tuning:?}"
    );
    assert_eq!(
        (top as i64, 8.0 - play.frames[top].y),
        (ticks, play.peak()),
        "{tuning:?}"
    );
}

fn a_held_jump_peaks_at_its_height_at_every_rate<N: Number>() {
    let assists = [
        "",
        "jump.height = 32",
        "jump.height = 17.37, jump.time_up = 0.41, jump.release = gravity",
        "jump.sustain = 0.2",
        "jump.sustain = 0.349",
        "jump.apex_gravity = 0.5",
        "jump.apex_gravity = 0.05, jump.apex_speed = 1000",
        "jump.sustain = 0.1, jump.apex_gravity = 0.3, jump.apex_speed = 60, jump.air_jumps = 2",
        "jump.height = 200, jump.time_up = 1.5, jump.sustain = 0.5, jump.apex_gravity = 0.7",
    ];
    for changes in assists {
        for rate in 20..=240 {
            assert_exact_jump::<N>(&tuned(changes).with(Field::TickRate, Decimal::from_int(rate)));
        }
    }
}

fn extreme_jumps_peak_at_their_height_too<N: Number>() {
    for rate in [20, 60, 144, 240] {
        for (height, seconds) in [
            (0.5, 0.001),
            (1.0, 1.0),
            (100.0, 0.05),
            (2000.0, 0.7),
            (999.9, 5.0),
        ] {
            let changes =
                format!("tick_rate = {rate}, jump.height = {height}, jump.time_up = {seconds}");
            assert_exact_jump::<N>(&tuned(&changes));
        }
    }
}

fn presets_peak_at_their_height<N: Number>() {
    for (_, preset) in Tuning::PRESETS {
        assert_exact_jump::<N>(preset);
    }
    // Celeste's published figures: a launch of 105 px/s, and about 7 px for a tap.
    let mut tap = Play::<N>::in_room(Room::new(FLAT), &Tuning::ALPINE);
    assert!((tap.run("1 jump").vy + 105.0).abs() < 5.0);
    tap.run("30");
    assert!((6.5..8.5).contains(&tap.peak()));
}

fn the_arc_is_a_parabola_up_and_a_steeper_one_down<N: Number>() {
    let play = play::<N>(FLAT, "", "40 jump");
    for (tick, frame) in play.frames.iter().enumerate().take(37) {
        let from_peak = (tick as f64 - 21.0) / if tick < 21 { 21.0 } else { 15.0 };
        assert_near!(
            8.0 - frame.y,
            28.0 * (1.0 - from_peak * from_peak),
            1.0 / 64.0
        );
    }
    assert_eq!(play.ticks_with(Events::LAND), [36]);
}

fn a_ledge_of_exactly_that_height_is_reached<N: Number>() {
    let level = ".#\n.#\n.#\nP#\n##";
    for rate in [20, 30, 60, 120, 240] {
        for (height, y) in [(32.0, 0.0), (31.98, 32.0)] {
            let changes =
                format!("tick_rate = {rate}, jump.height = {height}, run.acceleration = 100");
            let script = format!("{rate} right, {rate} right jump");
            assert_eq!(
                play_both_ways::<N>(level, &changes, &script).last().y,
                y,
                "{changes}"
            );
        }
    }
}

fn a_jump_needs_a_new_press_and_moves_at_once<N: Number>() {
    let play = play::<N>(FLAT, "", "100 jump, 1, 1 jump");
    assert_eq!(play.ticks_with(Events::JUMP), [1, 102]);
    assert!(play.frames[1].y < 8.0 && !play.frames[1].grounded);
}

fn each_release_cuts_by_its_formula<N: Number>() {
    // Launch 600 under gravity 1800, and under 7200 in the fall.
    let arc = "jump.height = 100, jump.time_up = 0.3333, jump.time_down = 0.1667";
    let peaks = [
        ("scale", [63.25, 88.0]),
        ("clamp", [76.0, 100.0]),
        ("gravity", [63.25, 88.0]),
        ("none", [100.0, 100.0]),
    ];
    for (release, peaks) in peaks {
        for (held, peak) in [6, 12].into_iter().zip(peaks) {
            let play = play::<N>(
                FLAT,
                &format!("{arc}, jump.release = {release}"),
                &format!("{held} jump, 40"),
            );
            // The true peak may fall between two ticks: by 7200 / 2 / 120² at most.
            assert!(
                (-0.26..0.02).contains(&(play.peak() - peak)),
                "{release}: {}",
                play.peak()
            );
        }
    }
}

fn a_cut_happens_once_and_never_in_a_fall<N: Number>() {
    let once = play::<N>(FLAT, "jump.buffer = 0", "3 jump, 40");
    let twice = play::<N>(FLAT, "jump.buffer = 0", "3 jump, 1, 1 jump, 38");
    assert_eq!(once.peak(), twice.peak());
    let (held, late) = (
        play::<N>(FLAT, "", "40 jump"),
        play::<N>(FLAT, "", "25 jump, 15"),
    );
    assert_eq!(held.frames, late.frames);
}

fn the_fall_has_a_top_speed<N: Number>() {
    let play = play::<N>("P\n.", "jump.max_fall = 100", "60");
    play.assert_always(|frame| frame.vy <= 100.0);
    assert_eq!(play.last().vy, 100.0);
    assert_near!(play.frames[60].y - play.frames[30].y, 50.0, TWO_STEPS);
}

fn sustain_keeps_the_launch_speed_while_held<N: Number>() {
    let changes = "jump.sustain = 0.2, jump.release = none";
    let held = play::<N>(FLAT, changes, "13 jump");
    let launch = held.frames[1].vy;
    // 28 px = launch × (0.2 s + 0.15 s / 2).
    assert!((launch + 28.0 / 0.275).abs() < 0.1);
    assert!(held.frames[12].vy == launch && held.frames[13].vy > launch);
    let released = play::<N>(FLAT, changes, "4 jump, 1, 1 jump");
    assert!(released.frames[6].vy > released.frames[5].vy && released.frames[5].vy > launch);
}

fn apex_gravity_applies_only_while_held<N: Number>() {
    let changes = "jump.apex_gravity = 0.5, jump.release = none";
    let gain = |play: &Play<N>, tick: usize| play.frames[tick + 1].vy - play.frames[tick].vy;
    let (held, released) = (
        play::<N>(FLAT, changes, "40 jump"),
        play::<N>(FLAT, changes, "15 jump, 25"),
    );
    assert_near!(gain(&held, 19) * 2.0, gain(&held, 2), TWO_STEPS);
    assert_near!(gain(&held, 22) * 2.0, gain(&held, 30), TWO_STEPS);
    assert_near!(gain(&released, 16), gain(&held, 2), TWO_STEPS);
    let light = (1..21).filter(|&tick| gain(&held, tick) < 0.75 * gain(&held, 2));
    assert!(
        light
            .map(|tick| -held.frames[tick].vy)
            .all(|speed| speed <= 40.0)
    );
}
