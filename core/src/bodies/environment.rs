//! What a world's balls move in.

use super::direction::{Direction, length_bound};
use super::{Rules, Settings, Walls};
use crate::number::{Real, Scalar};
use crate::planar::Planar;
use crate::{Error, Number, Time, Vec2};

/// Everything in a world but its balls.
#[derive(Clone, Debug)]
pub(super) struct Environment<N: Number> {
    pub(super) rules: Rules<N>,
    pub(super) walls: Walls<N>,
    pub(super) gravity: Vec2<N>,
    pub(super) down: Direction<N>,
    /// At least the speed that gravity adds in a step.
    pub(super) pull: N,
    pub(super) seconds: N::Real,
    /// Steps a second.
    pub(super) rate: N::Real,
    /// How far a ball at the quiet speed goes in a step.
    pub(super) quiet_travel: N,
}

impl<N: Number> Environment<N> {
    pub(super) fn new(
        settings: &Settings,
        walls: Walls<N>,
        gravity: Vec2<N>,
        dt: Time,
    ) -> Result<Self, Error> {
        let mut rules = Rules::<N>::new(settings, dt)?;
        // Even with no sleep time, a ball must be seen to rest first.
        rules.sleep_time = rules.sleep_time.max(Time::from_bits(1));
        let seconds = N::Real::from_exact(Real::from_time(dt));
        let mut environment = Self {
            rules,
            walls,
            gravity: Vec2::ZERO,
            down: Direction::default(),
            pull: N::ZERO,
            seconds,
            rate: N::Real::ONE / seconds,
            quiet_travel: N::from_real(rules.quiet_speed.real() * seconds),
        };
        if gravity.sanitized() != Vec2::ZERO {
            environment.set_gravity(gravity.sanitized());
        }
        Ok(environment)
    }

    pub(super) fn set_gravity(&mut self, gravity: Vec2<N>) {
        self.gravity = gravity;
        self.pull = N::from_real(length_bound(gravity).real() * self.seconds);
        self.down = Direction::new(Planar::of(gravity).split().1);
    }
}
