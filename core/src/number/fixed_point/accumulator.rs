//! Fixed point's accumulator and its increments, on raw bits.

use super::Format;
use crate::number::integer::bits::join;
use crate::number::{Accumulation, Accumulator, Real, Signed};

/// A remainder counts 2⁻³² of an ulp.
pub(super) const REST_BITS: i32 = 32;

/// `amount · 2^shift` in 2⁻³² of an ulp. `amount` is below 2⁶² in magnitude.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Increment {
    pub(crate) amount: i64,
    pub(crate) shift: i32,
}

/// A value and its remainder.
///
/// `rest` is the remainder plus half an ulp, in 2⁻³² of an ulp. So the two are
/// one 64-bit number whose top word is the nearest value, and adding is cheap.
/// `rest` is never zero: that is a tie, which has no mirror image.
#[derive(Clone, Copy)]
pub(crate) struct RawAccumulator {
    pub(crate) value: i32,
    pub(crate) rest: u32,
}

/// Half an ulp.
const NO_REST: u32 = 1 << 31;

impl<F: Format> Accumulation for F {
    type Rest = u32;
    type Increment = Increment;

    const NO_REST: u32 = NO_REST;

    fn increment(real: Real) -> Increment {
        Increment::from_ulps(real.shifted(F::FRACTION_BITS))
    }

    #[inline(always)]
    fn accumulate(sum: &mut Accumulator<Self>, increment: Increment) {
        *sum = RawAccumulator::of(*sum).plus(increment).typed();
    }

    #[inline(always)]
    fn halfway(start: Accumulator<Self>, increment: Increment) -> Accumulator<Self> {
        RawAccumulator::of(start).plus(increment.halved()).typed()
    }

    fn rest_real(rest: u32) -> Real {
        Real::from_parts(Signed::new((rest ^ NO_REST) as i32, Increment::unit::<F>()))
    }

    #[inline(always)]
    fn rest_to_raw(rest: u32) -> u32 {
        rest ^ NO_REST
    }

    #[cfg(feature = "serde")]
    fn rest_from_raw(raw: u32) -> Option<u32> {
        (raw != NO_REST).then_some(raw ^ NO_REST)
    }
}

impl Increment {
    /// The power of two that an amount counts, in the units of `F`.
    pub(crate) const fn unit<F: Format>() -> i32 {
        -REST_BITS - F::FRACTION_BITS
    }

    /// From a count of ulps.
    fn from_ulps(ulps: Real) -> Self {
        let parts = ulps.parts();
        // The mantissa gives up a bit for the sign. Shifted by 40, it has vanished or saturates.
        let shift = (parts.size.exponent + 1 + REST_BITS).clamp(-40, 40);
        let amount = i64::from(parts.sign(parts.size.mantissa >> 1));
        // Adding is slow with a shift of over 16, so the amount takes what it can of one.
        match shift {
            17.. => Self {
                amount: amount << 16,
                shift: shift - 16,
            },
            _ => Self { amount, shift },
        }
    }

    #[inline(always)]
    fn halved(self) -> Self {
        Self {
            amount: (self.amount >> 1) | (self.amount & 1),
            ..self
        }
    }
}

impl RawAccumulator {
    /// The bits of the remainder that take part in products.
    pub(crate) const FINE_BITS: i32 = 16;

    #[inline(always)]
    pub(crate) fn of<F: Format>(sum: Accumulator<F>) -> Self {
        Self {
            value: sum.value.bits(),
            rest: sum.rest,
        }
    }

    #[inline(always)]
    pub(crate) fn typed<F: Format>(self) -> Accumulator<F> {
        Accumulator {
            value: F::with_bits(self.value),
            rest: self.rest,
        }
    }

    /// Whether a top word is within ±2³⁰, so that adding an increment to reach it
    /// cannot have overflowed.
    #[inline(always)]
    pub(crate) const fn is_moderate(value: i32) -> bool {
        value ^ (value << 1) >= 0
    }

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

    /// The remainder in 2⁻¹⁶ of an ulp.
    #[inline(always)]
    pub(crate) const fn fine_rest(self) -> i32 {
        (self.rest ^ NO_REST) as i32 / (1 << (REST_BITS - Self::FINE_BITS))
    }

    #[inline(always)]
    pub(crate) fn plus(self, increment: Increment) -> Self {
        let Increment { mut amount, shift } = increment;
        if shift > 0 {
            let (high, low) = ((amount >> 32) as i32, amount as u32);
            // The quick shift goes up to 16 bits, and must leave the amount below 2⁶¹.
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
        if sum.rest != 0 && Self::is_moderate(sum.value) {
            sum
        } else {
            self.plus_carefully(amount, 0)
        }
    }

    /// Handles ties, saturation and huge increments. `shift` must not be negative.
    #[cold]
    #[inline(never)]
    pub(crate) fn plus_carefully(self, amount: i64, shift: i32) -> Self {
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
