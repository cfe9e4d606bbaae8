//! Steps under a constant acceleration, and how far each kind strays.
//!
//! Every stepper is `p⁺ = p + (v + β·a·Δ)·Δ` and `v⁺ = v + a·Δ`, for some β.
//! Choose [`Stepper::Midpoint`] unless you must match other code: it lands on
//! the exact parabola at any tick rate.
//!
//! ```
//! use springtail::{Particle, Time, stepper::Stepper};
//!
//! let mut ball = Particle::new(0.0_f32, 10.0);
//! for _ in 0..24 {
//!     Stepper::Midpoint.step(&mut ball, -25.0, Time::hertz(60))?;
//! }
//! assert!((ball.position() - 2.0).abs() < 1e-6);
//! # Ok::<(), springtail::Error>(())
//! ```
//!
//! When the step and the acceleration stay the same, a [`Flight`] is several times quicker.

mod flight;

pub use flight::Flight;

use crate::hash::state_of_variant;
use crate::number::{Arithmetic, Real, Scalar, Scaling};
use crate::particle::Axis;
use crate::{Error, Number, Particle, Quantity, Time};

/// A way to advance a position and a velocity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Stepper {
    /// Explicit Euler, β = 0: moves by the old velocity, so jumps go too high.
    Explicit,
    /// Semi-implicit Euler, β = 1: moves by the new velocity, so jumps fall short.
    SemiImplicit,
    /// Velocity Verlet, β = ½: moves by their mean, which is exact.
    #[default]
    Midpoint,
}

state_of_variant!(Stepper);

impl Stepper {
    /// Every stepper.
    pub const ALL: &'static [Self] = &[Self::Explicit, Self::SemiImplicit, Self::Midpoint];

    /// `explicit`, `semi-implicit` or `midpoint`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Explicit => "explicit",
            Self::SemiImplicit => "semi-implicit",
            Self::Midpoint => "midpoint",
        }
    }

    /// Advances `particle` by `dt` under `acceleration`, in units a second squared.
    ///
    /// Rounding does not build up. After any number of steps covering t seconds,
    /// fixed point is within half an ulp in velocity and 1 + t/50 ulps in
    /// position, at rates up to 1000 Hz. `f32` is within 2⁻²⁰ of the largest
    /// position or velocity on the way. Results saturate.
    ///
    /// # Errors
    ///
    /// If `dt` is negative or not finite. The particle is then unchanged.
    #[inline]
    pub fn step<Q: Quantity>(
        self,
        particle: &mut Particle<Q>,
        acceleration: Q,
        dt: Time,
    ) -> Result<(), Error> {
        // Fixed point multiplies by a step under half a second without a shift.
        if dt.to_bits() as u64 >> 31 == 0 && dt != Time::ZERO {
            self.advance(particle, acceleration, dt);
            return Ok(());
        }
        self.step_unusual(particle, acceleration, dt)
    }

    #[cold]
    #[inline(never)]
    fn step_unusual<Q: Quantity>(
        self,
        particle: &mut Particle<Q>,
        acceleration: Q,
        dt: Time,
    ) -> Result<(), Error> {
        if dt.non_negative("dt")? != Time::ZERO {
            self.advance(particle, acceleration, dt);
        }
        Ok(())
    }

    #[inline(always)]
    fn advance<Q: Quantity>(self, particle: &mut Particle<Q>, acceleration: Q, dt: Time) {
        let dt = Q::Number::time_gain(dt);
        particle.update(
            acceleration,
            #[inline(always)]
            |axis, acceleration| self.step_axis(axis, acceleration, dt),
        );
    }

    #[inline(always)]
    fn step_axis<N: Number>(self, axis: &mut Axis<N>, acceleration: N, dt: N::Gain) {
        let mut travelling = axis.velocity;
        // Gravity leaves one axis alone.
        if acceleration.to_raw() != 0 {
            let change = acceleration.or_zero().scaled(dt);
            axis.velocity.add(change);
            travelling = match self {
                Self::Explicit => travelling,
                Self::SemiImplicit => axis.velocity,
                Self::Midpoint => N::halfway(travelling, change),
            };
        }
        axis.position.add(N::scaled_finely(travelling, dt));
    }

    /// The stepped position minus the exact one after `steps` steps: (β − ½)·a·Δ²·n.
    ///
    /// Over a given time it is linear in Δ. It is within an ulp plus 2⁻²⁸ of
    /// itself, and saturates.
    ///
    /// # Errors
    ///
    /// If `dt` is negative or not finite.
    pub fn drift<Q: Quantity>(self, acceleration: Q, dt: Time, steps: u32) -> Result<Q, Error> {
        let dt = Real::from_time(dt.non_negative("dt")?);
        let factor =
            (self.beta() - Self::Midpoint.beta()) * dt * dt * Real::from_wide(i64::from(steps), 0);
        Ok(acceleration.map(|acceleration| Q::Number::from_exact(acceleration.exact() * factor)))
    }

    /// The share of a step's change in velocity that already moves the position.
    pub(crate) const fn beta(self) -> Real {
        match self {
            Self::Explicit => Real::ZERO,
            Self::SemiImplicit => Real::ONE,
            Self::Midpoint => Real::ONE.shifted(-1),
        }
    }
}

/// Where `particle` will be after `time` under `acceleration`: p + v·t + ½·a·t², and v + a·t.
///
/// Each is within an ulp plus 2⁻²⁸ of its largest term, and saturates.
///
/// # Errors
///
/// If `time` is negative or not finite.
pub fn closed_form<Q: Quantity>(
    particle: &Particle<Q>,
    acceleration: Q,
    time: Time,
) -> Result<Particle<Q>, Error> {
    let seconds = Real::from_time(time.non_negative("time")?);
    let mut later = *particle;
    if time != Time::ZERO {
        later.update(acceleration, |axis, acceleration| {
            let (velocity, change) = (axis.velocity.exact(), acceleration.exact() * seconds);
            axis.position
                .add_exact((velocity + change.shifted(-1)) * seconds);
            axis.velocity.add_exact(change);
        });
    }
    Ok(later)
}

/// By how much the nearest tick misses an apex that is `offset` away from it: ½·|a|·δ².
///
/// No stepper avoids this. At worst the offset is half a tick, so the loss is
/// quadratic in the step. It is within an ulp plus 2⁻²⁸ of itself, and saturates.
///
/// # Errors
///
/// If `offset` is negative or not finite.
pub fn sampling_loss<N: Number>(acceleration: N, offset: Time) -> Result<N, Error> {
    let offset = Real::from_time(offset.non_negative("offset")?);
    Ok(N::from_exact(
        (acceleration.exact().abs() * offset * offset).shifted(-1),
    ))
}
