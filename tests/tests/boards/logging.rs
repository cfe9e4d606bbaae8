//! Hosts that come, go and stall, and logs that are damaged or are not logs.

use std::fs;

use springtail_firmware::Pad;

use crate::handheld::{Handheld, hops};
use crate::on_every_board;
use crate::tools::{Capture, Image};

/// Plays a little and pauses, so that the log is up to date, and returns the gaps in it.
fn gaps_so_far(handheld: &mut Handheld, image: &Image) -> u32 {
    handheld.play(hops(16));
    handheld.pause();
    let capture = Capture::verified(&handheld.serial, image, &[]);
    assert_eq!(capture.last_hash(), handheld.host.state_hash());
    let gaps = capture.summary().gaps;
    assert_eq!(capture.said.contains("gap"), gaps > 0, "{}", capture.said);
    handheld.play([Pad::X, Pad::NONE]);
    gaps
}

#[test]
#[ignore = "needs the emulators"]
fn no_host_stalls_the_game_and_what_one_misses_is_a_gap() {
    let image = Image::pico_lcd();
    let mut handheld = Handheld::switch_on(image, &[]);
    handheld.start_a_level();
    handheld.play(hops(10));

    handheld.ask("plug-in");
    assert_eq!(gaps_so_far(&mut handheld, image), 0, "a late host");

    for _ in 0..2 {
        handheld.ask("type hello");
        handheld.wait(1);
    }
    handheld.ask("close-port");
    handheld.ask("open-port");
    assert_eq!(
        gaps_so_far(&mut handheld, image),
        1,
        "the port reopened at once"
    );

    handheld.ask("plug-in");
    assert_eq!(gaps_so_far(&mut handheld, image), 2, "the cable out and in");

    handheld.ask("stop-reading");
    handheld.play(hops(10));
    handheld.ask("resume-reading");
    assert_eq!(gaps_so_far(&mut handheld, image), 2, "a short stall");

    handheld.ask("stop-reading");
    // Each retry logs a snapshot of about 44 bytes, which is the quickest way to fill the queues.
    handheld.play([Pad::Y, Pad::RIGHT].repeat(270));
    handheld.ask("resume-reading");
    handheld.play(hops(30));
    assert_eq!(gaps_so_far(&mut handheld, image), 3, "a long stall");

    handheld.assert_holds_60_frames_a_second("pico-lcd, hosts coming and going");
    check_damaged_copies(&handheld.serial, image);
}

on_every_board!(a_host_that_loses_the_first_packet_misses_nothing);

fn a_host_that_loses_the_first_packet_misses_nothing(image: &Image) {
    let mut handheld = Handheld::switch_on(image, &[]);
    // In a level, the replay's header follows the greeting at once.
    handheld.start_a_level();
    handheld.ask("lose-next-packet");
    handheld.ask("plug-in");
    assert_eq!(gaps_so_far(&mut handheld, image), 0);
    let whole = Capture::verified(&handheld.serial, image, &[]);
    whole.assert_says(0, &format!("{}: 1 connection", image.board));

    let greeting = handheld.serial.iter().position(|&byte| byte == 0).unwrap();
    let ungreeted = Capture::verified(&handheld.serial[greeting..], image, &[]);
    ungreeted.assert_says(0, "a handheld: 1 connection");
    assert_eq!(ungreeted.summary(), whole.summary());
}

fn check_damaged_copies(log: &[u8], image: &Image) {
    let whole = Capture::verified(log, image, &[]).summary();

    let cut_short = Capture::verified(&log[..log.len() / 2], image, &[]).summary();
    assert!(0 < cut_short.ticks && cut_short.ticks < whole.ticks);

    let holed = [&log[..log.len() / 2], &log[log.len() / 2 + 300..]].concat();
    let capture = Capture::verified(&holed, image, &[]);
    capture.assert_says(0, "went missing");
    capture.assert_says(0, "gap");
    assert!(capture.summary().ticks < whole.ticks);

    // As a terminal that is not raw leaves it.
    let cooked = log
        .iter()
        .map(|&byte| if byte == b'\r' { b'\n' } else { byte });
    let capture = Capture::run(
        &cooked.collect::<Vec<_>>(),
        &image.elf,
        &["--record", "replay"],
    );
    capture.assert_says(2, "raw");
    assert_eq!(capture.file("replay"), None);

    let capture = Capture::run(
        log,
        &image.elf,
        &["--record", "replay", "--save-tuning", "t"],
    );
    capture.assert_says(2, "holds no tuning");
    assert_eq!(capture.summary(), whole);
    Capture::run(log, &image.elf, &["--record", "log"]).assert_says(2, "choose another name");
}

#[test]
#[ignore = "needs the firmware's ELF"]
fn capture_says_what_is_wrong_with_its_files() {
    let image = Image::picosystem();
    Capture::run(b"", &image.elf, &[]).assert_says(2, "the log is empty");
    let not_a_log = fs::read(&image.uf2).unwrap();
    Capture::run(&not_a_log, &image.elf, &[]).assert_says(2, "no start of a handheld's log");
    Capture::run(b"", &image.uf2, &[]).assert_says(2, "not a firmware ELF");
    Capture::run(b"", "absent.elf".as_ref(), &[]).assert_says(2, "absent.elf: cannot read it");
}
