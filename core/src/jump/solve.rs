//! From a shape to a launch and two gravities, blaming the right parameter on the way.

use super::shape::{Fall, Rise};
use super::stepped::{Ticks, apex};
use super::{Jump, JumpShape};
use crate::number::{Real, Scalar};
use crate::{Decimal, Error, Number, Problem, Time, YAxis};

pub(super) fn solve<N: Number>(shape: &JumpShape, axis: YAxis) -> Result<Jump<N>, Error> {
    let (height, height_blame, rise) = rise(shape)?;
    let fall = fall(shape.fall, &rise)?;
    let ticks = Ticks::new(shape.stepper, shape.dt)?;
    let keep = Real::from_decimal(shape.keep.share("keep")?);

    let rounded_height = height_blame.fit(height)?;
    let gravity: N = rise.gravity(height)?;
    let mut launch: N = rise.speed(height)?;
    if shape.dt != Time::ZERO {
        // Solving against the rounded gravity takes that rounding out of the peak.
        launch = N::from_parts(ticks.launch(height, gravity.exact()).parts())
            .filter(|&launch| launch > N::ZERO)
            .ok_or(Error::new("dt", Problem::TooLarge))?;
    }
    let time_up = rise.time()?;
    let fall_gravity = fall.gravity(height)?;
    // The landing speed must fit too.
    fall.speed::<N>(height)?;

    let rounding = launch.ulp().exact()
        + (gravity.ulp().exact() * rise.seconds).shifted(-1)
        + launch.exact().shifted(-20);
    Ok(Jump {
        axis,
        launch,
        gravity,
        fall_gravity,
        height: rounded_height,
        apex_speed: N::from_exact(rounding.min(launch.exact().shifted(-2))),
        time_up,
        time_down: fall.time()?,
        keep,
        cut_speed: N::from_exact(keep * launch.exact()),
    })
}

/// The rise or the fall.
struct Half {
    seconds: Real,
    blame: Blame,
}

impl Half {
    /// At the ground: 2H/T.
    fn speed<N: Number>(&self, height: Real) -> Result<N, Error> {
        self.blame.fit(height.shifted(1) / self.seconds)
    }

    /// 2H/T².
    fn gravity<N: Number>(&self, height: Real) -> Result<N, Error> {
        self.blame
            .fit(height.shifted(1) / (self.seconds * self.seconds))
    }

    fn time(&self) -> Result<Time, Error> {
        self.seconds.to_time().ok_or(self.blame.too_gentle())
    }
}

/// The parameter to change when a result does not fit.
#[derive(Clone, Copy)]
enum Blame {
    /// More of it makes speeds and gravities smaller.
    Duration(&'static str),
    /// More of it makes them larger.
    Strength(&'static str),
}

impl Blame {
    fn fit<N: Number>(self, size: Real) -> Result<N, Error> {
        match N::from_parts(size.parts()) {
            Some(value) if value > N::ZERO => Ok(value),
            Some(_) => Err(self.too_gentle()),
            None => Err(self.too_violent()),
        }
    }

    fn too_gentle(self) -> Error {
        match self {
            Self::Duration(name) => Error::new(name, Problem::TooLarge),
            Self::Strength(name) => Error::new(name, Problem::TooSmall),
        }
    }

    fn too_violent(self) -> Error {
        match self {
            Self::Duration(name) => Error::new(name, Problem::TooSmall),
            Self::Strength(name) => Error::new(name, Problem::TooLarge),
        }
    }
}

/// The height, the parameter that sets it, and the way up.
fn rise(shape: &JumpShape) -> Result<(Real, Blame, Half), Error> {
    let (height, seconds, blame) = match shape.rise {
        Rise::TimeUp { height, time_up } => (
            amount(height, "height")?,
            seconds(time_up, "time_up")?,
            Blame::Duration("time_up"),
        ),
        Rise::Airtime { height, airtime } => (
            amount(height, "height")?,
            rise_within(seconds(airtime, "airtime")?, shape.fall)?,
            Blame::Duration("airtime"),
        ),
        Rise::Gravity { height, gravity } => {
            let (height, gravity) = (amount(height, "height")?, amount(gravity, "gravity")?);
            let seconds = (height.shifted(1) / gravity).sqrt();
            (height, seconds, Blame::Strength("gravity"))
        }
        Rise::Distance {
            height,
            distance,
            run_speed,
        } => {
            let airtime = amount(distance, "distance")? / amount(run_speed, "run_speed")?;
            (
                amount(height, "height")?,
                rise_within(airtime, shape.fall)?,
                Blame::Duration("distance"),
            )
        }
        Rise::Launch { launch, gravity } => {
            let (launch, gravity) = (amount(launch, "launch")?, amount(gravity, "gravity")?);
            (
                apex(launch, gravity),
                launch / gravity,
                Blame::Strength("gravity"),
            )
        }
    };
    let height_blame = Blame::Strength(match shape.rise {
        Rise::Launch { .. } => "launch",
        _ => "height",
    });
    Ok((height, height_blame, Half { seconds, blame }))
}

fn fall(fall: Fall, rise: &Half) -> Result<Half, Error> {
    let (seconds, blame) = match fall {
        Fall::Time(time) => (seconds(time, "time_down")?, Blame::Duration("time_down")),
        Fall::Multiple(multiple) => (
            rise.seconds / fall_quickness(multiple)?,
            Blame::Strength("fall_multiple"),
        ),
    };
    Ok(Half { seconds, blame })
}

/// What `fall` leaves of an airtime.
fn rise_within(airtime: Real, fall: Fall) -> Result<Real, Error> {
    match fall {
        Fall::Time(time) => Some(airtime - seconds(time, "time_down")?)
            .filter(|&left| left > Real::ZERO)
            .ok_or(Error::new("time_down", Problem::Inconsistent)),
        Fall::Multiple(multiple) => {
            let quickness = fall_quickness(multiple)?;
            Ok(airtime * quickness / (quickness + Real::ONE))
        }
    }
}

/// The rise time over the fall time.
fn fall_quickness(multiple: Decimal) -> Result<Real, Error> {
    amount(multiple, "fall_multiple").map(Real::sqrt)
}

fn amount(value: Decimal, name: &'static str) -> Result<Real, Error> {
    value.positive(name).map(Real::from_decimal)
}

fn seconds(time: Time, name: &'static str) -> Result<Real, Error> {
    time.positive(name).map(Real::from_time)
}
