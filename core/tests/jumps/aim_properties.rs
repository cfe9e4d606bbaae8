use springtail::aim::{Aim, AimError, Launch};
use springtail::stepper::Stepper;
use springtail::{Decimal, Number, Particle, Problem, Time, Vec2};
use test_kit::*;

/// The relative part of each documented bound.
const RELATIVE: f64 = 1.0 / (1 << 28) as f64;
const TIME_ULP: f64 = 1.0 / (1_u64 << 32) as f64;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Given {
    Time,
    Apex,
    LowArc,
    HighArc,
}

#[derive(Clone, Copy, Debug)]
struct Throw<N> {
    given: Given,
    /// The time, the apex or the speed.
    size: Decimal,
    target: Vec2<N>,
    gravity: N,
}

impl<N: Number> Throw<N> {
    /// Half are within a few percent of the least apex or speed, where the time is sensitive.
    fn random(random: &mut Random, most: f64) -> Self {
        let mut throw = Self {
            given: random.pick(&[Given::Time, Given::Apex, Given::LowArc, Given::HighArc]),
            size: Decimal::ZERO,
            target: Vec2::new(random.value(most), random.value(most)),
            gravity: N::nearest(random.scale(0.01, most) * random.pick(&[-1.0, 1.0])),
        };
        throw.size = Decimal::new(match (throw.given, random.below(2)) {
            (Given::Time, _) => random.scale(0.01, 20.0),
            (_, 0) => random.scale(0.01, most),
            _ => {
                1e-5 + throw.least() * (1.0 + random.scale(1e-9, 0.05) * random.pick(&[-1.0, 1.0]))
            }
        });
        throw
    }

    fn aim(&self) -> Aim {
        match self.given {
            Given::Time => Aim::from_time(Time::from_decimal(self.size)),
            Given::Apex => Aim::from_apex(self.size),
            Given::LowArc => Aim::low_arc(self.size),
            Given::HighArc => Aim::high_arc(self.size),
        }
    }

    fn solve(&self, aim: Aim) -> Result<Launch<N>, AimError> {
        aim.solve(self.target, self.gravity)
    }

    /// The distance, how far down the target is, and the strength of gravity.
    fn figures(&self) -> (f64, f64, f64) {
        let (target, gravity) = (Point::of(self.target), self.gravity.as_f64());
        (target.length(), target.1 * gravity.signum(), gravity.abs())
    }

    fn least(&self) -> f64 {
        let (distance, drop, pull) = self.figures();
        // The distance less the drop, by the half angle from straight down.
        let half_angle = self.target.x.as_f64().atan2(drop) / 2.0;
        match self.given {
            Given::Time => 0.0,
            Given::Apex => (-drop).max(0.0),
            _ => (2.0 * pull * distance).sqrt() * half_angle.sin().abs(),
        }
    }

    /// The flight time for this time, apex or speed, by the textbook formulas.
    fn seconds(&self, size: f64) -> f64 {
        let (distance, drop, pull) = self.figures();
        let size = size.max(self.least());
        let b = size * size + pull * drop;
        // b² − (G·|d|)² in factors, as even an `f64` would lose half of its digits to it.
        let root = ((size * size - self.least().powi(2)) * (b + pull * distance)).sqrt();
        let high = (2.0 * (b + root)).sqrt() / pull;
        match self.given {
            Given::Time => size,
            Given::Apex => (2.0 * size / pull).sqrt() + (2.0 * (size + drop) / pull).sqrt(),
            // From the product of the quadratic's roots.
            Given::LowArc => 2.0 * distance / (pull * high).max(f64::MIN_POSITIVE),
            Given::HighArc => high,
        }
    }

    /// The exact launch for a flight time.
    fn velocity(&self, seconds: f64) -> Point {
        Point::of(self.target) * (1.0 / seconds) - Point(0.0, self.gravity.as_f64() * seconds / 2.0)
    }

    /// The documented bound on one part of the velocity.
    fn bound(&self, part: f64, seconds: f64) -> f64 {
        let (distance, _, pull) = self.figures();
        step::<N>(part) / 2.0 + RELATIVE * (distance / seconds + pull * seconds)
    }
}

fn launches_and_refusals_match_the_model<N: Number>() {
    let mut random = Random(80);
    let (mut solved, mut short) = (0, 0);
    for _ in 0..60_000 {
        let throw = Throw::<N>::random(&mut random, max::<N>().min(1e7));
        let size = throw.size.as_f64();
        let slack = 1e-6 + RELATIVE * size;
        match throw.solve(throw.aim()) {
            Ok(Launch { velocity, time, .. }) => {
                solved += 1;
                assert!(size + slack >= throw.least(), "{throw:?}");
                let seconds = time.as_f64();
                let (one, other) = (throw.seconds(size - slack), throw.seconds(size + slack));
                let nearest = seconds.clamp(one.min(other), one.max(other));
                assert_near!(seconds, nearest, TIME_ULP + RELATIVE * seconds, "{throw:?}");

                let Point(x, y) = throw.velocity(seconds);
                assert_near!(velocity.x, x, throw.bound(x, seconds), "{throw:?}");
                assert_near!(velocity.y, y, throw.bound(y, seconds), "{throw:?}");
            }
            Err(AimError::SpeedTooLow { least } | AimError::ApexTooLow { least }) => {
                short += 1;
                assert!(throw.size < least, "{throw:?}");
                let bound = 1e-6 + RELATIVE * throw.least();
                assert_near!(least.as_f64(), throw.least(), bound, "{throw:?}");
                let enough = throw.solve(
                    Throw {
                        size: least,
                        ..throw
                    }
                    .aim(),
                );
                assert!(
                    matches!(enough, Ok(_) | Err(AimError::Parameter(_))),
                    "{throw:?}"
                );
            }
            Err(error) => {
                // Only a velocity that does not fit, at one end or the other, is left.
                // A flight of nanoseconds is quicker for being rounded down.
                let seconds = (throw.seconds(size) - TIME_ULP / 2.0).max(TIME_ULP);
                let Point(x, y) = throw.velocity(seconds);
                let last = y + throw.gravity.as_f64() * seconds;
                let fastest = x.abs().max(y.abs()).max(last.abs());
                assert!(fastest > 0.99 * max::<N>(), "{error}: {throw:?}");
            }
        }
    }
    assert!(solved > 30_000 && short > 5000, "{solved} and {short}");
}

fn each_stepper_lands_on_the_target<N: Number>() {
    let mut random = Random(81);
    let mut landed = 0;
    for _ in 0..3000 {
        let throw = Throw::<N>::random(&mut random, 2000.0);
        let (stepper, dt) = (random.pick(Stepper::ALL), random.dt());
        let (Ok(plain), Ok(launch)) = (
            throw.solve(throw.aim()),
            throw.solve(throw.aim().with_stepper(stepper, dt)),
        ) else {
            continue;
        };
        let (ticks, seconds) = (launch.time.ticks(dt), launch.time.as_f64());
        assert_eq!(launch.time.to_bits(), i64::from(ticks) * dt.to_bits());
        let unrounded = (plain.time.as_f64() / dt.as_f64()).max(1.0);
        assert_near!(f64::from(ticks), unrounded, 0.500_001);
        let (distance, _, pull) = throw.figures();
        let extent = distance + pull * seconds * seconds;
        if seconds > 10.0 || extent > max::<N>() {
            continue;
        }

        let mut body = Particle::new(Vec2::ZERO, launch.velocity);
        for _ in 0..ticks {
            stepper
                .step(&mut body, Vec2::new(N::ZERO, throw.gravity), dt)
                .unwrap();
        }
        // The launch's error is kept up for the whole flight, and the stepper adds its own.
        let stepping = if is_fixed::<N>() {
            (1.0 + seconds / 50.0) * step::<N>(0.0)
        } else {
            extent * 2_f64.powi(-20)
        };
        let speed = Point::of(launch.velocity).length();
        let bound = throw.bound(speed, seconds) * seconds + stepping;
        assert_near!(
            body.position(),
            Point::of(throw.target),
            bound,
            "{stepper:?} {throw:?}"
        );
        landed += 1;
    }
    assert!(landed > 1000, "{landed}");
}

/// Any bits at all give a launch in range or a refusal, and the same in either mirror.
fn mirroring_is_exact_for_any_input<N: Number>() {
    let mut random = Random(82);
    let mut solved = 0;
    for round in 0..40_000 {
        let mut throw = Throw::<N>::random(&mut random, 2000.0);
        let mut dt = random.pick(&[Time::ZERO, DT]);
        if round % 2 == 1 {
            throw.size = Decimal::from_millionths(random.hostile_count());
            throw.target = Vec2::new(random.hostile(), random.hostile());
            throw.gravity = random.hostile();
            dt = random.pick(&[dt, Time::from_bits(Random(round).hostile_count())]);
        }
        let aim = throw.aim().with_stepper(random.pick(Stepper::ALL), dt);
        let launch = throw.solve(aim);
        if let Ok(Launch { velocity, time, .. }) = launch {
            assert!(is_in_range(velocity.x) && is_in_range(velocity.y) && time > Time::ZERO);
            solved += 1;
        }
        let Vec2 { x, y } = throw.target;
        if ![x, y, throw.gravity].into_iter().all(is_in_range) {
            let refused = matches!(launch, Err(AimError::Parameter(error)) if error.problem() == Problem::NotFinite);
            assert!(is_fixed::<N>() || refused, "{throw:?}");
            continue;
        }
        let seen = |launch: Result<Launch<N>, AimError>, x: f64, y: f64| {
            launch.map(|launch| {
                let velocity = Point::of(launch.velocity);
                (velocity.0 * x, velocity.1 * y, launch.time)
            })
        };
        let leftward = aim.solve(Vec2::new(mirrored(x), y), throw.gravity);
        let upward = aim.solve(Vec2::new(x, mirrored(y)), mirrored(throw.gravity));
        assert_eq!(
            seen(leftward, -1.0, 1.0),
            seen(launch, 1.0, 1.0),
            "{throw:?}"
        );
        assert_eq!(seen(upward, 1.0, -1.0), seen(launch, 1.0, 1.0), "{throw:?}");
    }
    assert!(solved > 10_000, "{solved}");
}

for_every_number!(
    launches_and_refusals_match_the_model,
    each_stepper_lands_on_the_target,
    mirroring_is_exact_for_any_input,
);
