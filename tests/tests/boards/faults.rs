//! A display that is off speed or silent, and a firmware that fails.

use springtail_firmware::{Frame, draw_panic};

use crate::handheld::{Handheld, hops};
use crate::on_every_board;
use crate::tools::{Capture, Image};

#[test]
#[ignore = "needs the emulators"]
fn a_missing_tearing_signal_costs_no_frames() {
    let mut handheld = Handheld::switch_on(Image::picosystem(), &["cut-tearing-wire"]);
    handheld.start_a_level();
    handheld.play(hops(20));
    handheld.assert_holds_60_frames_a_second("picosystem, no tearing signal");
}

#[test]
#[ignore = "needs the emulators"]
fn the_tick_is_fixed_whatever_the_display_does() {
    let mut handheld = Handheld::switch_on(Image::picosystem(), &[]);
    handheld.start_a_level();
    // One tick more or fewer would make every later picture differ from the host's.
    for (fault, pictures) in [
        ("scan-at 50", 25),
        ("scan-at 65", 30),
        // The signal now comes while the last frame is still being sent.
        ("scan-at 66", 30),
        ("cut-tearing-wire", 30),
    ] {
        handheld.ask(fault);
        handheld.play(hops(30));
        let ticks = handheld.ticks.last_chunk::<30>().unwrap();
        let shown: usize = ticks.iter().map(|tick| tick.pictures).sum();
        assert!(
            shown.abs_diff(pictures) <= 2,
            "{shown} pictures after {fault}"
        );
        assert!(ticks[29].lag <= 3);
    }
    let first_tear = handheld
        .ticks
        .iter()
        .position(|tick| tick.torn_pictures > 0);
    let cut_at = handheld.ticks.len() - 30;
    assert!(
        first_tear >= Some(cut_at),
        "only the signal prevents tearing"
    );
}

on_every_board!(a_panic_is_shown_and_logged);

/// The images have no known panic, so the emulator raises a hard fault, whose handler panics.
fn a_panic_is_shown_and_logged(image: &Image) {
    // One board fails while a host listens, and the others before one is plugged in.
    let (at_start, fault, afterwards) = match image.board {
        "picosystem" => (&["plug-in"][..], "fault in-display-interrupt", None),
        _ => (&[][..], "fault in-game", Some("plug-in")),
    };
    let mut handheld = Handheld::switch_on(image, at_start);
    handheld.start_a_level();
    let (mut emulator, mut serial) = handheld.into_parts();
    emulator.ask(fault);

    let mut pictures = Vec::new();
    let commands = ["run-until-lit"].into_iter().chain(afterwards);
    for command in commands.chain(["tick 0"; 6]) {
        let answer = emulator.ask(command);
        assert_eq!(answer.figures.get("hertz").unwrap_or(&0.0), &0.0);
        pictures.extend(answer.pictures);
        serial.extend(answer.serial);
    }

    let capture = Capture::run(&serial, &image.elf, &[]);
    capture.assert_says(1, "hard fault at 0x100");
    let mut lines = capture.said.lines();
    let message = lines.find_map(|line| line.strip_prefix("panic: ")).unwrap();
    let mut expected = Frame::new();
    let Ok(()) = draw_panic(&mut expected, message);
    assert!(pictures.last().unwrap().pixels == expected.pixels());
}
