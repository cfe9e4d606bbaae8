//! An accumulator: a value, with the remainder of the increments that were added to it.

use core::fmt;

use super::{Arithmetic, Number, Real, Scalar};
use crate::hash::{State, Visitor};

/// The nearest value to a running total, and what rounding has left over.
///
/// Increments smaller than the type's ulp still add up, so nothing stalls.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Accumulator<N: Accumulation> {
    pub(super) value: N,
    pub(super) rest: N::Rest,
}

/// How a number type keeps a remainder. Algorithms go through [`Accumulator`].
pub(crate) trait Accumulation: Arithmetic {
    /// What rounding has left over from a value's increments.
    type Rest: Copy + PartialEq + Send + Sync + 'static;
    /// A change to a value, far finer than its ulp.
    type Increment: Copy + fmt::Debug + Send + Sync + 'static;

    const NO_REST: Self::Rest;

    fn increment(real: Self::Real) -> Self::Increment;
    /// Adds with nothing lost, saturating.
    fn accumulate(sum: &mut Accumulator<Self>, increment: Self::Increment);
    /// `start + increment/2`, only to multiply by a coefficient: it may be out of range.
    fn halfway(start: Accumulator<Self>, increment: Self::Increment) -> Accumulator<Self>;

    fn rest_real(rest: Self::Rest) -> Self::Real;
    /// Zero for no remainder; for hashes and snapshots.
    fn rest_to_raw(rest: Self::Rest) -> u32;
    /// `None` for a pattern that no arithmetic leaves.
    #[cfg(feature = "serde")]
    fn rest_from_raw(raw: u32) -> Option<Self::Rest>;
}

impl<N: Number> Accumulator<N> {
    pub(crate) const ZERO: Self = Self {
        value: N::ZERO,
        rest: N::NO_REST,
    };

    /// Takes in a caller's value, bringing it within range.
    #[inline(always)]
    pub(crate) fn new(value: N) -> Self {
        Self {
            value: value.sanitized(),
            rest: N::NO_REST,
        }
    }

    /// Keeps what rounding to fixed point would lose.
    pub(crate) fn from_exact(real: Real) -> Self {
        let mut sum = Self::ZERO;
        sum.add_exact(real);
        sum
    }

    #[inline(always)]
    pub(crate) fn value(self) -> N {
        self.value
    }

    /// The value with its remainder.
    pub(crate) fn real(self) -> N::Real {
        self.value.real() + N::rest_real(self.rest)
    }

    /// The value with its remainder, for formulas that are the same in every type.
    pub(crate) fn exact(self) -> Real {
        self.real().exact()
    }

    /// `self − other`. The values cancel first, so the remainders count however large those are.
    #[inline(never)]
    pub(crate) fn gap_from(self, other: Self) -> N::Real {
        (self.value.real() - other.value.real())
            + (N::rest_real(self.rest) - N::rest_real(other.rest))
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, increment: N::Increment) {
        N::accumulate(self, increment);
    }

    pub(crate) fn add_real(&mut self, change: N::Real) {
        self.add(N::increment(change));
    }

    pub(crate) fn add_exact(&mut self, change: Real) {
        self.add_real(N::Real::from_exact(change));
    }

    /// Takes in a caller's value. Writing back what was read loses nothing.
    #[inline]
    pub(crate) fn set(&mut self, value: N) {
        if value.to_raw() != self.value.to_raw() {
            *self = Self::new(value);
        }
    }

    /// Changes the value and keeps the remainder.
    #[inline(always)]
    pub(crate) fn move_to(&mut self, value: N) {
        self.value = value.sanitized();
    }
}

impl<N: Number> Default for Accumulator<N> {
    fn default() -> Self {
        Self::ZERO
    }
}

impl<N: Number> State for Accumulator<N> {
    fn visit(&self, visitor: &mut impl Visitor) {
        self.value.visit(visitor);
        visitor.field("remainder", &(N::rest_to_raw(self.rest) as i32));
    }
}

impl<N: Number> fmt::Debug for Accumulator<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.value, f)
    }
}

#[cfg(feature = "defmt")]
impl<N: Number> defmt::Format for Accumulator<N> {
    fn format(&self, f: defmt::Formatter<'_>) {
        self.value.format_value(f);
    }
}

/// As two bit patterns, so that a round trip through any format is exact.
#[cfg(feature = "serde")]
impl<N: Number> serde::Serialize for Accumulator<N> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.value.to_raw(), N::rest_to_raw(self.rest)).serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de, N: Number> serde::Deserialize<'de> for Accumulator<N> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (raw, rest) = <(u32, u32)>::deserialize(deserializer)?;
        let value = N::from_raw(raw);
        match N::rest_from_raw(rest) {
            Some(rest) if value.sanitized().to_raw() == raw => Ok(Self { value, rest }),
            _ => Err(serde::de::Error::custom(
                "not a value and remainder of this number type",
            )),
        }
    }
}
