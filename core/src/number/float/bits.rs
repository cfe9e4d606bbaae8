//! Reads and builds `f32` bit patterns.

use crate::number::integer::bits::{NARROW, normalize, shift_down};
use crate::number::{Magnitude, Signed};

pub(crate) const SIGN: u32 = 1 << 31;
pub(crate) const INFINITY: u32 = 0xff << 23;

pub(crate) const fn power_of_two(power: i32) -> f32 {
    f32::from_bits(((127 + power) as u32) << 23)
}

/// Orders like the magnitude, with NaN above infinity.
#[inline(always)]
pub(crate) const fn size(value: f32) -> u32 {
    value.to_bits() & !SIGN
}

/// Rounds to the nearest `f32`, ties to even. `inexact` says that bits were lost below the mantissa.
#[inline(always)]
pub(crate) fn pack(parts: Signed, inexact: bool) -> Option<f32> {
    let Magnitude { mantissa, exponent } = parts.size;
    if NARROW || inexact || mantissa == 0 || !(-126..=95).contains(&exponent) {
        return pack_by_hand(parts, inexact);
    }
    // The conversion rounds the same way, and is one instruction with an FPU.
    let bits = (mantissa as f32)
        .to_bits()
        .wrapping_add_signed(exponent << 23);
    Some(f32::from_bits(bits | u32::from(parts.negative) << 31))
}

fn pack_by_hand(parts: Signed, inexact: bool) -> Option<f32> {
    if parts.size.mantissa == 0 {
        return Some(0.0);
    }
    let (top, shift) = normalize(parts.size.mantissa);
    let biased = parts.size.exponent - shift + 158;
    if biased >= 255 {
        return None;
    }
    let (biased, dropped) = if biased >= 1 {
        (biased, 8)
    } else {
        (1, 9 - biased)
    };
    let doubled = shift_down(top, dropped - 1);
    let beyond_half = inexact || doubled.wrapping_shl(dropped as u32 - 1) != top;
    let round_up = doubled & 1 != 0 && (beyond_half || doubled & 2 != 0);
    let bits = ((biased as u32 - 1) << 23) + (doubled >> 1) + u32::from(round_up);
    let sign = if parts.negative && bits != 0 { SIGN } else { 0 };
    (bits < INFINITY).then(|| f32::from_bits(bits | sign))
}
