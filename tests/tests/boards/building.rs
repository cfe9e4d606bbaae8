//! The options of firmware/build.

use std::fs;

use springtail::controller::Events;
use springtail_firmware::{Pad, Script};
use springtail_levels::{parse_text_level, parse_tuning};

use crate::emulator::Emulator;
use crate::tools::{Capture, Image, build_command, kept};

const LEVEL: &str = "\
@define > solid conveyor=30
@define w empty gravity=0.5
.Pwo.G
##>>##
";
const TUNING: &str = "[run]\nspeed = 123\n";

#[test]
#[ignore = "needs the emulators"]
fn a_users_own_level_and_tuning_are_what_the_board_plays() {
    let folder = kept("own level");
    fs::write(folder.join("my level.txt"), LEVEL).unwrap();
    fs::write(folder.join("mine.toml"), TUNING).unwrap();
    let options = ["--level", "my level.txt", "--tuning=mine.toml"];
    let image = Image::build("pico-lcd", "own level", &options);

    let mut emulator = Emulator::start(&image);
    emulator.ask("plug-in");
    emulator.ask("run-until-lit");
    let start = Script::FIRST_LEVEL
        .pads()
        .take_while(|pad| !pad.contains(Pad::A));
    let mut serial = Vec::new();
    for pad in start.chain([Pad::A, Pad::NONE]).chain([Pad::RIGHT; 36]) {
        serial.extend(emulator.ask(&format!("tick {}", pad.bits())).serial);
    }

    Capture::verified(&serial, &image, &[]).play(|summary, player| {
        assert_eq!(summary.ending.map(|(_, how)| how), Some(Events::GOAL));
        let level = parse_text_level(LEVEL).unwrap();
        assert_eq!(player.level(), Some(level.level()));
        assert_eq!(player.tuning(), Some(&parse_tuning(TUNING).unwrap()));
    });
}

#[test]
#[ignore = "needs bash"]
fn bad_usage_is_refused_before_anything_is_built() {
    let cases: [(&[&str], &str); 5] = [
        (&["gameboy"], "choose one of: "),
        (&["picosystem", "pico-lcd"], "name one board"),
        (&["--level"], "--level needs a path"),
        (&["--tuning", "absent.toml"], "there is no file absent.toml"),
        (&["--fast"], "unknown option --fast"),
    ];
    for (arguments, words) in cases {
        let output = build_command().args(arguments).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(2) && said.contains(words),
            "{said}"
        );
    }
}
