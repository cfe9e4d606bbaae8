//! The shape of a slope.

use super::Tile;
use crate::{Decimal, Number, Vec2};

/// A sloping surface within one tile, in grid units.
///
/// Everything is measured from its low end, so a mirrored slope has the same
/// heights. They are rounded up, so a box never dips into the true triangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Slope {
    pub(super) rises_right: bool,
    /// The height of its low end above the bottom of the tile.
    pub(super) base: i32,
    /// It climbs one unit in 2 to this power.
    pub(super) gentleness: u32,
}

impl Slope {
    /// The slope in a tile whose side is `size`, if it holds one.
    #[inline]
    pub(super) fn of(tile: Tile, size: i32) -> Option<Self> {
        if !(Tile::SlopeUp..=Tile::GentleDownLow).contains(&tile) {
            return None;
        }
        let upper = matches!(tile, Tile::GentleUpHigh | Tile::GentleDownHigh);
        Some(Self {
            rises_right: matches!(tile, Tile::SlopeUp | Tile::GentleUpLow | Tile::GentleUpHigh),
            base: if upper { size >> 1 } else { 0 },
            gentleness: u32::from(tile >= Tile::GentleUpLow),
        })
    }

    /// Its height above the bottom of the tile, `run` from its low end.
    #[inline]
    pub(super) fn height(self, run: i32) -> i32 {
        self.base + ((run + self.gentleness as i32) >> self.gentleness)
    }

    /// The unit vector out of its surface, y down.
    pub(super) fn normal<N: Number>(self) -> Vec2<N> {
        // 1/√2 twice, or 1/√5 and 2/√5, in millionths.
        let (across, up) = if self.gentleness == 0 {
            (707_107, 707_107)
        } else {
            (447_214, 894_427)
        };
        let number =
            |millionths| N::from_decimal(Decimal::from_millionths(millionths)).unwrap_or(N::ZERO);
        let across = number(across);
        Vec2::new(
            if self.rises_right {
                across.negated()
            } else {
                across
            },
            number(up).negated(),
        )
    }

    /// The furthest run at which it is no higher than `height`.
    #[inline]
    pub(super) fn run(self, height: i32) -> i32 {
        (height - self.base) << self.gentleness
    }
}
