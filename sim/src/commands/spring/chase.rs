//! One kind of spring on its way to the goal.

use std::iter;

use springtail::spring::{Damped, Damper, DoubleParticle, DoubleSpring, Spring};
use springtail::{Number, Particle, Problem, Time, angle};

use super::Args;
use crate::motion::{MOST_TICKS, refused};
use crate::status::Failure;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Damper,
    Spring,
    Double,
    Angle,
}

impl Kind {
    pub const ALL: &[Self] = &[Self::Damper, Self::Spring, Self::Double, Self::Angle];

    pub fn name(self) -> &'static str {
        match self {
            Self::Damper => "damper",
            Self::Spring => "spring",
            Self::Double => "double",
            Self::Angle => "angle",
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Double => "double spring",
            Self::Angle => "angle spring",
            _ => self.name(),
        }
    }
}

#[derive(Clone, Copy)]
enum Mover<N: Number> {
    Damper(Damper<N>, Damped<N>),
    Spring(Spring<N>, Particle<N>),
    Double(DoubleSpring<N>, DoubleParticle<N>),
    Angle(Spring<N>, Particle<N>),
}

pub struct Chase<N: Number> {
    mover: Mover<N>,
    from: N,
    rate: f64,
    pub goal: N,
    pub ticks: u32,
}

#[derive(Clone, Copy)]
pub struct Sample<N> {
    pub tick: u32,
    pub x: N,
    /// In units a second.
    pub v: f64,
}

impl<N: Number> Chase<N> {
    pub fn new(args: &Args, kind: Kind) -> Result<Self, Failure> {
        let (from, goal) = (held(args.from, "--from")?, held(args.to, "--to")?);
        let (half_life, dt) = (Time::seconds(args.halflife), args.rate.dt());
        let rest = Particle::at(from);
        let mover = match kind {
            Kind::Damper => {
                Damper::new(half_life, dt).map(|it| Mover::Damper(it, Damped::new(from)))
            }
            Kind::Spring => Spring::new(half_life, dt).map(|it| Mover::Spring(it, rest)),
            Kind::Angle => Spring::new(half_life, dt).map(|it| Mover::Angle(it, rest)),
            Kind::Double => DoubleSpring::new(half_life, dt)
                .map(|it| Mover::Double(it, DoubleParticle::at(from))),
        };
        let mover = mover.map_err(|error| refused("--halflife", error.problem(), N::KIND))?;
        let ten_half_lives = (10.0 * args.halflife * args.rate.rate).round().max(1.0);
        let ticks = args.ticks.unwrap_or(ten_half_lives as u32);
        if ticks > MOST_TICKS {
            return Err(Failure::new(format!(
                "ten half-lives are over {MOST_TICKS} ticks; give --ticks, or lower --halflife or --rate"
            )));
        }
        Ok(Self {
            mover,
            from,
            rate: args.rate.rate,
            goal,
            ticks,
        })
    }

    /// The start, then the state after each tick.
    pub fn samples(&self) -> impl Iterator<Item = Sample<N>> {
        let (mut mover, goal, rate) = (self.mover, self.goal, self.rate);
        let start = Sample {
            tick: 0,
            x: self.from,
            v: 0.0,
        };
        iter::once(start).chain((1..=self.ticks).map(move |tick| {
            let (x, v) = mover.step(goal, rate);
            Sample { tick, x, v }
        }))
    }

    /// How far `x` is past the goal; for an angle, the shorter way round.
    pub fn gap(&self, x: N) -> f64 {
        match self.mover {
            Mover::Angle(..) => -angle::between(x, self.goal).as_f64(),
            _ => x.as_f64() - self.goal.as_f64(),
        }
    }

    pub fn saturates(&self) -> bool {
        !matches!(self.mover, Mover::Damper(..))
            && self
                .samples()
                .any(|sample| sample.v.abs() >= N::MAX.as_f64())
    }
}

impl<N: Number> Mover<N> {
    /// Takes a tick, and gives the position and the velocity.
    fn step(&mut self, goal: N, rate: f64) -> (N, f64) {
        match self {
            Self::Damper(damper, state) => {
                let before = state.value().as_f64();
                damper.step(state, goal);
                (state.value(), (state.value().as_f64() - before) * rate)
            }
            Self::Spring(spring, state) => {
                spring.step(state, goal);
                (state.position(), state.velocity().as_f64())
            }
            Self::Double(spring, state) => {
                spring.step(state, goal);
                (state.position(), state.velocity().as_f64())
            }
            Self::Angle(spring, state) => {
                spring.step_angle(state, goal);
                (state.position(), state.velocity().as_f64())
            }
        }
    }
}

fn held<N: Number>(value: f64, option: &str) -> Result<N, Failure> {
    if value.abs() > N::MAX.as_f64() {
        return Err(refused(option, Problem::TooLarge, N::KIND));
    }
    Ok(N::nearest(value))
}
