//! Logarithms and powers of two. An octave is a doubling.

use super::integer::bits::multiply_high;
use super::{Real, Scalar};

/// A logarithm is a count of 2⁻³² octaves.
const COUNT: i32 = -32;
/// log₂ e − 1, in counts of 2⁻³².
const LOG2_E_FRACTION: u32 = 0x7154_7653;
/// Beyond the ratio of any two values, and within a soft float's exponent.
const MOST_OCTAVES: i64 = 1 << 10;

impl Real {
    /// log₂(`self`/`other`) for two that are positive, within 10⁻⁸ plus 2⁻³⁰ of itself.
    ///
    /// Swapping them changes only the sign.
    pub(crate) fn octaves_above(self, other: Self) -> Self {
        Self::from_wide(self.log2() - other.log2(), COUNT)
    }

    /// `self · 2^octaves`, within 2⁻²⁴ of itself.
    pub(crate) fn raised_by(self, octaves: Self) -> Self {
        let counts = octaves.abs().to_wide(COUNT).unwrap_or(i64::MAX);
        let whole = (counts >> -COUNT).min(MOST_OCTAVES) as i32;
        let fraction = Self::from_wide(i64::from(counts as u32), COUNT);
        let shrinking = (Self::ONE - (fraction * Self::LN_2).one_minus_exp_neg()).shifted(-whole);
        if octaves.is_negative() {
            self * shrinking
        } else {
            self / shrinking
        }
    }

    /// The exponent, plus the logarithm of a mantissa m from 1 to 2:
    /// ln m = 2·(s + s³/3 + s⁵/5 + …), where s = (m − 1)/(m + 1) is below ⅓.
    #[inline(never)]
    fn log2(self) -> i64 {
        /// 1/17, 1/15, … 1/3. The next term is below 2⁻³⁴.
        const SERIES: [u32; 8] = {
            let (mut series, mut index) = ([0; 8], 0);
            while index < 8 {
                series[index] = u32::MAX / (17 - 2 * index as u32);
                index += 1;
            }
            series
        };
        let whole = self.parts().size.exponent + 31;
        let m = self.abs().shifted(-whole);
        let s = ((m - Self::ONE) / (m + Self::ONE)).to_wide(COUNT);
        let s = s.unwrap_or(0).max(0) as u32;
        let square = multiply_high(s, s);
        let tail = SERIES
            .iter()
            .fold(0, |higher, term| multiply_high(term + higher, square));
        let ln = 2 * (s + multiply_high(s, tail));
        (i64::from(whole) << -COUNT) + i64::from(ln) + i64::from(multiply_high(ln, LOG2_E_FRACTION))
    }
}

#[cfg(test)]
mod tests {
    extern crate std;

    use super::*;

    fn as_f64(real: Real) -> f64 {
        let parts = real.parts();
        let size = f64::from(parts.size.mantissa) * 2_f64.powi(parts.size.exponent);
        if parts.negative { -size } else { size }
    }

    #[test]
    fn both_keep_their_bounds() {
        let edges = [1, 2, 3, (1 << 30) + 1, i32::MAX];
        for whole in (1..i32::MAX).step_by(100_003).chain(edges) {
            let value = Real::from_int(whole).shifted(-28);
            let octaves = value.octaves_above(Real::ONE);
            let exact = as_f64(value).log2();
            let bound = 1e-8 + exact.abs() * 2_f64.powi(-30);
            assert!((as_f64(octaves) - exact).abs() <= bound, "{whole}");
            let ratio = as_f64(Real::ONE.raised_by(octaves)) / as_f64(octaves).exp2();
            assert!((ratio - 1.0).abs() <= 2_f64.powi(-24), "{whole}");
        }
    }
}
