//! `f32` as a scalar for general formulas.

use core::ops::{Add, Div, Mul, Neg, Sub};

use micromath::F32;

use crate::number::{Arithmetic, Real, Scalar};

/// An `f32` that is always finite.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Saturating(pub(super) f32);

macro_rules! saturating_operator {
    ($trait:ident, $method:ident) => {
        impl $trait for Saturating {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0).sanitized())
            }
        }
    };
}

saturating_operator!(Add, add);
saturating_operator!(Sub, sub);
saturating_operator!(Mul, mul);
saturating_operator!(Div, div);

impl Neg for Saturating {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Scalar for Saturating {
    const ZERO: Self = Self(0.0);
    const ONE: Self = Self(1.0);

    #[inline]
    fn from_exact(real: Real) -> Self {
        Self(f32::from_exact(real))
    }

    #[inline]
    fn exact(self) -> Real {
        self.0.exact()
    }

    fn sqrt(self) -> Self {
        if self.0 < f32::MIN_POSITIVE {
            // The guess below is poor for subnormals.
            return Self::from_exact(self.exact().sqrt());
        }
        // The guess is within 6%, and each Newton iteration doubles its good digits.
        let guess = F32(self.0).sqrt().0;
        Self((0..3).fold(guess, |root, _| 0.5 * (root + self.0 / root)))
    }

    #[inline]
    fn hypot(self, other: Self) -> Self {
        Self(f32::length(self.0, other.0))
    }
}
