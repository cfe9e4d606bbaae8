//! e⁻ᵘ and its relatives, without the cancellation that subtracting from 1 brings.

use super::Magnitude;
use super::bits::{multiply_high, shift_down};

/// ln 2, normalised.
pub(crate) const LN_2: Magnitude = Magnitude::new(0xB172_17F8, -32);
const LOG2_E: Magnitude = Magnitude::new(0xB8AA_3B29, -31);

/// The series covers arguments below 2⁻⁴, which is 2²⁸ counts of 2⁻³².
const SERIES_BITS: u32 = 28;

/// 1 − e^(−i/16) in counts of 2⁻³².
static SIXTEENTHS: [u32; 16] = {
    let mut table = [0; 16];
    let mut kept = 1.0;
    let mut index = 0;
    while index < 16 {
        table[index] = ((1.0 - kept) * 4_294_967_296.0 + 0.5) as u32;
        // e^(−1/16).
        kept *= 0.939_413_062_813_475_8;
        index += 1;
    }
    table
};

/// 1 − e⁻ᵘ for a u below 1.
#[derive(Clone, Copy)]
pub(crate) struct Decay {
    /// u again, on a scale that suits the results.
    pub(crate) u: Magnitude,
    /// In counts of 2⁻³².
    pub(crate) lost: u32,
    /// The same on the scale of `u`, which keeps its digits however small it is.
    pub(crate) lost_finely: Magnitude,
}

impl Decay {
    /// `None` from 1 up. The mantissa must be at least 2²⁹, unless `u` is [`Magnitude::ZERO`].
    #[inline(always)]
    pub(crate) fn of(mut u: Magnitude) -> Option<Self> {
        let excess = u.exponent + 32;
        if excess > 0 {
            if excess > 2 || u.mantissa >> (32 - excess) != 0 {
                return None;
            }
            u = Magnitude::new(u.mantissa << excess, -32);
        }
        let spare_bits = -32 - u.exponent;
        let x = shift_down(u.mantissa, spare_bits);
        let (lag, lost) = series(x & ((1 << SERIES_BITS) - 1));
        Some(if x >> SERIES_BITS == 0 {
            Self {
                u,
                lost,
                lost_finely: u.less_fraction(lag),
            }
        } else {
            let coarse = SIXTEENTHS[(x >> SERIES_BITS) as usize];
            let lost = coarse + lost - multiply_high(coarse, lost);
            Self {
                u,
                lost,
                lost_finely: Magnitude::new(lost << spare_bits, u.exponent),
            }
        })
    }
}

impl Magnitude {
    /// e⁻ᵘ for a u of at least 1, or `None` if that is below 2⁻⁶⁴.
    #[inline(never)]
    pub(crate) fn exp_neg(self) -> Option<Self> {
        let halvings = self.times(LOG2_E);
        let shift = halvings.exponent + 32;
        if !(1..=10).contains(&shift) {
            return None;
        }
        let whole = (halvings.mantissa >> (32 - shift)) as i32;
        let rest = Decay::of(Self::new(halvings.mantissa << shift, -32).times(LN_2))?;
        (whole < 64).then_some(Self::new(!rest.lost, -32 - whole))
    }

    /// 1 − e⁻ᵘ, within 2⁻²⁵ of itself however small u is; `None` if e⁻ᵘ is below 2⁻⁶⁴.
    #[inline]
    pub(crate) fn one_minus_exp_neg(self) -> Option<Self> {
        Some(match Decay::of(self) {
            Some(decay) => decay.lost_finely,
            None => Self::new(!self.exp_neg()?.in_units_of(-32), -32),
        })
    }
}

/// 1 − φ₁ and 1 − e⁻ˣ by Taylor's series, each within 2⁻²⁶.
#[inline(always)]
fn series(x: u32) -> (u32, u32) {
    // The highest terms are so small that 16-bit products serve.
    let coarse = x >> 12;
    let third = (1 << 20) / 24 - ((coarse * ((1 << 20) / 120)) >> 20);
    let second = (1 << 18) / 6 + 1 - ((coarse * third) >> 22);
    let lag = multiply_high((1 << 31) - ((coarse * second) >> 6), x);
    (lag, x - multiply_high(lag, x))
}
