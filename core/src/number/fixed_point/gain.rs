//! Fixed point's coefficient, on raw bits.
//!
//! Products are exact, so they are symmetric about zero with no further care.

use super::accumulator::REST_BITS;
use super::{Format, Increment, RawAccumulator};
use crate::Time;
use crate::number::integer::bits::{multiply, shift_down};
use crate::number::{Accumulator, Magnitude, Scaling, Signed};

/// `mantissa · 2^(shift − REST_BITS)`.
///
/// So a value times the mantissa is an [`Increment`]'s amount, with the same shift.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gain {
    mantissa: i32,
    shift: i32,
}

/// The mantissa's bits, beside its sign.
const GAIN_BITS: i32 = 31;

/// The shift that goes with a coefficient's mantissa.
#[derive(Clone, Copy)]
pub(crate) struct Scale {
    pub(crate) shift: i32,
}

impl Scale {
    /// A shift down by up to this much is done once, to the mantissa, and every step
    /// then skips it. Even a matrix's mantissas keep 24 bits.
    const MOST_FOLDED: i32 = 4;
    /// A shift goes a word either way. Above that a coefficient is refused, and below
    /// it the mantissa gives up digits.
    const MOST: i32 = 32;

    /// For a [`Magnitude`] with this exponent, kept in a mantissa of `bits` bits.
    /// `None` if it is too large.
    #[inline(always)]
    pub(crate) fn fitting(exponent: i32, bits: i32) -> Option<Self> {
        let filling = exponent + (u32::BITS as i32 - bits + REST_BITS);
        let shift = if (-Self::MOST_FOLDED..=Self::MOST).contains(&filling) {
            // `filling.max(0)`, with no branch.
            Some(filling & !(filling >> 31))
        } else {
            (filling < 0).then_some(filling.max(-Self::MOST))
        }?;
        Some(Self { shift })
    }

    /// The mantissa of `size` on this scale, rounded down.
    #[inline(always)]
    fn truncated(self, size: Magnitude) -> u32 {
        shift_down(size.mantissa, self.shift - REST_BITS - size.exponent)
    }

    /// The mantissa of `size` on this scale, rounded to the nearest.
    #[inline(always)]
    pub(crate) fn rounded(self, size: Magnitude) -> u32 {
        let doubled = shift_down(size.mantissa, self.shift - (REST_BITS + 1) - size.exponent);
        (doubled + 1) >> 1
    }
}

impl<F: Format> Scaling for F {
    type Gain = Gain;

    #[inline(always)]
    fn gain(coefficient: Signed) -> Option<Gain> {
        let scale = Scale::fitting(coefficient.size.exponent, GAIN_BITS)?;
        Some(Gain {
            mantissa: coefficient.sign(scale.truncated(coefficient.size)),
            shift: scale.shift,
        })
    }

    /// A time counts 2⁻³² s, so below half a second it is a mantissa as it stands.
    #[inline(always)]
    fn time_gain(time: Time) -> Gain {
        let bits = time.to_bits() as u64;
        if bits >> GAIN_BITS == 0 {
            Gain {
                mantissa: bits as i32,
                shift: 0,
            }
        } else {
            long_time_gain(bits)
        }
    }

    #[inline(always)]
    fn scaled(self, gain: Gain) -> Increment {
        Increment {
            amount: multiply(self.bits(), gain.mantissa),
            shift: gain.shift,
        }
    }

    #[inline(always)]
    fn scaled_finely(value: Accumulator<Self>, gain: Gain) -> Increment {
        let raw = RawAccumulator::of(value);
        // The remainder is under an ulp, so the top halves of it and the mantissa are enough.
        let fine = raw.fine_rest() * (gain.mantissa >> RawAccumulator::FINE_BITS);
        Increment {
            amount: multiply(raw.value, gain.mantissa) + i64::from(fine),
            shift: gain.shift,
        }
    }
}

/// Keeps the top bits of a time of half a second or more.
#[cold]
fn long_time_gain(bits: u64) -> Gain {
    // Setting a bit that changes nothing shows the optimiser that the shift is in range.
    let length = (u64::BITS - (bits | 1 << GAIN_BITS).leading_zeros()) as i32;
    let shift = length - GAIN_BITS;
    Gain {
        mantissa: (bits >> shift) as i32,
        shift,
    }
}
