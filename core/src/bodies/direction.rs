//! Cheap directions and lengths.

use crate::number::ratio::{Ratio, half_of, rank};
use crate::planar::Planar;
use crate::{Number, Vec2};

/// A vector of length 1, or zero.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Direction<N>(Ratio<N>, Ratio<N>);

impl<N: Number> Direction<N> {
    pub(super) const NONE: Self = Self(Ratio::ZERO, Ratio::ZERO);

    pub(super) fn new(unit: Planar<N>) -> Self {
        Self(Ratio::new(unit.x), Ratio::new(unit.y))
    }

    /// Of a vector whose `length` is known, and above zero.
    pub(super) fn of(vector: Vec2<N>, length: N) -> Self {
        let over_length = Ratio::divider(length);
        Self(over_length(vector.x), over_length(vector.y))
    }

    pub(super) fn reversed(self) -> Self {
        Self(self.0.negated(), self.1.negated())
    }

    /// The part of `vector` that lies this way.
    #[inline]
    pub(super) fn dot(self, vector: Vec2<N>) -> N {
        self.0.of(vector.x).plus(self.1.of(vector.y))
    }

    #[inline]
    pub(super) fn times(self, length: N) -> Vec2<N> {
        Vec2::new(self.0.of(length), self.1.of(length))
    }
}

/// Never below the length, and at most 12% above it.
pub(super) fn length_bound<N: Number>(vector: Vec2<N>) -> N {
    let (x, y) = (vector.x.magnitude(), vector.y.magnitude());
    let (long, short) = if rank(x) < rank(y) { (y, x) } else { (x, y) };
    long.plus(half_of(short))
}

#[inline(never)]
pub(super) fn scaled<N: Number>(vector: Vec2<N>, ratio: Ratio<N>) -> Vec2<N> {
    Vec2::new(ratio.of(vector.x), ratio.of(vector.y))
}
