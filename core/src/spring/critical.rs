//! The critically damped spring.
//!
//! The gap e = x − g obeys e″ + 2y·e′ + y²·e = 0, where y = 2·ln 2/h for a half-life h.
//! Over a step of Δ, with u = y·Δ and E = e⁻ᵘ, the exact solution is a 2×2 matrix times
//! the gap and the velocity:
//!
//! ```text
//! x += −(1 − E − u·E)·e  +            Δ·E·v
//! v +=         −y·u·E·e  −  (1 − E + u·E)·v
//! ```
//!
//! Preparing works out that matrix, and a step multiplies by it.

use super::Matrix;
use super::response::Response;
use super::settled::{is_within, swing};
use crate::number::{Decay, LN_2, Magnitude, Real};
use crate::particle::Axis;
use crate::{Error, Number, Particle, Problem, Quantity, Time, angle};

/// The terms of that matrix. E is the share that a step keeps, and 1 − E the share lost.
struct Terms {
    /// 1 − E, with the same exponent as u·E.
    lost: Magnitude,
    /// u·E.
    u_kept: Magnitude,
    /// Δ·E.
    dt_kept: Magnitude,
    /// y·u·E.
    y_u_kept: Magnitude,
}

impl Terms {
    #[inline(always)]
    fn matrix<N: Number>(self) -> Option<Matrix<N>> {
        let Self {
            lost,
            u_kept,
            dt_kept,
            y_u_kept,
        } = self;
        Some(Matrix {
            position: N::matrix_row(lost.minus(u_kept).negative(), dt_kept.positive())?,
            velocity: N::matrix_row(y_u_kept.negative(), lost.plus(u_kept).negative())?,
        })
    }
}

/// The quickest spring that does not oscillate, prepared for one half-life and step.
///
/// With y = 2·ln 2/h, e = x − g and u = y·Δ, a step is
/// `x⁺ = g + e⁻ᵘ·((1 + u)·e + Δ·v)` and `v⁺ = e⁻ᵘ·((1 − u)·v − y·u·e)`.
/// From rest it is half way at 1.21 half-lives, and at exact rest on a still
/// goal within 40. To decay a value, spring it to zero.
///
/// For half-lives h from 0.01 to 10 s and rates from 10 to 1000 Hz, the position
/// stays within 2 + 2·h ulps of that recurrence, plus 10⁻⁶ of |e| + |v|/y at the
/// start. The velocity stays within 2 ulps plus y times the position's bound.
/// Both hold until the velocity saturates; in `f32`, up to half of its range.
#[derive(Clone, Copy, Debug)]
pub struct Spring<N: Number> {
    response: Response<N>,
    pub(super) half_life: Time,
    pub(super) dt: Time,
}

impl<N: Number> Spring<N> {
    /// Prepares steps of `dt`. A shorter `half_life` is a stiffer spring.
    ///
    /// # Errors
    ///
    /// If either is negative or not finite, the half-life is a few nanoseconds,
    /// or the step is years.
    pub fn new(half_life: Time, dt: Time) -> Result<Self, Error> {
        let response =
            usual_response(half_life, dt).map_or_else(|| unusual_response(half_life, dt), Ok)?;
        Ok(Self {
            response,
            half_life,
            dt,
        })
    }

    /// Prepares a spring and takes one [`step`](Self::step), for a half-life or a
    /// `dt` that changes on every frame. The bits are the same, at less cost.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new). The particle is then unchanged.
    pub fn step_once<Q: Quantity<Number = N>>(
        particle: &mut Particle<Q>,
        goal: Q,
        half_life: Time,
        dt: Time,
    ) -> Result<(), Error> {
        let Some(response) = usual_response(half_life, dt) else {
            return Self::step_unusual(particle, goal, half_life, dt);
        };
        response.step(particle, goal);
        Ok(())
    }

    #[cold]
    #[inline(never)]
    fn step_unusual<Q: Quantity<Number = N>>(
        particle: &mut Particle<Q>,
        goal: Q,
        half_life: Time,
        dt: Time,
    ) -> Result<(), Error> {
        unusual_response(half_life, dt)?.step(particle, goal);
        Ok(())
    }

    /// Moves `particle` one step toward `goal`. A NaN goal stands for where it already is.
    #[inline]
    pub fn step<Q: Quantity<Number = N>>(&self, particle: &mut Particle<Q>, goal: Q) {
        self.response.step(particle, goal);
    }

    /// Follows a goal that is at `goal` now and moves at `goal_velocity` units a second.
    ///
    /// Where [`step`](Self::step) trails a moving goal, this catches up with it:
    /// the particle ends at `goal + goal_velocity·Δ`.
    pub fn step_moving<Q: Quantity<Number = N>>(
        &self,
        particle: &mut Particle<Q>,
        goal: Q,
        goal_velocity: Q,
    ) {
        if self.dt == Time::ZERO {
            return;
        }
        let dt = N::time_gain(self.dt);
        Q::update(
            &mut particle.axes,
            goal,
            goal_velocity,
            |axis, goal, goal_velocity| {
                self.response.apply(axis, goal, goal_velocity);
                axis.position.add(goal_velocity.scaled(dt));
            },
        );
    }

    /// Turns an angle in radians one step toward `goal`, the shorter way round.
    ///
    /// The result lies within half a turn of `goal`, so it can differ from the
    /// last one by whole turns.
    pub fn step_angle(&self, particle: &mut Particle<N>, goal: N) {
        if self.dt != Time::ZERO {
            bring_near(particle, goal);
            self.step(particle, goal);
        }
    }

    /// Whether `particle` has [settled](super#settling) within `tolerance` of `goal`:
    /// √(e² + (v/y)²) is no more than that.
    #[must_use]
    pub fn is_settled<Q: Quantity<Number = N>>(
        &self,
        particle: &Particle<Q>,
        goal: Q,
        tolerance: N,
    ) -> bool {
        is_within(swing(particle, goal, self.frequency()), tolerance)
    }

    /// y, per second. For a half-life of zero it saturates.
    #[inline(never)]
    pub(super) fn frequency(&self) -> Real {
        Real::LN_2.shifted(1) / Real::from_time(self.half_life)
    }

    /// One copy of the step in flash, for the springs that are built on this one.
    #[inline(never)]
    pub(super) fn step_axis(&self, axis: &mut Axis<N>, goal: N) {
        self.response.apply(axis, goal, N::ZERO);
    }
}

/// Adds whole turns to an angle until it is within half a turn of `goal`.
fn bring_near<N: Number>(particle: &mut Particle<N>, goal: N) {
    particle.update(goal, |axis, goal| {
        let now = axis.position.value();
        let goal = goal.sanitized_or(now);
        if !angle::is_wrapped(now.minus(goal)) {
            axis.position.move_to(goal.plus(angle::between(goal, now)));
        }
    });
}

/// Δ, y and u, if both times are above zero.
#[inline(always)]
fn rates(half_life: Time, dt: Time) -> Option<[Magnitude; 3]> {
    let half_life = Magnitude::from_time_if_positive(half_life)?;
    let y = half_life.inverse().times(LN_2).shifted(1);
    let dt = Magnitude::from_time_if_positive(dt)?;
    Some([dt, y, y.times(dt)])
}

/// For a step of up to 0.72 half-lives, when u is below 1.
#[inline(always)]
fn usual_response<N: Number>(half_life: Time, dt: Time) -> Option<Response<N>> {
    let [dt, y, u] = rates(half_life, dt)?;
    let decay = Decay::of(u)?;
    let u_kept = decay.u.less_fraction(decay.lost);
    let terms = Terms {
        lost: decay.lost_finely,
        u_kept,
        dt_kept: dt.less_fraction(decay.lost),
        y_u_kept: y.times(u_kept),
    };
    Some(Response::Approach(terms.matrix()?))
}

/// For a longer step, a time of zero, or an error.
#[inline(never)]
fn unusual_response<N: Number>(half_life: Time, dt: Time) -> Result<Response<N>, Error> {
    let (half_life, dt) = (half_life.non_negative("half_life")?, dt.non_negative("dt")?);
    if dt == Time::ZERO {
        return Ok(Response::Hold);
    }
    let Some([dt, y, u]) = rates(half_life, dt) else {
        // Only a half-life of zero is left.
        return Ok(Response::Arrive);
    };
    let absurd = if half_life < const { Time::millis(1) } {
        Error::new("half_life", Problem::TooSmall)
    } else {
        Error::new("dt", Problem::TooLarge)
    };
    if Decay::of(u).is_some() {
        return Err(absurd);
    }
    let Some(kept) = u.exp_neg() else {
        return Ok(Response::Arrive);
    };
    let u_kept = u.times(kept);
    // 1 − E and u·E are both at most 1, so counts of 2⁻³¹ hold them.
    let terms = Terms {
        lost: Magnitude::new((1 << 31) - kept.in_units_of(-31), -31),
        u_kept: Magnitude::new(u_kept.in_units_of(-31), -31),
        dt_kept: dt.times(kept),
        y_u_kept: y.times(u_kept),
    };
    Ok(Response::Approach(terms.matrix().ok_or(absurd)?))
}
