//! Vectors of wide scalars, for formulas whose middles no number type holds.

use core::ops::{Add, Div, Mul, Sub};

use crate::number::{Carried, Scalar};
use crate::{Number, Vec2};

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

    pub(crate) fn of(vector: Vec2<N>) -> Self {
        Self::new(vector.x.real(), vector.y.real())
    }

    /// With the remainders.
    pub(crate) fn of_carried([x, y]: [Carried<N>; 2]) -> Self {
        Self::new(x.real(), y.real())
    }

    /// The nearest vector, saturating.
    pub(crate) fn rounded(self) -> Vec2<N> {
        Vec2::new(N::from_real(self.x), N::from_real(self.y))
    }

    pub(crate) fn add_to(self, [x, y]: [&mut Carried<N>; 2]) {
        x.add_real(self.x);
        y.add_real(self.y);
    }

    pub(crate) fn length(self) -> N::Real {
        self.x.hypot(self.y)
    }

    /// Its length and its direction, which is zero for the zero vector.
    pub(crate) fn split(self) -> (N::Real, Self) {
        let length = self.length();
        (length, self / length)
    }

    pub(crate) fn dot(self, other: Self) -> N::Real {
        self.x * other.x + self.y * other.y
    }
}

impl<N: Number> Add for Planar<N> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl<N: Number> Sub for Planar<N> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl<N: Number> Mul<N::Real> for Planar<N> {
    type Output = Self;

    fn mul(self, factor: N::Real) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl<N: Number> Div<N::Real> for Planar<N> {
    type Output = Self;

    fn div(self, divisor: N::Real) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}
