//! The state that steering moves.

use crate::hash::{State, Visitor};
use crate::number::{Accumulator, Scalar};
use crate::planar::Planar;
use crate::spring::{Damped, DoubleParticle};
use crate::{Number, Particle, Vec2};

/// Where a steered character is, how it moves and which way it faces.
///
/// Copies, comparisons and hashes include the remainders that it carries.
/// Values that go in are brought within range, and NaN becomes zero.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format), defmt(bound()))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(bound = "")
)]
pub struct Character<N: Number> {
    pub(super) position: Damped<Vec2<N>>,
    /// A spring moves the velocity, so each axis's own velocity is the acceleration.
    pub(super) smoothed: [Particle<N>; 2],
    pub(super) immediate: Damped<Vec2<N>>,
    pub(super) facing: DoubleParticle<N>,
    pub(super) facing_goal: Accumulator<N>,
}

impl<N: Number> Character<N> {
    /// At rest at `position`, facing along +x.
    #[must_use]
    pub fn at(position: Vec2<N>) -> Self {
        Self {
            position: Damped::new(position),
            smoothed: [Particle::default(); 2],
            immediate: Damped::default(),
            facing: DoubleParticle::at(N::ZERO),
            facing_goal: Accumulator::ZERO,
        }
    }

    /// Puts it at `position` and brings everything to rest. It keeps its facing.
    pub fn place(&mut self, position: Vec2<N>) {
        let facing = self.facing();
        *self = Self::at(position);
        self.set_facing(facing);
    }

    /// Takes away all motion into a wall, and keeps the motion along it.
    ///
    /// `normal` points out of the wall and may have any length; zero does
    /// nothing. Setting the velocity alone is not enough: the immediate velocity
    /// would pull it back up. Use [`set_position`](Self::set_position) to move
    /// the character out of the wall.
    pub fn stop_against(&mut self, normal: Vec2<N>) {
        let (_, normal) = Planar::of(normal).split();
        let along = Planar::new(-normal.y, normal.x);
        let enters = |motion| Planar::of(motion).dot(normal) < N::Real::ZERO;
        let slid = |motion| (along * Planar::of(motion).dot(along)).rounded();
        // Braking that outlived the velocity would throw the character off the wall.
        if enters(self.velocity()) || enters(self.acceleration()) {
            self.set_acceleration(slid(self.acceleration()));
        }
        if enters(self.velocity()) {
            self.set_velocity(slid(self.velocity()));
        }
        if enters(self.immediate_velocity()) {
            self.set_immediate_velocity(slid(self.immediate_velocity()));
        }
    }

    /// Where it is.
    #[must_use]
    pub fn position(&self) -> Vec2<N> {
        self.position.value()
    }

    /// Moves it, keeping its motion.
    pub fn set_position(&mut self, position: Vec2<N>) {
        set(&mut self.position, position);
    }

    /// In units a second.
    #[must_use]
    pub fn velocity(&self) -> Vec2<N> {
        let [x, y] = &self.smoothed;
        Vec2::new(x.position(), y.position())
    }

    /// Sets the velocity alone, in units a second. It soon springs back to the
    /// immediate velocity, so set both for a lasting push.
    pub fn set_velocity(&mut self, velocity: Vec2<N>) {
        let [x, y] = &mut self.smoothed;
        x.set_position(velocity.x);
        y.set_position(velocity.y);
    }

    /// The length of the velocity, in units a second.
    #[must_use]
    pub fn speed(&self) -> N {
        self.velocity().length()
    }

    /// In units a second squared.
    #[must_use]
    pub fn acceleration(&self) -> Vec2<N> {
        let [x, y] = &self.smoothed;
        Vec2::new(x.velocity(), y.velocity())
    }

    /// Sets the acceleration, in units a second squared.
    pub fn set_acceleration(&mut self, acceleration: Vec2<N>) {
        let [x, y] = &mut self.smoothed;
        x.set_velocity(acceleration.x);
        y.set_velocity(acceleration.y);
    }

    /// The velocity before smoothing, in units a second.
    #[must_use]
    pub fn immediate_velocity(&self) -> Vec2<N> {
        self.immediate.value()
    }

    /// Sets the velocity before smoothing, in units a second.
    pub fn set_immediate_velocity(&mut self, velocity: Vec2<N>) {
        set(&mut self.immediate, velocity);
    }

    /// In radians from +x toward +y. It stays near its goal, so it can jump by whole turns.
    #[must_use]
    pub fn facing(&self) -> N {
        self.facing.position()
    }

    /// Turns it at once to an angle in radians, to rest there.
    pub fn set_facing(&mut self, radians: N) {
        self.facing = DoubleParticle::at(radians);
        self.set_facing_goal(radians);
    }

    /// (cos, sin) of the facing.
    #[must_use]
    pub fn heading(&self) -> Vec2<N> {
        Vec2::from_angle(self.facing())
    }

    /// The angle that it is turning toward, in radians.
    #[must_use]
    pub fn facing_goal(&self) -> N {
        self.facing_goal.value()
    }

    /// Sets the angle, in radians, that it turns toward until a step gives it another.
    pub fn set_facing_goal(&mut self, radians: N) {
        self.facing_goal = Accumulator::new(radians);
    }

    /// The facing with its rate of turn, then the hidden angle that a double
    /// spring chases; in radians and radians a second.
    #[must_use]
    pub fn facing_springs(&self) -> [Particle<N>; 2] {
        [self.facing.visible, self.facing.inner]
    }

    /// Sets what [`facing_springs`](Self::facing_springs) reads.
    pub fn set_facing_springs(&mut self, [visible, inner]: [Particle<N>; 2]) {
        self.facing = DoubleParticle { visible, inner };
    }
}

fn set<N: Number>(vector: &mut Damped<Vec2<N>>, to: Vec2<N>) {
    let [x, y] = &mut vector.axes;
    x.set(to.x);
    y.set(to.y);
}

impl<N: Number> Default for Character<N> {
    fn default() -> Self {
        Self::at(Vec2::ZERO)
    }
}

impl<N: Number> State for Character<N> {
    fn visit(&self, visitor: &mut impl Visitor) {
        let [[x], [y]] = self.smoothed.map(|particle| particle.axes);
        visitor.field("position", &self.position);
        visitor.field("velocity", &Vec2::new(x.position, y.position));
        visitor.field("acceleration", &Vec2::new(x.velocity, y.velocity));
        visitor.field("immediate_velocity", &self.immediate);
        visitor.field("facing", &self.facing);
        visitor.field("facing_goal", &self.facing_goal());
    }
}
