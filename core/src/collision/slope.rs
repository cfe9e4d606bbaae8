//! The shape of a slope.

use super::Tile;
use super::kinds::Kinds;
use crate::{Decimal, Number, Vec2};

const RISING: Kinds = Kinds::NONE
    .with(Tile::SlopeUp)
    .with(Tile::GentleUpLow)
    .with(Tile::GentleUpHigh);
/// The higher halves of the 2:1 slopes.
const UPPER: Kinds = Kinds::NONE
    .with(Tile::GentleUpHigh)
    .with(Tile::GentleDownHigh);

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
        Some(Self {
            rises_right: RISING.has(tile),
            base: if UPPER.has(tile) { size >> 1 } else { 0 },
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
        unit_normal(if self.rises_right { -1 } else { 1 }, -1 << self.gentleness)
    }

    /// The furthest run at which it is no higher than `height`.
    #[inline]
    pub(super) fn run(self, height: i32) -> i32 {
        (height - self.base) << self.gentleness
    }
}

/// The unit vector along an axis, or out of a slope: (±1, −1) or (±1, −2).
pub(super) fn unit_normal<N: Number>(x: i32, y: i32) -> Vec2<N> {
    // 1, 1/√2 and 1/√5, in millionths.
    let scale = match x * x + y * y {
        ..=1 => return Vec2::from_ints(x, y),
        2 => 707_107,
        _ => 447_214,
    };
    let [x, y] = [x, y].map(|part| {
        N::from_decimal(Decimal::from_millionths((part * scale).into())).unwrap_or(N::ZERO)
    });
    Vec2::new(x, y)
}
