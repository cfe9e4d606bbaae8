//! The keys for momentum, ported jumps, stairs and forgiving hazards, and the presets that use them.

use springtail::Number;
use springtail::controller::{Buttons, Events, Tuning};
use test_kit::{assert_near, for_every_number};

use crate::play::{FLAT, Play, Room, play, play_both_ways};

for_every_number!(
    a_turn_skids_at_its_own_rate,
    braking_shares_keep_momentum,
    a_run_adds_height_in_proportion,
    a_clamp_cuts_to_a_share_of_the_launch_that_was_made,
    a_side_boost_adds_in_the_held_direction,
    down_falls_faster,
    a_ported_jump_peaks_where_its_stepper_does,
    a_lone_launch_or_gravity_keeps_the_other_keys,
    a_dash_ends_at_its_end_speed,
    stairs_are_walked_up_and_down,
    a_stair_needs_headroom_and_no_more,
    an_inset_forgives_hazards_only,
    summit_matches_the_published_jump,
);

fn a_turn_skids_at_its_own_rate<N: Number>() {
    let play = play_both_ways::<N>(FLAT, "run.turn = 300", "20 right, 10 left");
    assert_near!(play.last().vx, 40.0, 0.01);
}

fn braking_shares_keep_momentum<N: Number>() {
    assert_eq!(
        play::<N>(FLAT, "run.air_braking = 0", "20 right, 20 jump")
            .last()
            .vx,
        90.0
    );
    for (script, vx) in [("6 right", 160.0), ("6", 100.0)] {
        let mut play = Play::<N>::new(FLAT, "run.overspeed_braking = 0.4");
        play.throw(200.0, 0.0);
        assert_near!(play.run(script).vx, vx, 0.01);
    }
}

fn a_run_adds_height_in_proportion<N: Number>() {
    for feel in [
        "",
        "jump.sustain = 0.2, jump.apex_gravity = 0.5",
        "jump.apex_gravity = 0.05",
    ] {
        for (rate, vx) in [20, 60, 240]
            .into_iter()
            .flat_map(|rate| (0..=20).map(move |tenth| (rate, f64::from(tenth) * 5.3)))
        {
            let mut play = Play::<N>::new(
                FLAT,
                &format!("jump.run_bonus = 12, tick_rate = {rate}, {feel}"),
            );
            play.throw(-vx, 0.0);
            play.until(Buttons::JUMP, |frame| frame.grounded);
            assert_near!(
                play.peak(),
                28.0 + 12.0 * (vx / 90.0).min(1.0),
                0.25,
                "{rate} Hz, {feel}"
            );
        }
    }
}

fn a_clamp_cuts_to_a_share_of_the_launch_that_was_made<N: Number>() {
    let play = play::<N>(
        FLAT,
        "jump.run_bonus = 84, jump.release = clamp",
        "20 right, 2 right jump, 1",
    );
    // Four times the height takes twice the launch of 160, and gravity is 457 px/s².
    assert_near!(play.last().vy, -160.0 + 457.3 / 60.0, 0.2);
}

fn a_side_boost_adds_in_the_held_direction<N: Number>() {
    let changes = "jump.side_boost = 40, run.overspeed_braking = 0";
    assert_near!(
        play_both_ways::<N>(FLAT, changes, "20 right, 5 right jump")
            .last()
            .vx,
        130.0,
        0.001
    );
    assert_eq!(play::<N>(FLAT, changes, "5 jump").last().vx, 0.0);
}

fn down_falls_faster<N: Number>() {
    let play = play::<N>("P", "jump.fast_fall = 300", "30 down, 1");
    assert_eq!((play.frames[30].vy, play.last().vy), (300.0, 240.0));
}

fn a_ported_jump_peaks_where_its_stepper_does<N: Number>() {
    // v²/2g is 100, and a stepper of weight β is off by (½ − β)·v·Δ.
    for (stepper, error) in [
        ("explicit", 300.0),
        ("semi-implicit", -300.0),
        ("midpoint", 0.0),
    ] {
        for rate in [30, 60, 144] {
            let changes = format!(
                "jump.launch = 600, jump.gravity = 1800, jump.stepper = {stepper}, tick_rate = {rate}, jump.max_fall = 900"
            );
            let play = play::<N>(FLAT, &changes, &format!("{rate} jump"));
            assert_near!(play.peak(), 100.0 + error / f64::from(rate), 0.005);
            assert_near!(play.frames[rate as usize / 2].vy, 300.0, 0.01);
        }
    }
}

fn a_lone_launch_or_gravity_keeps_the_other_keys<N: Number>() {
    assert_near!(
        play::<N>(FLAT, "jump.gravity = 777", "40 jump").peak(),
        28.008,
        0.008
    );
    assert_near!(
        play::<N>(FLAT, "jump.launch = 200", "21 jump").last().vy,
        0.0,
        0.01
    );
    assert_near!(
        play::<N>("P", "jump.fall_gravity = 600", "6").last().vy,
        60.0,
        0.01
    );
}

fn a_dash_ends_at_its_end_speed<N: Number>() {
    let changes = "dash.speed = 240, dash.end_speed = 160, run.overspeed_braking = 0";
    assert_eq!(
        play_both_ways::<N>(FLAT, changes, "12 right dash")
            .last()
            .vx,
        160.0
    );
    assert_near!(
        play::<N>(FLAT, changes, "12 up right dash").last().vx,
        160.0 / 2f64.sqrt(),
        0.01
    );
}

fn stairs_are_walked_up_and_down<N: Number>() {
    let level = "...........\n....##.....\nP.######...\n###########";
    for speed in [20, 90, 400] {
        let changes = format!("body.step_height = 8, run.speed = {speed}");
        let play = play_both_ways::<N>(level, &changes, "300 right");
        play.assert_always(|frame| frame.grounded && frame.events.is_empty());
        assert_eq!(
            (play.last().x, play.last().y, play.peak()),
            (85.0, 24.0, 16.0)
        );
    }
    assert_eq!(
        play::<N>(level, "body.step_height = 7.9", "60 right")
            .last()
            .x,
        13.0
    );
    let lip = "@platform 16 7.99609375 16 4 0 0 1\nP....\n#####";
    assert_eq!(
        play::<N>(lip, "body.step_height = 0.1", "60 right")
            .last()
            .x,
        37.0
    );
}

fn a_stair_needs_headroom_and_no_more<N: Number>() {
    let level = "#####\n.....\nP.###\n#####";
    let end = |height| {
        play_both_ways::<N>(
            level,
            &format!("body.step_height = 12, body.height = {height}"),
            "60 right",
        )
        .last()
        .x
    };
    assert_eq!((end(8.0), end(8.1)), (37.0, 13.0));
}

fn an_inset_forgives_hazards_only<N: Number>() {
    let first = |symbol, event| {
        let mut play = Play::<N>::new(
            &format!("P.{symbol}.\n####"),
            "body.hurt_inset = 2, run.speed = 6",
        );
        play.until(Buttons::RIGHT, |frame| frame.events.contains(event));
        play.last().x
    };
    assert_near!(first('^', Events::HAZARD), 15.05, 0.06);
    assert_near!(first('o', Events::COIN), 13.05, 0.06);
}

fn summit_matches_the_published_jump<N: Number>() {
    let mut play = Play::<N>::in_room(Room::new(FLAT), &Tuning::SUMMIT);
    let from = play.run("30 right").x;
    play.until(Buttons::RIGHT | Buttons::JUMP, |frame| frame.grounded);
    assert_near!(play.peak(), 26.75, 0.05 * 26.75);
    assert_near!(play.last().x - from, 62.0, 0.05 * 62.0);
}
