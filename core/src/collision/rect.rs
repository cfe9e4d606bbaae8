//! Boxes as users give and read them.

use super::span::Span;
use crate::hash::{State, state_of_fields};
use crate::number::grid::Grid;
use crate::{Error, Number};

/// An upright box, in pixels, y down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rect<N> {
    /// Its left edge.
    pub x: N,
    /// Its top edge.
    pub y: N,
    /// From left to right.
    pub width: N,
    /// From top to bottom.
    pub height: N,
}

state_of_fields!(Rect<N: State> { x, y, width, height });

impl<N> Rect<N> {
    /// A box from its top left and its size.
    #[must_use]
    pub const fn new(x: N, y: N, width: N, height: N) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }
}

impl<N: Number> Rect<N> {
    /// From whole pixels, saturating.
    #[must_use]
    pub fn from_ints(x: i32, y: i32, width: i32, height: i32) -> Self {
        let [x, y, width, height] = [x, y, width, height].map(N::from_int);
        Self {
            x,
            y,
            width,
            height,
        }
    }

    /// Whether the two share any area. Touching is not overlapping.
    #[must_use]
    pub fn overlaps(&self, other: &Self) -> bool {
        self.x < other.x.plus(other.width)
            && other.x < self.x.plus(self.width)
            && self.y < other.y.plus(other.height)
            && other.y < self.y.plus(self.height)
    }

    pub(super) fn from_spans(x: Span, y: Span) -> Self {
        let pixels = Grid::<N>::pixels;
        Self::new(
            pixels(x.low),
            pixels(y.low),
            pixels(x.length()),
            pixels(y.length()),
        )
    }

    pub(super) fn spans(&self) -> Result<(Span, Span), Error> {
        let span = |low, low_name, length, name| {
            let low = Grid::<N>::checked(low, low_name)?;
            Span::new(
                low,
                low.saturating_add(Grid::<N>::checked(length, name)?),
                name,
            )
        };
        Ok((
            span(self.x, "x", self.width, "width")?,
            span(self.y, "y", self.height, "height")?,
        ))
    }
}

#[cfg(feature = "defmt")]
impl<N: Number> defmt::Format for Rect<N> {
    fn format(&self, f: defmt::Formatter<'_>) {
        use crate::Vec2;
        let (corner, size) = (
            Vec2::new(self.x, self.y),
            Vec2::new(self.width, self.height),
        );
        defmt::write!(f, "{} at {}", size, corner);
    }
}
