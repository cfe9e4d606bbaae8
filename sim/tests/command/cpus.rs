//! The same bits on every emulated CPU. `tests/stages/cpus` runs these.
#![cfg(unix)]

use std::{env, fmt::Write, fs, os::unix::fs::PermissionsExt, path::Path, process::Command};

use springtail_runner::Cpu;
use test_kit::Random;

use crate::fixtures;
use crate::support::*;

#[track_caller]
fn assert_agree_everywhere(folder: &Folder, replays: &str) -> String {
    let names: Vec<_> = Cpu::SUPPORTED.iter().map(|cpu| cpu.name()).collect();
    let arguments = format!("verify {replays} --on {}", names.join(","));
    let text = folder.expect(0, &arguments).out;
    for cpu in Cpu::SUPPORTED {
        let agreed = text
            .matches(&format!("{cpu} (emulated): every tick agrees"))
            .count();
        assert_eq!(agreed, replays.split_whitespace().count(), "{text}");
    }
    text
}

/// Holds seeded random buttons, each for up to half a second.
fn random_script(ticks: u32) -> String {
    let (mut script, mut random, mut left) = (String::new(), Random(1), ticks);
    while left > 0 {
        let held = (1 + random.below(30)).min(left);
        let buttons = springtail::controller::Buttons::from_bits(random.below(64));
        writeln!(script, "{held} {}", buttons.unwrap()).unwrap();
        left -= held;
    }
    script
}

#[test]
#[ignore = "needs the emulators and their Rust targets"]
fn the_conformance_suite_passes_on_every_cpu() {
    let target_folder = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let cases = springtail::conformance::cases().count();
    for cpu in Cpu::SUPPORTED {
        let mut build = Command::new(checkout().join("firmware/cross"));
        build.args([cpu.target(), "build", "--profile", "device"]);
        build.args(["-p", "springtail-runner", "--features", "conformance"]);
        build.args(["--bin", "springtail-conformance", "--target-dir"]);
        expect(0, build.arg(target_folder));

        let elf = target_folder
            .join(cpu.target())
            .join("device/springtail-conformance")
            .with_extension(cpu.row().machine.extension());
        let printed = expect(0, &mut cpu.qemu(&elf));
        assert_says(&printed.out, &[&format!("{cases} cases passed, 0 failed")]);
    }
}

#[test]
#[ignore = "needs the emulators and their Rust targets"]
fn every_fixture_agrees() {
    let folder = Folder::new();
    let mut names = String::new();
    for (index, path) in fixtures::current_replays().iter().enumerate() {
        fs::copy(path, folder.path(&index.to_string())).unwrap();
        write!(names, "{index} ").unwrap();
    }
    assert_agree_everywhere(&folder, &names);
}

#[test]
#[ignore = "needs the emulators and their Rust targets"]
fn an_hour_of_random_play_agrees() {
    let folder = Folder::new();
    let room = "\
@platform 72 24 16 4 24 0 1.5 one-way
..................
...==......H......
P........#.H....#.
.([#])./##.H...##.
##################
";
    folder.write("level.txt", room);
    folder.write("moves.toml", "preset = 'alpine'\n[jump]\nair_jumps = 1");
    folder.write("script.txt", random_script(216_000));
    folder.record("hour", "--tuning moves.toml");
    folder.write("script.txt", random_script(20_000));
    folder.record("coarse", "--tuning moves.toml --number i24f8");
    folder.record("float", "--tuning moves.toml --number f32");
    let text = assert_agree_everywhere(&folder, "hour coarse float");
    assert_says(
        &text,
        &[
            "hour: 216000 ticks",
            "coarse: 20000 ticks",
            "float: 20000 ticks",
        ],
    );
}

#[test]
#[ignore = "needs the emulators and their Rust targets"]
fn the_largest_level_with_the_most_platforms_agrees() {
    let folder = Folder::new();
    let mut level = String::new();
    for index in 0..32 {
        writeln!(level, "@platform {} 8 16 4 0 24 1.{index}", index * 20).unwrap();
    }
    level += &"#\n".repeat(2046);
    writeln!(level, "{}P.......G\n{}", ".".repeat(2039), "#".repeat(2048)).unwrap();
    folder.write("level.txt", level);
    folder.record("large", "");
    assert_says(
        &assert_agree_everywhere(&folder, "large"),
        &["ended by goal"],
    );
}

#[test]
#[ignore = "needs the emulators and their Rust targets"]
fn a_cpu_that_differs_is_named_with_its_tick_and_fields() {
    let folder = Folder::new();
    folder.write("r", Forgery::HONEST.bytes());
    // No CPU is known to differ. So this stands before the real QEMU, and gives it
    // a replay that changes one bit of the state behind the hashes' back.
    let sabotaged = Forgery {
        sabotaged_at: Some(57),
        ..Forgery::HONEST
    };
    folder.write("sabotaged", sabotaged.bytes());
    let wrapper = "#!/bin/sh\n\
        [ ! -f replay ] || cp \"${0%/*}/sabotaged\" replay\n\
        PATH=${PATH#*:} exec qemu-system-arm \"$@\"\n";
    folder.write("qemu-system-arm", wrapper);
    fs::set_permissions(
        folder.path("qemu-system-arm"),
        PermissionsExt::from_mode(0o755),
    )
    .unwrap();
    let path = format!(
        "{}:{}",
        folder.path("").display(),
        env::var("PATH").unwrap()
    );

    let mut command = folder.command("verify r --on cortex-m0,riscv32");
    let text = expect(1, command.env("PATH", path)).out;
    let named = "cortex-m0 (emulated): desync at tick 57 field host cortex-m0 x 12 12.000015";
    assert_says(&text, &[named, "riscv32 (emulated): every tick agrees"]);
}

#[test]
#[ignore = "needs the emulators and their Rust targets"]
fn a_faulty_recording_fails_alike_on_the_cpu() {
    let folder = Folder::new();
    folder.write("r", Forgery::faulty_at(57).bytes());
    let text = folder.expect(1, "verify r --on cortex-m0").out;
    assert_says(
        &text,
        &[
            "cortex-m0 (emulated): desync at tick 57",
            "same as the host's",
        ],
    );
}

#[test]
#[ignore = "needs QEMU, and SPRINGTAIL_SAMPLE_LEVELS"]
fn sample_level_from_the_agb_book_is_won_and_agrees() {
    let samples = env::var_os("SPRINGTAIL_SAMPLE_LEVELS").expect("a folder of sample levels");
    let level = checkout().join(samples).join("agb-book/level_01.tmx");
    let folder = Folder::new();
    folder.write("script.txt", include_str!("agb-book-level-01.txt"));
    for number in ["i16f16", "f32"] {
        let run = format!("run --inputs script.txt --number {number} --record {number}");
        expect(0, folder.command(&run).arg(&level));
    }
    let text = assert_agree_everywhere(&folder, "i16f16 f32");
    assert_eq!(text.matches("ended by goal").count(), 2, "{text}");
}
