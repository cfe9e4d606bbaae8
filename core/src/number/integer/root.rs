//! The exact integer square root.

use super::Magnitude;
use super::bits::multiply_unsigned;

/// The whole part of a square root, and what is left of the square.
pub(crate) struct Root {
    pub(crate) whole: u32,
    pub(crate) remainder: u32,
}

impl Root {
    /// No integer's root lies half way, so there is no tie to break.
    #[inline(always)]
    pub(crate) fn nearest(&self) -> u32 {
        self.whole + u32::from(self.remainder > self.whole)
    }
}

/// First guesses at 2²⁴/√t − 256, by the top byte of a t of at least 2³⁰.
static INVERSE_ROOTS: [u8; 192] = {
    let mut table = [0; 192];
    let mut index = 0;
    while index < 192 {
        let doubled = ((1_u32 << 27) / (129 + 2 * index as u32)).isqrt();
        table[index] = (doubled.div_ceil(2) - 256) as u8;
        index += 1;
    }
    table
};

/// The root of a square below 2⁶².
pub(crate) fn root(square: u64) -> Root {
    if square == 0 {
        return Root {
            whole: 0,
            remainder: 0,
        };
    }
    let mut whole = estimate(square).min(i32::MAX as u32);
    let mut remainder = square as i64 - multiply_unsigned(whole, whole) as i64;
    while remainder < 0 {
        whole -= 1;
        remainder += i64::from(2 * whole + 1);
    }
    while remainder > i64::from(2 * whole) {
        remainder -= i64::from(2 * whole + 1);
        whole += 1;
    }
    Root {
        whole,
        remainder: remainder as u32,
    }
}

/// The root to about 27 bits, with no division.
#[inline(always)]
fn estimate(square: u64) -> u32 {
    let size = Magnitude::from_wide(square, 0);
    let odd = size.exponent & 1;
    let (top, exponent) = (size.mantissa >> odd, size.exponent + odd);

    let index = (top >> 24).wrapping_sub(64) as usize;
    let guess = 256 + u32::from(INVERSE_ROOTS.get(index).copied().unwrap_or(0));
    // One Newton iteration gives 2³¹/√top to 14 bits.
    let shortfall = ((top >> 16).wrapping_mul(guess * guess).wrapping_neg() as i32) >> 10;
    let inverse = ((guess << 7) as i32 + ((shortfall * guess as i32) >> 16)) as u32;
    let coarse = ((top >> 16) * inverse) >> 15;
    // Another, on the root itself, doubles that.
    let shortfall = top.wrapping_sub(coarse.wrapping_mul(coarse)) as i32;
    let correction =
        (shortfall * (inverse >> 8) as i32 + ((shortfall * (inverse & 0xff) as i32) >> 8)) >> 9;
    // The exponent is even, and from −30 to 30.
    (coarse << 15)
        .wrapping_add(correction as u32)
        .wrapping_shr((15 - (exponent >> 1)) as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_exact_and_needs_few_corrections() {
        let roots = (1..300_000_u32)
            .map(|index| u64::from(index.wrapping_mul(0x9e37_79b9) >> (1 + index % 31)));
        let edges = (0..31).flat_map(|bit| [1 << bit, (2 << bit) - 1]);
        for near in roots.chain(edges) {
            for square in [near * near, near * near + near, near * near + 2 * near] {
                let got = root(square);
                assert_eq!(
                    (u64::from(got.whole), u64::from(got.remainder)),
                    (near, square - near * near)
                );
                assert!(
                    square == 0 || u64::from(estimate(square)).abs_diff(near) <= 1 + (near >> 26),
                    "{square}"
                );
            }
        }
    }
}
