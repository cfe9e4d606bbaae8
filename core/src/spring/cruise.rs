//! The spring with a top speed.
//!
//! A hidden pacer r goes straight to the goal g at the speed s, and a critical spring chases it:
//!
//! ```text
//! r += (g − r)/|g − r| · min(s·Δ, |g − r|)
//! x takes a spring's step toward r
//! ```

use super::settled::{gap, goal_from, is_within, swing};
use super::{Damped, Spring};
use crate::hash::state_of_fields;
use crate::number::{Real, Scalar};
use crate::{Decimal, Error, Number, Particle, Quantity, Time};

/// Eases up to a set speed, holds it, and eases to rest on its goal.
///
/// A hidden pacer goes straight to the goal at that speed and stops on it. The visible particle
/// takes a [`Spring`] step toward the pacer. So its path depends a little on the step, and
/// it never passes the speed by more than its velocity's error.
///
/// Its error is at most twice a [`Spring`]'s over the same gap.
///
/// ```
/// use springtail::spring::{CruiseParticle, CruiseSpring};
/// use springtail::{Decimal, Time};
///
/// let spring = CruiseSpring::new(Time::seconds(0.2), Decimal::new(100.0), Time::hertz(60))?;
/// let mut lift = CruiseParticle::at(0.0_f32);
/// for _ in 0..60 {
///     spring.step(&mut lift, 200.0);
/// }
/// assert!((99.0..100.0).contains(&lift.velocity()));
/// # Ok::<(), springtail::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct CruiseSpring<N: Number> {
    spring: Spring<N>,
    /// s·Δ.
    travel: Real,
}

/// The state that a [`CruiseSpring`] moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format), defmt(bound()))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(bound = "")
)]
pub struct CruiseParticle<Q: Quantity> {
    visible: Particle<Q>,
    pacer: Damped<Q>,
}

state_of_fields!(CruiseParticle<Q: Quantity> { visible, pacer });

impl<N: Number> CruiseSpring<N> {
    /// Prepares steps of `dt`, with a top `speed` in units a second.
    ///
    /// # Errors
    ///
    /// As for [`Spring::new`], or if `speed` is not above zero or is too large for the number type.
    pub fn new(half_life: Time, speed: Decimal, dt: Time) -> Result<Self, Error> {
        let spring = Spring::new(half_life, dt)?;
        let speed = Real::from_decimal(speed.positive("speed")?);
        N::fitted(speed, "speed")?;
        Ok(Self {
            spring,
            travel: speed * Real::from_time(dt),
        })
    }

    /// Moves `particle` one step toward `goal`. A NaN goal stands for where it already is.
    pub fn step<Q: Quantity<Number = N>>(&self, particle: &mut CruiseParticle<Q>, goal: Q) {
        if self.spring.dt == Time::ZERO {
            return;
        }
        let goal = Damped::new(goal_from(particle.position(), goal));
        if particle.pacer != goal {
            self.pace(&mut particle.pacer, &goal);
        }
        particle
            .visible
            .update(particle.pacer.value(), |axis, pacer| {
                self.spring.step_axis(axis, pacer);
            });
    }

    /// Whether `particle` has [settled](super#settling) within `tolerance` of `goal`.
    #[must_use]
    pub fn is_settled<Q: Quantity<Number = N>>(
        &self,
        particle: &CruiseParticle<Q>,
        goal: Q,
        tolerance: N,
    ) -> bool {
        let goal = goal_from(particle.position(), goal);
        // The pacer can pull the particle no further out than it is itself.
        let swing = swing(&particle.visible, goal, self.spring.frequency());
        is_within(swing + gap(particle.pacer.value(), goal), tolerance)
    }

    /// Moves `pacer` straight toward `goal`, and stops on it.
    fn pace<Q: Quantity<Number = N>>(&self, pacer: &mut Damped<Q>, goal: &Damped<Q>) {
        let goals = goal.axes.as_ref();
        let axes = pacer.axes.as_ref().iter().zip(goals);
        let distance = axes.fold(Real::ZERO, |sum, (pacer, goal)| {
            sum.hypot(goal.gap_from(*pacer).exact())
        });
        if distance <= self.travel {
            *pacer = *goal;
            return;
        }
        for (pacer, goal) in pacer.axes.as_mut().iter_mut().zip(goals) {
            pacer.add_exact(goal.gap_from(*pacer).exact() / distance * self.travel);
        }
    }
}

impl<Q: Quantity> CruiseParticle<Q> {
    /// At rest at `position`.
    #[must_use]
    pub fn at(position: Q) -> Self {
        Self {
            visible: Particle::at(position),
            pacer: Damped::new(position),
        }
    }

    /// Where the visible particle is.
    #[must_use]
    pub fn position(&self) -> Q {
        self.visible.position()
    }

    /// The visible particle's velocity, in units a second.
    #[must_use]
    pub fn velocity(&self) -> Q {
        self.visible.velocity()
    }
}
