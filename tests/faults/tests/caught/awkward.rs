//! `Run::check_on`, with a game that goes wrong on demand.

use std::{env, process::Command};

use planted_faults::{Act, Awkward, OnlyOnTheHost};
use springtail::I16F16;
use springtail::game::Game;
use springtail::hash::{State, Visitor};
use springtail_sim::{Cpu, Divergence, Run};

/// Twice the RAM of a Pico 2.
type Large = Awkward<I16F16, { 1 << 20 }>;

/// Counts from 100 to 156, does `act` on tick 57, and counts on.
fn run_with(act: Act) -> Run<'static, Large, Act> {
    Run::of(
        100,
        [&[Act::Count; 56][..], &[act], &[Act::Count; 9]].concat(),
    )
}

#[track_caller]
fn assert_says(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "no \"{phrase}\" in: {text}");
    }
}

/// With none of the crate's features, which is quickest to build.
fn check(act: Act, cpu: Cpu) -> Result<(), Divergence> {
    run_with(act).check_on_with_features(cpu, &[])
}

/// The one difference, which must be at tick 57.
#[track_caller]
fn difference(checked: Result<(), Divergence>) -> Option<String> {
    let divergence = checked.err()?;
    assert_eq!(divergence.tick(), 57, "{divergence}");
    assert_eq!(divergence.differences().len(), 1, "{divergence}");
    Some(divergence.differences()[0].to_string())
}

#[test]
#[ignore = "needs the emulators and their Rust targets"]
fn a_sound_game_agrees_everywhere() {
    let no_ticks = Run::<Large, _>::of(0, []);
    for &cpu in Cpu::SUPPORTED {
        assert_eq!(check(Act::Count, cpu), Ok(()));
        assert_eq!(no_ticks.check_on_with_features(cpu, &[]), Ok(()));
    }
}

#[test]
#[ignore = "needs the emulators and their Rust targets"]
#[cfg(all(target_pointer_width = "64", target_endian = "little"))]
fn width_and_byte_order_differ_on_the_cpus_that_they_should() {
    for &cpu in Cpu::SUPPORTED {
        let width = difference(check(Act::MeasureWidth, cpu));
        let expected = (cpu != Cpu::Aarch64).then_some("width: 64 against 32");
        assert_eq!(width.as_deref(), expected, "{cpu}");

        let order = difference(check(Act::ReadBytes, cpu));
        let expected = (cpu == Cpu::ArmBigEndian).then_some("order: 2 against 1");
        assert_eq!(order.as_deref(), expected, "{cpu}");
    }
}

#[test]
#[ignore = "needs the emulators and their Rust targets"]
fn the_report_names_the_cpu_and_tells_two_nans_apart() {
    let report = check(Act::MakeNan, Cpu::CortexM0).unwrap_err();
    assert_eq!(
        report.to_string(),
        "tick 57 differs (the host against the emulated cortex-m0)\n  \
         float[0]: NaN(0x7fc00000) against NaN(0x7fc00001)"
    );
}

#[test]
#[ignore = "needs the emulators and their Rust targets"]
fn a_panic_and_a_stack_overflow_are_named_with_their_tick() {
    for &cpu in Cpu::SUPPORTED {
        let panic = difference(check(Act::Panic, cpu)).unwrap();
        assert_says(
            &panic,
            &["outcome", "panicked at", "awkward.rs", "count is 156"],
        );
        let overflow = difference(check(Act::Recurse, cpu)).unwrap();
        assert!(
            overflow.contains("overflowed its stack"),
            "{cpu}: {overflow}"
        );
    }
}

#[test]
#[ignore = "needs the emulators and their Rust targets"]
fn a_hang_is_stopped_and_named_with_its_tick() {
    let hang = difference(check(Act::Hang, Cpu::CortexM0)).unwrap();
    assert_says(&hang, &["outcome", "hung"]);
}

#[test]
#[ignore = "needs the emulators and their Rust targets"]
fn features_are_chosen_and_the_heap_is_reused() {
    let without = difference(check(Act::Allocate, Cpu::CortexM0));
    assert_eq!(without.unwrap(), "count: 157 against 156");

    // 16 MB in all, from a heap of 4.
    let run = Run::<Large, _>::of(0, [Act::Allocate; 200]);
    assert_eq!(
        run.check_on_with_features(Cpu::CortexM0, &["alloc"]),
        Ok(())
    );
}

#[test]
fn whatever_is_missing_is_named_with_its_cure() {
    let mut test = Command::new(env::current_exe().unwrap());
    test.args([
        "--ignored",
        "--no-capture",
        "a_sound_game_agrees_everywhere",
    ]);
    let output = test.env("PATH", "/nowhere").output().unwrap();
    assert!(!output.status.success());
    let cures = [
        "on cortex-m0: it needs:",
        "apt install qemu-system-arm",
        "rustup target add thumbv6m-none-eabi",
    ];
    assert_says(&String::from_utf8_lossy(&output.stderr), &cures);
}

#[test]
#[ignore = "needs the emulators and their Rust targets"]
#[should_panic = "it needs `std`, which an emulated CPU lacks"]
fn a_game_that_needs_std_is_told_so() {
    let _ = run_with(Act::Count).check_on_with_features(Cpu::CortexM0, &["std"]);
}

#[test]
#[ignore = "needs the emulators and their Rust targets"]
#[should_panic = "its crate does not export it"]
fn a_type_that_the_cpu_cannot_name_is_refused() {
    let _ = Run::<Awkward<OnlyOnTheHost, 1>, _>::of(0, []).check_on(Cpu::CortexM0);
}

#[test]
#[ignore = "needs the emulators and their Rust targets"]
#[should_panic = "Move the game to a `no_std` library"]
fn a_game_that_is_defined_in_a_test_is_refused() {
    struct Local;

    impl State for Local {
        fn visit(&self, _: &mut impl Visitor) {}
    }

    impl Game for Local {
        const NAME: &'static str = "local";
        const VERSION: u32 = 1;
        type Setup = ();
        type Input = ();

        fn start((): ()) -> Self {
            Self
        }

        fn tick(&mut self, (): ()) {}
    }

    let _ = Run::<Local, _>::of((), []).check_on(Cpu::CortexM0);
}
