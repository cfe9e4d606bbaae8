//! The ways to describe a jump.

use crate::hash::{State, Visitor, state_of_fields};
use crate::stepper::Stepper;
use crate::{Decimal, Time};

/// A jump as a designer gives it. Lengths are in the game's units.
///
/// It is plain data, so it can be a `const`. Every length, speed, gravity and
/// time is a magnitude above zero; [`Jump::new`](super::Jump::new) checks that.
///
/// ```
/// use springtail::jump::{Jump, JumpShape};
/// use springtail::{Decimal, Time, YAxis};
///
/// const SNAPPY: JumpShape = JumpShape::from_time_up(Decimal::new(2.5), Time::seconds(0.4))
///     .with_fall_multiple(Decimal::new(1.6));
///
/// let jump: Jump<f32> = Jump::new(SNAPPY, YAxis::Up)?;
/// assert_eq!((jump.launch(), jump.gravity(), jump.fall_gravity()), (12.5, -31.25, -50.0));
/// # Ok::<(), springtail::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct JumpShape {
    pub(super) rise: Rise,
    pub(super) fall: Fall,
    pub(super) keep: Decimal,
    pub(super) stepper: Stepper,
    /// Zero for the plain launch.
    pub(super) dt: Time,
}

state_of_fields!(JumpShape {
    rise,
    fall,
    keep,
    stepper,
    dt
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Rise {
    TimeUp {
        height: Decimal,
        time_up: Time,
    },
    Airtime {
        height: Decimal,
        airtime: Time,
    },
    Gravity {
        height: Decimal,
        gravity: Decimal,
    },
    Distance {
        height: Decimal,
        distance: Decimal,
        run_speed: Decimal,
    },
    Launch {
        launch: Decimal,
        gravity: Decimal,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Fall {
    Multiple(Decimal),
    Time(Time),
}

/// The variant's number, then its fields.
impl State for Rise {
    fn visit(&self, visitor: &mut impl Visitor) {
        match *self {
            Self::TimeUp { height, time_up } => (0_u8, height, time_up).visit(visitor),
            Self::Airtime { height, airtime } => (1_u8, height, airtime).visit(visitor),
            Self::Gravity { height, gravity } => (2_u8, height, gravity).visit(visitor),
            Self::Distance {
                height,
                distance,
                run_speed,
            } => (3_u8, height, distance, run_speed).visit(visitor),
            Self::Launch { launch, gravity } => (4_u8, launch, gravity).visit(visitor),
        }
    }
}

impl State for Fall {
    fn visit(&self, visitor: &mut impl Visitor) {
        match *self {
            Self::Multiple(multiple) => (0_u8, multiple).visit(visitor),
            Self::Time(time) => (1_u8, time).visit(visitor),
        }
    }
}

impl JumpShape {
    const fn new(rise: Rise) -> Self {
        Self {
            rise,
            fall: Fall::Multiple(Decimal::ONE),
            keep: Decimal::from_millionths(500_000),
            stepper: Stepper::Midpoint,
            dt: Time::ZERO,
        }
    }

    /// Rises by `height` in `time_up`.
    #[must_use]
    pub const fn from_time_up(height: Decimal, time_up: Time) -> Self {
        Self::new(Rise::TimeUp { height, time_up })
    }

    /// Rises by `height` and is back down after `airtime`, however quick the fall is made.
    #[must_use]
    pub const fn from_airtime(height: Decimal, airtime: Time) -> Self {
        Self::new(Rise::Airtime { height, airtime })
    }

    /// Rises by `height` against `gravity`, in units a second squared.
    #[must_use]
    pub const fn from_gravity(height: Decimal, gravity: Decimal) -> Self {
        Self::new(Rise::Gravity { height, gravity })
    }

    /// Rises by `height` and lands `distance` away on flat ground, at `run_speed` units a second.
    #[must_use]
    pub const fn from_distance(height: Decimal, distance: Decimal, run_speed: Decimal) -> Self {
        Self::new(Rise::Distance {
            height,
            distance,
            run_speed,
        })
    }

    /// The jump that a game already has, to learn its apex: `launch` in units a
    /// second and `gravity` in units a second squared.
    #[must_use]
    pub const fn from_launch(launch: Decimal, gravity: Decimal) -> Self {
        Self::new(Rise::Launch { launch, gravity })
    }

    /// Falls back in `time_down`. It replaces any fall multiple.
    #[must_use]
    pub const fn with_time_down(self, time_down: Time) -> Self {
        Self {
            fall: Fall::Time(time_down),
            ..self
        }
    }

    /// Falls under `fall_multiple` times the rise's gravity, 1 by default. It replaces any time down.
    #[must_use]
    pub const fn with_fall_multiple(self, fall_multiple: Decimal) -> Self {
        Self {
            fall: Fall::Multiple(fall_multiple),
            ..self
        }
    }

    /// The share of speed that a cut keeps, from 0 to 1. The default is 0.5.
    #[must_use]
    pub const fn with_keep(self, keep: Decimal) -> Self {
        Self { keep, ..self }
    }

    /// Adjusts the launch so that `stepper`, in steps of `dt`, peaks at exactly the height.
    ///
    /// Gravity is unchanged, so the peak comes within a tick or so of the time up.
    /// It misses the height only by the launch's own error, kept up for the rise
    /// and one more tick. A step of zero adjusts nothing.
    #[must_use]
    pub const fn with_stepper(self, stepper: Stepper, dt: Time) -> Self {
        Self {
            stepper,
            dt,
            ..self
        }
    }
}
