//! The spring for ratios.
//!
//! It keeps the gap from the goal g in octaves, or doublings, so that rest is exactly on g:
//!
//! ```text
//! e = log₂(x/g) takes a spring's step toward zero
//! x = g·2ᵉ
//! ```

use super::Spring;
use super::settled::{is_within, swing};
use crate::hash::{State, Visitor, state_of_fields};
use crate::number::{Accumulator, Real, Scalar};
use crate::particle::Axis;
use crate::quantity::Axes;
use crate::{Error, Number, NumberKind, Particle, Problem, Quantity, Time};

/// A [`Spring`] on the logarithm of a positive value, so that zooming in and out mirror each other.
///
/// Going from 1 to 4 it passes 2 half way, and going back it passes 2 at the same moment.
///
/// In every number type, the logarithm to base 2 has the bound of a [`Spring`] whose ulp is 2⁻²⁰.
/// So, over a ratio of up to 16 and with a half-life of up to 1 s, the value is within half an
/// ulp plus 6·10⁻⁶ of itself.
///
/// ```
/// use springtail::{Time, spring::{ScaleParticle, ScaleSpring}};
///
/// let spring = ScaleSpring::new(Time::seconds(0.2), Time::hertz(60))?;
/// let (mut closer, mut further) = (ScaleParticle::at(1.0_f32)?, ScaleParticle::at(1.0)?);
/// for _ in 0..12 {
///     spring.step(&mut closer, 4.0);
///     spring.step(&mut further, 0.25);
/// }
/// assert!((closer.position() * further.position() - 1.0).abs() < 1e-6);
/// # Ok::<(), springtail::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct ScaleSpring<N: Number>(Spring<N>);

/// The state that a [`ScaleSpring`] moves. It is always above zero, and by default at 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format), defmt(bound()))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(bound = "")
)]
pub struct ScaleParticle<Q: Quantity> {
    axes: <Q as Axes<Q::Number>>::Each<ScaleAxis<Q::Number>>,
}

/// One axis of a [`ScaleParticle`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format), defmt(bound()))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(bound = "")
)]
struct ScaleAxis<N: Number> {
    goal: Accumulator<N>,
    /// e and its velocity, each times 2^[`MAGNIFIED`](Self::MAGNIFIED).
    gap: Axis<N>,
}

state_of_fields!(ScaleAxis<N: Number> { goal, gap });

impl<N: Number> ScaleSpring<N> {
    /// Prepares steps of `dt`.
    ///
    /// # Errors
    ///
    /// As for [`Spring::new`].
    pub fn new(half_life: Time, dt: Time) -> Result<Self, Error> {
        Spring::new(half_life, dt).map(Self)
    }

    /// Moves `particle` one step toward `goal`.
    ///
    /// A goal of zero or less stands for the least positive value, and NaN for where it already is.
    pub fn step<Q: Quantity<Number = N>>(&self, particle: &mut ScaleParticle<Q>, goal: Q) {
        if self.0.dt == Time::ZERO {
            return;
        }
        Q::update(&mut particle.axes, goal, goal, |axis, goal, _| {
            axis.aim_at(goal);
            self.0.step_axis(&mut axis.gap, N::ZERO);
        });
    }

    /// Whether `particle` has [settled](super#settling) within `tolerance` of `goal`.
    /// Like theirs, the tolerance is a value, not a ratio.
    #[must_use]
    pub fn is_settled<Q: Quantity<Number = N>>(
        &self,
        particle: &ScaleParticle<Q>,
        goal: Q,
        tolerance: N,
    ) -> bool {
        let (mut axes, mut furthest) = (particle.axes, Real::ZERO);
        Q::update(&mut axes, goal, goal, |axis, goal, _| {
            axis.aim_at(goal);
            let gap = Particle::<N> { axes: [axis.gap] };
            let octaves = ScaleAxis::<N>::octaves(swing(&gap, N::ZERO, self.0.frequency()));
            let goal = axis.goal.value().exact();
            furthest = furthest.hypot(goal.raised_by(octaves) - goal);
        });
        is_within(furthest, tolerance)
    }
}

impl<Q: Quantity> ScaleParticle<Q> {
    /// At rest at `position`.
    ///
    /// # Errors
    ///
    /// If any part of `position` is not above zero.
    pub fn at(position: Q) -> Result<Self, Error> {
        if Q::components(position).all(|part| part > Q::Number::ZERO) {
            Ok(Self {
                axes: position.each(ScaleAxis::at),
            })
        } else {
            Err(Error::new("position", Problem::NotPositive))
        }
    }

    /// The value, saturating. Each call works out a power of two.
    #[must_use]
    pub fn position(&self) -> Q {
        Q::gather(&self.axes, ScaleAxis::position)
    }

    /// The value's velocity in units a second, saturating.
    #[must_use]
    pub fn velocity(&self) -> Q {
        Q::gather(&self.axes, ScaleAxis::velocity)
    }
}

impl<N: Number> ScaleAxis<N> {
    /// Makes a fixed-point ulp 2⁻²⁰ of an octave, which is also where `f32` comes to rest.
    const MAGNIFIED: i32 = match N::KIND {
        NumberKind::I16F16 => 4,
        NumberKind::I24F8 => 12,
        NumberKind::F32 => 0,
    };

    fn at(position: N) -> Self {
        Self {
            goal: Accumulator::new(position),
            gap: Axis {
                position: Accumulator::ZERO,
                velocity: Accumulator::ZERO,
            },
        }
    }

    fn octaves(magnified: Real) -> Real {
        magnified.shifted(-Self::MAGNIFIED)
    }

    /// Measures the gap from `goal` from now on.
    #[inline(never)]
    fn aim_at(&mut self, goal: N) {
        let old = self.goal.value();
        if goal != old {
            let new = positive(goal.sanitized_or(self.position()));
            let octaves = old.exact().octaves_above(new.exact());
            self.gap
                .position
                .add_exact(octaves.shifted(Self::MAGNIFIED));
            self.goal = Accumulator::new(new);
        }
    }

    /// g·2ᵉ.
    #[inline(never)]
    fn exact(&self) -> Real {
        let octaves = Self::octaves(self.gap.position.value().exact());
        self.goal.value().exact().raised_by(octaves)
    }

    fn position(&self) -> N {
        positive(N::from_exact(self.exact()))
    }

    /// x·ln 2·e′.
    fn velocity(&self) -> N {
        N::from_exact(self.exact() * Real::LN_2 * Self::octaves(self.gap.velocity.value().exact()))
    }
}

/// `value`, or the least positive value if that is more.
fn positive<N: Number>(value: N) -> N {
    if value > N::ZERO {
        value
    } else {
        N::from_raw(1)
    }
}

impl<Q: Quantity> Default for ScaleParticle<Q> {
    fn default() -> Self {
        Self {
            axes: Q::default().each(|_| ScaleAxis::at(Q::Number::from_int(1))),
        }
    }
}

impl<Q: Quantity> State for ScaleParticle<Q> {
    fn visit(&self, visitor: &mut impl Visitor) {
        Q::visit_each(&self.axes, visitor);
    }
}
