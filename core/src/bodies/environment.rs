//! What a world's balls move in.

use super::direction::{Direction, length_bound};
use super::{Rules, Settings, Walls};
use crate::number::ratio::{Ratio, rank};
use crate::number::{Accumulator, Real, Scalar};
use crate::planar::Planar;
use crate::{Error, Number, Time, Vec2};

/// An impact is springy if it gives back over a quarter of its speed: ½ to this power. Others
/// give back at most 6% of their energy, and are solved in the ways that settle a pile soonest.
pub(super) const SPRINGY: u32 = 2;

/// Everything in a world but its balls.
#[derive(Clone, Debug)]
pub(super) struct Environment<N: Number> {
    /// Only to be stored.
    #[cfg(feature = "serde")]
    pub(super) settings: Settings,
    pub(super) rules: Rules<N>,
    /// Whether any impact can be [`SPRINGY`].
    pub(super) springy: bool,
    pub(super) walls: Walls<N>,
    pub(super) gravity: Vec2<N>,
    pub(super) down: Direction<N>,
    /// The velocity that gravity adds in a step.
    pub(super) kick: Vec2<N>,
    /// At least the mean speed that gravity adds in a step.
    pub(super) pull: N,
    /// Half of a step's time.
    half_step: N::Gain,
    pub(super) seconds: N::Real,
    /// Steps a second.
    rate: N::Real,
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
            #[cfg(feature = "serde")]
            settings: *settings,
            rules,
            springy: settings.restitution.millionths() > 1_000_000 >> SPRINGY,
            walls,
            gravity: Vec2::ZERO,
            down: Direction::default(),
            kick: Vec2::ZERO,
            pull: N::ZERO,
            half_step: N::time_gain(Time::from_bits(dt.to_bits() / 2)),
            seconds,
            rate: N::Real::ONE / seconds,
        };
        if gravity.sanitized() != Vec2::ZERO {
            environment.set_gravity(gravity.sanitized());
        }
        Ok(environment)
    }

    pub(super) fn set_gravity(&mut self, gravity: Vec2<N>) {
        self.gravity = gravity;
        self.kick = (Planar::of(gravity) * self.seconds).rounded();
        self.pull = Ratio::HALF.of(length_bound(self.kick));
        self.down = Direction::new(Planar::of(gravity).split().1);
    }

    /// The speed that covers `distance` in a step.
    #[inline(never)]
    pub(super) fn speed_over(&self, distance: N) -> N {
        N::from_real(distance.real() * self.rate)
    }

    /// One axis of the velocity half way through a step, for a ball that has had the step's gravity unless
    /// it is `held`. Moving at it follows the true parabola, which keeps the energy.
    #[inline(always)]
    pub(super) fn mean_velocity(
        &self,
        mut velocity: Accumulator<N>,
        axis: usize,
        held: bool,
    ) -> Accumulator<N> {
        let gravity = if axis == 0 {
            self.gravity.x
        } else {
            self.gravity.y
        };
        if !held && rank(gravity) != 0 {
            velocity.add(gravity.negated().scaled(self.half_step));
        }
        velocity
    }

    /// The speed that an impact gives back, unless that is below the rest speed.
    #[inline(never)]
    pub(super) fn rebound(&self, impact: N) -> Option<N> {
        let least = rank(self.rules.rest_speed);
        let rebound =
            (rank(impact) > least).then(|| N::from_real(self.rules.rebound(impact.real())));
        rebound.filter(|&rebound| rank(rebound) > least)
    }
}
