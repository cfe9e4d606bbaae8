//! The box that balls stay in.

use crate::hash::{State, Visitor};
use crate::number::Scalar;
use crate::{Error, Number, Problem, Vec2};

/// Four walls along the axes. To leave a side open, put it at ±[`MAX`](Number::MAX).
///
/// A ball too large to fit between two of them is held half way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walls<N: Number> {
    min: Vec2<N>,
    max: Vec2<N>,
}

impl<N: Number> Walls<N> {
    /// The box from the corner `min` to the corner `max`.
    ///
    /// # Errors
    ///
    /// Unless `max` is beyond `min` on both axes.
    pub fn new(min: Vec2<N>, max: Vec2<N>) -> Result<Self, Error> {
        for (corner, name) in [(min, "min"), (max, "max")] {
            if corner.x.partial_cmp(&corner.y).is_none() {
                return Err(Error::new(name, Problem::NotFinite));
            }
        }
        let (min, max) = (min.sanitized(), max.sanitized());
        if min.x < max.x && min.y < max.y {
            Ok(Self { min, max })
        } else {
            Err(Error::new("max", Problem::Inconsistent))
        }
    }

    /// The corner with the least x and y.
    #[must_use]
    pub fn min(&self) -> Vec2<N> {
        self.min
    }

    /// The corner with the greatest x and y.
    #[must_use]
    pub fn max(&self) -> Vec2<N> {
        self.max
    }

    /// Where a ball's centre may be, for each axis.
    #[inline(always)]
    pub(super) fn room(&self, radius: N) -> [Interval<N>; 2] {
        [
            room_between(self.min.x, self.max.x, radius),
            room_between(self.min.y, self.max.y, radius),
        ]
    }
}

#[inline(always)]
fn room_between<N: Number>(min: N, max: N, radius: N) -> Interval<N> {
    let (least, most) = (min.plus(radius), max.minus(radius));
    if least <= most {
        return Interval { least, most };
    }
    let middle = middle(min, max);
    Interval {
        least: middle,
        most: middle,
    }
}

#[cold]
#[inline(never)]
fn middle<N: Number>(min: N, max: N) -> N {
    N::from_real((min.real() + max.real()) / (N::Real::ONE + N::Real::ONE))
}

/// The values from one to another, both included.
#[derive(Clone, Copy, Default)]
pub(super) struct Interval<N> {
    pub(super) least: N,
    pub(super) most: N,
}

impl<N: Number> Interval<N> {
    #[inline]
    pub(super) fn unlimited() -> Self {
        Self {
            least: N::MAX.negated(),
            most: N::MAX,
        }
    }

    #[inline]
    pub(super) fn nearest(self, value: N) -> N {
        value.held_between(self.least, self.most)
    }
}

impl<N: Number> State for Walls<N> {
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.field("min", &self.min);
        visitor.field("max", &self.max);
    }
}

#[cfg(feature = "defmt")]
impl<N: Number> defmt::Format for Walls<N> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{} to {}", self.min, self.max);
    }
}
