use springtail::spring::*;
use springtail::{Decimal, Error, I16F16, Number, Particle, Problem, Time};
use test_kit::*;

/// One state of each kind.
#[derive(Clone, Copy, Debug, PartialEq)]
struct All<N: Number> {
    timed: TimedParticle<N>,
    cruise: CruiseParticle<N>,
    scale: ScaleParticle<N>,
    velocity: VelocityParticle<N>,
    blend: DeadBlend<N>,
}

impl<N: Number> All<N> {
    fn new(x: N, v: N) -> Self {
        let mut blend = DeadBlend::new();
        blend.transition(&Particle::new(x, v));
        Self {
            timed: TimedParticle::new(x, v),
            cruise: CruiseParticle::at(x),
            scale: ScaleParticle::at(x).unwrap_or_default(),
            velocity: VelocityParticle::new(x, v),
            blend,
        }
    }

    /// Steps each, and counts those that have then settled on the goal exactly.
    fn step(&mut self, time: Time, dt: Time, goal: N) -> Result<usize, Error> {
        let timed = TimedSpring::new(time, dt)?;
        timed.step(&mut self.timed, goal);
        self.blend.step(&timed);
        let cruise = CruiseSpring::new(time, Decimal::new(600.0), dt)?;
        cruise.step(&mut self.cruise, goal);
        let scale = ScaleSpring::new(time, dt)?;
        scale.step(&mut self.scale, goal);
        let velocity = VelocitySpring::new(time, dt)?;
        velocity.step(&mut self.velocity, goal);
        let settled = [
            timed.is_settled(&self.timed, goal, N::ZERO),
            self.blend.is_settled(&timed, &Particle::at(goal), N::ZERO),
            cruise.is_settled(&self.cruise, goal, N::ZERO),
            scale.is_settled(&self.scale, goal, N::ZERO),
            velocity.is_settled(&self.velocity, goal, N::ZERO),
        ];
        Ok(settled.into_iter().filter(|&settled| settled).count())
    }
}

fn no_time_changes_nothing_and_no_half_life_arrives<N: Number>() {
    let [x, v, first, goal] = [3, 20, 50, 9].map(N::from_int);
    let mut all = All::new(x, v);
    assert_eq!(all.step(Time::seconds(0.3), DT, first), Ok(0));
    let moving = all;
    for time in [Time::ZERO, Time::seconds(0.3)] {
        assert_eq!(all.step(time, Time::ZERO, goal), Ok(0));
        assert_eq!(all, moving);
    }

    let mut all = All::new(x, v);
    assert_eq!(all.step(Time::ZERO, DT, goal), Ok(5));
    assert_eq!(
        [
            all.timed.position(),
            all.cruise.position(),
            all.scale.position()
        ],
        [goal; 3]
    );
    assert_near!(all.velocity.position(), 3.0 + 9.0 / 60.0, step::<N>(3.0));
}

fn hostile_values_leave_finite_state<N: Number>() {
    let mut random = Random(37);
    for _ in 0..10_000 {
        let mut all = All::<N>::new(random.hostile(), random.hostile());
        for _ in 0..3 {
            let (time, dt) = (random.any_time(), random.any_time());
            if let Err(error) = all.step(time, dt, random.hostile()) {
                let (time, dt) = (time.as_f64(), dt.as_f64());
                assert!(
                    time < 1e-8 || dt > 1e7 || time.min(dt) > 2e4,
                    "{error} at {time}, {dt}"
                );
            }
            let shown = all
                .blend
                .apply(&Particle::new(random.hostile(), random.hostile()));
            let values = [
                [all.timed.position(), all.timed.velocity()],
                [all.cruise.position(), all.cruise.velocity()],
                [all.scale.position(), all.scale.velocity()],
                [all.velocity.position(), all.velocity.acceleration()],
                [shown.position(), shown.velocity()],
            ];
            assert!(values.into_iter().flatten().all(is_in_range), "{all:?}");
            assert!(all.scale.position() > N::ZERO);
        }
    }
}

fn the_ends_of_the_range_saturate<N: Number>() {
    let mut all = All::new(mirrored(N::MAX), N::ZERO);
    for _ in 0..600 {
        let before = all;
        all.step(Time::seconds(0.1), DT, N::MAX).unwrap();
        assert!(all.timed.position() >= before.timed.position());
        assert!(all.cruise.position() >= before.cruise.position());
        assert!(all.scale.position() >= before.scale.position());
        assert!(all.velocity.position() >= before.velocity.position());
    }
    assert_eq!(
        [
            all.timed.position(),
            all.scale.position(),
            all.velocity.position()
        ],
        [N::MAX; 3]
    );
}

for_every_number!(
    no_time_changes_nothing_and_no_half_life_arrives,
    hostile_values_leave_finite_state,
    the_ends_of_the_range_saturate,
);

#[test]
fn refusals_name_the_parameter() {
    #[track_caller]
    fn refused<T: std::fmt::Debug>(result: Result<T, Error>, name: &str, problem: Problem) {
        let error = result.unwrap_err();
        assert_eq!((error.parameter(), error.problem()), (name, problem));
    }
    let (time, negative, nan) = (
        Time::seconds(0.2),
        Time::seconds(-1.0),
        Time::seconds(f64::NAN),
    );
    refused(
        TimedSpring::<f32>::new(negative, DT),
        "duration",
        Problem::Negative,
    );
    refused(TimedSpring::<f32>::new(time, nan), "dt", Problem::NotFinite);
    refused(
        ScaleSpring::<f32>::new(nan, DT),
        "half_life",
        Problem::NotFinite,
    );
    refused(
        VelocitySpring::<f32>::new(time, negative),
        "dt",
        Problem::Negative,
    );
    let cruise = |half_life, speed| CruiseSpring::<I16F16>::new(half_life, Decimal::new(speed), DT);
    refused(cruise(negative, 1.0), "half_life", Problem::Negative);
    refused(cruise(time, 0.0), "speed", Problem::NotPositive);
    refused(cruise(time, f64::INFINITY), "speed", Problem::NotFinite);
    refused(cruise(time, 40_000.0), "speed", Problem::TooLarge);
    for position in [0.0, -1.0, f32::NAN] {
        refused(
            ScaleParticle::at([1.0, position]),
            "position",
            Problem::NotPositive,
        );
    }
    let spring = VelocitySpring::new(time, DT).unwrap();
    refused(
        spring.predict(&VelocityParticle::at(0.0), 1.0, negative),
        "time",
        Problem::Negative,
    );
}
