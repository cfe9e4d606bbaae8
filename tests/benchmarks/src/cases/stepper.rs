//! The 2-D midpoint step, along thrown arcs.

use fixed::Saturating;
use springtail::stepper::{Flight, Stepper};
use springtail::{I16F16, Number, Particle, Time, Vec2};

use crate::plain::{Agb, Plain};
use crate::{Meter, ours};

/// With the step and the acceleration given on each call.
pub const ANY_STEP: &str = "2-D midpoint step, any Δ";
/// With whatever can be worked out ahead.
pub const PREPARED: &str = "2-D midpoint step, prepared";

const TICKS: u32 = 40;

struct Arc {
    rate: u32,
    position: [f64; 2],
    velocity: [f64; 2],
    acceleration: [f64; 2],
}

const ARCS: [Arc; 5] = [
    Arc {
        rate: 60,
        position: [40.0, 200.0],
        velocity: [90.0, -600.0],
        acceleration: [0.0, 1800.0],
    },
    Arc {
        rate: 30,
        position: [1000.5, 64.0],
        velocity: [-135.25, -160.0],
        acceleration: [250.0, 457.0],
    },
    Arc {
        rate: 144,
        position: [-320.0, 3000.0],
        velocity: [240.0, 12.5],
        acceleration: [-1000.0, -900.0],
    },
    Arc {
        rate: 50,
        position: [3.0, -7.75],
        velocity: [-0.5, 10.0],
        acceleration: [1.5, -25.0],
    },
    Arc {
        rate: 1000,
        position: [128.0, 96.0],
        velocity: [-700.0, -600.0],
        acceleration: [35.0, 1800.0],
    },
];

impl Arc {
    fn error(&self, tick: u32, position: [f64; 2]) -> f64 {
        let t = f64::from(tick) / f64::from(self.rate);
        let miss = |axis: usize| {
            let exact = self.position[axis]
                + self.velocity[axis] * t
                + 0.5 * self.acceleration[axis] * t * t;
            (position[axis] - exact).abs()
        };
        miss(0).max(miss(1))
    }

    /// Measures each tick of this arc.
    fn follow<S, I>(
        &self,
        meter: &mut impl Meter,
        (mut state, input): (S, I),
        step: impl Fn(&mut S, &I) + Copy,
        position: impl Fn(&S) -> [f64; 2],
    ) {
        for tick in 1..=TICKS {
            meter.call(&mut state, &input, step);
            meter.error(|| self.error(tick, position(&state)));
        }
    }
}

pub(crate) fn run(meter: &mut impl Meter) {
    springtail::<I16F16>(meter);
    springtail::<f32>(meter);
    plain::<I16F16>(meter);
    plain::<Saturating<I16F16>>(meter);
    plain::<Agb>(meter);
    plain::<f32>(meter);
}

fn springtail<N: Number>(meter: &mut impl Meter) {
    let vector = |[x, y]: [f64; 2]| Vec2::new(N::nearest(x), N::nearest(y));
    let shown = |position: Vec2<N>| [position.x.as_f64(), position.y.as_f64()];
    let launch = |arc: &Arc| {
        let particle = Particle::new(vector(arc.position), vector(arc.velocity));
        (particle, (vector(arc.acceleration), Time::hertz(arc.rate)))
    };

    meter.row(ANY_STEP, ours::<N>());
    for arc in &ARCS {
        arc.follow(
            meter,
            launch(arc),
            |particle, &(acceleration, dt)| _ = Stepper::Midpoint.step(particle, acceleration, dt),
            |particle| shown(particle.position()),
        );
    }

    meter.row(PREPARED, ours::<N>());
    for arc in &ARCS {
        let (particle, (acceleration, dt)) = launch(arc);
        let flight =
            Flight::new(Stepper::Midpoint, &particle, acceleration, dt).expect("the arc fits");
        arc.follow(
            meter,
            (flight, ()),
            |flight, ()| flight.step(),
            |flight| shown(flight.position()),
        );
    }
}

fn plain<P: Plain>(meter: &mut impl Meter) {
    let shown = |[position, _]: &[[P; 2]; 2]| position.map(P::value);

    meter.row(ANY_STEP, P::NAME);
    for arc in &ARCS {
        let state = [arc.position.map(P::of), arc.velocity.map(P::of)];
        let input = (
            arc.acceleration.map(P::of),
            P::of(1.0 / f64::from(arc.rate)),
        );
        let step = |[position, velocity]: &mut [[P; 2]; 2], &(acceleration, dt): &([P; 2], P)| {
            for axis in 0..2 {
                let change = acceleration[axis] * dt;
                position[axis] = position[axis] + (velocity[axis] + change.half()) * dt;
                velocity[axis] = velocity[axis] + change;
            }
        };
        arc.follow(meter, (state, input), step, shown);
    }

    // In pixels a tick, as retro games do it.
    meter.row(PREPARED, P::NAME);
    for arc in &ARCS {
        let dt = 1.0 / f64::from(arc.rate);
        let stride =
            [0, 1].map(|axis| P::of((arc.velocity[axis] + 0.5 * arc.acceleration[axis] * dt) * dt));
        let bend = arc
            .acceleration
            .map(|acceleration| P::of(acceleration * dt * dt));
        let step = |[position, stride]: &mut [[P; 2]; 2], bend: &[P; 2]| {
            for axis in 0..2 {
                position[axis] = position[axis] + stride[axis];
                stride[axis] = stride[axis] + bend[axis];
            }
        };
        arc.follow(
            meter,
            ([arc.position.map(P::of), stride], bend),
            step,
            shown,
        );
    }
}
