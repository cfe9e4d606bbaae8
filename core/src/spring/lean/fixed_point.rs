//! The lean spring in fixed point.
//!
//! It works on the sizes of gaps, so that both directions round alike, and with 16-bit shares,
//! so that a product is two of Cortex-M0's multiplications.

use crate::hash::{State, Visitor};
use crate::number::Real;
use crate::number::kernels::{Format, LeanKernel};

/// A share of 1, before the shift.
const WHOLE: u32 = 1 << 16;
/// 1 − 2⁻¹⁶.
const ALMOST_ONE: Real = Real::from_wide(WHOLE as i64 - 1, -16);

/// Each share is kept as its complement, `WHOLE` less itself. Products then round up, and never stall.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shares {
    /// k, times 2^shift. Each damper has its own, as two roundings average to a finer one.
    lead: u32,
    position: u32,
    blend: u32,
    /// In the top four bits, so that the compiler sees that it is at most 15.
    shift: u8,
    /// The bits that the shift drops.
    dropped: u16,
}

/// The two dampers of one axis.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Cascade {
    lead: Stage,
    position: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Stage {
    /// The number's bits.
    value: i32,
    /// The last move before its shift. The bits that were dropped go into the next.
    carry: u32,
}

/// A share of `size`, rounded up.
#[inline(always)]
fn part(size: u32, complement: u32) -> u32 {
    size - (size >> 16) * complement - (((size & 0xffff) * complement) >> 16)
}

impl Shares {
    /// k of a gap, which is never more than the gap.
    #[inline(always)]
    fn closed(&self, gap: u32, complement: u32, carry: &mut u32) -> u32 {
        *carry = part(gap, complement) + (*carry & u32::from(self.dropped));
        *carry >> (self.shift >> 4)
    }
}

impl<F: Format> LeanKernel for F {
    type Shares = Shares;
    type Cascade = Cascade;

    fn shares(k: Real, blend: Real) -> Shares {
        // The largest shift that leaves k below 1, so that adding a carry cannot overflow.
        let shift = (1..16).rfind(|&shift| k.shifted(shift) < ALMOST_ONE);
        let shift = shift.unwrap_or(0);
        let halves = |share: Real| (share.to_wide(-17).unwrap_or(0) as u32).min(2 * WHOLE);
        let k = halves(k.shifted(shift));
        Shares {
            lead: WHOLE - k / 2,
            position: WHOLE - k.div_ceil(2),
            blend: WHOLE - halves(blend).div_ceil(2),
            shift: (shift as u8) << 4,
            dropped: (1 << shift) - 1,
        }
    }

    fn cascade_at(position: Self) -> Cascade {
        let stage = Stage {
            value: position.bits().max(-i32::MAX),
            carry: 0,
        };
        Cascade {
            lead: stage,
            position: stage,
        }
    }

    /// A goal of `i32::MIN` is brought within range here, where it costs the step nothing.
    #[inline(always)]
    fn cascade_position(axis: &Cascade) -> Self {
        Self::with_bits(axis.position.value.max(-i32::MAX))
    }

    fn cascade_lead(axis: &Cascade) -> Self {
        Self::with_bits(axis.lead.value.max(-i32::MAX))
    }

    /// A move can be more than `i32::MAX`. It ends in range, so wrapping sums are exact.
    #[inline(always)]
    fn follow(shares: &Shares, Cascade { lead, position }: &mut Cascade, goal: Self) {
        let (goal, mut aim) = (goal.bits(), lead.value);
        if goal > aim {
            let step = shares.closed(goal.abs_diff(aim), shares.lead, &mut lead.carry);
            lead.value = aim.wrapping_add_unsigned(step);
            aim = aim.wrapping_add_unsigned(part(step, shares.blend));
        } else if goal < aim {
            let step = shares.closed(goal.abs_diff(aim), shares.lead, &mut lead.carry);
            lead.value = aim.wrapping_sub_unsigned(step);
            aim = aim.wrapping_sub_unsigned(part(step, shares.blend));
        } else {
            lead.carry = 0;
        }

        let Stage { value, carry } = position;
        if aim > *value {
            let step = shares.closed(aim.abs_diff(*value), shares.position, carry);
            *value = value.wrapping_add_unsigned(step);
        } else if aim < *value {
            let step = shares.closed(aim.abs_diff(*value), shares.position, carry);
            *value = value.wrapping_sub_unsigned(step);
        } else {
            *carry = 0;
        }
    }
}

impl State for Cascade {
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.field("lead", &self.lead);
        visitor.field("position", &self.position);
    }
}

impl State for Stage {
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.field("bits", &self.value);
        visitor.field("carry", &self.carry);
    }
}
