//! Vectors to test with.

use springtail::{Number, Vec2};
use test_kit::Random;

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
    test_kit::is_in_range(vector.x) && test_kit::is_in_range(vector.y)
}
