//! Cheap products and comparisons, for the inner loop of the round bodies' solver.

use core::marker::PhantomData;

use super::integer::bits::{multiply, multiply_high, normalize, reciprocal};
use super::{Real, Scalar};
use crate::{Number, NumberKind};

/// A factor from −1 to 1: an `f32`, or for fixed point a count of 2⁻¹⁵.
///
/// `I24F8` is too coarse for a direction, and with 15 bits a product needs no long multiply.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ratio<N>(u32, PhantomData<N>);

const BITS: u32 = 15;

const fn is_float<N: Number>() -> bool {
    matches!(N::KIND, NumberKind::F32)
}

impl<N: Number> Ratio<N> {
    pub(crate) const ZERO: Self = Self(0, PhantomData);
    pub(crate) const HALF: Self = Self::power_of_half(1);

    pub(crate) const fn power_of_half(power: u32) -> Self {
        let raw = if is_float::<N>() {
            (127 - power) << 23
        } else {
            1 << (BITS - power)
        };
        Self(raw, PhantomData)
    }

    pub(crate) fn new(factor: N::Real) -> Self {
        let raw = if is_float::<N>() {
            N::from_real(factor).to_raw()
        } else {
            factor.exact().to_wide(-(BITS as i32)).unwrap_or(0) as u32
        };
        Self(raw, PhantomData)
    }

    /// `part / whole`, for a `whole` that is above zero and no smaller than `part` in magnitude.
    #[inline(never)]
    pub(crate) fn quotient(part: N, whole: N) -> Self {
        Self::divider(whole)(part)
    }

    /// Gives the [`quotient`](Self::quotient) of any part, with the work on `whole` done once.
    #[inline(always)]
    pub(crate) fn divider(whole: N) -> impl Fn(N) -> Self {
        let (top, shift) = normalize(whole.to_raw());
        let inverse = if is_float::<N>() { 0 } else { reciprocal(top) };
        move |part| {
            if is_float::<N>() {
                return Self::new(part.real() / whole.real());
            }
            let part = part.to_raw() as i32;
            // This has 31 fraction bits.
            let fine = multiply_high(part.unsigned_abs().wrapping_shl(shift as u32), inverse);
            let size = (((fine >> (30 - BITS)) + 1) >> 1).min(1 << BITS) as i32;
            Self(if part < 0 { -size } else { size } as u32, PhantomData)
        }
    }

    pub(crate) fn negated(self) -> Self {
        Self(N::from_raw(self.0).negated().to_raw(), PhantomData)
    }

    /// The product, rounded symmetrically about zero.
    #[inline]
    pub(crate) fn of(self, value: N) -> N {
        if is_float::<N>() {
            return N::from_raw(self.0).times(value);
        }
        let (factor, value) = (self.0 as i32, value.to_raw() as i32);
        // The high part is exact, so only the low one rounds. Ties go away from zero.
        let half = (1 << (BITS - 1)) + ((factor ^ value) >> 31);
        let low = ((value & 0xffff) * factor + half) >> BITS;
        let high = (value >> 16).wrapping_mul(factor) << (16 - BITS);
        N::from_raw(high.wrapping_add(low) as u32)
    }
}

/// What [`Ratio::HALF`] makes of a `size` that is not negative, with no product in fixed point.
#[inline(always)]
pub(crate) fn half_of<N: Number>(size: N) -> N {
    if is_float::<N>() {
        return Ratio::HALF.of(size);
    }
    N::from_raw(size.to_raw() - (size.to_raw() >> 1))
}

/// The sum of the products, which cannot overflow. Fixed point counts it in ulps squared.
#[inline(never)]
pub(crate) fn sum_of_products<N: Number>(factors: &[(N, N)]) -> N::Real {
    if is_float::<N>() {
        return factors
            .iter()
            .fold(N::Real::ZERO, |sum, (a, b)| sum + a.real() * b.real());
    }
    let products = factors
        .iter()
        .filter(|(a, _)| a.to_raw() != 0)
        .map(|(a, b)| multiply(a.to_raw() as i32, b.to_raw() as i32));
    N::Real::from_exact(Real::from_wide(products.fold(0, i64::saturating_add), 0))
}

/// An integer that orders as the value does, since comparing floats can be a library call.
#[inline]
pub(crate) fn rank<N: Number>(value: N) -> i32 {
    let raw = value.to_raw() as i32;
    if is_float::<N>() && raw < 0 {
        -(raw & i32::MAX)
    } else {
        raw
    }
}

#[inline]
pub(crate) fn lesser<N: Number>(a: N, b: N) -> N {
    if rank(b) < rank(a) { b } else { a }
}

#[inline]
pub(crate) fn greater<N: Number>(a: N, b: N) -> N {
    if rank(b) > rank(a) { b } else { a }
}
