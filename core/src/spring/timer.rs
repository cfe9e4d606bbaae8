//! What the two springs with a deadline share: a clock, and the cubic that fades a gap.

use crate::hash::state_of_fields;
use crate::number::{Real, Scalar};
use crate::particle::Axis;
use crate::{Number, Particle, Quantity, Time};

/// The time since a move began. Its first step fixes its duration.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Timer {
    elapsed: Time,
    duration: Time,
}

state_of_fields!(Timer { elapsed, duration });

/// Where a [`Timer`] has got to.
pub(super) struct Progress<R> {
    /// t, in seconds.
    pub(super) elapsed: R,
    /// t/T.
    pub(super) u: R,
    /// The share of a gap that is left: (1 − u)²·(1 + 2u).
    pub(super) fade: R,
    /// Its change each second: −6·u·(1 − u)/T.
    pub(super) fade_rate: R,
}

impl Timer {
    pub(super) fn has_begun(&self) -> bool {
        self.elapsed != Time::ZERO
    }

    /// Counts a step, and says whether any time is left.
    #[inline(never)]
    pub(super) fn advance(&mut self, duration: Time, dt: Time) -> bool {
        if !self.has_begun() {
            self.duration = duration;
        }
        self.elapsed = Time::from_bits(self.elapsed.to_bits().saturating_add(dt.to_bits()));
        // A step is rounded, so thirty of 1/60 s fall a hair short of half a second.
        self.left(duration).to_bits() > dt.to_bits() >> 8
    }

    /// The time to go, which is `duration` if it has not begun.
    pub(super) fn left(&self, duration: Time) -> Time {
        if !self.has_begun() {
            return duration;
        }
        Time::from_bits(
            self.duration
                .to_bits()
                .saturating_sub(self.elapsed.to_bits()),
        )
    }

    #[inline(never)]
    pub(super) fn progress<R: Scalar>(&self) -> Progress<R> {
        let elapsed = R::from_exact(Real::from_time(self.elapsed));
        let duration = R::from_exact(Real::from_time(self.duration));
        let u = elapsed / duration;
        let rest = R::ONE - u;
        Progress {
            elapsed,
            u,
            fade: rest * rest * (R::ONE + u + u),
            fade_rate: R::from_exact(const { Real::from_int(-6) }) * u * rest / duration,
        }
    }
}

/// `base`, plus a 2×2 matrix times the position and velocity that `other` has beyond it.
pub(super) fn mixed<N: Number, Q: Quantity<Number = N>>(
    base: &Particle<Q>,
    other: &Particle<Q>,
    matrix: &[[N::Real; 2]; 2],
) -> Particle<Q> {
    let mut mixed = *base;
    for (axis, other) in mixed.axes.as_mut().iter_mut().zip(other.axes.as_ref()) {
        mix(axis, other, matrix);
    }
    mixed
}

#[inline(never)]
fn mix<N: Number>(axis: &mut Axis<N>, other: &Axis<N>, matrix: &[[N::Real; 2]; 2]) {
    let gap = other.position.gap_from(axis.position);
    let rate = other.velocity.gap_from(axis.velocity);
    for (sum, &[a, b]) in [&mut axis.position, &mut axis.velocity]
        .into_iter()
        .zip(matrix)
    {
        sum.add_real(a * gap + b * rate);
    }
}
