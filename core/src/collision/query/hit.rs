//! Where a ray or a cast box first meets something.

use core::marker::PhantomData;

use super::clip::{Face, Path, Shape};
use crate::collision::Obstacle;
use crate::collision::slope::unit_normal;
use crate::collision::span::Span;
use crate::number::grid::Grid;
use crate::number::share::Share;
use crate::{Decimal, Number, Vec2};

/// The first thing that a ray or a cast box meets.
///
/// Its figures are worked out when they are asked for, so a line of sight does not pay for them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CastHit<N> {
    path: Path,
    pub(super) when: Share,
    face: Face,
    obstacle: Obstacle,
    /// The obstacle's extent along its face.
    extent: Span,
    number: PhantomData<N>,
}

impl<N: Number> CastHit<N> {
    #[inline]
    pub(super) fn new(
        path: &Path,
        when: Share,
        face: Face,
        obstacle: Obstacle,
        extent: Span,
    ) -> Self {
        Self {
            path: *path,
            when,
            face,
            obstacle,
            extent,
            number: PhantomData,
        }
    }

    /// Makes `first` this meeting, if it is the sooner.
    #[inline(never)]
    pub(super) fn offer(
        first: &mut Option<Self>,
        path: &Path,
        when: Share,
        face: Face,
        shape: &Shape,
    ) {
        // At a tie, so that a mirror agrees: inside, then slopes, then floors and ceilings, then walls.
        // Of two opposite slopes it is the one that faces the move.
        let is_leftward = path.end_x < path.x.low;
        let rank = |Face(x, y)| (x != 0 || y != 0, y == 0, x == 0, y, (x < 0) == is_leftward);
        if first
            .as_ref()
            .is_none_or(|first| (when, rank(face)) < (first.when, rank(first.face)))
        {
            let extent = if face.0 == 0 { shape.x } else { shape.y };
            *first = Some(Self::new(path, when, face, shape.obstacle, extent));
        }
    }

    /// What was met.
    #[must_use]
    pub const fn obstacle(&self) -> Obstacle {
        self.obstacle
    }

    /// The share of the way that was travelled, from 0 to 1. It is 0 for a start inside a solid.
    #[must_use]
    pub fn share(&self) -> N {
        N::from_decimal(Decimal::from_millionths(self.when.of(1_000_000).0.into()))
            .unwrap_or(N::ZERO)
    }

    /// The unit vector out of the surface that was met, or zero for a start inside a solid.
    #[must_use]
    pub fn normal(&self) -> Vec2<N> {
        let (x, y) = self.direction();
        unit_normal(x, y)
    }

    /// The normal's direction in whole numbers, such as (−1, −2) for a 2:1 slope.
    pub(crate) const fn direction(&self) -> (i32, i32) {
        (self.face.0 as i32, self.face.1 as i32)
    }

    /// The part of the move that is free, rounded so that a box moved by it overlaps nothing.
    #[must_use]
    pub fn motion(&self) -> Vec2<N> {
        let (dx, dy) = self.units();
        Vec2::new(Grid::pixels(dx), Grid::pixels(dy))
    }

    /// The same in grid units, saturating.
    #[inline(never)]
    pub(crate) fn units(&self) -> (i32, i32) {
        let (x, y) = self.place();
        (
            x.low.saturating_sub(self.path.x.low).max(-i32::MAX),
            y.low.saturating_sub(self.path.y.low).max(-i32::MAX),
        )
    }

    /// Where they meet. For a box it is the middle of the part that touches.
    #[must_use]
    pub fn point(&self) -> Vec2<N> {
        let (x, y) = self.place();
        let shared = |own: Span| {
            let within = |edge: i32| edge.max(own.low).min(own.high);
            Span {
                low: within(self.extent.low),
                high: within(self.extent.high),
            }
            .middle()
        };
        let leading = |own: Span, outward: i8| if outward < 0 { own.high } else { own.low };
        let (x, y) = match self.face {
            Face::INSIDE => (x.middle(), y.middle()),
            Face(0, down) => (shared(x), leading(y, down)),
            Face(across, 0) => (leading(x, across), shared(y)),
            Face(across, _) => (leading(x, across), y.high),
        };
        Vec2::new(Grid::pixels(x), Grid::pixels(y))
    }

    /// The box on the grid: x rounded toward the start, and y upward.
    ///
    /// Every edge is on the grid and every slope is a floor, so that is never inside anything.
    fn place(&self) -> (Span, Span) {
        let Path { x, y, end_x, end_y } = self.path;
        let moved = |span: Span, end: i32, distance: u32| {
            let low = if end < span.low {
                span.low.saturating_sub_unsigned(distance)
            } else {
                span.low.saturating_add_unsigned(distance)
            };
            Span {
                low,
                high: low + span.length(),
            }
        };
        let (across, _) = self.when.of(end_x.abs_diff(x.low));
        let (along, lost) = self.when.of(end_y.abs_diff(y.low));
        (
            moved(x, end_x, across),
            moved(y, end_y, along + u32::from(lost && end_y < y.low)),
        )
    }
}

#[cfg(feature = "defmt")]
impl<N: Number> defmt::Format for CastHit<N> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "CastHit({} at {})", self.obstacle, self.point());
    }
}
