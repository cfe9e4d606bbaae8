//! An exact share of the way along a line, as a quotient that is not worked out until it is needed.

use core::cmp::Ordering;

/// `part / whole`, which is not negative. The whole is above zero and under 2³⁵.
#[derive(Clone, Copy, Debug)]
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
        // Long multiplication and long division at once, so that nothing needs over 64 bits.
        let (mut quotient, mut rest) = (0u32, 0u64);
        for bit in (0..u32::BITS - length.leading_zeros()).rev() {
            quotient <<= 1;
            rest = (rest << 1) + if length >> bit & 1 == 1 { self.part } else { 0 };
            for _ in 0..2 {
                if rest >= self.whole {
                    rest -= self.whole;
                    quotient += 1;
                }
            }
        }
        (quotient, rest != 0)
    }
}

impl Ord for Share {
    #[inline(never)]
    fn cmp(&self, other: &Self) -> Ordering {
        if self.whole == other.whole || self.part == 0 || other.part == 0 {
            self.part.cmp(&other.part)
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
