//! Boxes that block, and may move.

use core::fmt;
use core::marker::PhantomData;

use super::Rect;
use super::span::Span;
use crate::hash::{State, Visitor};
use crate::number::grid::Grid;
use crate::{Error, Number, Vec2};

/// A box that stops bodies: a wall, a crate, a lift.
///
/// To make it move, call [`move_to`](Self::move_to) once on every tick, before
/// the bodies move. It then carries and pushes them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Platform<N> {
    pub(crate) x: Span,
    pub(crate) y: Span,
    pub(crate) dx: i32,
    pub(crate) dy: i32,
    pub(crate) one_way: bool,
    /// Makes it 32 bytes, so that no loop over platforms has to divide by their size.
    padding: u32,
    number: PhantomData<N>,
}

impl<N: Number> Platform<N> {
    /// One that blocks from every side.
    ///
    /// # Errors
    ///
    /// If the box is empty, not finite, or [out of reach](super#limits).
    pub fn solid(bounds: Rect<N>) -> Result<Self, Error> {
        let (x, y) = bounds.spans()?;
        Ok(Self::from_spans(x, y, false))
    }

    /// One that holds only a body that comes from above.
    ///
    /// # Errors
    ///
    /// As [`solid`](Self::solid).
    pub fn one_way(bounds: Rect<N>) -> Result<Self, Error> {
        let (x, y) = bounds.spans()?;
        Ok(Self::from_spans(x, y, true))
    }

    pub(crate) const fn from_spans(x: Span, y: Span, one_way: bool) -> Self {
        Self {
            x,
            y,
            dx: 0,
            dy: 0,
            one_way,
            padding: 0,
            number: PhantomData,
        }
    }

    /// Makes this tick's move, to a new top left. To stop it, give the same place again.
    pub fn move_to(&mut self, top_left: Vec2<N>) {
        let shift = |span: Span, to| {
            span.limited(Grid::<N>::units(to).saturating_sub(span.low).max(-i32::MAX))
        };
        self.move_by_units(shift(self.x, top_left.x), shift(self.y, top_left.y));
    }

    #[inline]
    pub(crate) const fn move_by_units(&mut self, dx: i32, dy: i32) {
        (self.x, self.y) = (self.x.shifted(dx), self.y.shifted(dy));
        (self.dx, self.dy) = (dx, dy);
    }

    /// Where it is.
    #[must_use]
    pub fn bounds(&self) -> Rect<N> {
        Rect::from_spans(self.x, self.y)
    }

    /// Its last move, in pixels.
    #[must_use]
    pub fn motion(&self) -> Vec2<N> {
        Vec2::new(Grid::pixels(self.dx), Grid::pixels(self.dy))
    }

    /// Whether it holds only a body that comes from above.
    #[must_use]
    pub const fn is_one_way(&self) -> bool {
        self.one_way
    }

    /// Whether it may have touched a box: it was not wholly to one side both before and after its move.
    #[inline(always)]
    pub(crate) fn is_near(&self, x: Span, y: Span) -> bool {
        let apart = |body: Span, now: Span, moved: i32| {
            (now.low > body.high && now.low - moved > body.high)
                || (now.high < body.low && now.high - moved < body.low)
        };
        !apart(x, self.x, self.dx) && !apart(y, self.y, self.dy)
    }

    #[inline]
    pub(crate) const fn x_before(&self) -> Span {
        self.x.shifted(-self.dx)
    }

    #[inline]
    pub(crate) const fn y_before(&self) -> Span {
        self.y.shifted(-self.dy)
    }
}

/// Its edges. Its last move is left out, as the next one replaces it.
impl<N: Number> State for Platform<N> {
    fn visit(&self, visitor: &mut impl Visitor) {
        super::Body::<N>::from_spans(self.x, self.y).visit(visitor);
        visitor.field("one_way", &self.one_way);
    }
}

impl<N: Number> fmt::Debug for Platform<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Platform")
            .field("bounds", &self.bounds())
            .field("motion", &self.motion())
            .field("one_way", &self.one_way)
            .finish()
    }
}

#[cfg(feature = "defmt")]
impl<N: Number> defmt::Format for Platform<N> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Platform({}, one_way: {})", self.bounds(), self.one_way);
    }
}

/// As its edges on the grid and whether it is one-way. It is read back at rest.
#[cfg(feature = "serde")]
impl<N: Number> serde::Serialize for Platform<N> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (super::Body::<N>::from_spans(self.x, self.y), self.one_way).serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de, N: Number> serde::Deserialize<'de> for Platform<N> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (body, one_way) = <(super::Body<N>, bool)>::deserialize(deserializer)?;
        Ok(Self::from_spans(body.x, body.y, one_way))
    }
}
