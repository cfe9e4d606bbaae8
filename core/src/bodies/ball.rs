//! One round body.

use crate::hash::{State, Visitor};
use crate::number::{Accumulator, Scalar};
use crate::{Error, Number, Particle, Problem, Time, Vec2};

/// A round body, whose mass is its radius squared.
///
/// Copies, comparisons and hashes include the remainders that it carries.
/// Vectors that go in are brought within range, and NaN becomes zero.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format), defmt(bound()))]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(bound = ""))]
pub struct Ball<N: Number> {
    pub(super) motion: Particle<Vec2<N>>,
    radius: Accumulator<N>,
    kind: u32,
    pub(super) resting: Time,
    pub(super) asleep: bool,
}

impl<N: Number> Ball<N> {
    /// A still ball of kind 0, with its centre at `position`.
    ///
    /// # Errors
    ///
    /// If `radius` is not finite or not above zero.
    pub fn new(position: Vec2<N>, radius: N) -> Result<Self, Error> {
        Ok(Self {
            motion: Particle::at(position),
            radius: checked_radius(radius)?,
            kind: 0,
            resting: Time::ZERO,
            asleep: false,
        })
    }

    /// Moving at `velocity` units a second.
    #[must_use]
    pub fn with_velocity(mut self, velocity: Vec2<N>) -> Self {
        self.set_velocity(velocity);
        self
    }

    /// With a tag for the game's own use. The physics ignores it.
    #[must_use]
    pub fn with_kind(mut self, kind: u32) -> Self {
        self.kind = kind;
        self
    }

    /// Its centre.
    #[must_use]
    pub fn position(&self) -> Vec2<N> {
        self.motion.position()
    }

    /// In units a second.
    #[must_use]
    pub fn velocity(&self) -> Vec2<N> {
        self.motion.velocity()
    }

    /// In the units of its position.
    #[must_use]
    pub fn radius(&self) -> N {
        self.radius.value()
    }

    /// The game's tag.
    #[must_use]
    pub fn kind(&self) -> u32 {
        self.kind
    }

    /// How long it has been resting, up to the sleep time.
    #[must_use]
    pub fn resting_time(&self) -> Time {
        self.resting
    }

    /// Whether a [`World`](super::World) has put it to sleep.
    #[must_use]
    pub fn is_asleep(&self) -> bool {
        self.asleep
    }

    /// Moves its centre, and wakes it.
    pub fn set_position(&mut self, position: Vec2<N>) {
        self.motion.set_position(position);
        self.wake();
    }

    /// Sets its velocity in units a second, and wakes it.
    pub fn set_velocity(&mut self, velocity: Vec2<N>) {
        self.motion.set_velocity(velocity);
        self.wake();
    }

    /// Resizes it, and wakes it.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new). The ball is then unchanged.
    pub fn set_radius(&mut self, radius: N) -> Result<(), Error> {
        self.radius = checked_radius(radius)?;
        self.wake();
        Ok(())
    }

    /// Sets the game's tag.
    pub fn set_kind(&mut self, kind: u32) {
        self.kind = kind;
    }

    /// Whether the kinds are equal, and the radii and each axis of the positions
    /// and velocities differ by no more than `tolerance`.
    #[must_use]
    pub fn is_close_to(&self, other: &Self, tolerance: N) -> bool {
        let measures = |ball: &Self| {
            let (position, velocity) = (ball.position(), ball.velocity());
            [
                position.x,
                position.y,
                velocity.x,
                velocity.y,
                ball.radius(),
            ]
        };
        let mut pairs = measures(self).into_iter().zip(measures(other));
        self.kind == other.kind && pairs.all(|(a, b)| a.minus(b).magnitude() <= tolerance)
    }

    pub(super) fn wake(&mut self) {
        self.resting = Time::ZERO;
        self.asleep = false;
    }

    pub(super) fn stop(&mut self) {
        for axis in &mut self.motion.axes {
            axis.velocity = Accumulator::ZERO;
        }
    }

    pub(super) fn positions(&mut self) -> [&mut Accumulator<N>; 2] {
        let [x, y] = &mut self.motion.axes;
        [&mut x.position, &mut y.position]
    }

    pub(super) fn velocities(&mut self) -> [&mut Accumulator<N>; 2] {
        let [x, y] = &mut self.motion.axes;
        [&mut x.velocity, &mut y.velocity]
    }

    /// The share of a push between the two that moves this one: the other's share of the mass.
    pub(super) fn share_against(&self, other: &Self) -> N::Real {
        let ratio = self.radius().real() / other.radius().real();
        N::Real::ONE / (N::Real::ONE + ratio * ratio)
    }
}

fn checked_radius<N: Number>(radius: N) -> Result<Accumulator<N>, Error> {
    if radius > N::ZERO && radius <= N::MAX {
        Ok(Accumulator::new(radius))
    } else if radius <= N::ZERO {
        Err(Error::new("radius", Problem::NotPositive))
    } else {
        Err(Error::new("radius", Problem::NotFinite))
    }
}

impl<N: Number> State for Ball<N> {
    fn visit(&self, visitor: &mut impl Visitor) {
        self.motion.visit(visitor);
        visitor.field("radius", &self.radius());
        visitor.field("kind", &self.kind);
        visitor.field("resting_time", &self.resting);
        visitor.field("asleep", &self.asleep);
    }
}
