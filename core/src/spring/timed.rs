//! The spring with a deadline.
//!
//! With gap e and velocity w at the start, and u = t/T, it follows the one cubic that is
//! at rest on the goal g at time T:
//!
//! ```text
//! x = g + (1 − u)²·(1 + 2u)·e  +       (1 − u)²·t·w
//! v =        −6·u·(1 − u)/T·e  +  (1 − u)·(1 − 3u)·w
//! ```

use super::settled::{gap, goal_from, is_within, speed};
use super::timer::{Progress, Timer, mixed};
use crate::hash::state_of_fields;
use crate::number::{Real, Scalar};
use crate::{Error, Number, Particle, Quantity, Time};

/// Comes to exact rest on its goal after a set time, prepared for one duration and step.
///
/// With gap e and velocity w at the start, and u = min(t/T, 1), the position is
/// `g + (1 − u)²·(e·(1 + 2u) + w·T·u)`. A new goal restarts it from where it is, with
/// the velocity that it has, so a goal that never stops moving is never reached. A move keeps
/// the duration that it began with, and ends on the first step that reaches T or comes
/// within 1/256 of a step of it.
///
/// The position is within an ulp of that curve, plus 10⁻⁶ of |e| + |w|·T. The velocity is within
/// an ulp of its slope, plus 10⁻⁶ of 3·|e|/T + |w|. Both saturate; in `f32` they hold
/// from 10⁻³⁰ up to half of its range.
///
/// ```
/// use springtail::{Time, spring::{TimedParticle, TimedSpring}};
///
/// let spring = TimedSpring::new(Time::seconds(0.5), Time::hertz(60))?;
/// let mut menu = TimedParticle::at(-120.0_f32);
/// for _ in 0..30 {
///     spring.step(&mut menu, 8.0);
/// }
/// assert_eq!((menu.position(), menu.velocity()), (8.0, 0.0));
/// # Ok::<(), springtail::Error>(())
/// ```
///
/// For an [`Inertializer`](super::Inertializer) with a deadline, start a particle at the size
/// of the jump, step it toward zero, and add it to the input.
#[derive(Clone, Copy, Debug)]
pub struct TimedSpring<N: Number> {
    pub(super) duration: Time,
    pub(super) dt: Time,
    /// `dt` again, as a coefficient.
    pub(super) dt_gain: N::Gain,
}

/// The state that a [`TimedSpring`] moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format), defmt(bound()))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(bound = "")
)]
pub struct TimedParticle<Q: Quantity> {
    visible: Particle<Q>,
    start: Particle<Q>,
    /// At rest on the goal.
    end: Particle<Q>,
    timer: Timer,
}

state_of_fields!(TimedParticle<Q: Quantity> { visible, start, end, timer });

impl<N: Number> TimedSpring<N> {
    /// Prepares steps of `dt`, for moves that take `duration`. A duration of zero arrives at once.
    ///
    /// # Errors
    ///
    /// If either is negative or not finite.
    pub fn new(duration: Time, dt: Time) -> Result<Self, Error> {
        Ok(Self {
            duration: duration.non_negative("duration")?,
            dt: dt.non_negative("dt")?,
            dt_gain: N::time_gain(dt),
        })
    }

    /// Moves `particle` one step toward `goal`. A NaN goal stands for where it already is.
    pub fn step<Q: Quantity<Number = N>>(&self, particle: &mut TimedParticle<Q>, goal: Q) {
        if self.dt == Time::ZERO {
            return;
        }
        particle.aim_at(goal);
        if particle.visible != particle.end && particle.timer.advance(self.duration, self.dt) {
            particle.visible = mixed(&particle.end, &particle.start, &cubic(&particle.timer));
        } else {
            particle.visible = particle.end;
            particle.restart();
        }
    }

    /// Whether `particle` has [settled](super#settling) within `tolerance` of `goal`.
    #[must_use]
    pub fn is_settled<Q: Quantity<Number = N>>(
        &self,
        particle: &TimedParticle<Q>,
        goal: Q,
        tolerance: N,
    ) -> bool {
        let mut particle = *particle;
        particle.aim_at(goal);
        // The rest of the move is such a cubic too, and (1 − u)²·u is at most 4/27.
        let left = Real::from_time(particle.timer.left(self.duration));
        let coasting = speed(&particle.visible) * left.shifted(2) / const { Real::from_int(27) };
        is_within(gap(particle.position(), goal) + coasting, tolerance)
    }
}

/// The factors of e and w, for the position and then for the velocity.
#[inline(never)]
fn cubic<R: Scalar>(timer: &Timer) -> [[R; 2]; 2] {
    let Progress {
        elapsed,
        u,
        fade,
        fade_rate,
    } = timer.progress::<R>();
    let rest = R::ONE - u;
    [
        [fade, rest * rest * elapsed],
        [fade_rate, rest * (rest - (u + u))],
    ]
}

impl<Q: Quantity> TimedParticle<Q> {
    /// At `position`, moving at `velocity` units a second.
    #[must_use]
    pub fn new(position: Q, velocity: Q) -> Self {
        let start = Particle::new(position, velocity);
        Self {
            visible: start,
            start,
            end: Particle::at(position),
            timer: Timer::default(),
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
        self.visible.position()
    }

    /// In units a second.
    #[must_use]
    pub fn velocity(&self) -> Q {
        self.visible.velocity()
    }

    /// Restarts the move if `goal` is new.
    #[inline(never)]
    fn aim_at(&mut self, goal: Q) {
        let goal = goal_from(self.position(), goal);
        if goal != self.end.position() {
            self.end = Particle::at(goal);
            self.restart();
        }
    }

    fn restart(&mut self) {
        (self.start, self.timer) = (self.visible, Timer::default());
    }
}
