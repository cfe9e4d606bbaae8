//! A level as plain data that can stay in flash.
//!
//! ```
//! use springtail::collision::{Tile::*, TileMap};
//! use springtail::level::Level;
//!
//! const LEVEL: Level = Level::new(3, 8, &[Empty, Empty, Goal, Solid, Solid, Solid]).with_start(0, 0);
//! assert_eq!((LEVEL.columns(), LEVEL.rows(), LEVEL.tile(2, 0)), (3, 2, Goal));
//! ```

use crate::collision::{Material, Side, Tile, TileMap};
use crate::hash::state_of_fields;
use crate::{Decimal, Error, Problem};

/// A map with a start and moving platforms: what a
/// [`Simulation`](crate::simulation::Simulation) is made from.
///
/// [`Level`] is one. Implement it to keep levels in a format of your own.
pub trait Layout: TileMap {
    /// The column and row of the tile at whose bottom edge the player's feet start.
    fn start(&self) -> Option<(u32, u32)>;

    /// The moving platforms, up to [`Level::MAX_PLATFORMS`]; none by default.
    fn shuttles(&self) -> impl Iterator<Item = Shuttle> {
        core::iter::empty()
    }

    /// Refuses data that contradicts itself.
    #[doc(hidden)]
    fn check(&self) -> Result<(), Error> {
        Ok(())
    }
}

impl<L: Layout + ?Sized> Layout for &L {
    fn start(&self) -> Option<(u32, u32)> {
        L::start(self)
    }

    fn shuttles(&self) -> impl Iterator<Item = Shuttle> {
        L::shuttles(self)
    }

    fn check(&self) -> Result<(), Error> {
        L::check(self)
    }
}

/// Borrowed tiles, a start, moving platforms and materials.
///
/// Building one never fails. It is checked when a
/// [`Simulation`](crate::simulation::Simulation) is made from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Level<'a> {
    tiles: &'a [Tile],
    columns: u32,
    rows: u32,
    tile_size: u16,
    start: Option<(u32, u32)>,
    platforms: &'a [Shuttle],
    materials: &'a [Material],
    made_of: &'a [u8],
    /// Left and right.
    open: [bool; 2],
}

impl<'a> Level<'a> {
    /// The most moving platforms that a simulation holds.
    pub const MAX_PLATFORMS: usize = 32;

    /// The most materials that it has.
    pub const MAX_MATERIALS: usize = 32;

    /// The largest side of a tile, in pixels.
    pub const MAX_TILE_SIZE: u16 = crate::collision::tiling::MAX_TILE_SIZE;

    /// A level `columns` tiles wide, of tiles `tile_size` pixels square, given
    /// row by row from the top left.
    #[must_use]
    pub const fn new(columns: u32, tile_size: u16, tiles: &'a [Tile]) -> Self {
        let rows = match (tiles.len() as u32).checked_div(columns) {
            Some(rows) => rows,
            None => 0,
        };
        Self {
            tiles,
            columns,
            rows,
            tile_size,
            start: None,
            platforms: &[],
            materials: &[],
            made_of: &[],
            open: [false; 2],
        }
    }

    /// Starts the player with its feet at the middle of this tile's bottom edge.
    #[must_use]
    pub const fn with_start(mut self, column: u32, row: u32) -> Self {
        self.start = Some((column, row));
        self
    }

    /// Gives it moving platforms, up to [`MAX_PLATFORMS`](Self::MAX_PLATFORMS).
    #[must_use]
    pub const fn with_platforms(mut self, platforms: &'a [Shuttle]) -> Self {
        self.platforms = platforms;
        self
    }

    /// Gives it materials, up to [`MAX_MATERIALS`](Self::MAX_MATERIALS).
    ///
    /// `made_of` has a byte for each tile: 0 for none, 1 for the first of `materials`, and so on.
    #[must_use]
    pub const fn with_materials(mut self, materials: &'a [Material], made_of: &'a [u8]) -> Self {
        (self.materials, self.made_of) = (materials, made_of);
        self
    }

    /// Makes a side [open](TileMap::is_open) instead of a wall.
    #[must_use]
    pub const fn with_open_side(mut self, side: Side) -> Self {
        self.open[side as usize] = true;
        self
    }

    /// What [`with_materials`](Self::with_materials) was given.
    #[must_use]
    pub const fn materials(&self) -> (&'a [Material], &'a [u8]) {
        (self.materials, self.made_of)
    }

    /// Its tiles, row by row from the top left.
    #[must_use]
    pub const fn tiles(&self) -> &'a [Tile] {
        self.tiles
    }

    /// The column and row of the start, if it has one.
    #[must_use]
    pub const fn start(&self) -> Option<(u32, u32)> {
        self.start
    }

    /// Its moving platforms.
    #[must_use]
    pub const fn platforms(&self) -> &'a [Shuttle] {
        self.platforms
    }
}

impl TileMap for Level<'_> {
    #[inline]
    fn tile_size(&self) -> u16 {
        self.tile_size
    }

    #[inline]
    fn columns(&self) -> u32 {
        self.columns
    }

    #[inline]
    fn rows(&self) -> u32 {
        self.rows
    }

    /// Empty outside the level.
    #[inline]
    fn tile(&self, column: u32, row: u32) -> Tile {
        if column >= self.columns || row >= self.rows {
            return Tile::Empty;
        }
        let index = row as usize * self.columns as usize + column as usize;
        self.tiles.get(index).copied().unwrap_or_default()
    }

    #[inline]
    fn as_slice(&self) -> Option<&[Tile]> {
        Some(self.tiles)
    }

    #[inline]
    fn material(&self, column: u32, row: u32) -> Option<&Material> {
        if column >= self.columns || row >= self.rows {
            return None;
        }
        let number = self
            .made_of
            .get(row as usize * self.columns as usize + column as usize)?;
        self.materials.get(usize::from(*number).wrapping_sub(1))
    }

    #[inline]
    fn has_materials(&self) -> bool {
        !self.materials.is_empty()
    }

    #[inline]
    fn is_open(&self, side: Side) -> bool {
        self.open[side as usize]
    }
}

impl Layout for Level<'_> {
    fn start(&self) -> Option<(u32, u32)> {
        self.start
    }

    fn shuttles(&self) -> impl Iterator<Item = Shuttle> {
        self.platforms.iter().copied()
    }

    fn check(&self) -> Result<(), Error> {
        if self.columns as usize * self.rows as usize != self.tiles.len() {
            return Err(Error::new("tiles", Problem::Inconsistent));
        }
        if self.materials.len() > Self::MAX_MATERIALS {
            return Err(Error::new("materials", Problem::Full));
        }
        let unused = self.materials.is_empty() && self.made_of.is_empty();
        if !unused && self.made_of.len() != self.tiles.len() {
            return Err(Error::new("made_of", Problem::Inconsistent));
        }
        if self
            .made_of
            .iter()
            .any(|&number| usize::from(number) > self.materials.len())
        {
            return Err(Error::new("made_of", Problem::OutOfRange));
        }
        self.materials.iter().try_for_each(Material::check)
    }
}

/// A platform that goes to and fro at constant speed.
///
/// ```
/// use springtail::{Decimal, level::Shuttle};
///
/// const fn px(pixels: i32) -> Decimal {
///     Decimal::from_int(pixels)
/// }
/// const LIFT: Shuttle = Shuttle::new(px(40), px(64), px(24), px(8))
///     .with_travel(px(0), px(-32), Decimal::new(1.5))
///     .with_one_way(true);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Shuttle {
    /// Its left edge at the start, in pixels.
    pub x: Decimal,
    /// Its top edge at the start, in pixels.
    pub y: Decimal,
    /// In pixels, above zero.
    pub width: Decimal,
    /// In pixels, above zero.
    pub height: Decimal,
    /// How far right it goes, in pixels.
    pub dx: Decimal,
    /// How far down it goes, in pixels.
    pub dy: Decimal,
    /// Seconds each way, above zero. Rounded to the nearest tick, from 1 to 65,535.
    pub seconds: Decimal,
    /// Whether it holds only a body that comes from above.
    pub one_way: bool,
}

state_of_fields!(Shuttle {
    x,
    y,
    width,
    height,
    dx,
    dy,
    seconds,
    one_way
});

impl Shuttle {
    /// A solid box that stays still, by its top left and size in pixels.
    #[must_use]
    pub const fn new(x: Decimal, y: Decimal, width: Decimal, height: Decimal) -> Self {
        Self {
            x,
            y,
            width,
            height,
            dx: Decimal::ZERO,
            dy: Decimal::ZERO,
            seconds: Decimal::ONE,
            one_way: false,
        }
    }

    /// Sends it `dx` pixels right and `dy` down and back, in `seconds` each way.
    #[must_use]
    pub const fn with_travel(mut self, dx: Decimal, dy: Decimal, seconds: Decimal) -> Self {
        self.dx = dx;
        self.dy = dy;
        self.seconds = seconds;
        self
    }

    /// Makes it one-way, or solid.
    #[must_use]
    pub const fn with_one_way(mut self, one_way: bool) -> Self {
        self.one_way = one_way;
        self
    }
}
