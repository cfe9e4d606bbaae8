//! Exponential smoothing.

use super::settled::{gap, is_within};
use crate::hash::{State, Visitor};
use crate::number::{Accumulator, LN_2, Magnitude};
use crate::quantity::Accumulators;
use crate::{Error, Number, Quantity, Time};

/// Closes half of the gap to its goal in each half-life, prepared for one step.
///
/// A step is `x⁺ = g + (x − g)·2^(−Δ/h)`. The value stays within 2 ulps of that
/// recurrence, plus 2·10⁻⁷ of the first gap. It rests exactly on a still goal
/// within 40 half-lives (in `f32`, from a gap of up to a million).
///
/// ```
/// use springtail::{Time, spring::{Damped, Damper}};
///
/// let damper = Damper::new(Time::seconds(0.2), Time::hertz(60))?;
/// let mut volume = Damped::new(0.0_f32);
/// for _ in 0..12 {
///     damper.step(&mut volume, 1.0);
/// }
/// assert!((volume.value() - 0.5).abs() < 1e-6);
/// # Ok::<(), springtail::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Damper<N: Number>(Share<N>);

/// How much of the gap a step closes.
#[derive(Clone, Copy, Debug)]
enum Share<N: Number> {
    Part(N::MatrixRow),
    Nothing,
    All,
}

/// A value that a [`Damper`] moves, with the remainder that keeps it from stalling.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format), defmt(bound()))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(bound = "")
)]
pub struct Damped<Q: Quantity> {
    pub(crate) axes: Accumulators<Q>,
}

impl<N: Number> Damper<N> {
    /// Prepares steps of `dt`.
    ///
    /// # Errors
    ///
    /// If either time is negative or not finite.
    #[inline]
    pub fn new(half_life: Time, dt: Time) -> Result<Self, Error> {
        let (half_life, dt) = (half_life.non_negative("half_life")?, dt.non_negative("dt")?);
        if dt == Time::ZERO {
            return Ok(Self(Share::Nothing));
        }
        if half_life == Time::ZERO {
            return Ok(Self(Share::All));
        }
        let u = Magnitude::from_time(half_life)
            .inverse()
            .times(LN_2)
            .times(Magnitude::from_time(dt));
        let row = u
            .one_minus_exp_neg()
            .and_then(|share| N::matrix_row(share.negative(), Magnitude::ZERO.positive()));
        Ok(Self(row.map_or(Share::All, Share::Part)))
    }

    /// Moves `value` one step toward `goal`. A NaN goal stands for where it already is.
    #[inline]
    pub fn step<Q: Quantity<Number = N>>(&self, value: &mut Damped<Q>, goal: Q) {
        Q::update(
            &mut value.axes,
            goal,
            goal,
            #[inline(always)]
            |value, goal, _| self.step_axis(value, goal),
        );
    }

    /// Whether `value` has [settled](super#settling) within `tolerance` of `goal`.
    #[must_use]
    pub fn is_settled<Q: Quantity<Number = N>>(
        &self,
        value: &Damped<Q>,
        goal: Q,
        tolerance: N,
    ) -> bool {
        is_within(gap(value.value(), goal), tolerance)
    }

    #[inline(always)]
    pub(crate) fn step_axis(&self, value: &mut Accumulator<N>, goal: N) {
        match &self.0 {
            Share::Part(row) => {
                if let Some(error) = N::deviation(*value, goal, Accumulator::ZERO, N::ZERO) {
                    return value.add(N::row_times(row, error));
                }
            }
            Share::Nothing => return,
            Share::All => {}
        }
        *value = Accumulator::new(goal.sanitized_or(value.value()));
    }
}

impl<Q: Quantity> Damped<Q> {
    /// Starts at `value`, brought within range. NaN becomes zero.
    #[must_use]
    pub fn new(value: Q) -> Self {
        Self {
            axes: value.each(Accumulator::new),
        }
    }

    /// Where it is.
    #[must_use]
    pub fn value(&self) -> Q {
        Q::gather(&self.axes, |axis| axis.value())
    }
}

impl<Q: Quantity> Default for Damped<Q> {
    fn default() -> Self {
        Self::new(Q::default())
    }
}

impl<Q: Quantity> State for Damped<Q> {
    fn visit(&self, visitor: &mut impl Visitor) {
        Q::visit_each(&self.axes, visitor);
    }
}
