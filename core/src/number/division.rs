//! Integer division that cannot panic, and is small on CPUs that cannot divide.

/// Rounded down, and 0 for a divisor of 0. It is kept out of the usual tick.
#[inline(never)]
pub(crate) fn quotient(dividend: u64, divisor: u64) -> u64 {
    if cfg!(target_pointer_width = "64") {
        dividend.checked_div(divisor).unwrap_or(0)
    } else {
        long_division(dividend, divisor)
    }
}

/// A tenth the size of the compiler's routines for CPUs that cannot divide.
fn long_division(mut rest: u64, mut divisor: u64) -> u64 {
    let mut places = u32::from(divisor != 0);
    while divisor <= rest >> 1 && places > 0 {
        divisor <<= 1;
        places += 1;
    }
    let mut quotient = 0;
    for _ in 0..places {
        quotient <<= 1;
        if rest >= divisor {
            rest -= divisor;
            quotient += 1;
        }
        divisor >>= 1;
    }
    quotient
}

/// What [`quotient`] leaves over: all of it for a divisor of 0.
pub(crate) fn remainder(dividend: u32, divisor: u32) -> u32 {
    dividend - quotient(dividend.into(), divisor.into()) as u32 * divisor
}

#[inline(never)]
pub(crate) fn nearest_quotient(dividend: u64, divisor: u64) -> u64 {
    quotient(dividend + divisor / 2, divisor)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_division_is_exact() {
        let values = [
            0,
            1,
            2,
            3,
            7,
            999_999,
            1_000_000,
            1 << 32,
            (1 << 63) + 5,
            u64::MAX,
        ];
        for dividend in values {
            for divisor in values {
                let expected = dividend.checked_div(divisor).unwrap_or(0);
                assert_eq!(long_division(dividend, divisor), expected);
            }
        }
    }
}
