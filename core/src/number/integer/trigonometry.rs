//! Angles as fractions of a turn, in which wrapping is free.

use super::bits::{
    alternating_polynomial, multiply_high, multiply_unsigned, normalize, reciprocal,
};
use super::{Magnitude, Signed};

/// An angle in 2⁻³² of a turn.
#[derive(Clone, Copy)]
pub(crate) struct Turn(i32);

const EIGHTH: u32 = 1 << 29;
/// π in counts of 2⁻²⁹.
const PI: u32 = 0x6487_ED51;

/// The binary digits of 1/2π, enough for the largest `f32`.
const TURNS_PER_RADIAN: [u32; 6] = [
    0x28BE_60DB,
    0x9391_054A,
    0x7F09_D5F4,
    0x7D4D_3770,
    0x36D8_A566,
    0x4F10_E410,
];

// Chebyshev fits in t², for t from 0 to 1.
/// sin(t·π/4)/t, in counts of 2⁻³².
const SINE: [u32; 4] = [0x0002_5B37, 0x00A3_2F62, 0x14AB_BB99, 0xC90F_DA98];
/// (1 − cos(t·π/4))/t², in counts of 2⁻³².
const VERSINE: [u32; 4] = [0x0000_3B6D, 0x0015_5CB9, 0x040F_07A8, 0x4EF4_F326];
/// atan(t)/t, in counts of 2⁻³¹.
const ARCTANGENT: [u32; 8] = [
    0x0095_6A4F,
    0x030B_3D73,
    0x0787_BBBD,
    0x0CA1_D470,
    0x11EC_991F,
    0x198E_C628,
    0x2AAA_2B1A,
    0x7FFF_FF03,
];

/// The low word of `2^power / 2π`.
#[inline(always)]
fn digits(power: i32) -> u32 {
    let word = |index: i32| TURNS_PER_RADIAN.get(index as usize).copied().unwrap_or(0);
    let (index, shift) = (power >> 5, power & 31);
    (word(index - 1) << shift) | ((word(index) >> 1) >> (31 - shift))
}

impl Turn {
    /// Within 2⁻³⁰ of a turn, however large the angle. Whole turns fall off the top.
    #[inline(always)]
    pub(crate) fn from_radians(radians: Signed) -> Self {
        let Magnitude { mantissa, exponent } = radians.size;
        let coarse = mantissa.wrapping_mul(digits(exponent + 32));
        let turn = coarse.wrapping_add(multiply_high(mantissa, digits(exponent + 64))) as i32;
        Self(if radians.negative {
            turn.wrapping_neg()
        } else {
            turn
        })
    }

    /// A size in radians as a phase, by 16-bit products: within a 2⁻¹⁶th of its mantissa, plus 1.
    #[inline(always)]
    pub(crate) fn quick_phase(Magnitude { mantissa, exponent }: Magnitude) -> u32 {
        let fraction = digits(exponent + 64) >> 16;
        let fine = (mantissa >> 16) * fraction + (((mantissa & 0xffff) * fraction) >> 16);
        mantissa
            .wrapping_mul(digits(exponent + 32))
            .wrapping_add(fine)
    }

    /// The shorter way from `other` to `self`.
    #[inline(always)]
    pub(crate) fn since(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }

    /// In (−π, π].
    pub(crate) fn radians(self) -> Signed {
        let size = (multiply_unsigned(self.0.unsigned_abs().min(i32::MAX as u32), PI) >> 30) as u32;
        Signed {
            negative: self.0 < 0 && self.0 != i32::MIN,
            size: Magnitude::new(size, -30),
        }
    }

    /// The cosine and the sine, each within 10⁻⁸.
    #[inline]
    pub(crate) fn cos_sin(self) -> (Signed, Signed) {
        let half_turn = self.0.unsigned_abs();
        let leftward = half_turn > 2 * EIGHTH;
        let quarter = if leftward {
            4 * EIGHTH - half_turn
        } else {
            half_turn
        };
        let steep = quarter > EIGHTH;
        let eighth = if steep { 2 * EIGHTH - quarter } else { quarter };

        let t = eighth.min(EIGHTH - 1) << 3;
        let square = multiply_high(t, t);
        let sin = multiply_high(t, alternating_polynomial(square, SINE)) >> 1;
        let cos = (1 << 31) - (multiply_high(square, alternating_polynomial(square, VERSINE)) >> 1);

        let (cos, sin) = if steep { (sin, cos) } else { (cos, sin) };
        (
            Signed {
                negative: leftward,
                size: Magnitude::new(cos, -31),
            },
            Signed {
                negative: self.0 < 0,
                size: Magnitude::new(sin, -31),
            },
        )
    }
}

/// The direction of (x, y) in radians, within 2·10⁻⁷; zero at the origin.
#[inline]
pub(crate) fn direction(x: i32, y: i32) -> Signed {
    let (across, up) = (x.unsigned_abs(), y.unsigned_abs());
    let steep = up > across;
    let (short, long) = if steep { (across, up) } else { (up, across) };
    let mut angle = 0;
    if short != 0 {
        let (long, shift) = normalize(long);
        let slope = multiply_high(short << shift, reciprocal(long)).min(i32::MAX as u32) << 1;
        angle = multiply_high(
            slope,
            alternating_polynomial(multiply_high(slope, slope), ARCTANGENT),
        ) >> 2;
    }
    if steep {
        angle = PI / 2 - angle;
    }
    if x < 0 {
        angle = PI - angle;
    }
    Signed {
        negative: y < 0,
        size: Magnitude::new(angle, -29),
    }
}
