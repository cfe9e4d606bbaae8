//! The replay that the game logs, with hosts that keep up and hosts that do not.

use springtail::controller::Tuning;
use springtail_firmware::{Pad, Refused, Script};

use crate::harness::{Handheld, level, masher, tuning};

const ROOM: &str = "@platform 8 8 16 8 24 0 1\n........\n........\n........\n..P...^.\n########";

#[test]
fn whatever_is_pressed_the_replay_verifies_with_no_gap() {
    for seed in 0..12 {
        let mut handheld = Handheld::default();
        handheld
            .tap(&vec![Pad::RIGHT; seed as usize])
            .tap(&[Pad::A]);
        let summary = handheld.play(masher(seed).take(6000)).verify();
        assert!(summary.ticks > 100, "seed {seed}");
        assert_eq!(summary.gaps, 0, "seed {seed}");
    }
}

#[test]
fn a_short_stall_loses_nothing() {
    let mut handheld = Handheld::on(ROOM, "");
    handheld.wait(60).host.limit = Some(0);
    handheld.wait(240).host.limit = None;
    let summary = handheld.wait(60).verify();
    assert_eq!((summary.ticks, summary.gaps), (360, 0));
}

#[test]
fn a_long_stall_is_one_gap_and_not_a_desync() {
    let mut handheld = Handheld::on(ROOM, "");
    handheld.wait(60).host.limit = Some(0);
    handheld.hold(Pad::RIGHT, 2000).host.limit = None;
    let summary = handheld.wait(600).verify();
    assert_eq!(summary.gaps, 1);
    assert!((660..1100).contains(&summary.ticks), "{}", summary.ticks);
}

#[test]
fn a_host_that_comes_and_goes_changes_no_pixel_and_gets_a_valid_replay() {
    let (mut steady, mut fitful) = (Handheld::default(), Handheld::default());
    let pads = [Pad::A].into_iter().chain(masher(99)).take(20_000);
    for (frame, pad) in pads.enumerate() {
        if frame % 1500 == 0 {
            fitful.host.limit = Some(fitful.host.replay.len() + frame / 5);
        }
        steady.hold(pad, 1);
        fitful.hold(pad, 1);
        assert!(frame % 100 != 0 || steady.picture() == fitful.picture());
    }
    assert!(fitful.verify().gaps > 0);
}

#[test]
fn a_host_that_arrives_late_gets_a_whole_replay_from_then_on() {
    let mut handheld = Handheld::default();
    handheld.host.limit = Some(0);
    handheld.play(Script::FIRST_LEVEL.pads().take(100));
    handheld.host.limit = None;
    handheld.game.restart_log();
    let summary = handheld.hold(Pad::LEFT, 40).verify();
    assert_eq!((summary.ticks, summary.gaps), (40, 0));
}

#[test]
fn the_last_ticks_are_sent_soon_after_play_stops() {
    let mut handheld = Handheld::on(ROOM, "");
    let playing = handheld.wait(10).host.replay.len();
    let paused = handheld.tap(&[Pad::X]).wait(6).host.replay.len();
    handheld.verify();
    assert!(paused > playing);
    assert_eq!(
        handheld.host.replay.len() - paused,
        7,
        "an end record alone"
    );
}

#[test]
fn a_level_larger_than_the_queue_is_recorded() {
    let busy_row = "#=".repeat(200) + "\n";
    let mut handheld = Handheld::on(&format!("P\n{}", busy_row.repeat(40)), "");
    let summary = handheld.hold(Pad::RIGHT, 100).verify();
    assert_eq!((summary.ticks, summary.gaps), (100, 0));
    assert!(handheld.host.replay.len() > 4096);
}

#[test]
fn reloading_and_retuning_carry_the_replay_on() {
    let mut handheld = Handheld::on(ROOM, "");
    handheld.hold(Pad::LEFT, 20);
    handheld
        .game
        .set_tuning(&tuning("jump.height = 9"))
        .unwrap();
    handheld.hold(Pad::A, 20);
    handheld
        .game
        .reload(level("P....\n#####"), &Tuning::ALPINE)
        .unwrap();
    let summary = handheld.hold(Pad::B, 20).verify();
    assert_eq!((summary.ticks, summary.gaps), (60, 0));
}

#[test]
fn a_refused_end_can_be_sent_later_and_nothing_follows_it() {
    let mut handheld = Handheld::on(ROOM, "");
    handheld.wait(10).host.limit = Some(0);
    assert_eq!(handheld.game.finish_log(&mut handheld.host), Err(Refused));
    assert_eq!(handheld.verify().ticks, 10);
    let length = handheld.host.replay.len();
    assert_eq!(handheld.wait(100).host.replay.len(), length);
}
