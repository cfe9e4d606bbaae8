//! One axis of a box.

use crate::number::grid::{EDGE_LIMIT, within_reach};
use crate::{Error, Problem};

/// From `low` up to `high` on one axis, in grid units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Span {
    pub(crate) low: i32,
    pub(crate) high: i32,
}

impl Span {
    /// Refused by name unless it has a length and lies within reach.
    #[inline(never)]
    pub(crate) fn new(low: i32, high: i32, name: &'static str) -> Result<Self, Error> {
        if high <= low {
            return Err(Error::new(name, Problem::NotPositive));
        }
        within_reach(
            high.max(low.saturating_neg()).max(high.saturating_sub(low)),
            name,
        )?;
        Ok(Self { low, high })
    }

    #[inline]
    pub(crate) const fn length(self) -> i32 {
        self.high - self.low
    }

    #[inline]
    pub(crate) const fn middle(self) -> i32 {
        self.low + (self.length() >> 1)
    }

    #[inline]
    pub(crate) const fn shifted(self, by: i32) -> Self {
        Self {
            low: self.low + by,
            high: self.high + by,
        }
    }

    /// Touching is not overlapping.
    #[inline]
    pub(crate) const fn overlaps(self, other: Self) -> bool {
        self.low < other.high && other.low < self.high
    }

    /// The length that they share, which is not above zero if they do not overlap.
    #[inline]
    pub(crate) fn overlap(self, other: Self) -> i32 {
        self.high
            .min(other.high)
            .saturating_sub(self.low.max(other.low))
    }

    #[inline]
    pub(crate) const fn touches(self, other: Self) -> bool {
        self.low <= other.high && other.low <= self.high
    }

    #[inline]
    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            low: self.low.min(other.low),
            high: self.high.max(other.high),
        }
    }

    /// As much of a shift as keeps it within reach.
    pub(crate) fn limited(self, shift: i32) -> i32 {
        if shift >= 0 {
            if self.high > EDGE_LIMIT - shift {
                return EDGE_LIMIT - self.high;
            }
        } else if self.low < -EDGE_LIMIT - shift {
            return -EDGE_LIMIT - self.low;
        }
        shift
    }
}
