//! The matrix kernel in fixed point, on raw bits.
//!
//! Products are exact, so they are symmetric about zero with no further care.

use crate::number::kernels::bits::{NARROW, join, multiply};
use crate::number::kernels::{Format, Increment, MatrixKernel, RawAccumulator, Scale};
use crate::number::{Accumulator, Signed};

/// A coefficient is at most 2²⁹, and a gap or a rate is below 2³⁰. With those sizes
/// the middle products of [`dot_narrow`] sum to less than 2³¹.
const COEFFICIENT_BITS: i32 = 29;
const ERROR_BITS: i32 = 30;
const FINE_BITS: i32 = RawAccumulator::FINE_BITS;
/// The difference of two values can take 32 bits, which is this many too many.
const EXCESS_BITS: i32 = 32 - ERROR_BITS;

/// Two coefficients on one [`Scale`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Row {
    a: Factor,
    b: Factor,
    shift: i32,
}

/// A gap and a rate, each in counts of 2^shift ulps.
#[derive(Clone, Copy)]
pub(crate) struct Deviation {
    gap: i32,
    rate: i32,
    shift: i32,
}

impl<F: Format> MatrixKernel for F {
    type MatrixRow = Row;
    type Deviation = Deviation;

    #[inline(always)]
    fn matrix_row(a: Signed, b: Signed) -> Option<Row> {
        let scale = Scale::fitting(a.size.exponent.max(b.size.exponent), COEFFICIENT_BITS)?;
        Some(Row {
            a: Factor::new(a.sign(scale.rounded(a.size))),
            b: Factor::new(b.sign(scale.rounded(b.size))),
            shift: scale.shift,
        })
    }

    #[inline(always)]
    fn deviation(
        position: Accumulator<Self>,
        goal: Self,
        velocity: Accumulator<Self>,
        goal_velocity: Self,
    ) -> Option<Deviation> {
        let (position, velocity) = (RawAccumulator::of(position), RawAccumulator::of(velocity));
        let (goal, goal_velocity) = (goal.bits(), goal_velocity.bits());
        if let (Some(gap), Some(rate)) = (
            position.value.checked_sub(goal),
            velocity.value.checked_sub(goal_velocity),
        ) {
            let size = gap.unsigned_abs() | rate.unsigned_abs();
            if size >> (ERROR_BITS - FINE_BITS) == 0 {
                // Near rest the remainders count, or a slow spring would circle its goal for ever.
                return (size != 0).then(|| Deviation {
                    gap: (gap << FINE_BITS) + position.fine_rest(),
                    rate: (rate << FINE_BITS) + velocity.fine_rest(),
                    shift: -FINE_BITS,
                });
            }
            if size >> ERROR_BITS == 0 {
                return Some(Deviation {
                    gap,
                    rate,
                    shift: 0,
                });
            }
        }
        Some(Deviation {
            gap: huge_gap(position.value, goal),
            rate: huge_gap(velocity.value, goal_velocity),
            shift: EXCESS_BITS,
        })
    }

    #[inline(always)]
    fn row_times(row: &Row, error: Deviation) -> Increment {
        let Deviation { gap, rate, shift } = error;
        let amount = if NARROW {
            dot_narrow(row.a, gap, row.b, rate)
        } else {
            multiply(row.a.low, gap) + multiply(row.b.low, rate)
        };
        Increment {
            amount,
            shift: row.shift + shift,
        }
    }
}

/// `value − goal` without its lowest bits, rounded toward zero.
#[cold]
fn huge_gap(value: i32, goal: i32) -> i32 {
    let size = (value.abs_diff(goal) >> EXCESS_BITS) as i32;
    if value < goal { -size } else { size }
}

/// `high · 2¹⁶ + low` on a narrow CPU, split ahead of time; elsewhere just `low`.
#[derive(Clone, Copy, Debug)]
struct Factor {
    high: i32,
    low: i32,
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
    const fn new(value: i32) -> Self {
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
