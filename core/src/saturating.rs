//! Arithmetic for game code that is generic over the number type.
//!
//! Each function takes any [`Quantity`]. Results saturate at
//! ±[`MAX`](crate::Number::MAX), in debug and release alike, and are symmetric about zero.
//! A result that would be NaN is zero.
//!
//! They are functions, so that they cannot clash with a method of any trait of yours.
//!
//! ```
//! use springtail::saturating::{add, mul, sub};
//! use springtail::{I16F16, Number};
//!
//! fn lerp<N: Number>(from: N, to: N, share: N) -> N {
//!     add(from, mul(sub(to, from), share))
//! }
//!
//! assert_eq!(lerp(10.0_f32, 20.0, 0.25), 12.5);
//! assert_eq!(add(I16F16::MAX, I16F16::ONE), I16F16::MAX);
//! ```

use crate::Quantity;
use crate::number::Arithmetic;

/// `a + b`. It is exact in fixed point, and correctly rounded in `f32`.
#[inline]
#[must_use]
pub fn add<Q: Quantity>(a: Q, b: Q) -> Q {
    a.combine(b, Arithmetic::plus)
}

/// `a − b`. It is exact in fixed point, and correctly rounded in `f32`.
#[inline]
#[must_use]
pub fn sub<Q: Quantity>(a: Q, b: Q) -> Q {
    a.combine(b, Arithmetic::minus)
}

/// `−value`.
#[inline]
#[must_use]
pub fn neg<Q: Quantity>(value: Q) -> Q {
    value.map(Arithmetic::negated)
}

/// `value · factor`, within half an ulp.
///
/// To multiply by a time step, use a [`Stepper`](crate::stepper::Stepper), which loses nothing.
#[inline]
#[must_use]
pub fn mul<Q: Quantity>(value: Q, factor: Q::Number) -> Q {
    value.map(|part| part.times(factor))
}
