//! The shape of a slope.

use super::Tile;

/// A sloping surface within one tile, in grid units.
///
/// Everything is measured from its low end, so a mirrored slope has the same
/// heights. They are rounded up, so a box never dips into the true triangle.
#[derive(Clone, Copy)]
pub(super) struct Slope {
    pub(super) rises_right: bool,
    /// The height of its low end above the bottom of the tile.
    pub(super) base: i32,
    /// It climbs one unit in 2 to this power.
    gentleness: u32,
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

    /// The furthest run at which it is no higher than `height`.
    #[inline]
    pub(super) fn run(self, height: i32) -> i32 {
        (height - self.base) << self.gentleness
    }
}
