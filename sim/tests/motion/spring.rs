use std::f64::consts::{LN_2, TAU};

use test_kit::assert_near;

use crate::{
    NUMBERS, assert_refused, assert_says, columns, command, expect, highest, plotted, printed,
};

const HEADER: &str = "tick,x,v";
const UNIT_STEP: &str = "spring --halflife 0.2 --from 0 --to 1";

#[test]
fn the_default_is_the_critical_spring_for_ten_half_lives() {
    for (number, bound) in NUMBERS {
        let (x, v) = columns(&format!("{UNIT_STEP} --number {number}"), HEADER);
        assert_eq!(x.len(), 121);
        let y = 2.0 * LN_2 / 0.2;
        for (tick, (x, v)) in (0..).zip(x.into_iter().zip(v)) {
            let u = y * f64::from(tick) / 60.0;
            assert_near!(x, 1.0 - (1.0 + u) * (-u).exp(), 2.0 * bound);
            assert_near!(v, y * u * (-u).exp(), 2.0 * bound);
        }
    }
}

#[test]
fn a_dampers_velocity_is_that_of_its_last_step() {
    for (number, bound) in NUMBERS {
        let options = format!("--kind damper --rate 30 --ticks 12 --number {number}");
        let (x, v) = columns(&format!("{UNIT_STEP} {options}"), HEADER);
        assert_eq!((x.len(), x[0], v[0]), (13, 0.0, 0.0));
        assert_near!(x[6], 0.5, bound);
        assert_near!(x[12], 0.75, bound);
        for tick in 1..13 {
            assert_near!(v[tick], (x[tick] - x[tick - 1]) * 30.0, 0.0001);
        }
    }
}

#[test]
fn a_double_spring_starts_more_gently() {
    for (kind, first, fastest, tick) in
        [("spring", 0.4672, 2.040, 11), ("double", 0.0258, 2.478, 16)]
    {
        let (_, v) = columns(
            &format!("spring --halflife 0.25 --from 0 --to 1 --kind {kind}"),
            HEADER,
        );
        assert_near!(v[1], first, 0.0001);
        assert_near!(v[tick], fastest, 0.0005);
        assert_eq!(v[tick], highest(&v));
    }
}

#[test]
fn an_angle_takes_the_short_way_round() {
    let turn = "spring --halflife 0.12 --from 3 --to -3 --kind angle --ticks 300";
    let (x, v) = columns(turn, HEADER);
    assert_eq!((x[0], x[300]), (3.0, -3.0));
    assert_near!(x[1], 3.0 - TAU, 0.01);
    assert!(v.iter().all(|&v| v > -0.001));
    assert_says(&printed(turn), &["travel 0.2832"]);
}

#[test]
fn the_summary_has_the_milestones() {
    assert_says(
        &printed(UNIT_STEP),
        &[
            "peak speed 2.548",
            "on tick 9 (0.15 s)",
            "half way tick 15",
            "within 1% tick 58",
            "exact rest not yet",
        ],
    );
    assert_says(
        &printed(&format!("{UNIT_STEP} --kind Damper --ticks 480")),
        &[
            "half way tick 12",
            "within 1% tick 80",
            "exact rest tick",
            "After 480 ticks it is at 1.",
        ],
    );
}

#[test]
fn a_half_life_of_zero_arrives_at_once() {
    for kind in ["damper", "spring", "double", "angle"] {
        let (x, _) = columns(
            &format!("spring --halflife 0 --from 1 --to -1.5 --kind {kind}"),
            HEADER,
        );
        assert_eq!(x, [1.0, -1.5]);
    }
}

#[test]
fn no_ticks_leave_the_start() {
    assert_eq!(
        printed(&format!("{UNIT_STEP} --ticks 0 --csv")),
        "tick,x,v\n0,0,0\n"
    );
}

#[test]
fn a_saturated_speed_is_pointed_out() {
    let far = "spring --halflife 0.1 --from -30000 --to 30000";
    assert_says(
        &expect(0, &mut command(far)).err,
        &["the most that i16f16 holds"],
    );
    assert_eq!(
        expect(0, &mut command(&format!("{far} --number i24f8"))).err,
        ""
    );
}

#[test]
fn the_plot_compares_the_kinds() {
    assert_says(
        &plotted(UNIT_STEP),
        &[
            "> time (s) <",
            "> position <",
            "> velocity (a second) <",
            "> damper <",
            "> spring <",
            "> double spring <",
            "> goal <",
        ],
    );
    assert_says(
        &plotted(&format!("{UNIT_STEP} --kind angle")),
        &["> angle (radians) <"],
    );
}

#[test]
fn extreme_springs_still_plot() {
    for options in [
        "--halflife 0.2 --from 5 --to 5",
        "--halflife 0.2 --from 0 --to 1 --ticks 0",
        "--halflife 10 --from 0 --to 400 --rate 1000",
        "--halflife 0.2 --from -3e38 --to 3e38 --number f32",
        "--halflife 0.2 --from 1e-30 --to 0 --number f32",
        "--halflife 0.2 --from 1e30 --to 1e30 --number f32",
    ] {
        assert_says(&plotted(&format!("spring {options}")), &["> goal <"]);
    }
}

#[test]
fn bad_options_are_named() {
    for (options, parts) in [
        ("--halflife 1 --from 0", ["--to", "required"]),
        (
            "--halflife -1 --from 0 --to 1",
            ["--halflife", "must not be negative"],
        ),
        (
            "--halflife inf --from 0 --to 1",
            ["--halflife", "expected a number"],
        ),
        (
            "--halflife 1 --from 40000 --to 1",
            ["--from is too large", "--number f32"],
        ),
        (
            "--halflife 1 --from 0 --to 1e39 --number f32",
            ["--to is too large", "f32"],
        ),
        (
            "--halflife 1 --from 0 --to 1 --kind bouncy",
            ["bouncy", "damper"],
        ),
        (
            "--halflife 1 --from 0 --to 1 --ticks -1",
            ["--ticks", "10000000"],
        ),
        (
            "--halflife 1 --from 0 --to 1 --ticks 10000001",
            ["--ticks", "10000000"],
        ),
        (
            "--halflife 1e6 --from 0 --to 1",
            ["ten half-lives", "give --ticks"],
        ),
    ] {
        assert_refused(&format!("spring {options}"), &parts);
    }
}
