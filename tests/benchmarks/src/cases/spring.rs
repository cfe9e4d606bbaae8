//! The critically damped spring, chasing goals that jump.

use core::f64::consts::LN_2;

use fixed::Saturating;
use springtail::spring::{LeanParticle, LeanSpring, Spring};
use springtail::{I16F16, Number, Particle, Time};

use crate::plain::{Agb, Exp, Plain};
use crate::{Meter, ours};

/// With its four coefficients worked out ahead.
pub const PREPARED: &str = "Spring, prepared";
/// The same path, with no velocity. Its peers are those of the prepared spring.
pub const LEAN: &str = "Spring, lean";
/// From a half-life and a step that are new on each call.
pub const ONE_CALL: &str = "Spring, one call";

struct Chase {
    half_life: f64,
    rate: u32,
    /// Each holds for `TICKS`, starting from rest at zero.
    goals: [f64; 3],
}

const TICKS: usize = 30;

/// Speeds stay under 2,000 a second, so that no peer overflows. The quickest
/// chase ends near rest, which is Springtail's slowest path.
const CHASES: [Chase; 6] = [
    Chase {
        half_life: 0.2,
        rate: 60,
        goals: [400.0, 120.5, -80.0],
    },
    Chase {
        half_life: 0.1,
        rate: 60,
        goals: [-160.0, -20.0, 64.25],
    },
    Chase {
        half_life: 0.05,
        rate: 30,
        goals: [24.0, -8.0, 1.0],
    },
    Chase {
        half_life: 0.15,
        rate: 144,
        goals: [1.0, 0.25, -1.5],
    },
    Chase {
        half_life: 1.5,
        rate: 50,
        goals: [2000.0, 900.0, -300.0],
    },
    Chase {
        half_life: 0.5,
        rate: 1000,
        goals: [-400.0, 100.0, 380.0],
    },
];

impl Chase {
    fn dt(&self) -> f64 {
        1.0 / f64::from(self.rate)
    }

    /// New position from gap, and from velocity; new velocity from each.
    fn coefficients(&self) -> [f64; 4] {
        let y = 2.0 * LN_2 / self.half_life;
        let u = y * self.dt();
        [1.0 + u, self.dt(), -y * u, 1.0 - u].map(|factor| factor * libm::exp(-u))
    }

    /// Measures each tick of this chase.
    fn follow<S, P: Copy, G>(
        &self,
        meter: &mut impl Meter,
        (mut state, parameters): (S, P),
        convert: impl Fn(f64) -> G,
        step: impl Fn(&mut S, &(P, G)) + Copy,
        position: impl Fn(&S) -> f64,
    ) {
        let (mut x, mut v) = (0.0, 0.0);
        for goal in self.goals {
            let input = (parameters, convert(goal));
            for _ in 0..TICKS {
                meter.call(&mut state, &input, step);
                meter.error(|| {
                    let [a, b, c, d] = self.coefficients();
                    (x, v) = (goal + a * (x - goal) + b * v, c * (x - goal) + d * v);
                    (position(&state) - x).abs()
                });
            }
        }
    }
}

pub(crate) fn run(meter: &mut impl Meter) {
    springtail::<I16F16>(meter);
    springtail::<f32>(meter);
    prepared::<I16F16>(meter);
    prepared::<Saturating<I16F16>>(meter);
    prepared::<Agb>(meter);
    prepared::<f32>(meter);
    one_call::<I16F16>(meter);
    one_call::<Saturating<I16F16>>(meter);
    one_call::<f32>(meter);
}

fn springtail<N: Number>(meter: &mut impl Meter) {
    let times = |chase: &Chase| (Time::seconds(chase.half_life), Time::hertz(chase.rate));
    let shown = |particle: &Particle<N>| particle.position().as_f64();

    meter.row(PREPARED, ours::<N>());
    for chase in &CHASES {
        let (half_life, dt) = times(chase);
        let spring = Spring::new(half_life, dt).expect("both times are positive");
        let step = |particle: &mut Particle<N>, (spring, goal): &(Spring<N>, N)| {
            spring.step(particle, *goal)
        };
        chase.follow(
            meter,
            (Particle::default(), spring),
            N::nearest,
            step,
            shown,
        );
    }

    meter.row(LEAN, ours::<N>());
    for chase in &CHASES {
        let (half_life, dt) = times(chase);
        let spring = LeanSpring::new(half_life, dt).expect("both times are positive");
        let step = |particle: &mut LeanParticle<N>, (spring, goal): &(LeanSpring<N>, N)| {
            spring.step(particle, *goal)
        };
        let shown = |particle: &LeanParticle<N>| particle.position().as_f64();
        let start = (LeanParticle::default(), spring);
        chase.follow(meter, start, N::nearest, step, shown);
    }

    meter.row(ONE_CALL, ours::<N>());
    for chase in &CHASES {
        let step = |particle: &mut Particle<N>, &((half_life, dt), goal): &((Time, Time), N)| {
            _ = Spring::step_once(particle, goal, half_life, dt);
        };
        chase.follow(
            meter,
            (Particle::default(), times(chase)),
            N::nearest,
            step,
            shown,
        );
    }
}

fn prepared<P: Plain>(meter: &mut impl Meter) {
    meter.row(PREPARED, P::NAME);
    for chase in &CHASES {
        let step = |[x, v]: &mut [P; 2], &([a, b, c, d], goal): &([P; 4], P)| {
            let gap = *x - goal;
            (*x, *v) = (goal + a * gap + b * *v, c * gap + d * *v);
        };
        let start = ([P::of(0.0); 2], chase.coefficients().map(P::of));
        chase.follow(meter, start, P::of, step, |state| state[0].value());
    }
}

fn one_call<P: Exp>(meter: &mut impl Meter) {
    meter.row(ONE_CALL, P::NAME);
    for chase in &CHASES {
        let step = |[x, v]: &mut [P; 2], &([two_ln_2, half_life, dt], goal): &([P; 3], P)| {
            let y = two_ln_2 / half_life;
            let gap = *x - goal;
            let thrust = (*v + gap * y) * dt;
            let kept = (-(y * dt)).exp();
            (*x, *v) = (goal + kept * (gap + thrust), kept * (*v - thrust * y));
        };
        let start = (
            [P::of(0.0); 2],
            [2.0 * LN_2, chase.half_life, chase.dt()].map(P::of),
        );
        chase.follow(meter, start, P::of, step, |state| state[0].value());
    }
}
