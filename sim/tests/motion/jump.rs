use test_kit::assert_near;

use crate::{NUMBERS, assert_refused, assert_says, columns, highest, plotted, printed};

const HEADER: &str = "tick,height,exact";

#[test]
fn the_summary_has_the_launch_and_the_gravity() {
    let summary = printed("jump --height 2 --time-up 0.4");
    assert_says(
        &summary,
        &[
            "at 60 Hz in i16f16, with midpoint steps",
            "launch 10 a second gravity -25 a second squared",
            "stepped peak 2 on tick 24 drift 0 sampling loss 0",
            "lands after 48 ticks",
        ],
    );
    assert!(!summary.contains("would peak"));
}

#[test]
fn the_peak_is_explained_by_drift_and_sampling_loss() {
    for (options, explanation) in [
        (
            "0.4 --stepper semi-implicit",
            "1.9167 on tick 24 drift -0.0833 sampling loss 0",
        ),
        (
            "0.4 --stepper EXPLICIT",
            "2.0833 on tick 24 drift 0.0833 sampling loss 0",
        ),
        (
            "0.25 --rate 10 --stepper explicit",
            "2.88 on tick 3 drift 0.96 sampling loss 0.08",
        ),
        (
            "0.25 --rate 10 --stepper semi-implicit",
            "1.28 on tick 2 drift -0.64 sampling loss 0.08",
        ),
        (
            "0.25 --rate 10",
            "1.92 on tick 3 drift 0 sampling loss 0.08",
        ),
    ] {
        let summary = printed(&format!("jump --height 2 --time-up {options}"));
        assert_says(&summary, &[explanation, "would peak at 2."]);
    }
}

/// The drift is half a tick of gravity in speed: 25/120.
#[test]
fn a_launch_that_cancels_the_drift_is_suggested() {
    let summary = printed("jump --height 2 --time-up 0.4 --stepper semi-implicit");
    assert_says(&summary, &["A launch of 10.2083 would"]);
}

#[test]
fn midpoint_rows_lie_on_the_parabola_until_it_lands() {
    for (number, bound) in NUMBERS {
        let (height, exact) = columns(
            &format!("jump --height 2 --time-up 0.4 --number {number}"),
            HEADER,
        );
        assert_eq!(height.len(), 49);
        for (tick, (height, exact)) in (0..).zip(height.into_iter().zip(exact)) {
            let time = f64::from(tick) / 60.0;
            assert_near!(exact, 10.0 * time - 12.5 * time * time, 1e-9);
            assert_near!(height, exact, bound);
        }
    }
}

#[test]
fn each_stepper_has_its_own_peak_and_landing() {
    for (number, bound) in NUMBERS {
        for (stepper, peak, ticks) in [
            ("explicit", 2.5, 9),
            ("semi-implicit", 1.5, 7),
            ("midpoint", 2.0, 8),
        ] {
            let options = format!("--rate 10 --stepper {stepper} --number {number}");
            let (height, _) = columns(&format!("jump --height 2 --time-up 0.4 {options}"), HEADER);
            assert_near!(highest(&height), peak, bound);
            assert_eq!(height.len(), ticks + 1);
        }
    }
}

#[test]
fn a_quicker_fall_has_its_own_gravity() {
    let jump = "jump --height 2.5 --time-up 0.4 --time-down 0.28";
    assert_says(&printed(jump), &["gravity -31.25", "fall gravity -63.7755"]);
    for (number, bound) in NUMBERS {
        let (height, exact) = columns(&format!("{jump} --number {number}"), HEADER);
        // It reaches the ground at 40.8 ticks.
        assert_eq!(height.len(), 42);
        assert_near!(exact[36], 2.5 - 2.5 * (0.2_f64 / 0.28).powi(2), 1e-9);
        for (height, exact) in height.into_iter().zip(exact) {
            assert_near!(height, exact, bound);
        }
    }
}

#[test]
fn a_rate_may_be_fractional() {
    let (height, _) = columns("jump --height 100 --time-up 2 --rate 2.5", HEADER);
    assert_eq!(
        height,
        [0, 36, 64, 84, 96, 100, 96, 84, 64, 36, 0].map(f64::from)
    );
}

#[test]
fn the_plot_has_every_stepper_and_the_parabola() {
    assert_says(
        &plotted("jump --height 2 --time-up 0.4 --rate 10"),
        &[
            "> time (s) <",
            "> height <",
            "> explicit, peak 2.5 <",
            "> semi-implicit, peak 1.5 <",
            "> midpoint, peak 2 <",
            "> exact, peak 2 <",
        ],
    );
}

#[test]
fn extreme_jumps_still_plot() {
    for options in [
        "--height 100 --time-up 20 --rate 1000",
        "--height 0.0001 --time-up 0.001",
        "--height 1e12 --time-up 0.001 --rate 0.01 --number f32",
    ] {
        assert_says(&plotted(&format!("jump {options}")), &["exact, peak"]);
    }
}

#[test]
fn bad_options_are_named() {
    for (options, parts) in [
        ("--height 2", ["--time-up", "required"]),
        (
            "--height -2 --time-up 1",
            ["--height", "must be above zero"],
        ),
        (
            "--height 2 --time-up 0",
            ["--time-up", "must be above zero"],
        ),
        (
            "--height 2 --time-up 1 --time-down -1",
            ["--time-down", "must be above zero"],
        ),
        (
            "--height nan --time-up 1",
            ["--height", "expected a number"],
        ),
        ("--height 2 --time-up 0.4s", ["--time-up", "with no unit"]),
        ("--height 1e30 --time-up 1", ["--height", "far too large"]),
        (
            "--height 40000 --time-up 9",
            ["--height is too large", "--number f32"],
        ),
        (
            "--height 100 --time-up 0.01",
            ["--time-up is too small", "raise it"],
        ),
        ("--height 2 --time-up 1 --rate 0", ["--rate", "from 0.01"]),
        (
            "--height 2 --time-up 1 --stepper rk4",
            ["rk4", "semi-implicit"],
        ),
        (
            "--height 9000 --time-up 99 --rate 99999",
            ["10000000 ticks", "lower --rate"],
        ),
        (
            "--height 9000 --time-up 1 --rate 0.1 --stepper explicit",
            ["too high", "raise --rate"],
        ),
    ] {
        assert_refused(&format!("jump {options}"), &parts);
    }
}
