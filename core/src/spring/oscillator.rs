//! The general spring, which may overshoot.

use super::Matrix;
use super::convert::DAMPING_TIMES_HALF_LIFE;
use super::response::Response;
use super::settled::{is_within, swing};
use crate::hash::{State, Visitor};
use crate::number::{Accumulator, Magnitude, Real, Scalar};
use crate::{Decimal, Error, Number, Particle, Problem, Quantity, Time};

/// The stiffness s and damping d of the spring x″ = s·(g − x) + d·(q − x′).
///
/// It is plain data, so it can be a `const`. [`Oscillator::new`] checks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Oscillation(Form);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
enum Form {
    Stiffness(Decimal, Decimal),
    Frequency(Decimal, Time),
    DampingRatio(Decimal, Time),
}

/// A number for its constructor, then what that was given.
impl State for Oscillation {
    fn visit(&self, visitor: &mut impl Visitor) {
        match self.0 {
            Form::Stiffness(stiffness, damping) => (0_u8, stiffness, damping).visit(visitor),
            Form::Frequency(frequency, half_life) => (1_u8, frequency, half_life).visit(visitor),
            Form::DampingRatio(ratio, half_life) => (2_u8, ratio, half_life).visit(visitor),
        }
    }
}

const TWO_PI: Real = Real::from_parts(Magnitude::new(0xC90F_DAA2, -29).positive());

impl Oscillation {
    /// From a stiffness above zero, per second squared, and a damping of zero or more, per second.
    #[must_use]
    pub const fn from_stiffness(stiffness: Decimal, damping: Decimal) -> Self {
        Self(Form::Stiffness(stiffness, damping))
    }

    /// From the undamped frequency in hertz, and a half-life: s = (2π·f)² and d = 4·ln 2/h.
    #[must_use]
    pub const fn from_frequency(frequency: Decimal, half_life: Time) -> Self {
        Self(Form::Frequency(frequency, half_life))
    }

    /// From a damping ratio ζ and a half-life: s = (d/2ζ)². Below 1 it overshoots.
    #[must_use]
    pub const fn from_damping_ratio(damping_ratio: Decimal, half_life: Time) -> Self {
        Self(Form::DampingRatio(damping_ratio, half_life))
    }

    /// The stiffness and the damping, or `None` for a half-life of zero.
    fn solve(self) -> Result<Option<(Real, Real)>, Error> {
        let damping_of = |half_life: Time| {
            let seconds = Real::from_time(half_life.non_negative("half_life")?);
            Ok((half_life != Time::ZERO).then(|| DAMPING_TIMES_HALF_LIFE / seconds))
        };
        Ok(match self.0 {
            Form::Stiffness(stiffness, damping) => Some((
                Real::from_decimal(stiffness.positive("stiffness")?),
                Real::from_decimal(damping.non_negative("damping")?),
            )),
            Form::Frequency(frequency, half_life) => {
                let rate = TWO_PI * Real::from_decimal(frequency.positive("frequency")?);
                damping_of(half_life)?.map(|damping| (rate * rate, damping))
            }
            Form::DampingRatio(ratio, half_life) => {
                let ratio = Real::from_decimal(ratio.positive("damping_ratio")?);
                damping_of(half_life)?.map(|damping| {
                    let rate = (damping / ratio).shifted(-1);
                    (rate * rate, damping)
                })
            }
        })
    }

    /// The parameter that sets the stiffness.
    const fn leading_parameter(self) -> &'static str {
        match self.0 {
            Form::Stiffness(..) => "stiffness",
            Form::Frequency(..) => "frequency",
            Form::DampingRatio(..) => "damping_ratio",
        }
    }
}

/// A spring of any stiffness and damping, prepared for one step.
///
/// Each step is the exact solution, whether the spring is under-damped,
/// critical or over-damped. With any damping it comes to exact rest on a still goal.
///
/// For damping ratios from 0.1 to 4, half-lives h from 0.01 to 10 s and rates
/// from 10 to 1000 Hz, the position stays within 3 + d/s ulps of the solution,
/// plus 10⁻⁵ of |x − g| + |v|/√s at the start, until the velocity saturates.
///
/// ```
/// use springtail::spring::{Oscillation, Oscillator};
/// use springtail::{Decimal, Particle, Time};
///
/// const WOBBLE: Oscillation = Oscillation::from_frequency(Decimal::new(4.0), Time::seconds(0.2));
///
/// let spring = Oscillator::new(WOBBLE, Time::hertz(60))?;
/// let mut squash = Particle::at(0.5_f32);
/// for _ in 0..8 {
///     spring.step(&mut squash, 1.0);
/// }
/// assert!(squash.position() > 1.1);
/// # Ok::<(), springtail::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Oscillator<N: Number> {
    response: Response<N>,
    /// d/s, in seconds: how far ahead a goal velocity moves the point of balance.
    lead: N::Gain,
    /// s, per second squared. For a half-life of zero it saturates.
    stiffness: Real,
}

/// Beyond this many radians in a step, the phase would be mostly rounding error.
const MOST_RADIANS_SQUARED: Real = Real::ONE.shifted(32);

impl<N: Number> Oscillator<N> {
    /// Prepares steps of `dt`.
    ///
    /// # Errors
    ///
    /// If a parameter is outside the range that its constructor gives, `dt` is
    /// negative or not finite, or the spring is absurd: over 10,000 swings in a
    /// step, or over 60 years to settle.
    pub fn new(oscillation: Oscillation, dt: Time) -> Result<Self, Error> {
        let seconds = Real::from_time(dt.non_negative("dt")?);
        let absurd = Error::new(oscillation.leading_parameter(), Problem::OutOfRange);
        let Some((stiffness, damping)) = oscillation.solve()? else {
            let response = if dt == Time::ZERO {
                Response::Hold
            } else {
                Response::Arrive
            };
            return Ok(Self {
                response,
                lead: N::time_gain(Time::ZERO),
                stiffness: Real::ONE / Real::ZERO,
            });
        };
        let lead = N::gain((damping / stiffness).parts()).ok_or(absurd)?;
        if dt == Time::ZERO {
            return Ok(Self {
                response: Response::Hold,
                lead,
                stiffness,
            });
        }
        if stiffness * seconds * seconds > MOST_RADIANS_SQUARED {
            return Err(absurd);
        }
        let (kick, area) = impulse_response(stiffness, damping, seconds);
        let closing = stiffness * area;
        let row = |gap: Real, rate: Real| N::matrix_row(gap.parts(), rate.parts()).ok_or(absurd);
        let matrix = Matrix {
            position: row(-closing, kick)?,
            velocity: row(-(stiffness * kick), -(closing + damping * kick))?,
        };
        Ok(Self {
            response: Response::Approach(matrix),
            lead,
            stiffness,
        })
    }

    /// Moves `particle` one step toward `goal`. A NaN goal stands for where it already is.
    #[inline]
    pub fn step<Q: Quantity<Number = N>>(&self, particle: &mut Particle<Q>, goal: Q) {
        self.response.step(particle, goal);
    }

    /// Steps with the damping pulling toward `goal_velocity`, the q of [`Oscillation`].
    ///
    /// That cancels the lag behind a goal that moves at this many units a second.
    pub fn step_moving<Q: Quantity<Number = N>>(
        &self,
        particle: &mut Particle<Q>,
        goal: Q,
        goal_velocity: Q,
    ) {
        Q::update(
            &mut particle.axes,
            goal,
            goal_velocity,
            |axis, goal, goal_velocity| {
                let mut balance = Accumulator::new(goal.sanitized_or(axis.position.value()));
                balance.add(goal_velocity.scaled(self.lead));
                self.response.apply(axis, balance.value(), N::ZERO);
            },
        );
    }

    /// Whether `particle` has [settled](super#settling) within `tolerance` of `goal`:
    /// √((x − g)² + v²/s) is no more than that.
    #[must_use]
    pub fn is_settled<Q: Quantity<Number = N>>(
        &self,
        particle: &Particle<Q>,
        goal: Q,
        tolerance: N,
    ) -> bool {
        is_within(swing(particle, goal, self.stiffness.sqrt()), tolerance)
    }
}

/// S, the displacement `time` after a unit kick, and its integral I.
///
/// The textbook forms need a case for each kind of damping, and cancel badly
/// near the borders between them and for short steps. Instead this sums the
/// power series over a short time, then doubles that time by
/// S(2t) = S·(2 − 2s·I − d·S) and I(2t) = I·(2 − s·I) + S².
fn impulse_response(stiffness: Real, damping: Real, time: Real) -> (Real, Real) {
    let (mut short, mut doublings) = (time, 0);
    let (mut drag, mut pull) = (damping * time, stiffness * time * time);
    while drag > Real::ONE.shifted(-2) || pull > Real::ONE.shifted(-4) {
        (short, drag, pull) = (short.shifted(-1), drag.shifted(-1), pull.shifted(-2));
        doublings += 1;
    }

    let (mut kick, mut area) = (Real::ZERO, Real::ZERO);
    let (mut previous, mut term) = (Real::ZERO, short);
    for power in 1..=9 {
        let (this, next) = (Real::from_int(power), Real::from_int(power + 1));
        kick = kick + term;
        area = area + term * short / next;
        (previous, term) = (
            term,
            -(drag * this * term + pull * previous) / (this * next),
        );
    }

    for _ in 0..doublings {
        let remaining = Real::from_int(2) - stiffness * area;
        (kick, area) = (
            kick * (remaining - stiffness * area - damping * kick),
            area * remaining + kick * kick,
        );
    }
    (kick, area)
}
