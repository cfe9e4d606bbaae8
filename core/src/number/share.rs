//! An exact share of the way along a line, as a quotient that is not worked out until it is needed.

use core::cmp::Ordering;
use core::ops::{Add, Sub};

use super::integer::bits::multiply_unsigned;

/// `part / whole`, which is not negative. The whole is above zero and under 2³⁵.
#[derive(Clone, Copy, Debug)]
// Aligned as a word, so that Cortex-M0 copies it without a call.
#[repr(C, packed(4))]
pub(crate) struct Share {
    pub(crate) part: u64,
    pub(crate) whole: u64,
}

impl Share {
    pub(crate) const NONE: Self = Self { part: 0, whole: 1 };
    pub(crate) const ALL: Self = Self { part: 1, whole: 1 };

    /// This share of `length`, rounded down, and whether that lost anything. It must be at most all.
    pub(crate) fn of(self, length: u32) -> (u32, bool) {
        if self.whole == u64::from(length) {
            return (self.part as u32, false);
        }
        if self.whole < 1 << 30 {
            multiply_divide(length, self.part as u32, self.whole as u32)
        } else {
            multiply_divide(length, self.part, self.whole)
        }
    }
}

/// The product of a distance within a tile and a length within reach.
#[inline(always)]
pub(crate) const fn wide_product(distance: u32, length: u32) -> u64 {
    // The length may pass 2³¹. Its top half is under 62,001 and the distance's under 1,025,
    // so the sum of the two middle products still fits a word.
    multiply_unsigned(distance, length)
}

/// Long multiplication and long division at once, so that nothing passes three times `whole`.
fn multiply_divide<T>(length: u32, part: T, whole: T) -> (u32, bool)
where
    T: Copy + Default + Ord + Add<Output = T> + Sub<Output = T>,
{
    let (mut quotient, mut rest) = (0u32, T::default());
    let mut bit = length.checked_ilog2().map_or(0, |top| 1 << top);
    while bit != 0 {
        (quotient, rest) = (quotient << 1, rest + rest);
        if length & bit != 0 {
            rest = rest + part;
        }
        for _ in 0..2 {
            if rest >= whole {
                (quotient, rest) = (quotient + 1, rest - whole);
            }
        }
        bit >>= 1;
    }
    (quotient, rest != T::default())
}

impl Ord for Share {
    #[inline(never)]
    fn cmp(&self, other: &Self) -> Ordering {
        if self.whole == other.whole || self.part == 0 || other.part == 0 {
            { self.part }.cmp(&{ other.part })
        } else if (self.part | self.whole | other.part | other.whole) >> 32 == 0 {
            (self.part * other.whole).cmp(&(other.part * self.whole))
        } else {
            (u128::from(self.part) * u128::from(other.whole))
                .cmp(&(u128::from(other.part) * u128::from(self.whole)))
        }
    }
}

impl PartialOrd for Share {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Share {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Share {}
