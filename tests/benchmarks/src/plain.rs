//! The number types that people write this physics in by hand.

use core::ops::{Add, Div, Mul, Neg, Sub};

use fixed::Saturating;
use fixed::types::I16F16;

pub(crate) type Agb = agb_fixnum::Num<i32, 16>;

pub(crate) trait Plain:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Neg<Output = Self>
{
    const NAME: &'static str;
    fn of(value: f64) -> Self;
    fn value(self) -> f64;
    fn half(self) -> Self;
}

/// A type whose usual libraries have an exponential.
pub(crate) trait Exp: Plain + Div<Output = Self> {
    fn exp(self) -> Self;
}

fn q16(value: f64) -> i32 {
    libm::round(value * 65536.0) as i32
}

impl Plain for I16F16 {
    const NAME: &'static str = "`fixed`";

    fn of(value: f64) -> Self {
        Self::from_bits(q16(value))
    }

    fn value(self) -> f64 {
        self.to_num()
    }

    fn half(self) -> Self {
        self >> 1
    }
}

impl Exp for I16F16 {
    fn exp(self) -> Self {
        cordic::exp(self)
    }
}

impl Plain for Saturating<I16F16> {
    const NAME: &'static str = "`fixed`, saturating";

    fn of(value: f64) -> Self {
        Self(Plain::of(value))
    }

    fn value(self) -> f64 {
        self.0.value()
    }

    fn half(self) -> Self {
        Self(self.0.half())
    }
}

impl Exp for Saturating<I16F16> {
    fn exp(self) -> Self {
        Self(self.0.exp())
    }
}

impl Plain for Agb {
    const NAME: &'static str = "`agb_fixnum`";

    fn of(value: f64) -> Self {
        Self::from_raw(q16(value))
    }

    fn value(self) -> f64 {
        f64::from(self.to_raw()) / 65536.0
    }

    fn half(self) -> Self {
        Self::from_raw(self.to_raw() >> 1)
    }
}

impl Plain for f32 {
    const NAME: &'static str = "`f32`";

    fn of(value: f64) -> Self {
        value as Self
    }

    fn value(self) -> f64 {
        f64::from(self)
    }

    fn half(self) -> Self {
        self * 0.5
    }
}

impl Exp for f32 {
    fn exp(self) -> Self {
        libm::expf(self)
    }
}
