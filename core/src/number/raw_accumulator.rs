//! Fixed point's running totals and their increments, on raw bits.

use super::Real;
use super::bits::join;

/// `amount · 2^shift` in 2⁻³² of a step. `amount` is below 2⁶² in magnitude.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Increment {
    pub(super) amount: i64,
    pub(super) shift: i32,
}

/// A value and its remainder.
///
/// `rest` is the remainder plus half a step, in 2⁻³² of a step. So the two are
/// one 64-bit number whose top word is the nearest value, and adding is cheap.
/// `rest` is never zero: that is a tie, which has no mirror image.
#[derive(Clone, Copy)]
pub(super) struct RawAccumulator {
    pub(super) value: i32,
    pub(super) rest: u32,
}

pub(super) const NO_REST: u32 = 1 << 31;

/// Whether it is within ±2³⁰, so that adding an increment to reach it cannot have overflowed.
#[inline(always)]
const fn is_moderate(value: i32) -> bool {
    value ^ (value << 1) >= 0
}

impl Increment {
    /// From a count of steps.
    pub(super) fn from_ulps(steps: Real) -> Self {
        let parts = steps.parts();
        let shift = (parts.size.exponent + 33).clamp(-40, 40);
        Self {
            amount: i64::from(parts.sign(parts.size.mantissa >> 1)),
            shift,
        }
    }

    #[inline(always)]
    pub(super) fn halved(self) -> Self {
        Self {
            amount: (self.amount >> 1) | (self.amount & 1),
            ..self
        }
    }
}

impl RawAccumulator {
    #[inline(always)]
    const fn from_bits(bits: i64) -> Self {
        Self {
            value: (bits >> 32) as i32,
            rest: bits as u32,
        }
    }

    #[inline(always)]
    const fn bits(self) -> i64 {
        join(self.value, self.rest)
    }

    /// The remainder in 2⁻¹⁶ of a step.
    #[inline(always)]
    pub(super) const fn fine_rest(self) -> i32 {
        (self.rest ^ NO_REST) as i32 / 0x1_0000
    }

    #[inline(always)]
    pub(super) fn plus(self, increment: Increment) -> Self {
        let Increment { mut amount, shift } = increment;
        if shift > 0 {
            let (high, low) = ((amount >> 32) as i32, amount as u32);
            if shift > 16 || ((high ^ (high >> 31)) as u32) >> (29 - shift) != 0 {
                return self.plus_carefully(amount, shift);
            }
            amount = join(
                (high << shift) | ((low >> 16 << shift) >> 16) as i32,
                low << shift,
            );
        } else if shift < 0 {
            amount = shrink(amount, -shift);
        }
        let sum = Self::from_bits(self.bits().wrapping_add(amount));
        if sum.rest != 0 && is_moderate(sum.value) {
            sum
        } else {
            self.plus_carefully(amount, 0)
        }
    }

    /// Handles ties, saturation and huge increments. `shift` must not be negative.
    #[cold]
    #[inline(never)]
    fn plus_carefully(self, amount: i64, shift: i32) -> Self {
        let mut size = amount.unsigned_abs();
        for _ in 0..shift {
            size = size.saturating_add(size);
        }
        // A tie stops a hair short, which is the same in a mirror.
        let to_tie = if amount < 0 {
            self.rest
        } else {
            self.rest.wrapping_neg()
        };
        if size as u32 == to_tie {
            size = size.saturating_sub(1);
        }
        Self::from_bits(if amount < 0 {
            self.bits()
                .saturating_sub_unsigned(size)
                .max(join(-i32::MAX, 1))
        } else {
            self.bits().saturating_add_unsigned(size)
        })
    }

    /// Adds `stride`, then adds `bend` to that. Both count 2⁻³² of a step; `bend` is below 2⁶².
    #[inline(always)]
    pub(super) fn coast(self, stride: &mut i64, bend: i64) -> Self {
        let amount = *stride;
        if !is_moderate((amount >> 32) as i32) {
            *stride = amount.saturating_add(bend).max(-i64::MAX);
            return self.plus_carefully(amount, 0);
        }
        *stride = amount.wrapping_add(bend);
        self.plus(Increment { amount, shift: 0 })
    }
}

/// `amount / 2^down`, for `down` from 1 to 63.
///
/// An inexact result goes to the odd neighbour: that is symmetric about zero,
/// and needs no test of the sign.
#[inline(always)]
fn shrink(amount: i64, down: i32) -> i64 {
    if down > 16 {
        return shrink_far(amount, down);
    }
    let (high, low, up) = ((amount >> 32) as i32, amount as u32, 32 - down);
    join(
        high >> down,
        (high << up) as u32 | (low >> down) | u32::from(low << up != 0),
    )
}

#[inline(never)]
fn shrink_far(amount: i64, down: i32) -> i64 {
    let (mut high, mut low) = ((amount >> 32) as i32, amount as u32);
    if down > 31 {
        (high, low) = (high >> 31, high as u32 | u32::from(low != 0));
    }
    let (down, up) = (down & 31, !down & 31);
    join(
        high >> down,
        (high << up << 1) as u32 | (low >> down) | u32::from(low << up << 1 != 0),
    )
}
