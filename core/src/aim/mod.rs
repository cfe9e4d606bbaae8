//! The launch velocity that takes a thrown body through a target.
//!
//! Many arcs pass through a target, one for each flight time T. An [`Aim`] picks one, by its
//! time, its apex or its speed. For a displacement d under a gravity G along y, the launch is then
//!
//! ```text
//! v = (d.x/T, d.y/T − ½·G·T)
//! ```
//!
//! ```
//! use springtail::{Decimal, I16F16, Particle, Time, Vec2, aim::Aim, stepper::Stepper};
//!
//! const TICK: Time = Time::hertz(60);
//! const LOB: Aim = Aim::from_apex(Decimal::new(50.0)).with_stepper(Stepper::Midpoint, TICK);
//!
//! let (hand, target) = (Vec2::from_ints(10, 100), Vec2::from_ints(130, 70));
//! let gravity = Vec2::<I16F16>::from_ints(0, 900);
//! let launch = LOB.solve(target - hand, gravity.y)?;
//! let mut grenade = Particle::new(hand, launch.velocity);
//! for _ in 0..launch.time.ticks(TICK) {
//!     Stepper::Midpoint.step(&mut grenade, gravity, TICK)?;
//! }
//! assert!((grenade.position() - target).length() < 0.001);
//! # Ok::<(), springtail::aim::AimError>(())
//! ```

mod error;
mod solve;

pub use error::AimError;

use crate::hash::{State, Visitor, state_of_fields};
use crate::stepper::Stepper;
use crate::{Decimal, Number, Time, Vec2};

/// Which arc to take to a target.
///
/// It is plain data, so it can be a `const`. [`solve`](Self::solve) checks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Aim {
    given: Given,
    stepper: Stepper,
    /// Zero for the exact parabola.
    dt: Time,
}

state_of_fields!(Aim { given, stepper, dt });

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
enum Given {
    Time(Time),
    Apex(Decimal),
    LowArc(Decimal),
    HighArc(Decimal),
}

/// The variant's number, then its field.
impl State for Given {
    fn visit(&self, visitor: &mut impl Visitor) {
        match *self {
            Self::Time(time) => (0_u8, time).visit(visitor),
            Self::Apex(apex) => (1_u8, apex).visit(visitor),
            Self::LowArc(speed) => (2_u8, speed).visit(visitor),
            Self::HighArc(speed) => (3_u8, speed).visit(visitor),
        }
    }
}

/// How to throw, and when the throw arrives.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format), defmt(bound()))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Launch<N: Number> {
    /// In units a second.
    pub velocity: Vec2<N>,
    /// From the launch to the target. With a stepper it is a whole number of
    /// steps, which [`Time::ticks`] counts.
    pub time: Time,
}

state_of_fields!(Launch<N: Number> { velocity, time });

impl Aim {
    const fn new(given: Given) -> Self {
        Self {
            given,
            stepper: Stepper::Midpoint,
            dt: Time::ZERO,
        }
    }

    /// Arrives after `time`, which is above zero. Every target can be reached.
    #[must_use]
    pub const fn from_time(time: Time) -> Self {
        Self::new(Given::Time(time))
    }

    /// Rises to `apex` units above the start, and comes down on the target.
    ///
    /// An apex of zero is a level throw, at a target below.
    #[must_use]
    pub const fn from_apex(apex: Decimal) -> Self {
        Self::new(Given::Apex(apex))
    }

    /// The flatter and quicker of the two arcs that start at `speed` units a second,
    /// which is above zero. With no gravity it is a straight line.
    #[must_use]
    pub const fn low_arc(speed: Decimal) -> Self {
        Self::new(Given::LowArc(speed))
    }

    /// The steeper and slower of the two arcs that start at `speed` units a second,
    /// which is above zero.
    #[must_use]
    pub const fn high_arc(speed: Decimal) -> Self {
        Self::new(Given::HighArc(speed))
    }

    /// Makes `stepper`, in steps of `dt`, land on the target at the end of a step.
    ///
    /// The flight time is rounded to the nearest whole number of steps, and at least one.
    /// So the apex or the speed is only near the one given, and less so for a flight of
    /// few steps. A step of zero adjusts nothing.
    #[must_use]
    pub const fn with_stepper(self, stepper: Stepper, dt: Time) -> Self {
        Self {
            stepper,
            dt,
            ..self
        }
    }

    /// The launch toward a target that is `displacement` away from the start.
    ///
    /// `gravity` is the acceleration along y that you will step with, in units a second
    /// squared: positive if y points down, and negative if it points up. Drag, a top fall
    /// speed and anything in the way are ignored. Mirroring either axis mirrors the launch exactly.
    ///
    /// Each part of the velocity is within half an ulp, plus 2⁻²⁸ of |d|/T + |G|·T, of the
    /// one that meets the target at the launch's time T. Before any rounding to steps, T is
    /// within 2⁻³² s, plus 2⁻²⁸ of itself, of the exact time for an apex or a speed that is
    /// within 10⁻⁶, plus 2⁻²⁸ of itself, of the one given.
    ///
    /// # Errors
    ///
    /// - [`AimError::SpeedTooLow`] or [`AimError::ApexTooLow`] if the target is out of reach.
    /// - [`AimError::Parameter`] if a parameter is outside the range that its constructor
    ///   gives, a value is not finite, an apex or a high arc has no gravity, `N` cannot hold
    ///   the velocity at either end, or the flight takes decades or billions of steps.
    pub fn solve<N: Number>(
        &self,
        displacement: Vec2<N>,
        gravity: N,
    ) -> Result<Launch<N>, AimError> {
        solve::solve(self, displacement, gravity)
    }
}
