//! Vectors for the `f64` models.

use std::ops::{Add, Mul, Sub};

use springtail::{Number, Vec2};

/// A vector of `f64`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point(pub f64, pub f64);

impl Point {
    /// The same vector, exactly.
    pub fn of<N: Number>(vector: Vec2<N>) -> Self {
        Self(vector.x.as_f64(), vector.y.as_f64())
    }

    /// The nearest vector of the type.
    pub fn nearest<N: Number>(self) -> Vec2<N> {
        Vec2::new(N::nearest(self.0), N::nearest(self.1))
    }

    /// The Euclidean length.
    pub fn length(self) -> f64 {
        self.0.hypot(self.1)
    }

    /// The dot product.
    pub fn dot(self, other: Self) -> f64 {
        self.0 * other.0 + self.1 * other.1
    }

    /// The same direction at length 1, or zero.
    pub fn unit(self) -> Self {
        match self.length() {
            0.0 => self,
            length => self * (1.0 / length),
        }
    }

    /// Shortened, if it is longer than `longest`.
    pub fn limit(self, longest: f64) -> Self {
        self.unit() * self.length().min(longest)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}
