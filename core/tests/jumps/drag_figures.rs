//! Drag and speed limits worked out on paper.

use springtail::drag::{Drag, DragMethod, limit_fall, limit_speed, terminal_velocity};
use springtail::{Number, Particle, Time, Vec2, YAxis};
use test_kit::{DT, assert_figure, assert_near, for_every_number, step};

use crate::units::{decimal, seconds};

for_every_number!(
    terminal_velocity_is_acceleration_over_drag,
    a_fall_from_rest_nears_terminal_velocity,
    the_explicit_step_gets_there_early,
    only_the_explicit_step_diverges,
    with_little_or_no_drag_it_is_a_parabola,
    the_fall_clamp_leaves_a_rise_alone,
    the_speed_clamp_keeps_the_direction,
);

/// A fall from rest under a gravity of 25.
fn fall<N: Number>(drag: f64, method: DragMethod, dt: Time, steps: u32) -> Particle<N> {
    let drag = Drag::new(decimal(drag), method, dt).unwrap();
    let mut body = Particle::at(N::ZERO);
    for _ in 0..steps {
        drag.step(&mut body, N::from_int(-25));
    }
    body
}

#[track_caller]
fn assert_percent_of_terminal<N: Number>(body: Particle<N>, percent: f64) {
    let bound = 0.005 + 100.0 * step::<N>(6.25) / 6.25;
    assert_near!(
        body.velocity().as_f64() / -0.0625,
        percent,
        bound,
        "{:?}",
        N::KIND
    );
}

fn terminal_velocity_is_acceleration_over_drag<N: Number>() {
    assert_figure(
        terminal_velocity(N::from_int(-25), decimal(4.0)).unwrap(),
        "-6.2500",
    );
    let windy = terminal_velocity(Vec2::<N>::from_ints(8, -24), decimal(4.0));
    assert_eq!(windy, Ok(Vec2::from_ints(2, -6)));
}

fn a_fall_from_rest_nears_terminal_velocity<N: Number>() {
    assert_percent_of_terminal(fall::<N>(4.0, DragMethod::Exact, DT, 30), 86.47);
    assert_percent_of_terminal(fall::<N>(4.0, DragMethod::Exact, DT, 60), 98.17);
    let at_once = fall::<N>(4.0, DragMethod::Exact, seconds(1.0), 1);
    assert_percent_of_terminal(at_once, 98.17);
    // −6.25·(1 − (1 − e⁻⁴)/4)
    assert_figure(at_once.position(), "-4.7161");
}

fn the_explicit_step_gets_there_early<N: Number>() {
    assert_percent_of_terminal(fall::<N>(4.0, DragMethod::Explicit, DT, 30), 87.38);
    // 1 − (15/16)³⁰
    assert_percent_of_terminal(fall::<N>(4.0, DragMethod::Implicit, DT, 30), 85.57);
}

fn only_the_explicit_step_diverges<N: Number>() {
    let speed = |drag, method| {
        fall::<N>(drag, method, seconds(0.5), 200)
            .velocity()
            .as_f64()
            .abs()
    };
    assert!(speed(4.2, DragMethod::Explicit) > 30_000.0);
    assert_near!(speed(3.8, DragMethod::Explicit), 25.0 / 3.8, 0.01);
    for method in [DragMethod::Exact, DragMethod::Implicit] {
        assert_near!(speed(4.2, method), 25.0 / 4.2, 0.01, "{method:?}");
        assert_near!(speed(100.0, method), 0.25, 0.01, "{method:?}");
    }
}

/// Here φ₂ by subtraction would be nothing but rounding error.
fn with_little_or_no_drag_it_is_a_parabola<N: Number>() {
    for drag in [0.0, 0.000_001] {
        let body = fall::<N>(drag, DragMethod::Exact, DT, 24);
        assert_figure(body.position(), "-2");
        assert_figure(body.velocity(), "-10");
    }
}

fn the_fall_clamp_leaves_a_rise_alone<N: Number>() {
    for limit in [12, -12].map(N::from_int) {
        for (velocity, limited) in [(-40, -12), (-12, -12), (-5, -5), (0, 0), (40, 40)] {
            assert_eq!(
                limit_fall(N::from_int(velocity), limit, YAxis::Up),
                N::from_int(limited)
            );
            assert_eq!(
                limit_fall(N::from_int(-velocity), limit, YAxis::Down),
                N::from_int(-limited)
            );
        }
    }
}

fn the_speed_clamp_keeps_the_direction<N: Number>() {
    let limit = N::from_int(50);
    for (velocity, limited) in [(-600, -50), (-20, -20), (600, 50)] {
        assert_eq!(
            limit_speed(N::from_int(velocity), limit),
            N::from_int(limited)
        );
    }
    assert_eq!(
        limit_speed(Vec2::from_ints(600, -800), limit),
        Vec2::from_ints(30, -40)
    );
    assert_eq!(
        limit_speed(Vec2::from_ints(6, -8), limit),
        Vec2::from_ints(6, -8)
    );
}
