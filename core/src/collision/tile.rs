//! What a level is made of, and the trait through which it is read.

use super::{Material, Side};
use crate::hash::state_of_variant;

/// What fills one square of a level.
///
/// Each has a number and a symbol, both fixed for ever. A slope is solid below
/// its surface, and is named as it is met from left to right. A 2:1 slope takes
/// two tiles to climb one: `([##])` is a gentle hill, and `/##\` a steep one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(u8)]
#[non_exhaustive]
pub enum Tile {
    /// `.` Nothing.
    #[default]
    Empty = 0,
    /// `#` Blocks from every side.
    Solid = 1,
    /// `=` Holds a body that comes from above.
    OneWay = 2,
    /// `/` 45°, rising to the right.
    SlopeUp = 3,
    /// `\` 45°, falling to the right.
    SlopeDown = 4,
    /// `(` The lower half of a 2:1 slope that rises to the right.
    GentleUpLow = 5,
    /// `[` The upper half of a 2:1 slope that rises to the right.
    GentleUpHigh = 6,
    /// `]` The upper half of a 2:1 slope that falls to the right.
    GentleDownHigh = 7,
    /// `)` The lower half of a 2:1 slope that falls to the right.
    GentleDownLow = 8,
    /// `H` Can be climbed, and its top stood on.
    Ladder = 9,
    /// `^` Reported when touched.
    Hazard = 10,
    /// `o` Reported when touched.
    Coin = 11,
    /// `G` Reported when touched.
    Goal = 12,
}

state_of_variant!(Tile);

impl Tile {
    /// Every tile, in the order of their numbers.
    pub const ALL: &'static [Self] = &[
        Self::Empty,
        Self::Solid,
        Self::OneWay,
        Self::SlopeUp,
        Self::SlopeDown,
        Self::GentleUpLow,
        Self::GentleUpHigh,
        Self::GentleDownHigh,
        Self::GentleDownLow,
        Self::Ladder,
        Self::Hazard,
        Self::Coin,
        Self::Goal,
    ];

    /// The tile whose number (`tile as u8`) this is.
    #[must_use]
    #[inline]
    pub const fn from_u8(number: u8) -> Option<Self> {
        if (number as usize) < Self::ALL.len() {
            Some(Self::ALL[number as usize])
        } else {
            None
        }
    }

    /// Its character in a text level.
    #[must_use]
    pub const fn symbol(self) -> char {
        br".#=/\([])H^oG"[self as usize] as char
    }

    /// The tile that a character of a text level stands for. A space is empty.
    #[must_use]
    pub const fn from_symbol(symbol: char) -> Option<Self> {
        if symbol == ' ' {
            return Some(Self::Empty);
        }
        let mut rest = Self::ALL;
        while let [tile, others @ ..] = rest {
            if tile.symbol() == symbol {
                return Some(*tile);
            }
            rest = others;
        }
        None
    }

    /// The same tile seen in a mirror: slopes turn round.
    #[must_use]
    pub const fn mirrored(self) -> Self {
        match self {
            Self::SlopeUp => Self::SlopeDown,
            Self::SlopeDown => Self::SlopeUp,
            Self::GentleUpLow => Self::GentleDownLow,
            Self::GentleUpHigh => Self::GentleDownHigh,
            Self::GentleDownHigh => Self::GentleUpHigh,
            Self::GentleDownLow => Self::GentleUpLow,
            other => other,
        }
    }

    /// How high its solid part stands at its left and right edges, in half
    /// tiles: `(2, 2)` for a solid, `(0, 2)` for `/`, and `(0, 0)` if it has none.
    #[must_use]
    #[inline]
    pub const fn edge_heights(self) -> (u8, u8) {
        match self {
            Self::Solid => (2, 2),
            Self::SlopeUp => (0, 2),
            Self::SlopeDown => (2, 0),
            Self::GentleUpLow => (0, 1),
            Self::GentleUpHigh => (1, 2),
            Self::GentleDownHigh => (2, 1),
            Self::GentleDownLow => (1, 0),
            _ => (0, 0),
        }
    }

    /// Whether it is a solid or a slope.
    #[inline]
    pub(super) fn blocks(self) -> bool {
        super::kinds::Kinds::BLOCKING.has(self)
    }
}

/// A grid of square tiles, in whatever form a game keeps it.
///
/// Column 0, row 0 is at the top left, with its corner at pixel (0, 0). The
/// top and bottom are open, and the sides are walls unless it says otherwise.
pub trait TileMap {
    /// The side of a tile, in pixels, from 1 to 1024.
    fn tile_size(&self) -> u16;

    /// The width, in tiles.
    fn columns(&self) -> u32;

    /// The height, in tiles.
    fn rows(&self) -> u32;

    /// The tile at a place. Collision asks only about places inside the map.
    fn tile(&self, column: u32, row: u32) -> Tile;

    /// Every tile, row by row, if that is how it keeps them. Collision then reads
    /// them directly, which is faster. `None` by default.
    #[inline]
    fn as_slice(&self) -> Option<&[Tile]> {
        None
    }

    /// What the tile at a place is made of, if it is anything special. `None` by default.
    #[inline]
    fn material(&self, _column: u32, _row: u32) -> Option<&Material> {
        None
    }

    /// Whether [`material`](Self::material) is worth asking. A map that knows that it has
    /// none can say `false`, which is faster.
    #[inline]
    fn has_materials(&self) -> bool {
        true
    }

    /// Whether a side is open instead of a wall, as between rooms. `false` by default.
    ///
    /// Beyond an open side, the solid and one-way tiles of the last column carry on, so that a
    /// body has a floor until the game moves it to the next room.
    #[inline]
    fn is_open(&self, _side: Side) -> bool {
        false
    }
}

impl<M: TileMap + ?Sized> TileMap for &M {
    #[inline]
    fn tile_size(&self) -> u16 {
        M::tile_size(self)
    }

    #[inline]
    fn columns(&self) -> u32 {
        M::columns(self)
    }

    #[inline]
    fn rows(&self) -> u32 {
        M::rows(self)
    }

    #[inline]
    fn tile(&self, column: u32, row: u32) -> Tile {
        M::tile(self, column, row)
    }

    #[inline]
    fn as_slice(&self) -> Option<&[Tile]> {
        M::as_slice(self)
    }

    #[inline]
    fn material(&self, column: u32, row: u32) -> Option<&Material> {
        M::material(self, column, row)
    }

    #[inline]
    fn has_materials(&self) -> bool {
        M::has_materials(self)
    }

    #[inline]
    fn is_open(&self, side: Side) -> bool {
        M::is_open(self, side)
    }
}

/// A map with no tiles, no walls and no bottom, for a world made only of boxes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NoTiles;

impl TileMap for NoTiles {
    fn tile_size(&self) -> u16 {
        1024
    }

    fn columns(&self) -> u32 {
        0
    }

    fn rows(&self) -> u32 {
        0
    }

    fn tile(&self, _column: u32, _row: u32) -> Tile {
        Tile::Empty
    }
}
