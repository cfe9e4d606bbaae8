//! The critically damped spring.

use super::response::Response;
use crate::number::{Exponential, LN_2, Rough};
use crate::{Error, Number, Particle, Problem, Quantity, Time, angle};

/// The quickest spring that does not oscillate, prepared for one half-life and step.
///
/// With y = 2·ln 2/h, e = x − g and u = y·Δ, a step is
/// `x⁺ = g + e⁻ᵘ·((1 + u)·e + Δ·v)` and `v⁺ = e⁻ᵘ·((1 − u)·v − y·u·e)`.
/// From rest it is half way at 1.21 half-lives, and at exact rest on a still
/// goal within 40. To decay a value, spring it to zero.
///
/// For half-lives h from 0.01 to 10 s and rates from 10 to 1000 Hz, the position
/// stays within 2 + 2·h steps of that recurrence, plus 10⁻⁶ of |e| + |v|/y at the
/// start. The velocity stays within 2 steps plus y times the position's bound.
/// Both hold until the velocity saturates.
#[derive(Clone, Copy, Debug)]
pub struct Spring<N: Number> {
    response: Response<N>,
    dt: Time,
}

impl<N: Number> Spring<N> {
    /// Prepares steps of `dt`. A shorter `half_life` is a stiffer spring.
    ///
    /// # Errors
    ///
    /// If either is negative or not finite, or the half-life is a few nanoseconds.
    #[inline]
    pub fn new(half_life: Time, dt: Time) -> Result<Self, Error> {
        let (half_life, dt) = (half_life.non_negative("half_life")?, dt.non_negative("dt")?);
        let response = if dt == Time::ZERO {
            Response::Hold
        } else if half_life == Time::ZERO {
            Response::Arrive
        } else {
            solve(half_life, dt).ok_or(Error::new("half_life", Problem::TooSmall))?
        };
        Ok(Self { response, dt })
    }

    /// Moves `particle` one step toward `goal`. A NaN goal stands for where it already is.
    #[inline]
    pub fn step<Q: Quantity<Number = N>>(&self, particle: &mut Particle<Q>, goal: Q) {
        particle.update(
            goal,
            #[inline(always)]
            |axis, goal| self.response.apply(axis, goal, N::ZERO),
        );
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
}

/// Adds whole turns to an angle until it is within half a turn of `goal`.
fn bring_near<N: Number>(particle: &mut Particle<N>, goal: N) {
    particle.update(goal, |axis, goal| {
        let now = axis.position.value();
        let goal = goal.tamed_or(now);
        if !angle::is_wrapped(now.minus(goal)) {
            axis.position.move_to(goal.plus(angle::between(goal, now)));
        }
    });
}

/// With E = e⁻ᵘ: Δx = −(1 − E − u·E)·e + Δ·E·v and Δv = −y·u·E·e − (1 − E + u·E)·v.
#[inline(always)]
fn solve<N: Number>(half_life: Time, dt: Time) -> Option<Response<N>> {
    let dt = Rough::from_time(dt);
    let y = Rough::from_time(half_life).inverse().times(LN_2).shifted(1);
    let u = y.times(dt);
    // `lost` is 1 − E and `u_kept` is u·E, as counts of 2^`unit`.
    let (dt_kept, pull, lost, u_kept, unit) = match Exponential::of(u) {
        Exponential::Small { lag, lost, .. } => {
            let u_kept = u.less_fraction(lost);
            let lost_finely = u.less_fraction(lag).mantissa;
            (
                dt.less_fraction(lost),
                y.times(u_kept),
                lost_finely,
                u_kept.mantissa,
                u.exponent,
            )
        }
        Exponential::Large(kept) => {
            let u_kept = u.times(kept);
            (
                dt.times(kept),
                y.times(u_kept),
                (1 << 31) - kept.in_units_of(-31),
                u_kept.in_units_of(-31),
                -31,
            )
        }
        Exponential::Gone => return Some(Response::Arrive),
    };
    let closing = Rough::new(lost.saturating_sub(u_kept), unit);
    let braking = Rough::new((lost >> 1) + (u_kept >> 1), unit + 1);
    Response::new(
        [closing.negative(), dt_kept.positive()],
        [pull.negative(), braking.negative()],
    )
}
