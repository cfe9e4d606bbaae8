//! The spring whose goal is a velocity.
//!
//! The velocity v and acceleration a are a critical spring toward the wanted velocity w, and the
//! position is its exact integral. With e = v − w, y = 2·ln 2/h, u = y·Δ and E = e⁻ᵘ:
//!
//! ```text
//! x += w·Δ  +  (2·(1 − E) − u·E)/y · e  +  (1 − E − u·E)/y² · a
//! v takes a spring's step toward w
//! ```

use super::{Damped, Spring};
use crate::hash::state_of_fields;
use crate::number::{Accumulator, Arithmetic, Real};
use crate::particle::Axis;
use crate::{Error, Number, Particle, Problem, Quantity, Time};

/// Eases a velocity toward the one that is wanted, and moves a position by its exact integral.
///
/// That makes a character whose path is the same at any rate, and can be
/// [predicted](Self::predict). With y = 2·ln 2/h, e = v − w, b = a + y·e and E = e^(−y·t), it is
/// `x + w·t + (e/y + b/y²)·(1 − E) − b·t·E/y`. From a steady speed v it stops in 2·v/y.
///
/// The velocity and the acceleration have the bounds of a [`Spring`]'s position and velocity.
/// After t seconds the position is within an ulp, plus t times the velocity's bound, plus
/// 10⁻⁶ of |w|·t.
///
/// ```
/// use springtail::{Time, spring::{VelocityParticle, VelocitySpring}};
///
/// let spring = VelocitySpring::new(Time::seconds(0.2), Time::hertz(60))?;
/// let mut runner = VelocityParticle::at(0.0_f32);
/// let ahead = spring.predict(&runner, 100.0, Time::seconds(0.5))?;
/// for _ in 0..30 {
///     spring.step(&mut runner, 100.0);
/// }
/// assert!((runner.position() - ahead.position()).abs() < 1e-4);
/// # Ok::<(), springtail::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct VelocitySpring<N: Number> {
    spring: Spring<N>,
    /// The factor of w in a step's travel: Δ.
    steady: N::Gain,
    /// The factors of e and a.
    easing: N::MatrixRow,
}

/// The state that a [`VelocitySpring`] moves: a position, a velocity and an acceleration.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format), defmt(bound()))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(bound = "")
)]
pub struct VelocityParticle<Q: Quantity> {
    position: Damped<Q>,
    /// What the spring moves: its position is the velocity, and its velocity the acceleration.
    velocity: Particle<Q>,
}

state_of_fields!(VelocityParticle<Q: Quantity> { position, velocity });

impl<N: Number> VelocitySpring<N> {
    /// Prepares steps of `dt`.
    ///
    /// # Errors
    ///
    /// As for [`Spring::new`], or if both times are many hours.
    #[inline(never)]
    pub fn new(half_life: Time, dt: Time) -> Result<Self, Error> {
        let spring = Spring::new(half_life, dt)?;
        let (of_gap, of_acceleration) = travel_factors(spring.frequency(), Real::from_time(dt));
        Ok(Self {
            spring,
            steady: N::time_gain(dt),
            easing: N::matrix_row(of_gap.parts(), of_acceleration.parts())
                .ok_or(Error::new("dt", Problem::TooLarge))?,
        })
    }

    /// Moves `particle` one step, toward a velocity of `wanted` units a second. NaN counts as zero.
    pub fn step<Q: Quantity<Number = N>>(&self, particle: &mut VelocityParticle<Q>, wanted: Q) {
        if self.spring.dt == Time::ZERO {
            return;
        }
        let positions = particle.position.axes.as_mut().iter_mut();
        let axes = positions.zip(particle.velocity.axes.as_mut());
        for ((position, velocity), wanted) in axes.zip(Q::components(wanted)) {
            self.step_axis(position, velocity, wanted.sanitized());
        }
    }

    /// What `particle` will be after `time`, if `wanted` stays as it is.
    ///
    /// It is one step of that length, so it costs the same for any time, and has the same bounds.
    ///
    /// # Errors
    ///
    /// If `time` is negative or not finite, or both it and the half-life are many hours.
    pub fn predict<Q: Quantity<Number = N>>(
        &self,
        particle: &VelocityParticle<Q>,
        wanted: Q,
        time: Time,
    ) -> Result<VelocityParticle<Q>, Error> {
        let leap = Self::new(self.spring.half_life, time);
        let mut later = *particle;
        leap.map_err(|error| Error::new("time", error.problem()))?
            .step(&mut later, wanted);
        Ok(later)
    }

    /// Whether the velocity has [settled](super#settling) within `tolerance` of `wanted`,
    /// in units a second.
    #[must_use]
    pub fn is_settled<Q: Quantity<Number = N>>(
        &self,
        particle: &VelocityParticle<Q>,
        wanted: Q,
        tolerance: N,
    ) -> bool {
        let wanted = wanted.map(Arithmetic::sanitized);
        self.spring
            .is_settled(&particle.velocity, wanted, tolerance)
    }

    #[inline(never)]
    fn step_axis(&self, position: &mut Accumulator<N>, velocity: &mut Axis<N>, wanted: N) {
        position.add(wanted.scaled(self.steady));
        if let Some(error) = N::deviation(velocity.position, wanted, velocity.velocity, N::ZERO) {
            position.add(N::row_times(&self.easing, error));
        }
        self.spring.step_axis(velocity, wanted);
    }
}

/// The factors of e and a in the travel over `t` seconds.
fn travel_factors(y: Real, t: Real) -> (Real, Real) {
    let u = y * t;
    // φ₁ = (1 − E)/u. Both forms are (1 − E − u·E)/y², and each cancels where the other does not.
    let (phi1, phi2) = u.phi();
    let of_acceleration = if u < Real::ONE {
        t * t * (phi1 - phi2)
    } else {
        t * (phi1 - (Real::ONE - u.one_minus_exp_neg())) / y
    };
    (t * phi1 + y * of_acceleration, of_acceleration)
}

impl<Q: Quantity> VelocityParticle<Q> {
    /// At `position`, moving steadily at `velocity` units a second.
    #[must_use]
    pub fn new(position: Q, velocity: Q) -> Self {
        Self {
            position: Damped::new(position),
            velocity: Particle::at(velocity),
        }
    }

    /// At rest at `position`.
    #[must_use]
    pub fn at(position: Q) -> Self {
        Self::new(position, Q::default())
    }

    /// Where it is.
    #[must_use]
    pub fn position(&self) -> Q {
        self.position.value()
    }

    /// In units a second.
    #[must_use]
    pub fn velocity(&self) -> Q {
        self.velocity.position()
    }

    /// In units a second squared.
    #[must_use]
    pub fn acceleration(&self) -> Q {
        self.velocity.velocity()
    }

    /// Moves it, keeping its motion. An axis that does not change keeps its remainder.
    pub fn set_position(&mut self, position: Q) {
        Q::update(
            &mut self.position.axes,
            position,
            position,
            |axis, position, _| {
                axis.set(position);
            },
        );
    }

    /// Sets its velocity in units a second, as when it meets a wall. It keeps its acceleration.
    pub fn set_velocity(&mut self, velocity: Q) {
        self.velocity.set_position(velocity);
    }
}
