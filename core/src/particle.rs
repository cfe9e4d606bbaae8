//! The state that steppers, drag and springs all move.

use crate::hash::{State, Visitor};
use crate::number::Accumulator;
use crate::quantity::Axes;
use crate::{Number, Quantity};

/// A position and a velocity, on one axis or several.
///
/// It also carries what rounding has left over from earlier steps, so that slow
/// motion neither stalls nor drifts. Copies, comparisons and hashes include
/// those remainders. Values that go in are brought within range, and NaN
/// becomes zero.
///
/// ```
/// use springtail::{Particle, Vec2};
///
/// let mut spark = Particle::new(Vec2::new(10.0, 20.0), Vec2::new(0.0, -90.0));
/// spark.set_velocity(-spark.velocity());
/// assert_eq!(spark.velocity().y, 90.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format), defmt(bound()))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(bound = "")
)]
pub struct Particle<Q: Quantity> {
    pub(crate) axes: <Q as Axes<Q::Number>>::Each<Axis<Q::Number>>,
}

/// One axis of a [`Particle`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format), defmt(bound()))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(bound = "")
)]
pub(crate) struct Axis<N: Number> {
    pub(crate) position: Accumulator<N>,
    pub(crate) velocity: Accumulator<N>,
}

impl<Q: Quantity> Particle<Q> {
    /// At `position`, in any unit, moving at `velocity` of them a second.
    #[must_use]
    pub fn new(position: Q, velocity: Q) -> Self {
        let mut particle = Self::at(position);
        particle.set_velocity(velocity);
        particle
    }

    /// At rest at `position`.
    #[must_use]
    pub fn at(position: Q) -> Self {
        Self {
            axes: position.each(|position| Axis {
                position: Accumulator::new(position),
                velocity: Accumulator::ZERO,
            }),
        }
    }

    /// Where it is.
    #[must_use]
    pub fn position(&self) -> Q {
        Q::gather(&self.axes, |axis| axis.position.value())
    }

    /// In units a second.
    #[must_use]
    pub fn velocity(&self) -> Q {
        Q::gather(&self.axes, |axis| axis.velocity.value())
    }

    /// Moves it, keeping its velocity. An axis that does not change keeps its remainder.
    pub fn set_position(&mut self, position: Q) {
        self.update(position, |axis, position| axis.position.set(position));
    }

    /// Sets its velocity, in units a second. An axis that does not change keeps its remainder.
    pub fn set_velocity(&mut self, velocity: Q) {
        self.update(velocity, |axis, velocity| axis.velocity.set(velocity));
    }

    /// Calls `change` for each axis, with that axis of `input`.
    #[inline(always)]
    pub(crate) fn update(
        &mut self,
        input: Q,
        mut change: impl FnMut(&mut Axis<Q::Number>, Q::Number),
    ) {
        Q::update(
            &mut self.axes,
            input,
            input,
            #[inline(always)]
            |axis, input, _| change(axis, input),
        );
    }
}

impl<Q: Quantity> Default for Particle<Q> {
    fn default() -> Self {
        Self::at(Q::default())
    }
}

impl<Q: Quantity> State for Particle<Q> {
    fn visit(&self, visitor: &mut impl Visitor) {
        Q::visit_each(&self.axes, visitor);
    }
}

impl<N: Number> State for Axis<N> {
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.field("position", &self.position);
        visitor.field("velocity", &self.velocity);
    }
}
