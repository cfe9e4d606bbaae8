//! Fixed point's coefficients, on raw bits.
//!
//! Products are exact, so they are symmetric about zero with no further care.

use super::bits::{NARROW, join, multiply, shift_down};
use super::raw_accumulator::{Increment, RawAccumulator};
use super::{Magnitude, Signed};
use crate::Time;

/// `mantissa · 2^(shift − 32)`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gain {
    mantissa: i32,
    shift: i32,
}

/// Two coefficients on one scale, each at most 2²⁹ · 2^(shift − 32).
#[derive(Clone, Copy, Debug)]
pub(crate) struct GainPair {
    a: Factor,
    b: Factor,
    shift: i32,
}

/// `high · 2¹⁶ + low` on a narrow CPU, split ahead of time; elsewhere just `low`.
#[derive(Clone, Copy, Debug)]
struct Factor {
    high: i32,
    low: i32,
}

/// A gap and a rate, each below 2³⁰ · 2^shift steps.
#[derive(Clone, Copy)]
pub(crate) struct Deviation {
    gap: i32,
    rate: i32,
    shift: i32,
}

/// Shifts this small are folded into the mantissa: 24 bits remain, and the step skips a shift.
const FOLDED_SHIFT: i32 = 4;

/// Where a coefficient's shift settles, given the one that would fill its mantissa.
#[inline(always)]
fn settled_shift(full: i32) -> Option<i32> {
    if (-FOLDED_SHIFT..=32).contains(&full) {
        Some(full & !(full >> 31))
    } else {
        (full < 0).then_some(full.max(-32))
    }
}

impl Gain {
    #[inline(always)]
    pub(super) fn new(coefficient: Signed) -> Option<Self> {
        let shift = settled_shift(coefficient.size.exponent + 33)?;
        let magnitude = shift_down(
            coefficient.size.mantissa,
            shift - 32 - coefficient.size.exponent,
        );
        Some(Self {
            mantissa: coefficient.sign(magnitude),
            shift,
        })
    }

    /// Exact below half a second, and to 31 bits above.
    #[inline(always)]
    pub(super) fn from_time(time: Time) -> Self {
        let bits = time.to_bits() as u64;
        if bits >> 31 == 0 {
            Self {
                mantissa: bits as i32,
                shift: 0,
            }
        } else {
            Self::from_long_time(bits)
        }
    }

    #[cold]
    fn from_long_time(bits: u64) -> Self {
        let shift = 33 - (bits | 1 << 31).leading_zeros() as i32;
        Self {
            mantissa: (bits >> shift) as i32,
            shift,
        }
    }

    #[inline(always)]
    pub(super) fn times(self, value: i32) -> Increment {
        Increment {
            amount: multiply(value, self.mantissa),
            shift: self.shift,
        }
    }

    #[inline(always)]
    pub(super) fn times_total(self, total: RawAccumulator) -> Increment {
        let fine = total.fine_rest() * (self.mantissa >> 16);
        Increment {
            amount: multiply(total.value, self.mantissa) + i64::from(fine),
            shift: self.shift,
        }
    }
}

impl Factor {
    /// `low` is never −2¹⁵, so that two low products cannot overflow together.
    #[inline(always)]
    const fn split(value: i32) -> Self {
        let low = -(-value as i16 as i32);
        Self {
            high: (value - low) >> 16,
            low,
        }
    }

    #[inline(always)]
    fn new(coefficient: Signed, shift: i32) -> Self {
        let Magnitude { mantissa, exponent } = coefficient.size;
        let magnitude = (shift_down(mantissa, shift - 33 - exponent) + 1) >> 1;
        let value = coefficient.sign(magnitude);
        if NARROW {
            Self::split(value)
        } else {
            Self {
                high: 0,
                low: value,
            }
        }
    }
}

/// `a·x + b·y` from 16-bit products, for x and y within ±2³⁰.
#[inline(always)]
const fn dot_narrow(a: Factor, x: i32, b: Factor, y: i32) -> i64 {
    let (x_low, y_low) = (x as i16 as i32, y as i16 as i32);
    let (x_high, y_high) = ((x - x_low) >> 16, (y - y_low) >> 16);
    let low = a.low * x_low + b.low * y_low;
    let middle = a.high * x_low + a.low * x_high + b.high * y_low + b.low * y_high;
    let high = a.high * x_high + b.high * y_high;
    join(
        high + ((middle + (low >> 16)) >> 16),
        (middle << 16).wrapping_add(low) as u32,
    )
}

impl GainPair {
    #[inline(always)]
    pub(super) fn new(a: Signed, b: Signed) -> Option<Self> {
        let shift = settled_shift(a.size.exponent.max(b.size.exponent) + 35)?;
        Some(Self {
            a: Factor::new(a, shift),
            b: Factor::new(b, shift),
            shift,
        })
    }

    #[inline(always)]
    pub(super) fn times(&self, deviation: Deviation) -> Increment {
        let Deviation { gap, rate, shift } = deviation;
        let amount = if NARROW {
            dot_narrow(self.a, gap, self.b, rate)
        } else {
            multiply(self.a.low, gap) + multiply(self.b.low, rate)
        };
        Increment {
            amount,
            shift: self.shift + shift,
        }
    }
}

impl Deviation {
    #[inline(always)]
    pub(super) fn new(
        position: RawAccumulator,
        goal: i32,
        velocity: RawAccumulator,
        goal_velocity: i32,
    ) -> Option<Self> {
        if let (Some(gap), Some(rate)) = (
            position.value.checked_sub(goal),
            velocity.value.checked_sub(goal_velocity),
        ) {
            let size = gap.unsigned_abs() | rate.unsigned_abs();
            if size >> 14 == 0 {
                // Near rest the remainders count, or a slow spring would circle its goal for ever.
                return (size != 0).then(|| Self {
                    gap: (gap << 16) + position.fine_rest(),
                    rate: (rate << 16) + velocity.fine_rest(),
                    shift: -16,
                });
            }
            if size >> 30 == 0 {
                return Some(Self {
                    gap,
                    rate,
                    shift: 0,
                });
            }
        }
        Some(Self {
            gap: quarter_gap(position.value, goal),
            rate: quarter_gap(velocity.value, goal_velocity),
            shift: 2,
        })
    }
}

#[cold]
fn quarter_gap(value: i32, goal: i32) -> i32 {
    let quarter = (value.abs_diff(goal) >> 2) as i32;
    if value < goal { -quarter } else { quarter }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_narrow_dot_product_is_exact() {
        let lows = [0, 1, 0x7fff, 0x8000, 0x8001, 0xffff, 0x3a5c];
        let within = move |limit: i32| {
            [0, 0x1234_0000, limit - 0x1_0000]
                .into_iter()
                .flat_map(move |high| lows.map(|low| high + low))
                .flat_map(|n| [n, -n])
        };
        for a in within(1 << 29).chain([1 << 29]) {
            for b in within(1 << 29).chain([-(1 << 29)]) {
                for x in within(1 << 30) {
                    for y in within(1 << 30) {
                        let exact = i64::from(a) * i64::from(x) + i64::from(b) * i64::from(y);
                        assert_eq!(dot_narrow(Factor::split(a), x, Factor::split(b), y), exact);
                    }
                }
            }
        }
    }
}
