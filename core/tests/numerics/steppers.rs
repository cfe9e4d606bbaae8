use springtail::stepper::{Flight, Stepper, closed_form, sampling_loss};
use springtail::{Number, Particle, Problem, Time, Vec2};
use test_kit::*;

const STEPPERS: [(Stepper, f64); 3] = [
    (Stepper::Explicit, 0.0),
    (Stepper::SemiImplicit, 1.0),
    (Stepper::Midpoint, 0.5),
];

fn peak<N: Number>(stepper: Stepper, launch: f64, gravity: f64, rate: u32) -> N {
    let mut particle = Particle::new(N::ZERO, N::nearest(launch));
    let mut peak = N::ZERO;
    while particle.position() >= peak {
        peak = particle.position();
        stepper
            .step(&mut particle, N::nearest(gravity), Time::hertz(rate))
            .unwrap();
    }
    peak
}

fn stepped_peaks_match_the_worked_figures<N: Number>() {
    let table = [
        (10.0, -25.0, 60, ["2.0833", "1.9167", "2"]),
        (10.0, -25.0, 10, ["2.5", "1.5", "2"]),
        (16.0, -64.0, 10, ["2.8800", "1.2800", "1.9200"]),
    ];
    for (launch, gravity, rate, figures) in table {
        for ((stepper, _), figure) in STEPPERS.into_iter().zip(figures) {
            assert_figure(peak::<N>(stepper, launch, gravity, rate), figure);
        }
    }
    for (rate, figure) in [(30, "90"), (60, "95"), (144, "97.92")] {
        assert_figure(
            peak::<N>(Stepper::SemiImplicit, 600.0, -1800.0, rate),
            figure,
        );
    }
}

fn drift_is_linear_and_sampling_loss_quadratic<N: Number>() {
    let gravity = N::from_int(-25);
    assert_figure(
        Stepper::SemiImplicit.drift(gravity, DT, 24).unwrap(),
        "-0.0833",
    );
    assert_figure(Stepper::Explicit.drift(gravity, DT, 24).unwrap(), "0.0833");
    assert_eq!(Stepper::Midpoint.drift(gravity, DT, 24), Ok(N::ZERO));
    assert_figure(
        Stepper::Explicit
            .drift(gravity, Time::hertz(30), 12)
            .unwrap(),
        "0.1667",
    );
    assert_figure(
        sampling_loss(N::from_int(-64), Time::seconds(0.05)).unwrap(),
        "0.0800",
    );
    assert_figure(
        sampling_loss(N::from_int(64), Time::seconds(0.1)).unwrap(),
        "0.3200",
    );
}

fn a_fast_arc_stays_on_the_parabola<N: Number>() {
    for rate in [60, 1000] {
        let dt = Time::hertz(rate);
        let mut particles = [Particle::new(N::ZERO, N::from_int(600)); 3];
        for tick in 1..=rate * 2 / 3 {
            for (particle, (stepper, _)) in particles.iter_mut().zip(STEPPERS) {
                stepper.step(particle, N::from_int(-1800), dt).unwrap();
            }
            let t = f64::from(tick) / f64::from(rate);
            let [explicit, semi_implicit, midpoint] = particles.map(|particle| particle.position());
            let bound = step::<N>(0.0).max(0.000_05);
            assert_near!(midpoint, 600.0 * t - 900.0 * t * t, bound);
            assert_near!(
                midpoint,
                (explicit.as_f64() + semi_implicit.as_f64()) / 2.0,
                bound
            );
        }
    }
}

fn long_runs_follow_the_recurrence<N: Number>() {
    let mut random = Random(10);
    for case in 0..900 {
        let (stepper, beta) = STEPPERS[case % 3];
        let (dt, start) = (random.dt(), [(); 3].map(|()| random.any::<N>()));
        let mut particle = Particle::new(start[0], start[1]);
        let mut flight = Flight::new(stepper, &particle, start[2], dt).unwrap();
        let ([p, v, a], d) = (start.map(N::as_f64), dt.as_f64());
        let (mut farthest, mut fastest) = (p.abs(), v.abs());
        for tick in 1..=if case < 30 { 50_000 } else { 500 } {
            let t = f64::from(tick) * d;
            let (position, velocity) =
                (p + v * t + a * t * (t / 2.0 + (beta - 0.5) * d), v + a * t);
            (farthest, fastest) = (farthest.max(position.abs()), fastest.max(velocity.abs()));
            if farthest.max(fastest) >= max::<N>() * 0.999_999 {
                break;
            }
            stepper.step(&mut particle, start[2], dt).unwrap();
            flight.step();
            let travel = v.abs() * t + a.abs() * t * t;
            if is_fixed::<N>() {
                assert_near!(particle.velocity(), velocity, step::<N>(0.0) * 0.501);
                assert_near!(
                    particle.position(),
                    position,
                    step::<N>(0.0) * (1.0 + t / 50.0)
                );
                assert_near!(
                    flight.position(),
                    position,
                    step::<N>(0.0) + travel / 2_f64.powi(27)
                );
            } else {
                let tiny = step::<N>(0.0) * f64::from(tick) * (1.0 + t);
                assert_near!(
                    particle.velocity(),
                    velocity,
                    fastest / 2_f64.powi(21) + tiny
                );
                assert_near!(
                    particle.position(),
                    position,
                    farthest / 2_f64.powi(20) + tiny
                );
                assert_near!(
                    flight.position(),
                    position,
                    step::<N>(farthest) + travel / 2_f64.powi(21) + tiny * f64::from(tick)
                );
            }
            if tick == 100 {
                let tiny = step::<N>(0.0) * if is_fixed::<N>() { 1.0 } else { 200.0 / d };
                assert_near!(
                    flight.particle().velocity(),
                    velocity,
                    tiny + fastest / 2_f64.powi(20)
                );
            }
        }
    }
}

fn one_step_of_any_length_matches_the_closed_form<N: Number>() {
    let mut random = Random(11);
    for _ in 0..50_000 {
        let (time, start) = (random.any_time(), [(); 3].map(|()| random.any::<N>()));
        let ([p, v, a], t) = (start.map(N::as_f64), time.as_f64());
        let mut particle = Particle::new(start[0], start[1]);
        let exact = closed_form(&particle, start[2], time).unwrap();
        Stepper::Midpoint
            .step(&mut particle, start[2], time)
            .unwrap();

        let precision = 2_f64.powi(if is_fixed::<N>() { -28 } else { -21 });
        let check = |got: N, terms: [f64; 3], slack: f64| {
            let largest = terms
                .iter()
                .fold(0.0_f64, |largest, term| largest.max(term.abs()));
            if is_fixed::<N>() || largest < max::<N>() / 2.0 {
                assert_near!(
                    got,
                    saturated::<N>(terms.iter().sum()),
                    step::<N>(largest) + largest * precision + slack
                );
            }
        };
        check(exact.velocity(), [v, a * t, 0.0], 0.0);
        check(exact.position(), [p, v * t, a * t * t / 2.0], 0.0);
        check(particle.velocity(), [v, a * t, 0.0], 0.0);
        if (v + a * t).abs().max((a * t).abs()) < max::<N>() {
            let mean_velocity_rounding =
                step::<N>(0.0) * t * if is_fixed::<N>() { 1.0 / 16384.0 } else { 1.0 };
            check(
                particle.position(),
                [p, v * t, a * t * t / 2.0],
                mean_velocity_rounding,
            );
        }
    }
}

fn mirrored_runs_are_exact_and_saturate<N: Number>() {
    let mut random = Random(12);
    for case in 0..3000 {
        let stepper = STEPPERS[case % 3].0;
        // Steps that are powers of two make rounding ties.
        let dt = if case % 2 == 0 {
            random.dt()
        } else {
            Time::hertz(2 << (case % 9))
        };
        let [p, v, a] = [(); 3]
            .map(|()| random.any::<N>())
            .map(|value| Vec2::new(value, mirrored(value)));
        let mut particle = Particle::new(p, v);
        let mut flight = Flight::new(stepper, &particle, a, dt).ok();
        let forward = v.x >= N::ZERO && a.x >= N::ZERO;
        for _ in 0..100 {
            let before = particle.position().x;
            stepper.step(&mut particle, a, dt).unwrap();
            flight.iter_mut().for_each(Flight::step);
            let flown = flight.map_or(p, |flight| flight.position());
            for pair in [particle.position(), particle.velocity(), flown] {
                assert_eq!(pair.x, mirrored(pair.y));
            }
            assert!(
                !forward || (particle.position().x >= before && flown.x >= p.x),
                "it wrapped"
            );
        }
    }
}

fn no_time_changes_nothing_and_bad_time_is_named<N: Number>() {
    let mut particle = Particle::new(N::from_int(3), N::from_int(7));
    Stepper::Midpoint.step(&mut particle, N::MAX, DT).unwrap();
    let before = particle;
    Stepper::Midpoint
        .step(&mut particle, N::MAX, Time::ZERO)
        .unwrap();
    assert_eq!(closed_form(&particle, N::MAX, Time::ZERO), Ok(before));
    for (seconds, problem) in [(-0.1, Problem::Negative), (f64::NAN, Problem::NotFinite)] {
        let error = Stepper::Midpoint
            .step(&mut particle, N::MAX, Time::seconds(seconds))
            .unwrap_err();
        assert_eq!((error.parameter(), error.problem()), ("dt", problem));
    }
    assert_eq!(particle, before);
    let refusal = |dt| {
        Flight::new(Stepper::Midpoint, &particle, N::MAX, dt)
            .unwrap_err()
            .problem()
    };
    assert_eq!(
        [refusal(Time::ZERO), refusal(Time::millis(5000))],
        [Problem::NotPositive, Problem::TooLarge]
    );
}

fn hostile_values_leave_finite_state<N: Number>() {
    let mut random = Random(13);
    for case in 0..20_000 {
        let (stepper, dt) = (STEPPERS[case % 3].0, random.any_time());
        let mut particle = Particle::<N>::new(random.hostile(), random.hostile());
        for _ in 0..4 {
            stepper.step(&mut particle, random.hostile(), dt).unwrap();
            particle = closed_form(&particle, random.hostile(), dt).unwrap();
            if let Ok(mut flight) = Flight::new(stepper, &particle, random.hostile(), dt) {
                (0..8).for_each(|_| flight.step());
                particle = flight.particle();
            }
            assert!(is_in_range(particle.position()) && is_in_range(particle.velocity()));
        }
    }
}

for_every_number!(
    stepped_peaks_match_the_worked_figures,
    drift_is_linear_and_sampling_loss_quadratic,
    a_fast_arc_stays_on_the_parabola,
    long_runs_follow_the_recurrence,
    one_step_of_any_length_matches_the_closed_form,
    mirrored_runs_are_exact_and_saturate,
    no_time_changes_nothing_and_bad_time_is_named,
    hostile_values_leave_finite_state,
);
