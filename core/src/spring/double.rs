//! Two springs in a row.

use super::Spring;
use super::settled::{is_within, swing};
use crate::hash::{State, Visitor};
use crate::{Error, Number, Particle, Quantity, Time};

/// A spring that chases a spring, for a start with no jolt in acceleration.
///
/// A hidden particle chases the goal, then the visible one chases that, each
/// with half of the half-life. Its path depends a
/// little on the step. Its error is at most three times a [`Spring`]'s.
///
/// ```
/// use springtail::{Time, spring::{DoubleParticle, DoubleSpring}};
///
/// let spring = DoubleSpring::new(Time::seconds(0.25), Time::hertz(60))?;
/// let mut door = DoubleParticle::at(0.0_f32);
/// spring.step(&mut door, 1.0);
/// assert!((door.velocity() - 0.0258).abs() < 1e-4);
/// # Ok::<(), springtail::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct DoubleSpring<N: Number>(Spring<N>);

/// The state that a [`DoubleSpring`] moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format), defmt(bound()))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(bound = "")
)]
pub struct DoubleParticle<Q: Quantity> {
    pub(crate) visible: Particle<Q>,
    pub(crate) inner: Particle<Q>,
}

impl<N: Number> DoubleSpring<N> {
    /// Prepares steps of `dt`.
    ///
    /// # Errors
    ///
    /// As for [`Spring::new`].
    pub fn new(half_life: Time, dt: Time) -> Result<Self, Error> {
        let half = Time::from_bits(half_life.non_negative("half_life")?.to_bits() / 2);
        Spring::new(half, dt).map(Self)
    }

    /// Moves `particle` one step toward `goal`.
    pub fn step<Q: Quantity<Number = N>>(&self, particle: &mut DoubleParticle<Q>, goal: Q) {
        self.0.step(&mut particle.inner, goal);
        self.0
            .step(&mut particle.visible, particle.inner.position());
    }

    /// Turns an angle in radians one step toward `goal`, as [`Spring::step_angle`] does.
    pub fn step_angle(&self, particle: &mut DoubleParticle<N>, goal: N) {
        self.0.step_angle(&mut particle.inner, goal);
        self.0
            .step_angle(&mut particle.visible, particle.inner.position());
    }

    /// Whether `particle` has [settled](super#settling) within `tolerance` of `goal`.
    #[must_use]
    pub fn is_settled<Q: Quantity<Number = N>>(
        &self,
        particle: &DoubleParticle<Q>,
        goal: Q,
        tolerance: N,
    ) -> bool {
        // The hidden particle can pull the visible one no further out than it goes itself.
        let swing = |particle| swing(particle, goal, self.0.frequency());
        is_within(swing(&particle.visible) + swing(&particle.inner), tolerance)
    }
}

impl<Q: Quantity> DoubleParticle<Q> {
    /// At rest at `position`.
    #[must_use]
    pub fn at(position: Q) -> Self {
        let rest = Particle::at(position);
        Self {
            visible: rest,
            inner: rest,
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

impl<Q: Quantity> State for DoubleParticle<Q> {
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.field("visible", &self.visible);
        visitor.field("inner", &self.inner);
    }
}
