//! Jumps worked out on paper.

use springtail::jump::{Jump, JumpShape};
use springtail::stepper::Stepper;
use springtail::{Number, Particle, Time, YAxis};
use test_kit::{DT, assert_figure, assert_near, for_every_number, step};

use crate::units::{decimal, seconds};

for_every_number!(
    every_solver_finds_the_same_jump,
    y_down_flips_the_signs,
    a_launch_and_a_gravity_give_the_apex,
    each_half_has_its_own_gravity,
    a_fall_multiple_is_a_fall_time,
    an_airtime_is_shared_between_rise_and_fall,
    the_height_to_come_is_zero_in_a_fall,
    stepped_peaks_show_drift_and_sampling,
    a_semi_implicit_jump_depends_on_the_rate,
    a_corrected_launch_peaks_at_the_height,
    cuts_shorten_the_jump,
    cuts_leave_a_fall_alone,
    gravity_changes_on_the_tick_of_the_apex,
);

fn solved<N: Number>(shape: JumpShape) -> Jump<N> {
    Jump::new(shape, YAxis::Up).unwrap()
}

fn rising(height: f64, time_up: f64) -> JumpShape {
    JumpShape::from_time_up(decimal(height), seconds(time_up))
}

fn launched(launch: f64, gravity: f64) -> JumpShape {
    JumpShape::from_launch(decimal(launch), decimal(gravity))
}

/// The highest tick of a real flight.
fn flown_peak<N: Number>(jump: &Jump<N>, stepper: Stepper, dt: Time) -> N {
    let mut body = Particle::new(N::ZERO, jump.launch());
    let mut peak = N::ZERO;
    while body.position() >= N::ZERO {
        if body.position() > peak {
            peak = body.position();
        }
        let gravity = jump.gravity_at(body.velocity());
        stepper.step(&mut body, gravity, dt).unwrap();
    }
    peak
}

fn every_solver_finds_the_same_jump<N: Number>() {
    let height = decimal(2.0);
    for shape in [
        rising(2.0, 0.4),
        JumpShape::from_airtime(height, seconds(0.8)),
        JumpShape::from_gravity(height, decimal(25.0)),
        JumpShape::from_distance(height, decimal(4.8), decimal(6.0)),
        launched(10.0, 25.0),
    ] {
        let jump = solved::<N>(shape);
        assert_figure(jump.launch(), "10");
        assert_figure(jump.gravity(), "-25");
        assert_figure(jump.fall_gravity(), "-25");
        assert_figure(jump.height(), "2");
        assert_near!(jump.time_up().as_f64(), 0.4, 1e-8, "{shape:?}");
        assert_near!(jump.time_down().as_f64(), 0.4, 1e-8, "{shape:?}");
    }
}

fn y_down_flips_the_signs<N: Number>() {
    let jump = Jump::<N>::new(
        rising(2.0, 0.4).with_fall_multiple(decimal(2.0)),
        YAxis::Down,
    )
    .unwrap();
    assert_figure(jump.launch(), "-10");
    assert_figure(jump.gravity_at(N::from_int(-1)), "25");
    assert_figure(jump.gravity_at(N::from_int(1)), "50");
    assert_figure(jump.height(), "2");
    assert_figure(jump.height_to_come(N::from_int(-5)), "0.5000");
    assert_figure(jump.cut_by_scaling(N::from_int(-8)), "-4");
    assert_figure(jump.cut_by_clamping(N::from_int(-8)), "-5");
}

/// 600² is far beyond `I16F16`.
fn a_launch_and_a_gravity_give_the_apex<N: Number>() {
    let jump = solved::<N>(launched(600.0, 1800.0));
    assert_figure(jump.height(), "100");
    assert_figure(jump.height_to_come(jump.launch()), "100");
    assert_near!(jump.time_up().as_f64(), 1.0 / 3.0, 1e-8);
}

fn each_half_has_its_own_gravity<N: Number>() {
    let jump = solved::<N>(rising(2.5, 0.4).with_time_down(seconds(0.28)));
    assert_figure(jump.gravity(), "-31.25");
    assert_figure(jump.fall_gravity(), "-63.78");
    let ratio = jump.fall_gravity().as_f64() / jump.gravity().as_f64();
    assert_near!(ratio, 2.0408, 1e-4);
}

fn a_fall_multiple_is_a_fall_time<N: Number>() {
    let jump = solved::<N>(rising(2.5, 0.4).with_fall_multiple(decimal(1.6)));
    assert_figure(jump.fall_gravity(), "-50");
    assert_near!(jump.time_down().as_f64(), 0.1_f64.sqrt(), 1e-8);
    let by_time = solved::<N>(rising(2.5, 0.4).with_time_down(jump.time_down()));
    assert_eq!(by_time.fall_gravity(), jump.fall_gravity());
}

fn an_airtime_is_shared_between_rise_and_fall<N: Number>() {
    let shape = JumpShape::from_airtime(decimal(2.0), seconds(0.6));
    for shape in [
        shape.with_time_down(seconds(0.2)),
        shape.with_fall_multiple(decimal(4.0)),
    ] {
        let jump = solved::<N>(shape);
        assert_figure(jump.gravity(), "-25");
        assert_figure(jump.fall_gravity(), "-100");
    }
}

fn the_height_to_come_is_zero_in_a_fall<N: Number>() {
    let jump = solved::<N>(launched(10.0, 20.0));
    assert_figure(jump.height_to_come(N::from_int(5)), "0.6250");
    assert_eq!(jump.height_to_come(N::ZERO), N::ZERO);
    assert_eq!(jump.height_to_come(N::from_int(-5)), N::ZERO);
}

fn stepped_peaks_show_drift_and_sampling<N: Number>() {
    let steppers = [Stepper::Explicit, Stepper::SemiImplicit, Stepper::Midpoint];
    for (time_up, rate, peaks) in [
        (0.4, 60, ["2.0833", "1.9167", "2"]),
        (0.4, 10, ["2.5000", "1.5000", "2"]),
        (0.25, 10, ["2.8800", "1.2800", "1.9200"]),
    ] {
        let (jump, dt) = (solved::<N>(rising(2.0, time_up)), Time::hertz(rate));
        for (stepper, peak) in steppers.into_iter().zip(peaks) {
            assert_figure(jump.stepped_peak(stepper, dt).unwrap(), peak);
            assert_figure(flown_peak(&jump, stepper, dt), peak);
            assert_figure(jump.stepped_peak(stepper, Time::ZERO).unwrap(), "2");
        }
    }
}

fn a_semi_implicit_jump_depends_on_the_rate<N: Number>() {
    let jump = solved::<N>(launched(600.0, 1800.0));
    for (rate, peak) in [(30, "90"), (60, "95"), (144, "97.92")] {
        let dt = Time::hertz(rate);
        assert_figure(jump.stepped_peak(Stepper::SemiImplicit, dt).unwrap(), peak);
        assert_figure(flown_peak(&jump, Stepper::SemiImplicit, dt), peak);
    }
}

fn a_corrected_launch_peaks_at_the_height<N: Number>() {
    for &stepper in Stepper::ALL {
        for (time_up, rate) in [(0.4, 60), (0.4, 10), (0.25, 10), (0.05, 10), (0.333, 144)] {
            let dt = Time::hertz(rate);
            let jump = solved::<N>(rising(2.0, time_up).with_stepper(stepper, dt));
            assert_figure(flown_peak(&jump, stepper, dt), "2");
            assert_eq!(jump.gravity(), solved::<N>(rising(2.0, time_up)).gravity());
        }
        let plain = solved::<N>(rising(2.0, 0.4).with_stepper(stepper, Time::ZERO));
        assert_figure(plain.launch(), "10");
    }
}

fn cuts_shorten_the_jump<N: Number>() {
    let jump = solved::<N>(launched(600.0, 1800.0).with_keep(decimal(0.5)));
    let mut body = Particle::new(N::ZERO, jump.launch());
    for (scaled, clamped) in [("25", "25"), ("63.2500", "76"), ("88", "100")] {
        let peak = |velocity| {
            N::nearest(body.position().as_f64() + jump.height_to_come(velocity).as_f64())
        };
        assert_figure(peak(jump.cut_by_scaling(body.velocity())), scaled);
        assert_figure(peak(jump.cut_by_clamping(body.velocity())), clamped);
        Stepper::Midpoint
            .step(&mut body, jump.gravity(), seconds(0.1))
            .unwrap();
    }
}

fn cuts_leave_a_fall_alone<N: Number>() {
    let jump = solved::<N>(rising(2.0, 0.4).with_keep(decimal(0.0)));
    for velocity in [N::ZERO, N::nearest(-0.3), N::from_int(-900)] {
        assert_eq!(jump.cut_by_scaling(velocity), velocity);
        assert_eq!(jump.cut_by_clamping(velocity), velocity);
    }
    assert_eq!(jump.cut_by_scaling(jump.launch()), N::ZERO);
    assert_eq!(jump.cut_by_clamping(jump.launch()), N::ZERO);
}

/// Were one more tick spent under the lighter gravity, the landing would miss by a tenth of the height.
fn gravity_changes_on_the_tick_of_the_apex<N: Number>() {
    for height in 1..200 {
        for ticks_up in 12..40 {
            let time_up = f64::from(ticks_up) / 60.0;
            let jump =
                solved::<N>(rising(height.into(), time_up).with_time_down(seconds(1.0 / 6.0)));
            let mut body = Particle::new(N::ZERO, jump.launch());
            for _ in 0..ticks_up + 10 {
                let gravity = jump.gravity_at(body.velocity());
                Stepper::Midpoint.step(&mut body, gravity, DT).unwrap();
            }
            let bound = 2.0 * step::<N>(0.0) + 1e-6 * f64::from(height);
            assert_near!(
                body.position().as_f64(),
                0.0,
                bound,
                "{height:?}, {ticks_up:?}"
            );
        }
    }
}
