//! Air resistance, v′ = a − k·v, and limits on speed.
//!
//! ```
//! use springtail::drag::{Drag, DragMethod, terminal_velocity};
//! use springtail::{Decimal, Particle, Time};
//!
//! const AIR: Decimal = Decimal::new(4.0);
//!
//! let drag = Drag::new(AIR, DragMethod::Exact, Time::hertz(60))?;
//! let mut leaf = Particle::at(0.0_f32);
//! for _ in 0..600 {
//!     drag.step(&mut leaf, -25.0);
//! }
//! assert!((leaf.velocity() - terminal_velocity(-25.0, AIR)?).abs() < 1e-5);
//! # Ok::<(), springtail::Error>(())
//! ```

use crate::hash::state_of_variant;
use crate::number::{Accumulator, Arithmetic, Real};
use crate::spring::Matrix;
use crate::{Decimal, Error, Number, Particle, Problem, Quantity, Time, YAxis};

/// How a [`Drag`] takes a step.
///
/// Once prepared they cost the same, so choose another than `Exact` only to match other code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum DragMethod {
    /// The solution itself, so one long step equals many short ones.
    ///
    /// With z = k·Δ, φ₁ = (1 − e⁻ᶻ)/z and φ₂ = (1 − φ₁)/z:
    /// `v⁺ = v + (a − k·v)·Δ·φ₁` and `p⁺ = p + v·Δ·φ₁ + a·Δ²·φ₂`.
    #[default]
    Exact,
    /// `v⁺ = v + (a − k·v)·Δ` and `p⁺ = p + v⁺·Δ`. It diverges when k·Δ is above 2.
    Explicit,
    /// `v⁺ = (v + a·Δ)/(1 + k·Δ)` and `p⁺ = p + v⁺·Δ`. It is stable at any step.
    Implicit,
}

state_of_variant!(DragMethod);

/// Linear drag, prepared for one step.
///
/// Over t seconds, up to 10, for k up to 1000 and rates from 10 to 1000 Hz, the
/// velocity stays within 2 ulps of the method's recurrence, plus 10⁻⁶ of
/// 1 + |v| + (1 + |a|)·t for the largest v on the way. The position stays within
/// an ulp plus t times that. Both hold until either saturates, and for
/// `Explicit` while k·Δ ≤ 1.
///
/// With no acceleration a particle comes to exact rest. In `f32`, a velocity and
/// an acceleration that are both below 2⁻²⁰ count as rest.
#[derive(Clone, Copy, Debug)]
pub struct Drag<N: Number> {
    /// Δp and Δv, each from the acceleration and the velocity. `None` when no time passes.
    matrix: Option<Matrix<N>>,
}

impl<N: Number> Drag<N> {
    /// Prepares steps of `dt` for a `drag` of k per second, which may be zero.
    ///
    /// # Errors
    ///
    /// If either is negative or not finite, or `dt` is many hours.
    pub fn new(drag: Decimal, method: DragMethod, dt: Time) -> Result<Self, Error> {
        let k = Real::from_decimal(drag.non_negative("drag")?);
        let t = Real::from_time(dt.non_negative("dt")?);
        if dt == Time::ZERO {
            return Ok(Self { matrix: None });
        }
        let z = k * t;
        // Each method has Δv = (a − k·v)·`push` and Δp = v·`glide` + a·`drop`.
        let (push, glide, drop) = match method {
            DragMethod::Exact => {
                let (phi1, phi2) = z.phi();
                (t * phi1, t * phi1, t * t * phi2)
            }
            DragMethod::Explicit => (t, t * (Real::ONE - z), t * t),
            DragMethod::Implicit => {
                let push = t / (Real::ONE + z);
                (push, push, t * push)
            }
        };
        let row = |a: Real, b: Real| {
            N::matrix_row(a.parts(), b.parts()).ok_or(Error::new("dt", Problem::TooLarge))
        };
        Ok(Self {
            matrix: Some(Matrix {
                position: row(drop, glide)?,
                velocity: row(push, -(k * push))?,
            }),
        })
    }

    /// Advances `particle` under `acceleration`, in units a second squared, saturating.
    pub fn step<Q: Quantity<Number = N>>(&self, particle: &mut Particle<Q>, acceleration: Q) {
        let Some(matrix) = &self.matrix else {
            return;
        };
        particle.update(acceleration, |axis, acceleration| {
            // The acceleration takes the place of a spring's gap.
            match N::deviation(
                Accumulator::new(acceleration),
                N::ZERO,
                axis.velocity,
                N::ZERO,
            ) {
                Some(motion) => matrix.step(axis, motion),
                None => axis.velocity = Accumulator::ZERO,
            }
        });
    }
}

/// The velocity at which `drag`, per second, balances `acceleration`: a/k.
///
/// It is within half an ulp plus 2⁻²⁸ of itself.
///
/// # Errors
///
/// If `drag` is not above zero, when there is none, or so small that the number type cannot hold it.
pub fn terminal_velocity<Q: Quantity>(acceleration: Q, drag: Decimal) -> Result<Q, Error> {
    let k = Real::from_decimal(drag.positive("drag")?);
    let mut fits = true;
    let velocity = acceleration.map(|acceleration| {
        let velocity = Q::Number::from_parts((acceleration.exact() / k).parts());
        fits &= velocity.is_some();
        velocity.unwrap_or_default()
    });
    if fits {
        Ok(velocity)
    } else {
        Err(Error::new("drag", Problem::TooSmall))
    }
}

/// A vertical `velocity` that falls no faster than |`limit`|. A rise is untouched.
#[must_use]
pub fn limit_fall<N: Number>(velocity: N, limit: N, axis: YAxis) -> N {
    let fastest = limit.magnitude().negated();
    if axis.upward(velocity) < fastest {
        axis.upward(fastest)
    } else {
        velocity.sanitized()
    }
}

/// `velocity`, slowed to a speed of |`limit`| if it is faster. For a vector it is [`Vec2::limit`](crate::Vec2::limit).
#[must_use]
pub fn limit_speed<Q: Quantity>(velocity: Q, limit: Q::Number) -> Q {
    velocity.limited(limit)
}
