//! The game itself, on each board.

use std::fs;

use object::{Object, ObjectSymbol};
use springtail::NumberKind;
use springtail::controller::{Events, Tuning};
use springtail_firmware::{Screen, Script};
use test_kit::assert_near;

use crate::emulator::Emulator;
use crate::handheld::Handheld;
use crate::on_every_board;
use crate::tools::{Capture, Image};

on_every_board!(
    buttons_finish_the_first_level,
    busiest_scenes_hold_60_frames_a_second,
    materials_hold_60_frames_a_second,
    self_test_passes,
    tuning_and_f32_reach_the_log,
    image_fits,
);

const KILOBYTE: u64 = 1024;

fn buttons_finish_the_first_level(image: &Image) {
    let mut handheld = Handheld::switch_on(image, &["plug-in"]);
    handheld.play(Script::FIRST_LEVEL.pads());
    handheld.wait(4);
    assert_eq!(handheld.host.levels_cleared(), 1);
    handheld.assert_holds_60_frames_a_second(&format!("{}, first level", image.board));

    let capture = Capture::verified(&handheld.serial, image, &[]);
    capture.assert_says(0, "goal");
    let summary = capture.summary();
    assert_eq!(summary.ending.map(|(_, how)| how), Some(Events::GOAL));
    assert_eq!(summary.gaps, 0);

    let levels = handheld.ask("measure").figures;
    let makers_brightness = if image.board == "picosystem" {
        0.45
    } else {
        0.5
    };
    assert_near!(levels["brightness"], makers_brightness, 0.005);
    if image.board == "picosystem" {
        assert_near!(levels["longest-pulse"], 99e3, 1e3, "on the piezo, in ns");
        assert!(handheld.ticks.iter().all(|tick| tick.torn_pictures == 0));
        assert_piezo_follows_the_game(&handheld);
    }
}

fn assert_piezo_follows_the_game(handheld: &Handheld) {
    /// A lower note has too few cycles in one tick to be measured.
    const LOWEST_HERTZ: u16 = 300;
    let mut notes = 0;
    for (at, tick) in handheld.ticks.iter().enumerate() {
        let wanted = tick.host_hertz.unwrap_or(0);
        if wanted == 0 || wanted >= LOWEST_HERTZ {
            notes += usize::from(wanted > 0);
            let (wanted, heard) = (f64::from(wanted), tick.heard_hertz);
            assert_near!(heard, wanted, 0.005 * wanted, "tick {at}, in Hz");
        }
    }
    assert!(notes > 10);
}

fn busiest_scenes_hold_60_frames_a_second(image: &Image) {
    let mut handheld = Handheld::switch_on(image, &["plug-in"]);
    handheld.play(Script::LAST_LEVEL.pads());
    assert_eq!(handheld.host.screen(), Screen::Ending);
    handheld.assert_holds_60_frames_a_second(&format!("{}, last level and ending", image.board));
    handheld.assert_stack_fits(&format!("{}, last level and ending", image.board));
    let summary = Capture::verified(&handheld.serial, image, &[]).summary();
    assert_eq!(summary.gaps, 0);
}

fn materials_hold_60_frames_a_second(image: &Image) {
    let mut handheld = Handheld::switch_on(image, &["plug-in"]);
    handheld.play(Script::BONUS_LEVEL.pads());
    handheld.wait(4);
    handheld.assert_holds_60_frames_a_second(&format!("{}, bonus level", image.board));
    let summary = Capture::verified(&handheld.serial, image, &[]).summary();
    assert_eq!(summary.ending.map(|(_, how)| how), Some(Events::GOAL));
    assert_eq!(summary.gaps, 0);
}

fn self_test_passes(image: &Image) {
    let mut handheld = Handheld::switch_on(image, &["plug-in"]);
    handheld.play(Script::SELF_TEST.pads());
    while handheld.host.self_test_result().is_none() {
        assert_eq!(handheld.host.screen(), Screen::SelfTest);
        handheld.wait(1);
    }
    assert_eq!(handheld.host.self_test_result(), Some(true));
    // Some cases take the board longer than a tick, so it finishes later than the host.
    let finished_at = handheld.ticks.len();
    while handheld.showing() < finished_at {
        assert!(
            handheld.ticks.len() < finished_at + 600,
            "it never finished"
        );
        handheld.wait(1);
    }
    println!("{}, self-test: {} ticks", image.board, handheld.ticks.len());

    handheld.assert_stack_fits(&format!("{}, self-test", image.board));
    let capture = Capture::run(&handheld.serial, &image.elf, &[]);
    capture.assert_says(0, "self-test passed");
}

fn tuning_and_f32_reach_the_log(image: &Image) {
    let mut handheld = Handheld::switch_on(image, &["plug-in"]);
    handheld.play(Script::TUNE.pads());
    handheld.pause();
    handheld.assert_holds_60_frames_a_second(&format!("{}, pause menu and f32", image.board));

    let capture = Capture::verified(&handheld.serial, image, &["--save-tuning", "saved.toml"]);
    let text = String::from_utf8(capture.file("saved.toml").unwrap()).unwrap();
    let saved = springtail_levels::parse_tuning(&text).unwrap();
    assert_ne!(saved, Tuning::DEFAULT);
    capture.play(|summary, player| {
        assert_eq!(summary.gaps, 0);
        assert_eq!(player.tuning(), Some(&saved));
        assert_eq!(player.snapshot().unwrap().number(), NumberKind::F32);
    });
    assert_eq!(capture.last_hash(), handheld.host.state_hash());
}

fn image_fits(image: &Image) {
    const RAM_START: u64 = 0x2000_0000;
    let elf = fs::read(&image.elf).unwrap();
    let elf = object::File::parse(elf.as_slice()).unwrap();
    let static_ram = elf.symbol_by_name("__sheap").unwrap().address() - RAM_START;
    let flash = Emulator::start(image).ask("measure").figures["flash"] as u64;
    println!(
        "{}: {flash} bytes of flash, {static_ram} of static RAM",
        image.board
    );
    assert!(static_ram <= 128 * KILOBYTE);
    assert!(flash <= 384 * KILOBYTE);
}
