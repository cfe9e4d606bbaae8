//! Vectors of wide scalars, for formulas whose middles no number type holds.
//!
//! Beside the scalar arithmetic a call costs little, so these stay out of line to save flash.

use core::ops::{Add, Div, Mul, Sub};

use crate::number::{Accumulator, Real, Scalar};
use crate::{Number, NumberKind, Vec2};

/// A vector in [`Arithmetic::Real`](crate::number::Arithmetic::Real).
#[derive(Clone, Copy)]
pub(crate) struct Planar<N: Number> {
    pub(crate) x: N::Real,
    pub(crate) y: N::Real,
}

impl<N: Number> Planar<N> {
    pub(crate) fn new(x: N::Real, y: N::Real) -> Self {
        Self { x, y }
    }

    #[inline(never)]
    pub(crate) fn of(vector: Vec2<N>) -> Self {
        Self::new(vector.x.real(), vector.y.real())
    }

    /// With the remainders.
    #[inline(never)]
    pub(crate) fn of_accumulators([x, y]: [Accumulator<N>; 2]) -> Self {
        Self::new(x.real(), y.real())
    }

    /// The nearest vector, saturating.
    #[inline(never)]
    pub(crate) fn rounded(self) -> Vec2<N> {
        Vec2::new(N::from_real(self.x), N::from_real(self.y))
    }

    #[inline(never)]
    pub(crate) fn add_to(self, [x, y]: [&mut Accumulator<N>; 2]) {
        x.add_real(self.x);
        y.add_real(self.y);
    }

    pub(crate) fn length(self) -> N::Real {
        self.x.hypot(self.y)
    }

    /// A quick test, which is false if the two are close.
    pub(crate) fn is_surely_shorter_than(self, length: N::Real) -> bool {
        let (x, y) = (self.x.exact(), self.y.exact());
        length.exact().surely_exceeds_hypot(x, y)
    }

    /// Its length and its direction, which is zero for the zero vector.
    #[inline(never)]
    pub(crate) fn split(self) -> (N::Real, Self) {
        let length = self.length();
        if N::KIND == NumberKind::F32 {
            // A length that is subnormal or has saturated is too coarse to divide by.
            let power = match N::from_real(length).to_raw() {
                1..0x0080_0000 => 64,
                0x7f7f_ffff => -1,
                _ => return (length, self / length),
            };
            let scaled = self * N::Real::from_exact(Real::ONE.shifted(power));
            return (length, scaled / scaled.length());
        }
        (length, self / length)
    }

    #[inline(never)]
    pub(crate) fn dot(self, other: Self) -> N::Real {
        self.x * other.x + self.y * other.y
    }
}

impl<N: Number> Add for Planar<N> {
    type Output = Self;

    #[inline(never)]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl<N: Number> Sub for Planar<N> {
    type Output = Self;

    #[inline(never)]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl<N: Number> Mul<N::Real> for Planar<N> {
    type Output = Self;

    #[inline(never)]
    fn mul(self, factor: N::Real) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl<N: Number> Div<N::Real> for Planar<N> {
    type Output = Self;

    #[inline(never)]
    fn div(self, divisor: N::Real) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}
