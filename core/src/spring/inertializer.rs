//! Hides a jump in an input behind an offset that fades.

use super::Spring;
use crate::hash::{State, Visitor};
use crate::number::Arithmetic;
use crate::{Particle, Quantity};

/// Shows an input with no lag, and smooths only its jumps.
///
/// When the input switches source, the difference goes into an offset, which a
/// [`Spring`] then decays. The error is that spring's.
///
/// ```
/// use springtail::{Particle, Time, spring::{Inertializer, Spring}};
///
/// let spring = Spring::new(Time::seconds(0.1), Time::hertz(60))?;
/// let (walking, climbing) = (Particle::new(10.0_f32, 2.0), Particle::at(50.0));
/// let mut blend = Inertializer::new();
/// blend.transition(&walking, &climbing);
/// assert_eq!(blend.apply(&climbing), walking);
/// for _ in 0..120 {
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
pub struct Inertializer<Q: Quantity> {
    offset: Particle<Q>,
}

impl<Q: Quantity> Inertializer<Q> {
    /// With no offset.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Notes that the input jumps from `old` to `new`: offset += old − new, saturating.
    pub fn transition(&mut self, old: &Particle<Q>, new: &Particle<Q>) {
        Q::update(
            &mut self.offset.axes,
            old.position(),
            new.position(),
            |axis, old, new| {
                axis.position
                    .set(axis.position.value().plus(old.minus(new)));
            },
        );
        Q::update(
            &mut self.offset.axes,
            old.velocity(),
            new.velocity(),
            |axis, old, new| {
                axis.velocity
                    .set(axis.velocity.value().plus(old.minus(new)));
            },
        );
    }

    /// Fades the offset by one step of `spring`.
    pub fn step(&mut self, spring: &Spring<Q::Number>) {
        spring.step(&mut self.offset, Q::default());
    }

    /// What to show: `input` plus the offset, saturating.
    #[must_use]
    pub fn apply(&self, input: &Particle<Q>) -> Particle<Q> {
        let mut shown = *input;
        Q::update(
            &mut shown.axes,
            self.offset.position(),
            self.offset.velocity(),
            |axis, position, velocity| {
                axis.position.set(axis.position.value().plus(position));
                axis.velocity.set(axis.velocity.value().plus(velocity));
            },
        );
        shown
    }

    /// Whether what it shows has [settled](super#settling) within `tolerance` of the input.
    #[must_use]
    pub fn is_settled(&self, spring: &Spring<Q::Number>, tolerance: Q::Number) -> bool {
        spring.is_settled(&self.offset, Q::default(), tolerance)
    }
}

impl<Q: Quantity> State for Inertializer<Q> {
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.field("offset", &self.offset);
    }
}
