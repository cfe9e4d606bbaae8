//! The four ways in which a solid can be pushed.

use crate::collision::Body;
use crate::collision::span::Span;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::actors) enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub(in crate::actors) const fn along_x(dx: i32) -> Self {
        if dx < 0 { Self::Left } else { Self::Right }
    }

    /// 0 for left and up, and 1 for right and down.
    pub(in crate::actors) const fn index(self) -> usize {
        self as usize & 1
    }

    pub(super) const fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// A move's length this way, which is negative if it goes the other way.
    pub(super) const fn part(self, distance: i32) -> i32 {
        if self.index() == 0 {
            distance.saturating_neg()
        } else {
            distance
        }
    }

    /// How far one box can go this way before it meets another, if that is in its way.
    #[inline]
    pub(in crate::actors) fn gap<N>(self, from: &Body<N>, to: &Body<N>) -> Option<i32> {
        let split = |body: &Body<N>| -> (Span, Span) {
            if self.is_vertical() {
                (body.y, body.x)
            } else {
                (body.x, body.y)
            }
        };
        let ((from, from_across), (to, to_across)) = (split(from), split(to));
        let (near, far) = if self.index() == 0 {
            (to.high, from.low)
        } else {
            (from.high, to.low)
        };
        (near <= far && from_across.overlaps(to_across)).then(|| far.saturating_sub(near))
    }
}
