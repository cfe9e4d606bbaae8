//! A meaningless parameter is an error that names it.

use springtail::Problem::{
    self, Inconsistent, Negative, NotFinite, NotPositive, OutOfRange, TooLarge, TooSmall,
};
use springtail::drag::{Drag, DragMethod, terminal_velocity};
use springtail::jump::{Jump, JumpShape};
use springtail::stepper::Stepper;
use springtail::{Error, I16F16, I24F8, Number, YAxis};
use test_kit::{DT, for_every_number};

use crate::units::{decimal, seconds};

for_every_number!(meaningless_jumps_are_named, meaningless_drag_is_named);

fn refusal<T>(result: Result<T, Error>) -> Option<(&'static str, Problem)> {
    result
        .err()
        .map(|error| (error.parameter(), error.problem()))
}

fn refusal_of<N: Number>(shape: JumpShape) -> Option<(&'static str, Problem)> {
    refusal(Jump::<N>::new(shape, YAxis::Up))
}

fn rising(height: f64, time_up: f64) -> JumpShape {
    JumpShape::from_time_up(decimal(height), seconds(time_up))
}

fn meaningless_jumps_are_named<N: Number>() {
    let (good, two) = (rising(2.0, 0.4), decimal(2.0));
    for (bad, problem) in [
        (0.0, NotPositive),
        (-1.0, NotPositive),
        (f64::NAN, NotFinite),
    ] {
        for (shape, name) in [
            (rising(bad, 0.4), "height"),
            (rising(2.0, bad), "time_up"),
            (JumpShape::from_airtime(two, seconds(bad)), "airtime"),
            (JumpShape::from_gravity(two, decimal(bad)), "gravity"),
            (JumpShape::from_distance(two, decimal(bad), two), "distance"),
            (
                JumpShape::from_distance(two, two, decimal(bad)),
                "run_speed",
            ),
            (JumpShape::from_launch(decimal(bad), two), "launch"),
            (JumpShape::from_launch(two, decimal(bad)), "gravity"),
            (good.with_time_down(seconds(bad)), "time_down"),
            (good.with_fall_multiple(decimal(bad)), "fall_multiple"),
        ] {
            assert_eq!(refusal_of::<N>(shape), Some((name, problem)));
        }
    }
    let all_fall = JumpShape::from_airtime(two, seconds(0.5)).with_time_down(seconds(0.5));
    for (shape, expected) in [
        (good.with_keep(decimal(-0.1)), ("keep", Negative)),
        (good.with_keep(decimal(1.1)), ("keep", OutOfRange)),
        (
            good.with_stepper(Stepper::Explicit, seconds(-1.0)),
            ("dt", Negative),
        ),
        (all_fall, ("time_down", Inconsistent)),
    ] {
        assert_eq!(refusal_of::<N>(shape), Some(expected));
    }
    let jump = Jump::<N>::new(good, YAxis::Up).unwrap();
    assert_eq!(
        refusal(jump.stepped_peak(Stepper::Midpoint, seconds(-1.0))),
        Some(("dt", Negative))
    );
}

fn meaningless_drag_is_named<N: Number>() {
    let prepared = |drag, dt| refusal(Drag::<N>::new(decimal(drag), DragMethod::Exact, dt));
    assert_eq!(prepared(-1.0, DT), Some(("drag", Negative)));
    assert_eq!(prepared(f64::INFINITY, DT), Some(("drag", NotFinite)));
    assert_eq!(prepared(1.0, seconds(-1.0)), Some(("dt", Negative)));
    assert_eq!(prepared(0.0, seconds(1e6)), Some(("dt", TooLarge)));

    let terminal = |acceleration: N, drag| refusal(terminal_velocity(acceleration, decimal(drag)));
    assert_eq!(terminal(N::from_int(-25), 0.0), Some(("drag", NotPositive)));
    assert_eq!(
        terminal(N::from_int(-25), -4.0),
        Some(("drag", NotPositive))
    );
    assert_eq!(terminal(N::MAX, 0.5), Some(("drag", TooSmall)));
}

#[test]
fn a_jump_that_does_not_fit_names_the_parameter_to_change() {
    let good = rising(100.0, 0.4);
    for (shape, expected) in [
        (rising(40_000.0, 10.0), ("height", TooLarge)),
        (rising(100.0, 0.05), ("time_up", TooSmall)),
        (rising(1.0, 1000.0), ("time_up", TooLarge)),
        (good.with_time_down(seconds(0.05)), ("time_down", TooSmall)),
        (
            good.with_fall_multiple(decimal(50.0)),
            ("fall_multiple", TooLarge),
        ),
        (
            good.with_stepper(Stepper::SemiImplicit, seconds(60.0)),
            ("dt", TooLarge),
        ),
        (
            JumpShape::from_gravity(decimal(1.0), decimal(40_000.0)),
            ("gravity", TooLarge),
        ),
        (
            JumpShape::from_launch(decimal(9000.0), decimal(10.0)),
            ("launch", TooLarge),
        ),
    ] {
        assert_eq!(refusal_of::<I16F16>(shape), Some(expected));
        assert_eq!(refusal_of::<f32>(shape), None);
    }
    assert_eq!(
        refusal_of::<I24F8>(rising(0.001, 0.1)),
        Some(("height", TooSmall))
    );
}
