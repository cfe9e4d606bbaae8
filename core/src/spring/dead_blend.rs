//! Hides a jump in an input by fading from where the old motion would have gone.
//!
//! The old motion z coasts, as in dead reckoning. With u = t/T since the jump:
//!
//! ```text
//! z += ż·Δ
//! shown = (1 − S)·z + S·input,  where S = u²·(3 − 2u)
//! ```

use super::TimedSpring;
use super::settled::is_within;
use super::timer::{Progress, Timer, mixed};
use crate::hash::state_of_fields;
use crate::number::{Arithmetic, Real, Scalar, Scaling};
use crate::quantity::distance;
use crate::{Particle, Quantity, Time};

/// Shows an input, and after a jump cross-fades to it from the old motion, in a set time.
///
/// Unlike an [`Inertializer`](super::Inertializer), it need not know where the input jumps to.
/// What was shown, z, coasts on at its velocity. It then shows `(1 − S)·z + S·input`, with
/// S = u²·(3 − 2u) and u = t/T, and from T on exactly the input. A [`TimedSpring`] gives T.
///
/// With e and w for how far z's position and velocity are from the input's, the position is
/// within an ulp of that, plus 10⁻⁶ of |e| + |ż|·T. The velocity is within an ulp of its slope,
/// plus 10⁻⁶ of |w|, plus 3/T times the position's bound. Both hold until z saturates; in `f32`,
/// from 10⁻³⁰ up to half of its range.
///
/// ```
/// use springtail::{Particle, Time, spring::{DeadBlend, TimedSpring}};
///
/// let spring = TimedSpring::new(Time::seconds(0.4), Time::hertz(60))?;
/// let (walking, climbing) = (Particle::new(10.0_f32, 2.0), Particle::at(50.0));
/// let mut blend = DeadBlend::new();
/// blend.transition(&walking);
/// assert_eq!(blend.apply(&climbing), walking);
/// for _ in 0..24 {
///     blend.step(&spring);
/// }
/// assert_eq!(blend.apply(&climbing), climbing);
/// # Ok::<(), springtail::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format), defmt(bound()))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(bound = "")
)]
pub struct DeadBlend<Q: Quantity> {
    /// z and ż, while they still show.
    coasting: Option<Particle<Q>>,
    timer: Timer,
}

state_of_fields!(DeadBlend<Q: Quantity> { coasting, timer });

impl<Q: Quantity> DeadBlend<Q> {
    /// Showing its input as it is.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Notes that the input jumps away from `old`. It may do so in the middle of a blend.
    pub fn transition(&mut self, old: &Particle<Q>) {
        *self = Self {
            coasting: Some(self.apply(old)),
            timer: Timer::default(),
        };
    }

    /// Takes the blend one step of `spring` further.
    pub fn step(&mut self, spring: &TimedSpring<Q::Number>) {
        let Some(coasting) = &mut self.coasting else {
            return;
        };
        if spring.dt == Time::ZERO {
            return;
        }
        if self.timer.advance(spring.duration, spring.dt) {
            for axis in coasting.axes.as_mut() {
                axis.position
                    .add(Q::Number::scaled_finely(axis.velocity, spring.dt_gain));
            }
        } else {
            *self = Self::new();
        }
    }

    /// What to show for `input`, saturating.
    #[must_use]
    pub fn apply(&self, input: &Particle<Q>) -> Particle<Q> {
        match &self.coasting {
            None => *input,
            Some(coasting) if !self.timer.has_begun() => *coasting,
            Some(coasting) => {
                // 1 − S is the timer's fade.
                let Progress {
                    fade, fade_rate, ..
                } = self.timer.progress::<<Q::Number as Arithmetic>::Real>();
                mixed(input, coasting, &[[fade, Scalar::ZERO], [fade_rate, fade]])
            }
        }
    }

    /// Whether what it shows has [settled](super#settling) within `tolerance` of an `input`
    /// that keeps its velocity.
    #[must_use]
    pub fn is_settled(
        &self,
        spring: &TimedSpring<Q::Number>,
        input: &Particle<Q>,
        tolerance: Q::Number,
    ) -> bool {
        self.coasting.as_ref().is_none_or(|coasting| {
            let left = Real::from_time(self.timer.left(spring.duration));
            let furthest = distance(coasting.position(), input.position())
                + distance(coasting.velocity(), input.velocity()) * left;
            is_within(furthest * self.timer.progress::<Real>().fade, tolerance)
        })
    }
}
