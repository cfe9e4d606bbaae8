//! The critically damped spring as two dampers in a row.
//!
//! A hidden *lead* closes the share k of its gap to the goal in each step. The position closes
//! the same share of its gap to a point on the lead's move:
//!
//! ```text
//! lead⁺ = lead + k·(goal − lead)
//! aim   = lead + blend·(lead⁺ − lead)
//! x⁺    = x + k·(aim − x)
//! ```
//!
//! With u = 2·ln 2·Δ/h, k = 1 − e⁻ᵘ and blend = (k − u·e⁻ᵘ)/k², that is exactly the recurrence of
//! [`Spring`](super::Spring). Every new value lies between old ones, so none needs a range check.

mod fixed_point;
mod float;

use super::settled::{gap, goal_from, is_within};
use crate::hash::{State, Visitor};
use crate::number::Real;
use crate::number::kernels::LeanKernel;
use crate::quantity::Axes;
use crate::{Error, Number, Problem, Quantity, Time};

/// The path of a [`Spring`](super::Spring) for a third of the instructions, where only the
/// position is wanted and the step is fixed.
///
/// It has no velocity to read or to set. From rest it never passes its goal, and it is at exact
/// rest on a still goal within 40 half-lives (in `f32`, from a gap of up to a million).
///
/// In fixed point the position stays within 6 ulps of `Spring`'s recurrence, plus 2·10⁻⁵ of the
/// first gap. In `f32` it stays within 2 ulps, plus (4 + h/Δ)·10⁻⁷ of that gap, for gaps of up
/// to half of the range.
///
/// ```
/// use springtail::{I16F16, Time, spring::{LeanParticle, LeanSpring}};
///
/// let spring = LeanSpring::new(Time::seconds(0.2), Time::hertz(60))?;
/// let mut coin = LeanParticle::at(I16F16::ZERO);
/// for _ in 0..12 {
///     spring.step(&mut coin, I16F16::from_num(100));
/// }
/// assert_eq!(coin.position().to_num::<i32>(), 40);
/// # Ok::<(), springtail::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct LeanSpring<N: Number>(N::Shares);

/// The state that a [`LeanSpring`] moves.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format), defmt(bound()))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(bound = "")
)]
pub struct LeanParticle<Q: Quantity> {
    axes: <Q as Axes<Q::Number>>::Each<<Q::Number as LeanKernel>::Cascade>,
}

/// The least k, 2⁻¹⁶, which fixed point's remainders can carry.
const LEAST_SHARE: Real = Real::ONE.shifted(-16);

impl<N: Number> LeanSpring<N> {
    /// Prepares steps of `dt`. A `half_life` of zero arrives at once.
    ///
    /// # Errors
    ///
    /// If either is negative or not finite, `dt` is zero, or the half-life is over 90,000 steps.
    pub fn new(half_life: Time, dt: Time) -> Result<Self, Error> {
        let (half_life, dt) = (half_life.non_negative("half_life")?, dt.positive("dt")?);
        if half_life == Time::ZERO {
            return Ok(Self(N::shares(Real::ONE, Real::ONE)));
        }
        let u = Real::LN_2.shifted(1) * Real::from_time(dt) / Real::from_time(half_life);
        // Written with φ₁ = k/u and φ₂ = (1 − φ₁)/u, the blend keeps its digits at a small u.
        let (k, (phi1, phi2)) = (u.one_minus_exp_neg(), u.phi());
        if k < LEAST_SHARE {
            return Err(Error::new("half_life", Problem::OutOfRange));
        }
        let blend = if u < Real::ONE {
            (phi1 - phi2) / (phi1 * phi1)
        } else {
            (k - u * (Real::ONE - k)) / (k * k)
        };
        Ok(Self(N::shares(k, blend)))
    }

    /// Moves `particle` one step toward `goal`. A NaN goal stands for where it already is.
    #[inline]
    pub fn step<Q: Quantity<Number = N>>(&self, particle: &mut LeanParticle<Q>, goal: Q) {
        Q::update(
            &mut particle.axes,
            goal,
            goal,
            #[inline(always)]
            |axis, goal, _| N::follow(&self.0, axis, goal),
        );
    }

    /// Whether `particle` has [settled](super#settling) within `tolerance` of `goal`.
    #[must_use]
    pub fn is_settled<Q: Quantity<Number = N>>(
        &self,
        particle: &LeanParticle<Q>,
        goal: Q,
        tolerance: N,
    ) -> bool {
        let goal = goal_from(particle.position(), goal);
        // Every later position lies between the goal, the lead and this one.
        [
            particle.position(),
            Q::gather(&particle.axes, N::cascade_lead),
        ]
        .into_iter()
        .all(|place| is_within(gap(place, goal), tolerance))
    }
}

impl<Q: Quantity> LeanParticle<Q> {
    /// At rest at `position`, brought within range. NaN becomes zero.
    #[must_use]
    pub fn at(position: Q) -> Self {
        Self {
            axes: position.each(Q::Number::cascade_at),
        }
    }

    /// Where it is.
    #[must_use]
    #[inline]
    pub fn position(&self) -> Q {
        Q::gather(&self.axes, Q::Number::cascade_position)
    }
}

impl<Q: Quantity> Default for LeanParticle<Q> {
    fn default() -> Self {
        Self::at(Q::default())
    }
}

impl<Q: Quantity> State for LeanParticle<Q> {
    fn visit(&self, visitor: &mut impl Visitor) {
        Q::visit_each(&self.axes, visitor);
    }
}
