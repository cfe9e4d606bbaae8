//! Random jumps against an `f64` model, to the bounds that the documentation states.

use springtail::jump::{Jump, JumpShape};
use springtail::stepper::Stepper;
use springtail::{Decimal, Number, Problem, Time, YAxis};
use test_kit::{
    Random, assert_near, for_every_number, half_step_plus, is_in_range, mirrored, step,
};

use crate::units::{decimal, seconds};

for_every_number!(
    solvers_match_the_model_or_rightly_refuse,
    cuts_and_the_height_to_come_match_the_model,
    the_stepped_peak_is_the_highest_tick,
    a_corrected_launch_misses_only_by_its_rounding,
    y_down_is_the_exact_mirror_of_y_up,
    nothing_panics_or_leaves_the_range,
);

/// Any jump is these three.
#[derive(Clone, Copy, Debug)]
struct Model {
    height: f64,
    time_up: f64,
    time_down: f64,
}

impl Model {
    fn speed(&self, time: f64) -> f64 {
        2.0 * self.height / time
    }

    fn gravity(&self, time: f64) -> f64 {
        self.speed(time) / time
    }

    /// Whatever the number type must hold.
    fn sizes(&self) -> [f64; 5] {
        let (up, down) = (self.time_up, self.time_down);
        [
            self.height,
            self.speed(up),
            self.speed(down),
            self.gravity(up),
            self.gravity(down),
        ]
    }
}

/// A random shape by a random solver, and its model from the parameters as they were stored.
fn shape_and_model<N: Number>(random: &mut Random) -> (JumpShape, Model) {
    let stored = |value: f64| decimal(value.clamp(1e-6, 9e12));
    let height = stored(random.scale(1e-4, (4.0 * N::MAX.as_f64()).min(9e12)));
    let time = seconds(random.scale(0.01, 10.0));
    let gravity = stored(2.0 * height.as_f64() / time.as_f64().powi(2));
    let (mut model_height, mut airtime, mut time_up) = (height.as_f64(), None, time.as_f64());
    let shape = match random.bits() % 5 {
        0 => JumpShape::from_time_up(height, time),
        1 => {
            airtime = Some(time.as_f64());
            JumpShape::from_airtime(height, time)
        }
        2 => {
            time_up = (2.0 * height.as_f64() / gravity.as_f64()).sqrt();
            JumpShape::from_gravity(height, gravity)
        }
        3 => {
            let run_speed = stored(random.scale(0.1, 1e6));
            let distance = stored(run_speed.as_f64() * time.as_f64());
            airtime = Some(distance.as_f64() / run_speed.as_f64());
            JumpShape::from_distance(height, distance, run_speed)
        }
        _ => {
            let launch = stored(gravity.as_f64() * time.as_f64());
            time_up = launch.as_f64() / gravity.as_f64();
            model_height = launch.as_f64() * time_up / 2.0;
            JumpShape::from_launch(launch, gravity)
        }
    };
    let (shape, time_down) = if random.pick(&[true, false]) {
        let time = seconds(airtime.unwrap_or(2.0 * time_up) * random.between(0.05, 0.75));
        (shape.with_time_down(time), time.as_f64())
    } else {
        let multiple = decimal(random.scale(0.1, 30.0));
        let root = multiple.as_f64().sqrt();
        let time_down = airtime.map_or(time_up / root, |airtime| airtime / (1.0 + root));
        (shape.with_fall_multiple(multiple), time_down)
    };
    let model = Model {
        height: model_height,
        time_up: airtime.map_or(time_up, |airtime| airtime - time_down),
        time_down,
    };
    (shape, model)
}

/// Shapes that `N` holds.
fn shapes<N: Number>(seed: u64, count: usize) -> impl Iterator<Item = (JumpShape, Model)> {
    let mut random = Random(seed);
    std::iter::repeat_with(move || shape_and_model::<N>(&mut random))
        .take(100 * count)
        .filter(|(shape, _)| Jump::<N>::new(*shape, YAxis::Up).is_ok())
        .take(count)
}

/// The highest tick, by taking every step.
fn highest_tick<N: Number>(jump: &Jump<N>, stepper: Stepper, dt: Time) -> f64 {
    let (mut velocity, gravity, dt) =
        (jump.launch().as_f64(), jump.gravity().as_f64(), dt.as_f64());
    let mut height = 0.0;
    loop {
        let next = velocity + gravity * dt;
        let travelling = match stepper {
            Stepper::Explicit => velocity,
            Stepper::SemiImplicit => next,
            _ => (velocity + next) / 2.0,
        };
        if travelling <= 0.0 {
            return height;
        }
        (height, velocity) = (height + travelling * dt, next);
    }
}

fn solvers_match_the_model_or_rightly_refuse<N: Number>() {
    let (mut random, mut solved) = (Random(1), 0);
    for _ in 0..50_000 {
        let (shape, model) = shape_and_model::<N>(&mut random);
        let held = step::<N>(0.0) * 0.500_001..N::MAX.as_f64() * 0.999_999;
        let jump = match Jump::<N>::new(shape, YAxis::Up) {
            Ok(jump) => jump,
            Err(error) => {
                assert!(matches!(
                    error.problem(),
                    Problem::TooLarge | Problem::TooSmall
                ));
                assert!(
                    !model.sizes().iter().all(|size| held.contains(size)),
                    "{error}: {shape:?}"
                );
                continue;
            }
        };
        solved += 1;
        for (actual, expected) in [
            (jump.height(), model.height),
            (jump.launch(), model.speed(model.time_up)),
            (jump.gravity(), -model.gravity(model.time_up)),
            (jump.fall_gravity(), -model.gravity(model.time_down)),
        ] {
            assert_near!(
                actual.as_f64(),
                expected,
                half_step_plus::<N>(-26, expected),
                "{shape:?}"
            );
        }
        for (actual, expected) in [
            (jump.time_up(), model.time_up),
            (jump.time_down(), model.time_down),
        ] {
            let bound = 2_f64.powi(-32) + expected * 2_f64.powi(-26);
            assert_near!(actual.as_f64(), expected, bound, "{shape:?}");
        }
    }
    assert!(solved > 20_000, "only {solved} were solved");
}

fn cuts_and_the_height_to_come_match_the_model<N: Number>() {
    let mut random = Random(2);
    for (shape, _) in shapes::<N>(3, 20_000) {
        let keep = decimal(random.between(-0.1, 1.1).clamp(0.0, 1.0));
        let jump = Jump::<N>::new(shape.with_keep(keep), YAxis::Up).unwrap();
        let velocity: N = random.any();
        let (v, keep) = (velocity.as_f64(), keep.as_f64());
        let to_come = v.max(0.0).powi(2) / (-2.0 * jump.gravity().as_f64());
        for (actual, expected) in [
            (jump.height_to_come(velocity), to_come.min(N::MAX.as_f64())),
            (jump.cut_by_scaling(velocity), v.min(v * keep)),
            (
                jump.cut_by_clamping(velocity),
                v.min(jump.launch().as_f64() * keep),
            ),
        ] {
            let bound = half_step_plus::<N>(-26, expected);
            assert_near!(actual.as_f64(), expected, bound, "{shape:?}, {velocity:?}");
        }
        let clamped = jump.cut_by_clamping(velocity);
        assert_eq!(jump.cut_by_clamping(clamped), clamped);
    }
}

fn the_stepped_peak_is_the_highest_tick<N: Number>() {
    let mut random = Random(4);
    for (shape, _) in shapes::<N>(5, 10_000) {
        let jump = Jump::<N>::new(shape, YAxis::Up).unwrap();
        let (stepper, dt) = (random.pick(Stepper::ALL), random.dt());
        let expected = highest_tick(&jump, stepper, dt);
        let Ok(peak) = jump.stepped_peak(stepper, dt) else {
            assert!(expected > N::MAX.as_f64() * 0.999_999, "{shape:?}");
            continue;
        };
        let gravity = -jump.gravity().as_f64();
        let scale = (jump.launch().as_f64() + gravity * dt.as_f64()).powi(2) / (2.0 * gravity);
        let bound = step::<N>(expected) / 2.0 + scale * 2_f64.powi(-26);
        assert_near!(
            peak.as_f64(),
            expected,
            bound,
            "{shape:?}, {stepper:?}, {dt:?}"
        );
    }
}

fn a_corrected_launch_misses_only_by_its_rounding<N: Number>() {
    let mut random = Random(6);
    for (shape, model) in shapes::<N>(7, 10_000) {
        let (stepper, dt) = (random.pick(Stepper::ALL), random.dt());
        let shape = shape.with_stepper(stepper, dt);
        let jump = match Jump::<N>::new(shape, YAxis::Up) {
            Ok(jump) => jump,
            Err(error) => {
                assert_eq!(error.parameter(), "dt");
                let kick = model.gravity(model.time_up) * dt.as_f64();
                let too_fast = model.speed(model.time_up) + kick > N::MAX.as_f64();
                assert!(
                    too_fast || model.height / dt.as_f64() < step::<N>(0.0),
                    "{shape:?}"
                );
                continue;
            }
        };
        let (launch, gravity) = (jump.launch().as_f64(), -jump.gravity().as_f64());
        let time_up = (launch / gravity).max((2.0 * model.height / gravity).sqrt());
        let bound = (time_up + dt.as_f64()) * half_step_plus::<N>(-26, launch);
        assert_near!(
            highest_tick(&jump, stepper, dt),
            model.height,
            bound,
            "{shape:?}"
        );
    }
}

fn y_down_is_the_exact_mirror_of_y_up<N: Number>() {
    let mut random = Random(8);
    for (shape, _) in shapes::<N>(9, 5_000) {
        let [up, down] = [YAxis::Up, YAxis::Down].map(|axis| Jump::<N>::new(shape, axis).unwrap());
        let rising: N = random.any();
        let on_screen = mirrored(rising);
        assert_eq!(down.launch(), mirrored(up.launch()));
        assert_eq!(down.gravity_at(on_screen), mirrored(up.gravity_at(rising)));
        assert_eq!(
            down.cut_by_scaling(on_screen),
            mirrored(up.cut_by_scaling(rising))
        );
        assert_eq!(
            down.cut_by_clamping(on_screen),
            mirrored(up.cut_by_clamping(rising))
        );
        assert_eq!(down.height_to_come(on_screen), up.height_to_come(rising));
        let (stepper, dt) = (random.pick(Stepper::ALL), random.dt());
        assert_eq!(down.stepped_peak(stepper, dt), up.stepped_peak(stepper, dt));
    }
}

fn nothing_panics_or_leaves_the_range<N: Number>() {
    let (mut random, mut solved) = (Random(10), 0);
    for _ in 0..100_000 {
        let [a, b, c, d] = [(); 4].map(|()| Decimal::from_millionths(random.hostile_count()));
        let [time, time_down, dt] = [(); 3].map(|()| Time::from_bits(random.hostile_count()));
        let stepper = random.pick(Stepper::ALL);
        let shape = random.pick(&[
            JumpShape::from_time_up(a, time),
            JumpShape::from_airtime(a, time),
            JumpShape::from_gravity(a, b),
            JumpShape::from_distance(a, b, c),
            JumpShape::from_launch(a, b),
        ]);
        let shape = random.pick(&[
            shape,
            shape.with_time_down(time_down),
            shape.with_fall_multiple(d),
            shape.with_keep(d),
            shape.with_stepper(stepper, dt),
        ]);
        let Ok(jump) = Jump::<N>::new(shape, random.pick(&[YAxis::Up, YAxis::Down])) else {
            continue;
        };
        solved += 1;
        let velocity: N = random.hostile();
        let sizes = [
            jump.height_to_come(velocity),
            jump.stepped_peak(stepper, dt).unwrap_or(N::ZERO),
        ];
        assert!(
            sizes
                .iter()
                .all(|&size| size >= N::ZERO && is_in_range(size)),
            "{shape:?}"
        );
        let signed = [
            jump.launch(),
            jump.gravity_at(velocity),
            jump.cut_by_scaling(velocity),
            jump.cut_by_clamping(velocity),
        ];
        assert!(
            signed.into_iter().all(is_in_range),
            "{shape:?} at {velocity}"
        );
        assert_eq!(jump.gravity_at(jump.launch()), jump.gravity(), "{shape:?}");
    }
    assert!(solved > 2_000, "only {solved} were solved");
}
