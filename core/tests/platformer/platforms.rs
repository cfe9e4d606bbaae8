//! Moving platforms.

use springtail::Number;
use springtail::controller::{Buttons, Events};
use test_kit::{assert_near, for_every_number};

use crate::play::{Play, TWO_STEPS, play, play_both_ways};

for_every_number!(
    a_shuttle_goes_at_constant_speed_and_arrives_exactly,
    a_rider_keeps_its_offset,
    a_rider_keeps_its_offset_on_a_platform_of_two_parts,
    a_jump_inherits_sideways_speed_and_lands_on_the_same_spot,
    a_jump_inherits_a_rise_but_not_a_descent,
    a_solid_platform_pushes_at_any_speed,
    a_one_way_platform_passes_by_and_picks_up,
    a_squeeze_is_a_crush,
    platforms_that_cross_in_one_tick_crush,
    an_exact_fit_is_no_crush,
    a_one_way_lift_does_not_crush,
    a_one_way_floor_gives_way_to_a_press,
    a_lift_beside_a_wall_runs_freely,
    a_wall_wipes_a_rider_off,
    a_sinking_lift_leaves_its_rider_on_the_ledge,
    a_toe_on_a_platform_does_not_drag,
    a_drop_through_a_moving_platform_is_final,
    a_platform_pushes_a_body_up_a_slope,
);

/// An empty room with the start's feet at (44, 40), and these platforms.
fn open(platforms: &str) -> String {
    let row = "....................\n";
    format!(
        "{platforms}\n{}.....P..............\n{}",
        row.repeat(4),
        row.repeat(15)
    )
}

fn a_shuttle_goes_at_constant_speed_and_arrives_exactly<N: Number>() {
    let mut play = Play::<N>::new(&open("@platform 80 16 24 8 31 -7 1.5"), "");
    for tick in 1..=400 {
        play.tick(Buttons::NONE);
        let share = 1.0 - f64::from(tick % 180 - 90_i32).abs() / 90.0;
        let expected = (80.0 + 31.0 * share, 16.0 - 7.0 * share);
        assert_near!(play.platform(0).0, expected.0, TWO_STEPS);
        assert_near!(play.platform(0).1, expected.1, TWO_STEPS);
        assert!(tick % 90 != 0 || play.platform(0) == expected);
    }
}

fn a_rider_keeps_its_offset<N: Number>() {
    for travel in [
        "50 0 1.3",
        "0 -30 0.7",
        "0 100 0.1",
        "-33.3 47.1 0.45",
        "90 -300 0.02",
    ] {
        for kind in ["", " one-way"] {
            let mut play =
                Play::<N>::new(&open(&format!("@platform 40 40 16 4 {travel}{kind}")), "");
            for _ in 0..300 {
                let frame = play.tick(Buttons::NONE);
                assert_eq!((frame.x - 4.0, frame.y), play.platform(0), "{travel}{kind}");
                assert!(frame.grounded && frame.events.is_empty());
            }
        }
    }
}

fn a_rider_keeps_its_offset_on_a_platform_of_two_parts<N: Number>() {
    // Wedged between two walls and a roof that travel with the floor.
    let parts = ["41 40 6 4", "47 20 4 24", "37 20 4 24", "41 28 6 4"];
    let cage = parts
        .map(|part| format!("@platform {part} 40 -25 0.6"))
        .join("\n");
    let mut play = Play::<N>::new(&open(&cage), "");
    for _ in 0..150 {
        let frame = play.tick(Buttons::NONE);
        assert_eq!((frame.x - 3.0, frame.y), play.platform(0));
        assert_eq!(frame.events, Events::NONE);
    }
}

fn a_jump_inherits_sideways_speed_and_lands_on_the_same_spot<N: Number>() {
    let play = play_both_ways::<N>(&open("@platform 40 40 8 4 90 0 2"), "", "10, 50 jump");
    assert_eq!(play.frames[11].vx, 45.0);
    assert_eq!((play.last().x - 4.0, play.last().y), play.platform(0));
}

fn a_jump_inherits_a_rise_but_not_a_descent<N: Number>() {
    let still = play::<N>(&open("@platform 40 40 8 4 0 0 1"), "", "10, 1 jump")
        .last()
        .vy;
    let rising = play::<N>(&open("@platform 40 40 8 4 0 -60 1"), "", "10, 1 jump");
    let sinking = play::<N>(&open("@platform 40 40 8 4 0 60 1"), "", "10, 1 jump");
    assert_near!(rising.last().vy, still - 60.0, TWO_STEPS);
    assert_near!(
        rising.last().y - rising.platform(0).1,
        -28.0 * (1.0 - (20.0f64 / 21.0).powi(2)),
        TWO_STEPS
    );
    assert_eq!(sinking.last().vy, still);
}

const HALL: &str = ".....P..............\n####################";

fn a_solid_platform_pushes_at_any_speed<N: Number>() {
    for seconds in [1.0, 0.017] {
        let play = play_both_ways::<N>(
            &format!("@platform 10 0 1 8 100 0 {seconds}\n{HALL}"),
            "",
            "70",
        );
        assert!(play.last().x == 114.0 && !play.saw(Events::CRUSH));
        play.assert_always(|frame| frame.grounded);
    }
}

fn a_one_way_platform_passes_by_and_picks_up<N: Number>() {
    let passed = play::<N>(
        &format!("@platform 10 2 8 4 100 0 1 one-way\n{HALL}"),
        "",
        "60",
    );
    assert_eq!(passed.last().x, 44.0);
    for seconds in [1.0, 0.017] {
        let level = format!("@platform 40 12 8 2 0 -60 {seconds} one-way\n{HALL}");
        assert_eq!(play::<N>(&level, "", "60").peak(), 56.0);
    }
}

fn a_squeeze_is_a_crush<N: Number>() {
    let room = "####\n....\n.P.#\n####";
    let squeezes = [
        ("@platform 0 16 4 8 20 0 1", 43),
        ("@platform 0 16 1 8 40 0 0.017", 1),
        ("@platform 8 8 8 4 0 15 1", 17),
        ("@platform 8 24 8 4 0 -15 1", 33),
        ("@platform 0 16 4 8 15 0 1\n@platform 20 16 4 8 -15 0 1", 21),
    ];
    for (platforms, tick) in squeezes {
        let play = play_both_ways::<N>(&format!("{platforms}\n{room}"), "", "50");
        assert_eq!(
            play.ticks_with(Events::CRUSH).first(),
            Some(&tick),
            "{platforms}"
        );
        play.assert_always(|frame| frame.x <= 21.0 && (16.0..=24.0).contains(&frame.y));
    }
}

fn platforms_that_cross_in_one_tick_crush<N: Number>() {
    let pairs = [
        ["20 30 2 20 50 0", "60 30 2 20 -50 0"],
        ["30 10 30 2 0 60", "30 60 30 2 0 -60"],
    ];
    for [a, b] in pairs {
        for (first, second) in [(a, b), (b, a)] {
            let level = open(&format!("@platform {first} 0.01\n@platform {second} 0.01"));
            assert!(play_both_ways::<N>(&level, "", "1").saw(Events::CRUSH));
        }
    }
}

fn an_exact_fit_is_no_crush<N: Number>() {
    for platform in ["0 16 4 8 14 0 0.7", "8 8 8 4 0 4 0.7", "8 24 8 4 0 -8 0.7"] {
        let level = format!("@platform {platform}\n####\n....\n.P.#\n####");
        assert!(
            !play_both_ways::<N>(&level, "", "100").saw(Events::CRUSH),
            "{platform}"
        );
    }
}

fn a_one_way_lift_does_not_crush<N: Number>() {
    let play = play::<N>("@platform 0 24 8 4 0 -20 1 one-way\n#\n.\nP\n#", "", "60");
    assert!(!play.saw(Events::CRUSH) && play.peak() == 8.0 && play.last().y == 24.0);
}

fn a_one_way_floor_gives_way_to_a_press<N: Number>() {
    let play = play::<N>("@platform 0 0 8 4 0 10 1\n.\nP\n=\n.\n#", "", "60");
    assert!(!play.saw(Events::CRUSH) && play.last().y == 32.0);
}

fn a_lift_beside_a_wall_runs_freely<N: Number>() {
    let level = "@platform 0 32 16 4 0 -23 0.8\n..#\n..#\n..#\nP.#\n..#";
    let play = play_both_ways::<N>(level, "", "200 right");
    play.assert_always(|frame| frame.grounded && frame.events.is_empty());
    assert_eq!((play.last().x, play.peak()), (13.0, 23.0));
}

fn a_wall_wipes_a_rider_off<N: Number>() {
    let play = play_both_ways::<N>(
        "@platform 0 8 8 4 30 0 1\nP.#..\n.....\n.....\n#####",
        "",
        "60",
    );
    assert!(!play.saw(Events::CRUSH));
    assert_eq!((play.frames[30].x, play.last().y), (13.0, 24.0));
}

fn a_sinking_lift_leaves_its_rider_on_the_ledge<N: Number>() {
    let level = "@platform 0 8 8 4 0 20 1\nP.\n..\n.#\n..";
    let play = play_both_ways::<N>(level, "body.width = 8", "2 right, 58");
    play.assert_always(|frame| frame.grounded);
    assert_eq!(play.last().y, 16.0);
}

fn a_toe_on_a_platform_does_not_drag<N: Number>() {
    let play = play_both_ways::<N>("@platform 6 8 16 4 20 0 1\nP.....\n#.....", "", "60");
    assert_eq!(play.last().x, 4.0);
}

fn a_drop_through_a_moving_platform_is_final<N: Number>() {
    for travel in ["0 100 1", "0 -30 1", "20 0 1"] {
        let level = open(&format!("@platform 30 40 30 4 {travel} one-way"));
        let play = play::<N>(&level, "", "5, 25 down jump");
        assert_eq!(
            play.ticks_with(Events::DROP | Events::LAND),
            [6],
            "{travel}"
        );
        assert!(play.last().y > play.platform(0).1 + 20.0);
    }
}

fn a_platform_pushes_a_body_up_a_slope<N: Number>() {
    let play = play_both_ways::<N>(
        "@platform 0 0 4 16 30 0 1\n......\n.P/###\n######",
        "",
        "60",
    );
    play.assert_always(|frame| frame.grounded && frame.events.is_empty());
    assert_eq!((play.last().x, play.last().y), (37.0, 8.0));
}
