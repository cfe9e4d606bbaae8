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

/// The cells of the last row, after `tick`.
fn last_row(options: &str, header: &str) -> Vec<f64> {
    let csv = printed(&format!("spring {options} --csv"));
    assert_eq!(csv.lines().next(), Some(header));
    let cells = csv.lines().last().unwrap().split(',').skip(1);
    cells.map(|cell| cell.parse().unwrap()).collect()
}

#[test]
fn each_kind_gives_its_worked_figures() {
    let moving = "--from 10 --to 0 --velocity";
    let lean = 100.0 - 25.0 * (1.0 + 2.0 * LN_2);
    let cases: [(String, &str, &[f64]); 7] = [
        (
            format!("timed --duration 0.5 {moving} 40 --ticks 15"),
            HEADER,
            &[7.5, -40.0],
        ),
        (
            format!("timed --duration 0.5 {moving} 40"),
            HEADER,
            &[0.0, 0.0],
        ),
        (
            format!("blend --duration 0.4 {moving} 50 --ticks 6"),
            HEADER,
            &[12.65625],
        ),
        (
            "cruise --halflife 0.2 --speed 100 --from 0 --to 200 --ticks 60".into(),
            HEADER,
            &[72.0989, 99.1528],
        ),
        (
            "scale --halflife 0.2 --from 1,4 --to 4,1 --ticks 12".into(),
            "tick,x1,x2,v1,v2",
            &[1.7494, 2.2865],
        ),
        (
            "velocity --halflife 0.2 --from 0 --to 100 --ticks 30".into(),
            "tick,x,v,a",
            &[23.6103, 86.0446, 75.0708],
        ),
        (
            "lean --halflife 0.2 --from 0 --to 100 --ticks 12".into(),
            HEADER,
            &[lean],
        ),
    ];
    for (options, header, figures) in cases {
        for (number, bound) in [("i16f16", 0.001), ("f32", 0.001), ("i24f8", 0.03)] {
            let row = last_row(&format!("--kind {options} --number {number}"), header);
            for (&cell, &figure) in row.iter().zip(figures) {
                assert_near!(cell, figure, bound, "{options} in {number}");
            }
        }
    }
}

#[test]
fn each_part_of_an_array_moves_as_a_number_does() {
    let pace = "--halflife 0.2 --ticks 9";
    let both = last_row(&format!("{pace} --from -3,8 --to 5,-1"), "tick,x1,x2,v1,v2");
    assert_eq!(
        last_row(&format!("{pace} --from -3 --to 5"), HEADER),
        [both[0], both[2]]
    );
    assert_eq!(
        last_row(&format!("{pace} --from 8 --to -1"), HEADER),
        [both[1], both[3]]
    );
    let colour = "spring --halflife 0.1 --from 255,160,0 --to 0,64,255";
    assert_says(&printed(colour), &["travel (-255, -96, 255)"]);
    assert_says(&plotted(colour), &["> part 3 <"]);
}

#[test]
fn settling_is_not_passing_through_the_goal() {
    // From the goal at a speed w, the gap is w·t·E and the speed w·(1 − y·t)·E, with E = e^(−y·t).
    let y = 2.0 * LN_2 / 0.2;
    let swing = |u: f64| 100.0 / y * (-u).exp() * u.hypot(1.0 - u);
    let tick = (0..).find(|&tick| swing(y * f64::from(tick) / 60.0) <= 0.5);
    assert_says(
        &printed("spring --halflife 0.2 --from 0 --to 0 --velocity 100 --tolerance 0.5"),
        &[&format!("settled tick {} ", tick.unwrap())],
    );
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
        &plotted(&format!("{UNIT_STEP} --kind lean --duration 1 --speed 2")),
        &["> lean spring <", "> timed spring <", "> cruise spring <"],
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
            "--halflife 1 --from 0,5 --to 1",
            ["--to has 1 number", "a decimal takes a point"],
        ),
        (
            "--halflife 1 --from 1,2,3,4,5 --to 1",
            ["--from", "up to four"],
        ),
        (
            "--halflife 1 --from 0 --to 1 --kind cruise",
            ["cruise spring", "needs --speed"],
        ),
        (
            "--halflife 1 --from 0 --to 1 --speed 3",
            ["no use for --speed", "--kind"],
        ),
        (
            "--halflife 1 --from 0 --to 1 --kind scale",
            ["--from", "zero"],
        ),
        (
            "--duration 1 --from 0 --to 1",
            ["no use for --duration", "--kind"],
        ),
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
