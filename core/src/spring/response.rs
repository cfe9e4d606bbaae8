//! One step of any linear spring.

use crate::number::Accumulator;
use crate::particle::Axis;
use crate::{Number, Particle, Quantity};

/// What a step does, given the gap to the goal and the velocity relative to it.
///
/// The coefficients give *changes*, not new values. For a slow spring those are
/// tiny, and so keep their digits where a coefficient near 1 would lose them.
#[derive(Clone, Copy, Debug)]
pub(super) enum Response<N: Number> {
    Approach {
        position: N::GainPair,
        velocity: N::GainPair,
    },
    /// No time passes.
    Hold,
    /// Nothing of the gap or the velocity is left.
    Arrive,
}

impl<N: Number> Response<N> {
    /// Steps every axis toward a goal that is still.
    #[inline(always)]
    pub(super) fn step<Q: Quantity<Number = N>>(&self, particle: &mut Particle<Q>, goal: Q) {
        particle.update(
            goal,
            #[inline(always)]
            |axis, goal| self.apply(axis, goal, N::ZERO),
        );
    }

    /// Steps as seen from a goal that moves at `goal_velocity`.
    #[inline(always)]
    pub(super) fn apply(&self, axis: &mut Axis<N>, goal: N, goal_velocity: N) {
        match self {
            Self::Approach { position, velocity } => {
                if let Some(deviation) =
                    N::deviation(axis.position, goal, axis.velocity, goal_velocity)
                {
                    axis.position.add(N::mixed(deviation, position));
                    axis.velocity.add(N::mixed(deviation, velocity));
                    return;
                }
            }
            Self::Hold => return,
            Self::Arrive => {}
        }
        axis.position = Accumulator::new(goal.sanitized_or(axis.position.value()));
        axis.velocity = Accumulator::new(goal_velocity);
    }
}
