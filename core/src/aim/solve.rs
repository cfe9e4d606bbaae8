//! From an aim to a flight time, and from that to a velocity.

use super::{Aim, AimError, Given, Launch};
use crate::number::{Real, Scalar};
use crate::stepper::Stepper;
use crate::{Decimal, Error, Number, NumberKind, Problem, Time, Vec2};

pub(super) fn solve<N: Number>(
    aim: &Aim,
    displacement: Vec2<N>,
    gravity: N,
) -> Result<Launch<N>, AimError> {
    let throw = Throw {
        x: finite(displacement.x, "displacement")?,
        y: finite(displacement.y, "displacement")?,
        gravity: finite(gravity, "gravity")?,
    };
    let time = throw.time(aim)?;
    let [x, y, last_y] = throw.velocities(aim, time);

    let fit = |velocity: Real| N::from_parts(velocity.parts());
    // A velocity that saturated on the way would miss, so the last must fit too.
    match (fit(x), fit(y), fit(last_y)) {
        (Some(x), Some(y), Some(_)) => Ok(Launch {
            velocity: Vec2::new(x, y),
            time,
        }),
        (x, ..) => Err(throw.blame(aim.given, time, x.is_none()).into()),
    }
}

/// Elsewhere NaN becomes zero, but here that would be a throw at the wrong place.
fn finite<N: Number>(value: N, name: &'static str) -> Result<Real, Error> {
    if N::KIND == NumberKind::F32 && !f32::from_bits(value.to_raw()).is_finite() {
        return Err(Error::new(name, Problem::NotFinite));
    }
    Ok(value.exact())
}

/// The displacement d and the gravity G, which are worked the same way for every number type.
struct Throw {
    x: Real,
    y: Real,
    gravity: Real,
}

impl Throw {
    /// The flight time T, which is above zero.
    fn time(&self, aim: &Aim) -> Result<Time, AimError> {
        let dt = aim.dt.non_negative("dt")?;
        let time = match aim.given {
            Given::Time(time) => time.positive("time")?,
            Given::Apex(apex) => to_time(self.seconds_by_apex(apex)?, "apex")?,
            Given::LowArc(speed) => {
                let (distance, roots) = self.distance_and_roots(speed)?;
                to_time(distance.shifted(1) / roots, "speed")?
            }
            Given::HighArc(speed) => {
                let (_, roots) = self.distance_and_roots(speed)?;
                to_time(roots / self.pull()?, "speed")?
            }
        };
        if dt == Time::ZERO {
            return Ok(time);
        }
        let steps = time.ticks(dt).max(1);
        if steps == u32::MAX {
            return Err(Error::new("dt", Problem::TooSmall).into());
        }
        // This is within a step of `time`, so it cannot wrap.
        let bits = (dt.to_bits() as u64).wrapping_mul(u64::from(steps));
        let bits = i64::try_from(bits).map_err(|_| Error::new("dt", Problem::TooLarge))?;
        Ok(Time::from_bits(bits))
    }

    /// Up to the apex A and down to the target: T = (√(2A) + √(2·(A + drop)))/√G.
    fn seconds_by_apex(&self, apex: Decimal) -> Result<Real, AimError> {
        let pull = self.pull()?;
        let least = least((-self.drop()).max(Real::ZERO))?;
        if apex.non_negative("apex")? < least {
            return Err(AimError::ApexTooLow { least });
        }
        let rise = Real::from_decimal(apex).max(-self.drop());
        let falling = |height: Real| (height.shifted(1) / pull).sqrt();
        let seconds = falling(rise) + falling(rise + self.drop());
        if seconds == Real::ZERO {
            // A level throw at a level target would have to arrive at once.
            return Err(Error::new("apex", Problem::NotPositive).into());
        }
        Ok(seconds)
    }

    /// |d|, and R = √(s² − G·(|d| − drop)) + √(s² + G·(|d| + drop)) for the speed s.
    ///
    /// Setting |v| = s gives a quadratic in T², whose roots are T = 2·|d|/R for the low arc
    /// and T = R/G for the high one. Unlike the usual formula, these lose no digits when the
    /// speed is ample. The least speed is the one that makes the first square root zero.
    fn distance_and_roots(&self, speed: Decimal) -> Result<(Real, Real), AimError> {
        let (distance, pull) = (self.x.hypot(self.y), self.gravity.abs());
        // |d| − |y| would cancel for a steep throw, but it equals x²/(|d| + |y|).
        let long = distance + self.y.abs();
        let short = self.x * self.x / long;
        let (less_drop, plus_drop) = if self.drop().is_negative() {
            (long, short)
        } else {
            (short, long)
        };

        let least_squared = pull * less_drop;
        let least = least(least_squared.sqrt())?;
        if speed.positive("speed")? < least {
            return Err(AimError::SpeedTooLow { least });
        }
        let speed = Real::from_decimal(speed);
        let squared = (speed * speed).max(least_squared);
        let roots = (squared - least_squared).sqrt() + (squared + pull * plus_drop).sqrt();
        Ok((distance, roots))
    }

    /// The launch's x and y, and y on arrival.
    ///
    /// After a time T a stepper is (β − ½)·G·Δ·T off the parabola, which the launch takes back:
    /// v.y = d.y/T − G·(½·T + (β − ½)·Δ).
    fn velocities(&self, aim: &Aim, time: Time) -> [Real; 3] {
        let seconds = Real::from_time(time);
        let drift = (aim.stepper.beta() - Stepper::Midpoint.beta()) * Real::from_time(aim.dt);
        let y = self.y / seconds - self.gravity * (seconds.shifted(-1) + drift);
        [self.x / seconds, y, y + self.gravity * seconds]
    }

    /// The parameter to change when a velocity does not fit, along x or only along y.
    fn blame(&self, given: Given, time: Time, along_x: bool) -> Error {
        let seconds = Real::from_time(time);
        let fallen = (self.gravity.abs() * seconds * seconds).shifted(-1);
        match given {
            Given::Time(_) if along_x || self.y.abs() > fallen => {
                Error::new("time", Problem::TooSmall)
            }
            Given::Time(_) => Error::new("time", Problem::TooLarge),
            Given::Apex(_) if along_x => Error::new("apex", Problem::TooSmall),
            Given::Apex(_) => Error::new("apex", Problem::TooLarge),
            Given::LowArc(_) | Given::HighArc(_) => Error::new("speed", Problem::TooLarge),
        }
    }

    /// How far below the start the target is, whichever way y points.
    fn drop(&self) -> Real {
        if self.gravity.is_negative() {
            -self.y
        } else {
            self.y
        }
    }

    /// |G|, for an arc that must come down again.
    fn pull(&self) -> Result<Real, Error> {
        if self.gravity == Real::ZERO {
            return Err(Error::new("gravity", Problem::TooSmall));
        }
        Ok(self.gravity.abs())
    }
}

/// The least speed or apex as a parameter. Aims are compared with this, and not with the
/// unrounded figure, so the one that an error gives is always enough. One that falls
/// between the two is then raised to the unrounded figure.
fn least(exact: Real) -> Result<Decimal, Error> {
    Some(exact.to_decimal())
        .filter(|least| least.millionths() != i64::MAX)
        .ok_or(Error::new("displacement", Problem::TooLarge))
}

/// The nearest time above zero.
fn to_time(seconds: Real, name: &'static str) -> Result<Time, Error> {
    let time = seconds.to_time();
    let time = time.ok_or(Error::new(name, Problem::OutOfRange))?;
    Ok(time.max(Time::from_bits(1)))
}
