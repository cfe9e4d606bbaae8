//! The rules of play, and the built-in levels.

use springtail::NumberKind;
use springtail::controller::{Buttons, Events, Tuning};
use springtail_firmware::{Game, NoLog, Pad, Screen, Script, demo};

use crate::harness::{Handheld, level, tuning};

const CORRIDOR: &str = "P..................G\n####################";

#[test]
fn the_recorded_run_finishes_every_level_without_a_fall() {
    let mut handheld = Handheld::default();
    handheld.play(Script::WHOLE_GAME.pads());
    assert_eq!(handheld.game.levels_cleared(), 7);
    assert_eq!(handheld.game.screen(), Screen::Ending);

    // Every frame is a tick, but for the start and seven celebrations; a fall would take more.
    let summary = handheld.verify();
    let ticks = (Script::WHOLE_GAME.pads().count() - 4 - 7 * 48) as u64;
    assert_eq!((summary.ticks, summary.gaps), (ticks, 0));
    assert!(summary.ending.unwrap().1.contains(Events::GOAL));
}

#[test]
fn the_short_scripts_end_where_they_say() {
    for (script, screen, cleared) in [
        (Script::FIRST_LEVEL, Screen::Playing, 1),
        (Script::LAST_LEVEL, Screen::Ending, 1),
        (Script::SELF_TEST, Screen::SelfTest, 0),
        (Script::TUNE, Screen::Playing, 0),
    ] {
        let mut handheld = Handheld::default();
        let game = &handheld.play(script.pads()).game;
        assert_eq!((game.screen(), game.levels_cleared()), (screen, cleared));
    }
}

#[test]
fn the_built_in_run_matches_its_recorded_hashes() {
    for number in [NumberKind::I16F16, NumberKind::F32] {
        let mut game = demo::game(number);
        let hashes = demo::hashes(number).unwrap();
        assert_eq!(hashes.len(), demo::pads().count());
        for (tick, (pad, &hash)) in demo::pads().zip(hashes).enumerate() {
            assert_eq!(game.levels_cleared(), 0);
            game.tick(pad, &mut NoLog);
            assert_eq!(game.state_hash(), Some(hash), "tick {tick} in {number}");
        }
        assert_eq!(game.levels_cleared(), 1);
    }
}

#[test]
fn a_title_left_alone_plays_the_built_in_run_in_silence_and_returns() {
    let mut handheld = Handheld::default();
    assert_eq!(handheld.wait(479).game.screen(), Screen::Title);
    assert_eq!(handheld.wait(1).game.screen(), Screen::Attract);
    for &hash in demo::hashes(NumberKind::I16F16).unwrap() {
        assert_eq!(handheld.wait(1).game.state_hash(), Some(hash));
        assert_eq!(handheld.game.tone(), None);
    }
    assert_eq!(handheld.wait(48).game.screen(), Screen::Title);
    assert!(handheld.host.replay.is_empty());

    assert_eq!(handheld.wait(500).game.screen(), Screen::Attract);
    assert_eq!(handheld.hold(Pad::A, 30).game.screen(), Screen::Title);
}

#[test]
fn a_hazard_a_fall_and_the_retry_button_each_lead_back_to_the_start() {
    for text in ["P.^.G\n#####", "P.....G\n#.....#"] {
        let start = Handheld::on(text, "").wait(1).game.state_hash();
        let mut handheld = Handheld::on(text, "");
        assert_ne!(handheld.hold(Pad::RIGHT, 15).game.state_hash(), start);
        assert!(
            (0..45).any(|_| handheld.wait(1).game.state_hash() == start),
            "{text}"
        );
        assert_eq!(handheld.game.levels_cleared(), 0);
    }
    let start = Handheld::on(CORRIDOR, "").wait(1).game.state_hash();
    let mut handheld = Handheld::on(CORRIDOR, "");
    handheld.hold(Pad::RIGHT, 30).hold(Pad::Y, 1);
    assert_eq!(handheld.game.state_hash(), start);
}

#[test]
fn a_coin_sounds_once() {
    let mut handheld = Handheld::on("P.o...\n######", "");
    let mut heard = |pad| {
        let frames = (0..40).filter(|_| handheld.hold(pad, 1).game.tone().is_some());
        frames.count()
    };
    assert_eq!((heard(Pad::RIGHT), heard(Pad::LEFT)), (7, 0));
}

#[test]
fn physics_keeps_the_tunings_rate_at_sixty_frames_a_second() {
    for rate in [20, 50, 60, 144, 240] {
        let mut handheld = Handheld::on(CORRIDOR, &format!("tick_rate = {rate}"));
        assert_eq!(handheld.wait(120).verify().ticks, 2 * rate);
    }
}

#[test]
fn a_tap_between_two_slow_ticks_still_jumps() {
    let after = |first| {
        let mut handheld = Handheld::on(CORRIDOR, "tick_rate = 20");
        handheld.hold(first, 1).wait(2).game.state_hash()
    };
    assert_ne!(after(Pad::A), after(Pad::NONE));
}

#[test]
fn a_script_is_played_a_tick_at_a_time_up_to_the_goal() {
    let mut handheld = Handheld::on(CORRIDOR, "tick_rate = 240");
    for _ in 0..1000 {
        handheld
            .game
            .tick_buttons(Buttons::RIGHT, &mut handheld.host);
    }
    // 145 px at 90 px/s, and 0.045 s lost in getting up to speed.
    let ticks = handheld.verify().ticks;
    assert!((397..=399).contains(&ticks), "{ticks}");
    assert_eq!(handheld.game.levels_cleared(), 1);
}

#[test]
fn a_level_of_ones_own_leads_to_the_ending_and_can_be_played_again() {
    let mut handheld = Handheld::on("PooG\n####", "");
    assert_eq!(handheld.hold(Pad::RIGHT, 70).game.screen(), Screen::Ending);
    assert_eq!(handheld.tap(&[Pad::A]).game.screen(), Screen::Ending);
    assert_eq!(
        handheld.wait(120).tap(&[Pad::A]).game.screen(),
        Screen::Title
    );
    assert_eq!(handheld.tap(&[Pad::A]).game.levels_cleared(), 0);
    assert_eq!(handheld.hold(Pad::RIGHT, 70).game.screen(), Screen::Ending);
}

#[test]
fn what_cannot_be_played_is_refused_and_changes_nothing() {
    let no_start = level("..G\n###");
    let error = Game::with_level(no_start, &Tuning::DEFAULT, NumberKind::F32).unwrap_err();
    assert_eq!(error.parameter(), "start");

    let mut handheld = Handheld::on(CORRIDOR, "");
    let before = handheld.hold(Pad::RIGHT, 10).picture();
    assert!(handheld.game.reload(no_start, &Tuning::DEFAULT).is_err());
    let error = handheld
        .game
        .set_tuning(&tuning("run.speed = 100000"))
        .unwrap_err();
    assert_eq!(error.parameter(), "run.speed");
    assert!(handheld.picture() == before);
    assert_eq!(handheld.hold(Pad::RIGHT, 10).verify().ticks, 20);
}
