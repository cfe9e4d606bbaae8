//! Vectors of `f64`, for the models.

use std::ops::{Add, Mul, Sub};

use springtail::{Number, Vec2};

use crate::support::{self, Random};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point(pub f64, pub f64);

impl Point {
    pub fn of<N: Number>(vector: Vec2<N>) -> Self {
        Self(vector.x.as_f64(), vector.y.as_f64())
    }

    pub fn nearest<N: Number>(self) -> Vec2<N> {
        vector(self.0, self.1)
    }

    pub fn length(self) -> f64 {
        self.0.hypot(self.1)
    }

    pub fn dot(self, other: Self) -> f64 {
        self.0 * other.0 + self.1 * other.1
    }

    pub fn unit(self) -> Self {
        match self.length() {
            0.0 => self,
            length => self * (1.0 / length),
        }
    }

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

pub fn vector<N: Number>(x: f64, y: f64) -> Vec2<N> {
    Vec2::new(N::nearest(x), N::nearest(y))
}

/// Its mirror image, left for right.
pub fn flipped<N: Number>(original: Vec2<N>) -> Vec2<N> {
    Vec2::new((-original).x, original.y)
}

pub fn any_vector<N: Number>(random: &mut Random, most: f64) -> Vec2<N> {
    Vec2::new(random.value(most), random.value(most))
}

pub fn hostile_vector<N: Number>(random: &mut Random) -> Vec2<N> {
    Vec2::new(random.hostile(), random.hostile())
}

/// False for NaN too.
pub fn is_in_range<N: Number>(vector: Vec2<N>) -> bool {
    support::is_in_range(vector.x) && support::is_in_range(vector.y)
}

/// Checks each axis.
#[track_caller]
pub fn assert_near<N: Number>(got: Vec2<N>, expected: Point, bound: f64) {
    let error = Point::of(got) - expected;
    assert!(
        error.0.abs() <= bound && error.1.abs() <= bound,
        "{got:?} is not within {bound:e} of {expected:?}"
    );
}
