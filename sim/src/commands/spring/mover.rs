//! Any kind of spring, with the state that it moves.

use springtail::spring::{
    CruiseParticle, CruiseSpring, Damped, Damper, DeadBlend, DoubleParticle, DoubleSpring,
    LeanParticle, LeanSpring, ScaleParticle, ScaleSpring, Spring, TimedParticle, TimedSpring,
    VelocityParticle, VelocitySpring,
};
use springtail::{Decimal, Error, Number, Particle, Time};

use super::{Kind, MOST_PARTS};

/// The parts that the user gave, and then spare ones that rest on their goal.
pub type Point<N> = [N; MOST_PARTS];

#[derive(Clone, Copy)]
pub enum Mover<N: Number> {
    Damper(Damper<N>, Damped<Point<N>>),
    Spring(Spring<N>, Particle<Point<N>>),
    Double(DoubleSpring<N>, DoubleParticle<Point<N>>),
    Angle(Spring<N>, Particle<N>),
    Lean(LeanSpring<N>, LeanParticle<Point<N>>),
    Timed(TimedSpring<N>, TimedParticle<Point<N>>),
    Cruise(CruiseSpring<N>, CruiseParticle<Point<N>>),
    Scale(ScaleSpring<N>, ScaleParticle<Point<N>>),
    Velocity(VelocitySpring<N>, VelocityParticle<Point<N>>),
    Blend(TimedSpring<N>, DeadBlend<Point<N>>),
}

impl<N: Number> Mover<N> {
    /// `pace` is the half-life or the duration.
    pub fn new(
        kind: Kind,
        start: Particle<Point<N>>,
        pace: Time,
        speed: Decimal,
        dt: Time,
    ) -> Result<Self, Error> {
        let (x, v) = (start.position(), start.velocity());
        Ok(match kind {
            Kind::Damper => Self::Damper(Damper::new(pace, dt)?, Damped::new(x)),
            Kind::Spring => Self::Spring(Spring::new(pace, dt)?, start),
            Kind::Double => Self::Double(DoubleSpring::new(pace, dt)?, DoubleParticle::at(x)),
            Kind::Angle => Self::Angle(Spring::new(pace, dt)?, Particle::new(x[0], v[0])),
            Kind::Lean => Self::Lean(LeanSpring::new(pace, dt)?, LeanParticle::at(x)),
            Kind::Timed => Self::Timed(TimedSpring::new(pace, dt)?, TimedParticle::new(x, v)),
            Kind::Cruise => {
                Self::Cruise(CruiseSpring::new(pace, speed, dt)?, CruiseParticle::at(x))
            }
            Kind::Scale => Self::Scale(ScaleSpring::new(pace, dt)?, ScaleParticle::at(x)?),
            Kind::Velocity => {
                let particle = VelocityParticle::new(Point::default(), x);
                Self::Velocity(VelocitySpring::new(pace, dt)?, particle)
            }
            Kind::Blend => {
                let mut blend = DeadBlend::new();
                blend.transition(&start);
                Self::Blend(TimedSpring::new(pace, dt)?, blend)
            }
        })
    }

    pub fn step(&mut self, goal: Point<N>) {
        match self {
            Self::Damper(spring, state) => spring.step(state, goal),
            Self::Spring(spring, state) => spring.step(state, goal),
            Self::Double(spring, state) => spring.step(state, goal),
            Self::Lean(spring, state) => spring.step(state, goal),
            Self::Timed(spring, state) => spring.step(state, goal),
            Self::Cruise(spring, state) => spring.step(state, goal),
            Self::Scale(spring, state) => spring.step(state, goal),
            Self::Velocity(spring, state) => spring.step(state, goal),
            Self::Angle(spring, state) => spring.step_angle(state, goal[0]),
            Self::Blend(spring, blend) => blend.step(spring),
        }
    }

    /// What chases the goal, and its change each second if the state holds that.
    pub fn motion(&self, goal: Point<N>) -> (Point<N>, Option<Point<N>>) {
        match self {
            Self::Damper(_, state) => (state.value(), None),
            Self::Lean(_, state) => (state.position(), None),
            Self::Spring(_, state) => (state.position(), Some(state.velocity())),
            Self::Double(_, state) => (state.position(), Some(state.velocity())),
            Self::Timed(_, state) => (state.position(), Some(state.velocity())),
            Self::Cruise(_, state) => (state.position(), Some(state.velocity())),
            Self::Scale(_, state) => (state.position(), Some(state.velocity())),
            Self::Velocity(_, state) => (state.velocity(), Some(state.acceleration())),
            Self::Angle(_, state) => (
                [state.position(); MOST_PARTS],
                Some([state.velocity(); MOST_PARTS]),
            ),
            Self::Blend(_, blend) => {
                let shown = blend.apply(&Particle::at(goal));
                (shown.position(), Some(shown.velocity()))
            }
        }
    }

    /// Where a velocity spring has carried its particle.
    pub fn carried(&self) -> Option<Point<N>> {
        match self {
            Self::Velocity(_, state) => Some(state.position()),
            _ => None,
        }
    }

    pub fn is_settled(&self, goal: Point<N>, tolerance: N) -> bool {
        match self {
            Self::Damper(spring, state) => spring.is_settled(state, goal, tolerance),
            Self::Spring(spring, state) => spring.is_settled(state, goal, tolerance),
            Self::Double(spring, state) => spring.is_settled(state, goal, tolerance),
            Self::Lean(spring, state) => spring.is_settled(state, goal, tolerance),
            Self::Timed(spring, state) => spring.is_settled(state, goal, tolerance),
            Self::Cruise(spring, state) => spring.is_settled(state, goal, tolerance),
            Self::Scale(spring, state) => spring.is_settled(state, goal, tolerance),
            Self::Velocity(spring, state) => spring.is_settled(state, goal, tolerance),
            Self::Angle(spring, state) => spring.is_settled(state, goal[0], tolerance),
            Self::Blend(spring, blend) => blend.is_settled(spring, &Particle::at(goal), tolerance),
        }
    }
}
