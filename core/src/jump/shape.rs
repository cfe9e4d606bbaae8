//! The ways to describe a jump.

use super::stepped;
use crate::number::{Real, Scalar};
use crate::stepper::Stepper;
use crate::{Decimal, Error, Problem, Time};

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
    rise: Rise,
    fall: Fall,
    keep: Decimal,
    stepping: Option<(Stepper, Time)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
enum Rise {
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
enum Fall {
    Multiple(Decimal),
    Time(Time),
}

/// A shape's magnitudes, before they are rounded to a number type.
pub(super) struct Arc {
    pub(super) height: Real,
    pub(super) launch: Real,
    pub(super) gravity: Real,
    pub(super) fall_gravity: Real,
    pub(super) time_up: Real,
    pub(super) time_down: Real,
    pub(super) keep: Real,
}

fn amount(value: Decimal, name: &'static str) -> Result<Real, Error> {
    value.positive(name).map(Real::from_decimal)
}

fn seconds(time: Time, name: &'static str) -> Result<Real, Error> {
    time.positive(name).map(Real::from_time)
}

impl JumpShape {
    const fn new(rise: Rise) -> Self {
        Self {
            rise,
            fall: Fall::Multiple(Decimal::ONE),
            keep: Decimal::from_millionths(500_000),
            stepping: None,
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
    /// Gravity is unchanged, so the peak comes within a tick of the time up.
    #[must_use]
    pub const fn with_stepper(self, stepper: Stepper, dt: Time) -> Self {
        Self {
            stepping: Some((stepper, dt)),
            ..self
        }
    }

    pub(super) fn solve(self) -> Result<Arc, Error> {
        let (height, time_up) = self.height_and_time_up()?;
        let gravity_for = |time: Real| (height / (time * time)).shifted(1);
        let gravity = gravity_for(time_up);
        let (fall_gravity, time_down) = match self.fall {
            Fall::Multiple(multiple) => {
                let multiple = amount(multiple, "fall_multiple")?;
                (gravity * multiple, time_up / multiple.sqrt())
            }
            Fall::Time(time_down) => {
                let time_down = seconds(time_down, "time_down")?;
                (gravity_for(time_down), time_down)
            }
        };
        let launch = match self.stepping {
            Some((stepper, dt)) => {
                stepped::launch(height, gravity, time_up, stepper, seconds(dt, "dt")?)
            }
            None => (height / time_up).shifted(1),
        };
        if self.keep.non_negative("keep")? > Decimal::ONE {
            return Err(Error::new("keep", Problem::OutOfRange));
        }
        Ok(Arc {
            height,
            launch,
            gravity,
            fall_gravity,
            time_up,
            time_down,
            keep: Real::from_decimal(self.keep),
        })
    }

    fn height_and_time_up(self) -> Result<(Real, Real), Error> {
        Ok(match self.rise {
            Rise::TimeUp { height, time_up } => {
                (amount(height, "height")?, seconds(time_up, "time_up")?)
            }
            Rise::Airtime { height, airtime } => (
                amount(height, "height")?,
                self.rising_part(seconds(airtime, "airtime")?)?,
            ),
            Rise::Gravity { height, gravity } => {
                let height = amount(height, "height")?;
                (
                    height,
                    (height / amount(gravity, "gravity")?).shifted(1).sqrt(),
                )
            }
            Rise::Distance {
                height,
                distance,
                run_speed,
            } => {
                let airtime = amount(distance, "distance")? / amount(run_speed, "run_speed")?;
                (amount(height, "height")?, self.rising_part(airtime)?)
            }
            Rise::Launch { launch, gravity } => {
                let launch = amount(launch, "launch")?;
                let time_up = launch / amount(gravity, "gravity")?;
                ((launch * time_up).shifted(-1), time_up)
            }
        })
    }

    /// What is left of `airtime` once the fall has its share.
    fn rising_part(self, airtime: Real) -> Result<Real, Error> {
        match self.fall {
            Fall::Multiple(multiple) => {
                let root = amount(multiple, "fall_multiple")?.sqrt();
                Ok(airtime * root / (root + Real::ONE))
            }
            Fall::Time(time_down) => Some(airtime - seconds(time_down, "time_down")?)
                .filter(|&time_up| time_up > Real::ZERO)
                .ok_or(Error::new("time_down", Problem::Inconsistent)),
        }
    }
}
