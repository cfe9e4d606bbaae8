//! Fixed point's coefficients, increments and running totals, on raw bits.
//!
//! A *step* is the type's smallest difference. Products are exact, so they are
//! symmetric about zero with no further care.

use super::bits::{NARROW, join, multiply, shift_down};
use super::{Real, Rough, Signed};
use crate::Time;

/// `amount · 2^shift` in 2⁻³² of a step. `amount` is below 2⁶² in magnitude.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Increment {
    amount: i64,
    shift: i32,
}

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

/// A value and its remainder.
///
/// `rest` is the remainder plus half a step, in 2⁻³² of a step. So the two are
/// one 64-bit number whose top word is the nearest value, and adding is cheap.
/// `rest` is never zero: that is a tie, which has no mirror image.
#[derive(Clone, Copy)]
pub(super) struct Total {
    pub(super) value: i32,
    pub(super) rest: u32,
}

pub(super) const NO_REST: u32 = 1 << 31;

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

/// Whether it is within ±2³⁰, so that adding an increment to reach it cannot have overflowed.
#[inline(always)]
const fn is_moderate(value: i32) -> bool {
    value ^ (value << 1) >= 0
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
    pub(super) fn times_total(self, total: Total) -> Increment {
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
        let Rough { mantissa, exponent } = coefficient.size;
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
        position: Total,
        goal: i32,
        velocity: Total,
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

impl Increment {
    /// From a count of steps.
    pub(super) fn from_steps(steps: Real) -> Self {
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

impl Total {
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
    const fn fine_rest(self) -> i32 {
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
