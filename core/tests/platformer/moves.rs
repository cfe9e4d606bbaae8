//! Running, wall moves, the dash, and moves that a game adds.

use springtail::Number;
use springtail::collision::Side;
use springtail::controller::{Buttons, Events, Refusal};
use test_kit::{assert_near, for_every_number};

use crate::play::{FLAT, Play, TWO_STEPS, play, play_both_ways, vector};

for_every_number!(
    running_follows_its_accelerations_at_any_rate,
    left_and_right_go_the_same_distance_and_stop,
    left_with_right_is_neither,
    air_control_scales_steering,
    wall_moves_and_the_dash_are_off_by_default,
    pushing_into_a_wall_slows_a_fall,
    a_wall_jump_goes_away_and_locks_steering,
    a_wall_jump_needs_a_wall_within_reach,
    a_slope_is_not_a_wall,
    a_dash_is_straight_and_of_its_length,
    a_dash_is_refused_with_a_reason,
    a_jump_out_of_a_dash_keeps_its_speed,
    a_bounce_is_not_cut_and_gives_no_coyote_time,
    a_knock_cannot_be_steered_out_of,
    a_teleport_into_a_solid_is_a_crush,
);

fn running_follows_its_accelerations_at_any_rate<N: Number>() {
    for rate in [20, 60, 240] {
        let changes = format!(
            "tick_rate = {rate}, run.speed = 100, run.acceleration = 400, run.deceleration = 1000"
        );
        let mut play = play_both_ways::<N>(FLAT, &changes, &format!("{rate} right"));
        // A quarter of a second at half speed on average, and then at full speed.
        assert_eq!(play.last().vx, 100.0);
        assert_near!(play.last().x - 244.0, 12.5 + 75.0, TWO_STEPS);
        assert_near!(
            play.run(&format!("{rate}")).x - 244.0,
            87.5 + 5.0,
            TWO_STEPS
        );
    }
}

fn left_and_right_go_the_same_distance_and_stop<N: Number>() {
    let right = play::<N>(FLAT, "run.speed = 77.7", "23 right, 30");
    let left = play::<N>(FLAT, "run.speed = 77.7", "23 left, 30");
    assert_eq!(right.last().x - 244.0, 244.0 - left.last().x);
    for play in [left, right] {
        assert!(play.last().vx == 0.0 && play.last().x != 244.0);
        assert_eq!(play.frames[30], play.last());
    }
}

fn left_with_right_is_neither<N: Number>() {
    assert_eq!(
        play::<N>(FLAT, "", "10 right, 20 left right").frames,
        play::<N>(FLAT, "", "10 right, 20").frames
    );
}

fn air_control_scales_steering<N: Number>() {
    assert_near!(play::<N>(FLAT, "", "3 right").last().vx, 50.0, TWO_STEPS);
    assert_near!(
        play::<N>(FLAT, "", "1 jump, 3 right jump").last().vx,
        32.5,
        TWO_STEPS
    );
    assert_eq!(
        play::<N>(FLAT, "run.air_control = 0", "10 right, 9 left jump")
            .last()
            .vx,
        90.0
    );
}

fn shaft() -> String {
    format!("...P#\n{}#####", "....#\n".repeat(30))
}

fn wall_moves_and_the_dash_are_off_by_default<N: Number>() {
    let mut play = play::<N>(&shaft(), "", "20 right");
    assert_eq!(play.last().vy, 240.0);
    assert_eq!(play.run("1 right jump").refusal, Some(Refusal::InTheAir));
    assert_eq!(play.run("1 right dash").refusal, Some(Refusal::DashOff));
}

fn pushing_into_a_wall_slows_a_fall<N: Number>() {
    for rate in [60, 240] {
        let changes = format!("wall.slide_speed = 30, run.acceleration = 100, tick_rate = {rate}");
        let mut play = play_both_ways::<N>(&shaft(), &changes, &format!("{} right", rate / 2));
        for _ in 0..rate {
            assert_eq!(play.tick(Buttons::RIGHT).vy, 30.0);
            assert!(play.simulation.player().is_wall_sliding());
        }
        assert!(play.run("2").vy > 30.0 && !play.simulation.player().is_wall_sliding());
    }
    assert!(play::<N>("P#\n##", "wall.slide_speed = 30", "30 right jump").peak() >= 28.0);
}

fn a_wall_jump_goes_away_and_locks_steering<N: Number>() {
    let changes = "wall.jump_speed = 120, jump.air_jumps = 1";
    let mut play = play_both_ways::<N>(&shaft(), changes, "20 right, 21 right jump");
    assert_eq!(play.ticks_with(Events::WALL_JUMP), [21]);
    // 0.16 s is 10 ticks.
    assert!(play.frames[21..=30].iter().all(|frame| frame.vx == -120.0));
    assert!(play.frames[31].vx > -120.0);
    assert!((28.0..=28.0 + 1.0 / 64.0).contains(&(play.frames[20].y - play.frames[41].y)));
    play.place(16.0, 50.0);
    assert_eq!(play.run("1, 1 jump").events, Events::AIR_JUMP);
}

fn a_wall_jump_needs_a_wall_within_reach<N: Number>() {
    for (x, vx) in [(27.0, -120.0), (26.9, 0.0), (5.0, 120.0), (5.1, 0.0)] {
        let mut play = Play::<N>::new(&shaft(), "wall.jump_speed = 120");
        play.place(x, 40.0);
        assert_eq!(play.run("1 jump").vx, vx, "{x}");
    }
}

fn a_slope_is_not_a_wall<N: Number>() {
    let mut play = Play::<N>::new("P../\n../#\n./##\n####", "wall.jump_speed = 120");
    play.place(12.5, 16.0);
    assert_eq!(play.run("1 jump").refusal, Some(Refusal::InTheAir));
}

fn a_dash_is_straight_and_of_its_length<N: Number>() {
    let diagonal = 36.0 / 2f64.sqrt();
    let aims = [
        ("right", 36.0, 0.0),
        ("up", 0.0, -36.0),
        ("left down", -diagonal, diagonal),
    ];
    for (aim, dx, dy) in aims {
        let mut play = Play::<N>::new(FLAT, "dash.speed = 240, jump.max_fall = 100");
        play.place(244.0, -100.0);
        assert_eq!(play.run(&format!("1 {aim} dash")).events, Events::DASH);
        let end = play.run("8 left");
        assert!(play.simulation.player().is_dashing());
        assert_near!(end.x, 244.0 + dx, TWO_STEPS);
        assert_near!(end.y, -100.0 + dy, TWO_STEPS);
        let after = play.run("1");
        assert!(
            !play.simulation.player().is_dashing() && after.vx.abs() <= 90.0 && after.vy >= -90.0
        );
    }
    assert_eq!(
        play::<N>(FLAT, "dash.speed = 240", "1 left, 9, 1 dash")
            .last()
            .vx,
        -240.0
    );
}

fn a_dash_is_refused_with_a_reason<N: Number>() {
    let mut play = Play::<N>::new(FLAT, "dash.speed = 240");
    assert_eq!(play.run("1 dash, 0").refusal, Some(Refusal::NoDirection));
    play.simulation.player_mut().set_facing(Side::Left);
    assert_eq!(play.run("1, 1 dash").vx, -240.0);
    let early = play.clone().run("10, 1 dash").refusal.unwrap();
    assert_eq!(early.to_string(), "the dash is ready in 1 tick");
    assert_eq!(play.run("11, 1 up dash").events, Events::DASH);
    assert_eq!(
        play.run("15, 1 up dash").refusal,
        Some(Refusal::NoDashesLeft)
    );
    play.simulation.player_mut().refill();
    assert_eq!(play.run("1, 1 up dash").events, Events::DASH);
    assert_eq!(play.run("90, 1 up dash").events, Events::DASH);
}

fn a_jump_out_of_a_dash_keeps_its_speed<N: Number>() {
    let play = play_both_ways::<N>(FLAT, "dash.speed = 240", "3 right dash, 30 right jump");
    assert!(play.frames[4].events == Events::JUMP && play.frames[4].vx > 220.0);
    assert!(play.peak() >= 28.0 && play.last().vx == 90.0);
}

fn a_bounce_is_not_cut_and_gives_no_coyote_time<N: Number>() {
    let mut play = Play::<N>::new(FLAT, "jump.buffer = 0");
    play.throw(0.0, -320.0);
    assert_eq!(play.run("1 jump").refusal, Some(Refusal::InTheAir));
    play.run("60");
    // Twice the launch speed goes four times as high.
    assert!((play.peak() - 4.0 * 28.0).abs() < 0.05);
}

fn a_knock_cannot_be_steered_out_of<N: Number>() {
    let mut play = play::<N>(FLAT, "", "10 right");
    play.throw(-150.0, -100.0);
    play.simulation.player_mut().lock_steering(12);
    assert_eq!(play.run("12 right").vx, -150.0);
    assert!(play.run("1 right").vx > -150.0);
}

fn a_teleport_into_a_solid_is_a_crush<N: Number>() {
    let mut play = Play::<N>::new("P.#.\n####", "");
    play.place(25.0, 8.0);
    assert!(play.run("1").events.contains(Events::CRUSH));
    assert_eq!(play.run("30 right").events, Events::NONE);
    let player = play.simulation.player_mut();
    let before = *player;
    assert_eq!(
        player.teleport(vector(1e9, 0.0)).unwrap_err().parameter(),
        "position"
    );
    assert_eq!(*player, before);
}
