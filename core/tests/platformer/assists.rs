//! Coyote time, the buffer, air jumps and corner correction, and the reasons for refusals.

use springtail::Number;
use springtail::controller::{Buttons, Events, Refusal};
use test_kit::for_every_number;

use crate::play::{FLAT, Play, play, play_both_ways};

for_every_number!(
    coyote_time_lasts_exactly_its_ticks,
    there_is_no_coyote_time_after_a_jump_a_drop_or_a_start_in_the_air,
    a_coyote_jump_spends_no_air_jump,
    the_buffer_lasts_exactly_its_ticks,
    an_air_jump_is_used_instead_of_the_buffer,
    a_buffered_press_already_released_is_cut,
    air_jumps_are_full_height_and_come_back_on_landing,
    a_clipped_corner_is_slid_round,
    a_corner_is_not_slid_round_into_a_wall,
    a_platform_has_corners_too,
);

const LEDGE: &str = "P...........\n#...........\n............\n............\n............";

fn just_off_the_ledge<N: Number>(changes: &str) -> Play<N> {
    let mut play = Play::new(LEDGE, changes);
    play.until(Buttons::RIGHT, |frame| !frame.grounded);
    play
}

fn coyote_time_lasts_exactly_its_ticks<N: Number>() {
    let cases = [
        ("", 6),
        ("jump.coyote = 0", 0),
        ("jump.coyote = 0.06", 4),
        ("tick_rate = 144", 14),
    ];
    for (changes, ticks) in cases {
        for delay in 1..=ticks + 3 {
            let press = just_off_the_ledge::<N>(changes).run(&format!("{}, 1 jump", delay - 1));
            assert_eq!(
                press.events.contains(Events::JUMP),
                delay <= ticks,
                "{changes}: {delay}"
            );
            let late = (delay > ticks).then(|| Refusal::CoyoteEnded {
                ticks_ago: delay - ticks,
            });
            assert_eq!(press.refusal, late);
        }
    }
    let refusal = just_off_the_ledge::<N>("")
        .run("6, 1 jump")
        .refusal
        .unwrap();
    assert_eq!(refusal.to_string(), "coyote time ended 1 tick ago");
}

fn there_is_no_coyote_time_after_a_jump_a_drop_or_a_start_in_the_air<N: Number>() {
    let cases = [
        (FLAT, "1 jump, 1, 1 jump"),
        ("P\n=\n.", "1 down jump, 1, 1 jump"),
        ("P\n.", "1 jump"),
    ];
    for (level, script) in cases {
        let press = play::<N>(level, "", script).last();
        assert_eq!(
            (press.events, press.refusal),
            (Events::NONE, Some(Refusal::InTheAir))
        );
    }
    let second = just_off_the_ledge::<N>("").run("1 jump, 1, 1 jump");
    assert_eq!(second.refusal, Some(Refusal::InTheAir));
}

fn a_coyote_jump_spends_no_air_jump<N: Number>() {
    let mut play = just_off_the_ledge::<N>("jump.air_jumps = 1");
    assert_eq!(play.run("2, 1 jump").events, Events::JUMP);
    assert_eq!(play.run("2, 1 jump").events, Events::AIR_JUMP);
    let third = play.run("2, 1 jump");
    assert_eq!(
        (third.events, third.refusal),
        (Events::NONE, Some(Refusal::NoAirJumpsLeft))
    );
}

const DROP: &str = "P\n.\n.\n.\n.\n#";

fn the_buffer_lasts_exactly_its_ticks<N: Number>() {
    let landing = play::<N>(DROP, "", "40").ticks_with(Events::LAND)[0];
    for (changes, ticks) in [("", 6), ("jump.buffer = 0", 0), ("jump.buffer = 0.02", 1)] {
        for press in 1..=landing + 1 {
            let play = play::<N>(DROP, changes, &format!("{}, 30 jump", press - 1));
            let expected = (press + ticks > landing).then_some(landing + 1);
            assert_eq!(
                play.ticks_with(Events::JUMP).first().copied(),
                expected,
                "{press}"
            );
        }
    }
}

fn an_air_jump_is_used_instead_of_the_buffer<N: Number>() {
    let play = play::<N>(DROP, "jump.air_jumps = 1", "14, 60 jump");
    assert_eq!(play.ticks_with(Events::AIR_JUMP | Events::JUMP), [15]);
}

fn a_buffered_press_already_released_is_cut<N: Number>() {
    let tap = play::<N>(FLAT, "", "1 jump, 30").peak();
    let buffered = play::<N>(DROP, "", "14, 1 jump, 40");
    let launch = buffered.ticks_with(Events::JUMP)[0];
    let peak = buffered.frames[launch..]
        .iter()
        .map(|frame| 40.0 - frame.y)
        .fold(0.0, f64::max);
    assert!(peak == tap && tap < 10.0);
}

fn air_jumps_are_full_height_and_come_back_on_landing<N: Number>() {
    let twice = "21 jump, 1, 21 jump, 60";
    let play = play::<N>(FLAT, "jump.air_jumps = 1", &format!("{twice}, {twice}"));
    assert_eq!(play.ticks_with(Events::AIR_JUMP), [23, 126]);
    assert!((28.0..=28.0 + 1.0 / 64.0).contains(&(play.frames[22].y - play.frames[43].y)));
}

fn a_clipped_corner_is_slid_round<N: Number>() {
    // The body is centred on x = 12, so each half pixel of width beyond 8 clips the block.
    let level = "#...\n....\n.P..\n####";
    let slid = play_both_ways::<N>(level, "body.width = 12", "30 jump");
    assert!(slid.peak() >= 28.0 && slid.last().x == 14.0);
    assert!(slid.ticks_with(Events::CORNER).len() == 1 && !slid.saw(Events::BONK));
    for changes in [
        "body.width = 12.1",
        "body.width = 9, jump.corner_correction = 0",
    ] {
        let bumped = play_both_ways::<N>(level, changes, "30 jump");
        assert!(bumped.peak() == 8.0 && bumped.last().x == 12.0 && bumped.saw(Events::BONK));
    }
}

fn a_corner_is_not_slid_round_into_a_wall<N: Number>() {
    for level in [
        "#.#\n...\n.P.\n###",
        "@platform 17 0 7 24 0 0 1\n#..\n...\n.P.\n###",
    ] {
        let play = play_both_ways::<N>(level, "body.width = 10", "30 jump");
        assert_eq!((play.peak(), play.last().x), (8.0, 12.0));
    }
}

fn a_platform_has_corners_too<N: Number>() {
    let play = play_both_ways::<N>(
        "@platform 0 0 10.5 5 0 0 1\n...\n...\n.P.\n###",
        "",
        "30 jump",
    );
    assert!(play.peak() >= 28.0 && play.last().x == 13.5);
}
