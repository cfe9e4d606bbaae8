//! How far from its goal a spring can still get.

use crate::number::{Arithmetic, Real, Scalar};
use crate::quantity::distance;
use crate::{Number, Particle, Quantity};

/// `goal` within range, with `position` standing in for NaN.
pub(super) fn goal_from<Q: Quantity>(position: Q, goal: Q) -> Q {
    goal.combine(position, Arithmetic::sanitized_or)
}

/// The distance from `position` to `goal`.
pub(super) fn gap<Q: Quantity>(position: Q, goal: Q) -> Real {
    distance(position, goal_from(position, goal))
}

pub(super) fn speed<Q: Quantity>(particle: &Particle<Q>) -> Real {
    distance(Q::default(), particle.velocity())
}

/// √(e² + (v/ω)²) for a gap e, a speed v and an undamped `frequency` ω in radians a second.
///
/// It is the gap at which the spring alone would hold all the energy. Damping only takes
/// energy away, so the gap never passes it.
#[inline(never)]
pub(super) fn swing<Q: Quantity>(particle: &Particle<Q>, goal: Q, frequency: Real) -> Real {
    gap(particle.position(), goal).hypot(speed(particle) / frequency)
}

#[inline(never)]
pub(super) fn is_within<N: Number>(furthest: Real, tolerance: N) -> bool {
    furthest <= tolerance.exact().abs()
}
