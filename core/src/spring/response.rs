//! One step of any linear spring, with its two limits.

use super::Matrix;
use crate::number::Accumulator;
use crate::particle::Axis;
use crate::{Number, Particle, Quantity};

/// What a step does, given the gap to the goal and the velocity relative to it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Response<N: Number> {
    /// The matrix times the error, until that is too small to show.
    Approach(Matrix<N>),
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
            Self::Approach(matrix) => {
                if let Some(error) = N::deviation(axis.position, goal, axis.velocity, goal_velocity)
                {
                    return matrix.step(axis, error);
                }
            }
            Self::Hold => return,
            Self::Arrive => {}
        }
        axis.position = Accumulator::new(goal.sanitized_or(axis.position.value()));
        axis.velocity = Accumulator::new(goal_velocity);
    }
}
