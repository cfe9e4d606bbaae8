//! Integer primitives, tuned for CPUs with no long multiply or leading-zero count.
//!
//! Each has a narrow and a native form that give the same bits. The wrapping
//! operations are deliberate: they take one word of a wider, exact result.

/// True on Cortex-M0 and in the Game Boy Advance's Thumb mode. Stable Rust does
/// not expose the instruction set, but these are the Arm targets without atomics.
pub(crate) const NARROW: bool = cfg!(all(target_arch = "arm", not(target_has_atomic = "32")));

#[inline(always)]
pub(crate) const fn join(high: i32, low: u32) -> i64 {
    ((high as i64) << 32) | low as i64
}

/// The exact product.
#[inline(always)]
pub(crate) const fn multiply(a: i32, b: i32) -> i64 {
    if NARROW {
        multiply_narrow(a, b)
    } else {
        a as i64 * b as i64
    }
}

#[inline(always)]
const fn multiply_narrow(a: i32, b: i32) -> i64 {
    let (a_high, a_low) = (a >> 16, a & 0xffff);
    let (b_high, b_low) = (b >> 16, b & 0xffff);
    let first = a_high * b_low + ((a_low as u32 * b_low as u32) >> 16) as i32;
    let second = a_low * b_high + (first & 0xffff);
    join(
        a_high * b_high + (first >> 16) + (second >> 16),
        a.wrapping_mul(b) as u32,
    )
}

/// The exact product of two magnitudes of at most 2³¹.
#[inline(always)]
pub(crate) const fn multiply_unsigned(a: u32, b: u32) -> u64 {
    if NARROW {
        multiply_unsigned_narrow(a, b)
    } else {
        a as u64 * b as u64
    }
}

/// The middle products are summed first, which the spare bit allows. LLVM knows
/// the textbook order, and turns it back into a call to the slow library routine.
#[inline(always)]
const fn multiply_unsigned_narrow(a: u32, b: u32) -> u64 {
    let (a_high, a_low) = (a >> 16, a & 0xffff);
    let (b_high, b_low) = (b >> 16, b & 0xffff);
    let middle = a_high * b_low + a_low * b_high + ((a_low * b_low) >> 16);
    (((a_high * b_high + (middle >> 16)) as u64) << 32) | a.wrapping_mul(b) as u64
}

/// `a·b / 2³²`, up to 3 too low. Every CPU drops the same partial product.
#[inline(always)]
pub(crate) const fn multiply_high(a: u32, b: u32) -> u32 {
    let (a_high, b_high) = (a >> 16, b >> 16);
    a_high * b_high + ((a_high * (b & 0xffff)) >> 16) + (((a & 0xffff) * b_high) >> 16)
}

/// `c₀ − x·(c₁ − x·(…))` for a fraction `x`, with the highest power's coefficient first.
#[inline(always)]
pub(crate) fn alternating_polynomial<const TERMS: usize>(
    x: u32,
    coefficients: [u32; TERMS],
) -> u32 {
    coefficients.into_iter().fold(0, |inner, coefficient| {
        coefficient - multiply_high(inner, x)
    })
}

/// Shifts a non-zero value left until its top bit is set, and says how far.
#[inline(always)]
pub(crate) const fn normalize(value: u32) -> (u32, i32) {
    if NARROW {
        normalize_narrow(value)
    } else {
        let shift = (value | 1).leading_zeros();
        (value << shift, shift as i32)
    }
}

/// Each byte's leading zeros; 7 for zero.
static LEADING_ZEROS: [u8; 256] = {
    let mut table = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        table[byte] = (byte as u8 | 1).leading_zeros() as u8;
        byte += 1;
    }
    table
};

#[inline(always)]
const fn normalize_narrow(value: u32) -> (u32, i32) {
    let shift = if value >> 24 != 0 {
        LEADING_ZEROS[(value >> 24) as usize] as i32
    } else if value >> 16 != 0 {
        LEADING_ZEROS[(value >> 16) as u8 as usize] as i32 + 8
    } else if value >> 8 != 0 {
        LEADING_ZEROS[(value >> 8) as u8 as usize] as i32 + 16
    } else {
        LEADING_ZEROS[value as u8 as usize] as i32 + 24
    };
    (value << shift, shift)
}

/// `value / 2^shift`, rounded down, for any shift that is not negative.
#[inline(always)]
pub(crate) const fn shift_down(value: u32, shift: i32) -> u32 {
    if (shift as u32) < 32 {
        value >> shift
    } else {
        0
    }
}

/// `value / 2^shift`, halves rounded up, for any shift above zero.
#[inline(always)]
pub(crate) const fn shift_down_rounded(value: u32, shift: i32) -> u32 {
    let doubled = shift_down(value, shift - 1);
    (doubled >> 1) + (doubled & 1)
}

/// First guesses at 2⁴⁰/d − 256, by the eight bits below a normalised d's top one.
static RECIPROCALS: [u8; 256] = {
    let mut table = [0; 256];
    let mut index = 0;
    while index < 256 {
        let middle = 513 + 2 * index;
        table[index] = (((1 << 18) + middle / 2) / middle - 256) as u8;
        index += 1;
    }
    table
};

/// `2⁶³ / divisor` for a divisor whose top bit is set: never too high, and up to 8 too low.
#[inline(always)]
pub(crate) fn reciprocal(divisor: u32) -> u32 {
    // Two Newton iterations take 8 good bits to 15, then to 29.
    let guess = 256 + u32::from(RECIPROCALS[usize::from((divisor >> 23) as u8)]);
    let shortfall = ((divisor >> 8).wrapping_mul(guess).wrapping_neg() as i32) >> 8;
    let closer = ((guess << 7) as i32 + ((shortfall * guess as i32 + (1 << 16)) >> 17)) as u32;
    let product = (divisor >> 3)
        .wrapping_mul(closer)
        .wrapping_add(((divisor & 7) * closer) >> 3);
    let correction = (((product.wrapping_neg() as i32) >> 14) * (closer >> 1) as i32) >> 13;
    (closer << 16)
        .wrapping_add(correction as u32)
        .wrapping_sub(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Words around every power of two, and a spread between them.
    fn words() -> impl Iterator<Item = u32> + Clone {
        let edges =
            (0..32).flat_map(|bit| [-1, 0, 1].map(|near| (1_u32 << bit).wrapping_add_signed(near)));
        let spread = (1..400_u32).map(|index| index.wrapping_mul(0x9e37_79b9) >> (index % 32));
        edges
            .chain(spread)
            .flat_map(|word| [word, word.wrapping_neg()])
    }

    #[test]
    fn narrow_forms_equal_native_ones() {
        for a in words() {
            for b in words() {
                assert_eq!(
                    multiply_narrow(a as i32, b as i32),
                    i64::from(a as i32) * i64::from(b as i32)
                );
                assert_eq!(
                    multiply_unsigned_narrow(a >> 1, b >> 1),
                    u64::from(a >> 1) * u64::from(b >> 1)
                );
            }
            if a != 0 {
                assert_eq!(
                    normalize_narrow(a),
                    (a << a.leading_zeros(), a.leading_zeros() as i32)
                );
            }
        }
    }

    #[test]
    fn the_reciprocal_keeps_its_bound() {
        let table_edges = (256..512_u32).flat_map(|top| [top << 23, (top << 23) | 0x7f_ffff]);
        for divisor in ((1 << 31)..=u32::MAX).step_by(499).chain(table_edges) {
            let exact = (1_u64 << 63) / u64::from(divisor);
            let got = u64::from(reciprocal(divisor));
            assert!(
                got <= exact && exact - got <= 8,
                "{divisor:#x}: {got} for {exact}"
            );
        }
    }
}
