//! Slopes, alone and where they meet other things.

use springtail::Number;
use springtail::controller::{Buttons, Events};
use test_kit::{assert_near, for_every_number};

use crate::play::{Play, TWO_STEPS, play, play_both_ways};

for_every_number!(
    hills_are_crossed_grounded_at_full_speed,
    the_box_rests_on_its_corner,
    standing_on_a_slope_changes_no_bit,
    backs_and_undersides_block,
    a_low_ceiling_stops_a_climb_flush,
    a_sloping_tunnel_that_just_fits_is_passed,
    a_ledge_is_not_snapped_down,
    a_jump_leaves_a_slope_on_that_tick,
    a_fast_fall_lands_on_the_surface,
    a_dash_runs_up_and_over,
    a_slope_leads_on_to_a_one_way_tile,
    a_slope_that_ends_at_a_wall_stops_there,
    a_ladder_can_stand_on_a_slope,
    a_lift_takes_a_body_off_a_slope_and_puts_it_back,
);

const HILLS: &str = r"
    ................................................
    ...../##\............([#])......../\..../\......
    ..../####\.../\....([#####])...../##\/\/##\.....
    P../######\./##\.([#########])../##########])...
    ################################################";

fn hills_are_crossed_grounded_at_full_speed<N: Number>() {
    for speed in [20.0, 90.0, 180.0, 437.0, 3000.0] {
        for body in [
            "body.width = 6",
            "body.width = 7.3, body.height = 20",
            "body.width = 1",
        ] {
            let changes = format!("run.speed = {speed}, run.acceleration = 1000000, {body}");
            let ticks = (370.0 * 60.0 / speed) as usize;
            let play = play_both_ways::<N>(HILLS, &changes, &format!("{ticks} right"));
            play.assert_always(|frame| frame.grounded && frame.events.is_empty());
            assert!(
                play.frames[1..].iter().all(|frame| frame.vx == speed),
                "{changes}"
            );
            assert!(play.peak() >= 16.0);
        }
    }
}

fn the_box_rests_on_its_corner<N: Number>() {
    for (level, gradient) in [("...#\nP./#\n####", 1.0), ("....#\nP.([#\n#####", 0.5)] {
        let play = play_both_ways::<N>(level, "run.speed = 17", "120 right");
        for frame in &play.frames {
            assert_near!(
                16.0 - frame.y,
                (frame.x + 3.0 - 16.0).max(0.0) * gradient,
                TWO_STEPS
            );
        }
        assert_eq!(play.last().y, 8.0);
    }
}

fn standing_on_a_slope_changes_no_bit<N: Number>() {
    for level in ["P/.\n###", "P([\n###"] {
        let mut play = play::<N>(level, "", "5 right, 10");
        let (rest, snapshot) = (play.last(), play.simulation.snapshot());
        assert!(rest.y < 8.0 && rest.y > 0.0);
        for _ in 0..600 {
            assert_eq!(play.tick(Buttons::NONE), rest);
        }
        assert_eq!(play.simulation.snapshot(), snapshot);
    }
}

fn backs_and_undersides_block<N: Number>() {
    for back in ['\\', ']', ')', '['] {
        let play = play_both_ways::<N>(&format!("P.{back}.\n####"), "", "60 right");
        assert_eq!((play.last().x, play.last().y), (13.0, 8.0));
    }
    for slope in r"/\([])".chars() {
        assert_eq!(
            play::<N>(&format!("{slope}\n.\nP\n#"), "", "30 jump").peak(),
            8.0
        );
        // A tall body meets even the thin end.
        let level = format!("..{slope}.\nP...\n####");
        assert_eq!(
            play_both_ways::<N>(&level, "body.height = 9", "60 right")
                .last()
                .x,
            13.0
        );
    }
}

fn a_low_ceiling_stops_a_climb_flush<N: Number>() {
    for (slope, x) in [("/##", 13.0 + 3.0), ("([#", 13.0 + 6.0)] {
        for speed in [90, 2000] {
            let level = format!("#####\n.....\nP.{slope}\n#####");
            let changes =
                format!("body.height = 13, run.speed = {speed}, run.acceleration = 1000000");
            let mut play = play_both_ways::<N>(&level, &changes, "60 right");
            play.assert_always(|frame| frame.grounded);
            assert_eq!((play.last().x, play.last().y), (x, 21.0));
            assert_eq!(play.run("60 left").x, 3.0);
        }
    }
}

fn a_sloping_tunnel_that_just_fits_is_passed<N: Number>() {
    let level = "
        ####....
        ###.....
        ##.../##
        ..../###
        P../####
        ########";
    for speed in [50, 90, 777] {
        let changes =
            |height| format!("body.width = 8, body.height = {height}, run.speed = {speed}");
        let fits = play_both_ways::<N>(level, &changes(16.0), "120 right, 120 left");
        fits.assert_always(|frame| frame.grounded);
        assert_eq!((fits.frames[120].x, fits.last().x), (60.0, 4.0));
    }
}

fn a_ledge_is_not_snapped_down<N: Number>() {
    let level = "P...........\n#\\..........\n##..........\n############";
    let mut play = Play::<N>::new(level, "run.speed = 1200, run.acceleration = 1000000");
    let off = play.until(Buttons::RIGHT, |frame| !frame.grounded);
    // It left the slope's foot at y = 16, and has fallen for one tick: 28 px / 15².
    assert_near!(play.frames[off].y, 16.0 + 28.0 / 225.0, TWO_STEPS);
}

fn a_jump_leaves_a_slope_on_that_tick<N: Number>() {
    let level = "....../#\n...../##\n..../###\nP../####\n########";
    for script in ["25 right, 1 right jump", "40 right, 15 left, 1 left jump"] {
        let play = play_both_ways::<N>(level, "", script);
        let [.., before, after] = play.frames[..] else {
            unreachable!()
        };
        assert!(before.grounded && before.y < 32.0);
        assert!(after.events == Events::JUMP && !after.grounded && after.y < before.y - 2.5);
    }
}

fn a_fast_fall_lands_on_the_surface<N: Number>() {
    for (slope, y) in [('/', 81.0), ('(', 84.5), (']', 80.5)] {
        let level = format!("P\n{}{slope}\n.", ".\n".repeat(9));
        let mut play = Play::<N>::new(&level, "jump.max_fall = 6000");
        play.throw(0.0, 6000.0);
        let end = play.run("1");
        assert_eq!((end.x, end.y, end.grounded), (4.0, y, true));
    }
}

fn a_dash_runs_up_and_over<N: Number>() {
    let play = play_both_ways::<N>("P/\\...\n######", "dash.speed = 240", "9 right dash");
    play.assert_always(|frame| frame.grounded);
    assert_eq!(
        (play.last().x, play.last().y, play.peak()),
        (40.0, 8.0, 8.0)
    );
}

fn a_slope_leads_on_to_a_one_way_tile<N: Number>() {
    for speed in [90, 1500] {
        let changes = format!("run.speed = {speed}, run.acceleration = 1000000");
        let play = play_both_ways::<N>("P./====\\.\n###....##", &changes, "60 right");
        play.assert_always(|frame| frame.grounded);
        assert_eq!(play.last().x, 69.0);
    }
}

fn a_slope_that_ends_at_a_wall_stops_there<N: Number>() {
    let play = play_both_ways::<N>("P..#\n#\\.#\n##\\#\n####", "", "60 right");
    play.assert_always(|frame| frame.grounded);
    assert_eq!((play.last().x, play.last().y), (21.0, 18.0));
}

fn a_ladder_can_stand_on_a_slope<N: Number>() {
    let level = ".....\n..H..\n..H..\nP./##\n#####";
    let play = play_both_ways::<N>(level, "", "11 right, 10, 60 up, 60 down");
    assert_eq!((play.frames[81].y, play.frames[81].grounded), (8.0, true));
    assert!(play.last().grounded && !play.last().climbing && play.last().y >= 24.0);
}

fn a_lift_takes_a_body_off_a_slope_and_puts_it_back<N: Number>() {
    let level = "@platform 8 40 8 2 0 -30 1\n...\n...\nP/#\n###\n...\n...";
    let play = play_both_ways::<N>(level, "", "5 right, 115");
    play.assert_always(|frame| frame.grounded && frame.events.is_empty());
    assert_eq!((play.frames[60].y, play.last()), (10.0, play.frames[20]));
}
