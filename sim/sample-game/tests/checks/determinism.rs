//! The same play every time, after a rollback, and on other CPUs.

use sample_game::{Hunt, Pad};
use springtail::game::Game;
use springtail_sim::{Cpu, Recording, Run, random_inputs};

fn random_play(minutes: usize) -> Run<'static, Hunt, [Pad; 2]> {
    Run::of(1, random_inputs(1).take(minutes * 60 * 60))
}

#[test]
fn random_play_repeats_and_rolls_back() {
    let run = random_play(2);
    run.check_repeats().unwrap();
    run.shrink(|run| run.check_rollback(Hunt::clone, Hunt::clone_from))
        .unwrap();
}

/// The `gif` example made it. After a change to the rules, raise `VERSION` and make it again.
#[test]
fn a_stored_recording_still_plays() {
    let recording = Recording::<Hunt>::parse(include_bytes!("hunt.replay")).unwrap();
    recording.check().unwrap();
    recording
        .run()
        .check_rollback(Hunt::clone, Hunt::clone_from)
        .unwrap();
}

#[test]
#[ignore = "needs QEMU, and Rust for these CPUs"]
fn ten_minutes_agree_on_the_host_and_on_emulated_cpus() {
    let recording = Recording::<Hunt>::parse(&random_play(10).record()).unwrap();
    recording.check().unwrap();
    for cpu in [Cpu::CortexM0, Cpu::ArmBigEndian] {
        recording.run().check_on(cpu).unwrap();
        let ticks = recording.run().inputs().len();
        println!("{ticks} ticks agree on the host and the emulated {cpu}");
    }
}

/// Play in which nothing happens would agree anywhere.
#[test]
fn random_play_is_eventful_to_the_end() {
    let mut game = Hunt::start(1);
    for minute in random_play(10).inputs().chunks(60 * 60) {
        let before = game.players.clone();
        minute.iter().for_each(|&pads| game.tick(pads));
        for (now, before) in game.players.iter().zip(before) {
            assert!(now.score > before.score);
        }
    }
}
