//! The target is 120 ahead and 30 above, with y down and a gravity of 900.

use springtail::aim::{Aim, AimError, Launch};
use springtail::stepper::Stepper;
use springtail::{Decimal, I16F16, Number, Problem, Time, Vec2};
use test_kit::*;

fn solve<N: Number>(aim: Aim, (x, y): (i32, i32), gravity: i32) -> Result<Launch<N>, AimError> {
    aim.solve(Vec2::from_ints(x, y), N::from_int(gravity))
}

fn usual<N: Number>(aim: Aim) -> Result<Launch<N>, AimError> {
    solve(aim, (120, -30), 900)
}

#[track_caller]
fn assert_velocity<N: Number>(launch: Result<Launch<N>, AimError>, x: &str, y: &str) {
    let velocity = launch.unwrap().velocity;
    assert_figure(velocity.x, x);
    assert_figure(velocity.y, y);
}

#[track_caller]
fn assert_refused<N: Number>(launch: Result<Launch<N>, AimError>, name: &str, problem: Problem) {
    let Err(AimError::Parameter(error)) = launch else {
        panic!("{launch:?}");
    };
    assert_eq!((error.parameter(), error.problem()), (name, problem));
}

fn each_aim_gives_its_worked_launch<N: Number>() {
    assert_velocity(usual::<N>(Aim::from_time(Time::millis(600))), "200", "-320");
    assert_velocity(usual::<N>(Aim::from_apex(50.into())), "220.5267", "-300");
    assert_velocity(
        usual::<N>(Aim::low_arc(400.into())),
        "311.1827",
        "-251.3272",
    );
    assert_velocity(
        usual::<N>(Aim::high_arc(400.into())),
        "168.3503",
        "-362.8473",
    );
}

fn a_target_out_of_reach_gives_the_least_that_reaches_it<N: Number>() {
    for arc in [Aim::low_arc, Aim::high_arc] {
        let error = usual::<N>(arc(371.into())).unwrap_err();
        let AimError::SpeedTooLow { least } = error else {
            panic!("{error}");
        };
        assert_near!(least.as_f64(), 371.92, 0.005);
        assert!(
            error
                .to_string()
                .starts_with("speed must be at least 371.91"),
            "{error}"
        );
        assert!(usual::<N>(arc(least)).is_ok());
    }
    let error = usual::<N>(Aim::from_apex(29.into())).unwrap_err();
    assert_eq!(
        error.to_string(),
        "apex must be at least 30 to reach the target"
    );
    // It arrives at its apex, after √(2·30/900) s.
    assert_velocity(
        usual::<N>(Aim::from_apex(30.into())),
        "464.7580",
        "-232.3790",
    );
}

/// The apex of 50 takes 32.65 ticks, so 33: v.y = −30/0.55 − 450·0.55, and ±7.5 for Euler.
fn a_stepper_rounds_the_time_to_ticks<N: Number>() {
    for (stepper, y) in [
        (Stepper::Explicit, "-294.5455"),
        (Stepper::Midpoint, "-302.0455"),
        (Stepper::SemiImplicit, "-309.5455"),
    ] {
        let launch = usual::<N>(Aim::from_apex(50.into()).with_stepper(stepper, DT));
        assert_eq!(launch.unwrap().time.to_bits(), 33 * DT.to_bits());
        assert_velocity(launch, "218.1818", y);
    }
    let instant = Aim::from_time(Time::millis(1)).with_stepper(Stepper::Midpoint, DT);
    assert_eq!(usual::<N>(instant).unwrap().time, DT);

    let plain = Aim::low_arc(400.into());
    let no_step = plain.with_stepper(Stepper::Explicit, Time::ZERO);
    assert_eq!(usual::<N>(no_step), usual(plain));
}

fn straight_level_and_upright_throws<N: Number>() {
    let (low, high) = (Aim::low_arc(100.into()), Aim::high_arc(100.into()));
    assert_velocity(solve::<N>(low, (30, -40), 0), "60", "-80");
    assert_velocity(
        solve::<N>(Aim::from_apex(0.into()), (60, 18), 900),
        "300",
        "0",
    );
    assert_velocity(solve::<N>(low, (0, 500), 900), "0", "100");
    assert_velocity(solve::<N>(high, (0, 500), 900), "0", "-100");
    assert_velocity(solve::<N>(low, (0, -5), 900), "0", "-100");
    // At the start itself, the low arc is there already, and the high one comes back.
    assert_velocity(solve::<N>(low, (0, 0), 900), "0", "0");
    assert_velocity(solve::<N>(high, (0, 0), 900), "0", "-100");
}

fn meaningless_parameters_are_refused_by_name<N: Number>() {
    use Problem::*;
    let (lob, nan) = (Aim::from_apex(50.into()), Decimal::new(f64::NAN));
    let stepped = |dt| Aim::from_time(Time::millis(2000)).with_stepper(Stepper::Midpoint, dt);
    for (aim, name, problem) in [
        (Aim::from_time(Time::ZERO), "time", NotPositive),
        (Aim::from_time(Time::hertz(0)), "time", NotFinite),
        (Aim::from_apex((-1).into()), "apex", Negative),
        (Aim::from_apex(nan), "apex", NotFinite),
        (Aim::low_arc(0.into()), "speed", NotPositive),
        (Aim::high_arc(nan), "speed", NotFinite),
        (Aim::high_arc(2e12.into()), "speed", OutOfRange),
        (stepped(Time::seconds(-1.0)), "dt", Negative),
        (stepped(Time::from_bits(1)), "dt", TooSmall),
    ] {
        assert_refused(usual::<N>(aim), name, problem);
    }
    assert_refused(
        solve::<N>(Aim::from_apex(0.into()), (9, 0), 900),
        "apex",
        NotPositive,
    );
    assert_refused(solve::<N>(lob, (9, 0), 0), "gravity", TooSmall);
    assert_refused(
        solve::<N>(Aim::high_arc(9.into()), (9, 0), 0),
        "gravity",
        TooSmall,
    );
}

for_every_number!(
    each_aim_gives_its_worked_launch,
    a_target_out_of_reach_gives_the_least_that_reaches_it,
    a_stepper_rounds_the_time_to_ticks,
    straight_level_and_upright_throws,
    meaningless_parameters_are_refused_by_name,
);

#[test]
fn a_velocity_that_does_not_fit_names_what_to_change() {
    use Problem::*;
    let millis = |millis| Aim::from_time(Time::millis(millis));
    for (aim, target, name, problem) in [
        (millis(1), (120, 0), "time", TooSmall),
        (millis(1), (0, 120), "time", TooSmall),
        (millis(100_000), (120, 0), "time", TooLarge),
        // It leaves at 31,971 and would arrive at 32,829.
        (millis(72_000), (0, 30_900), "time", TooLarge),
        (Aim::from_apex(0.001.into()), (1000, 0), "apex", TooSmall),
        (Aim::from_apex(1e6.into()), (1000, 0), "apex", TooLarge),
        (Aim::low_arc(40_000.into()), (1000, 0), "speed", TooLarge),
    ] {
        assert_refused(solve::<I16F16>(aim, target, 900), name, problem);
    }
}

#[test]
fn floats_that_are_not_finite_or_are_vast_are_refused() {
    let aim = Aim::low_arc(400.into());
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        for target in [Vec2::new(bad, 1.0), Vec2::new(1.0, bad)] {
            assert_refused(aim.solve(target, 900.0), "displacement", Problem::NotFinite);
        }
        assert_refused(
            aim.solve(Vec2::new(1.0, 1.0), bad),
            "gravity",
            Problem::NotFinite,
        );
    }
    let vast = aim.solve(Vec2::new(1e30, 0.0), 900.0);
    assert_refused(vast, "displacement", Problem::TooLarge);
}

#[cfg(feature = "serde")]
#[test]
fn serde_keeps_an_aim_and_a_launch() {
    let aim = Aim::high_arc(400.into()).with_stepper(Stepper::Explicit, DT);
    let both = (aim, usual::<I16F16>(aim).unwrap());
    let text = serde_json::to_string(&both).unwrap();
    assert_eq!(serde_json::from_str::<(_, _)>(&text).unwrap(), both);
}
