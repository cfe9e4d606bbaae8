//! A level that stays in the caller's memory, or behind its callback.

use core::cell::Cell;
use core::ffi::c_void;

use springtail::collision::{Material, Side, Tile, TileMap};
use springtail::level::{Layout, Level, Shuttle};
use springtail::{Decimal, Error};

use crate::export::{Argument, List, Out};
use crate::material::{Materials, RawMaterial};
use crate::status::{Checked, Explained, Failure, Status};

type TileFunction = unsafe extern "C" fn(context: *mut c_void, column: u32, row: u32) -> u8;

/// `springtail_tile_callback`.
#[repr(transparent)]
pub(crate) struct TileCallback(Option<TileFunction>);

impl Argument for TileFunction {
    type Raw = TileCallback;

    unsafe fn accept(raw: TileCallback) -> Result<Self, Status> {
        raw.0.ok_or(Status::NULL_POINTER)
    }
}

/// `springtail_shuttle`: the row of numbers that `springtail level --emit c` writes.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct RawShuttle([i64; 8]);

impl From<RawShuttle> for Shuttle {
    fn from(RawShuttle([numbers @ .., one_way]): RawShuttle) -> Self {
        let [x, y, width, height, dx, dy, seconds] = numbers.map(Decimal::from_millionths);
        Self::new(x, y, width, height)
            .with_travel(dx, dy, seconds)
            .with_one_way(one_way != 0)
    }
}

/// A number for each place in a level.
#[derive(Clone, Copy)]
enum Layer {
    Array(List<u8>),
    Callback(TileFunction, *mut c_void),
}

/// Where a level's tiles and materials are, and its size, start and moving platforms.
#[derive(Clone, Copy)]
pub(crate) struct Source {
    tiles: Layer,
    columns: u32,
    rows: u32,
    tile_size: u16,
    start: Option<(u32, u32)>,
    shuttles: List<RawShuttle>,
    shuttle_count: usize,
    materials: Materials,
    /// Read only if there are materials.
    made_of: Layer,
    /// Left and right.
    open: [bool; 2],
}

opaque!(
    /// A grid of square tiles. Column 0, row 0 is at the top left, with its corner at pixel
    /// (0, 0). The top and bottom are open, and the sides are walls until you open them.
    ///
    /// It points to your arrays, which must outlast it. Tiles may change at any time,
    /// and materials between calls.
    #[bytes(160)]
    type level = Source;
);

functions!(
    /// A level from an array of columns * rows tile numbers, row by row from the top left.
    /// A tile is from 1 to 1024 pixels square.
    fn level_init(
        level: Out<Source>,
        tiles: List<u8>,
        columns: u32,
        rows: u32,
        tile_size: u32,
    ) -> Explained {
        let source = Source::sized(columns, rows, tile_size)?;
        // SAFETY: the header asks for one for each place.
        let numbers = unsafe { source.whole(tiles, "tiles") }?;
        if !numbers
            .iter()
            .all(|&number| Tile::from_u8(number).is_some())
        {
            return Err(Status::UNKNOWN_TILE.about("tiles"));
        }
        let tiles = Layer::Array(tiles);
        level.put(Source { tiles, ..source });
        Ok(())
    }

    /// A level in your own format. `callback` is given `context`, which may be null, and is
    /// asked only about places inside the level.
    fn level_init_callback(
        level: Out<Source>,
        callback: TileFunction,
        context: *mut c_void,
        columns: u32,
        rows: u32,
        tile_size: u32,
    ) -> Explained {
        level.put(Source {
            tiles: Layer::Callback(callback, context),
            ..Source::sized(columns, rows, tile_size)?
        });
        Ok(())
    }

    /// Starts a simulation's player with its feet at the middle of this tile's bottom edge.
    fn level_set_start(level: &mut Source, column: u32, row: u32) -> Explained {
        if column >= level.columns || row >= level.rows {
            return Err(Status::OUT_OF_RANGE.about("start"));
        }
        level.start = Some((column, row));
        Ok(())
    }

    /// Gives it up to SPRINGTAIL_MAX_PLATFORMS platforms, which a simulation checks and moves.
    fn level_set_platforms(
        level: &mut Source,
        platforms: List<RawShuttle>,
        count: usize,
    ) -> Explained {
        if count > Level::MAX_PLATFORMS {
            return Err(Status::FULL.about("platforms"));
        } else if count > 0 && platforms.is_null() {
            return Err(Status::NULL_POINTER.about("platforms"));
        }
        (level.shuttles, level.shuttle_count) = (platforms, count);
        Ok(())
    }

    /// Gives it up to SPRINGTAIL_MAX_MATERIALS materials. `made_of` has a number for each tile:
    /// 0 for none, 1 for the first of `materials`, and so on. A `count` of 0 takes them away.
    fn level_set_materials(
        level: &mut Source,
        materials: List<RawMaterial>,
        count: usize,
        made_of: List<u8>,
    ) -> Explained {
        // SAFETY: the header asks for this many, which outlast the level.
        let materials = unsafe { Materials::new(materials, count) }?;
        if count > 0 {
            // SAFETY: the header asks for one for each place.
            let numbers = unsafe { level.whole(made_of, "made_of") }?;
            if numbers.iter().any(|&number| number > materials.count()) {
                return Err(NO_SUCH_MATERIAL);
            }
        }
        (level.materials, level.made_of) = (materials, Layer::Array(made_of));
        Ok(())
    }

    /// The same, for your own format: `made_of` returns those numbers. A call that is given one
    /// above `count` fails with SPRINGTAIL_OUT_OF_RANGE.
    fn level_set_materials_callback(
        level: &mut Source,
        materials: List<RawMaterial>,
        count: usize,
        made_of: TileFunction,
        context: *mut c_void,
    ) -> Explained {
        // SAFETY: the header asks for this many, which outlast the level.
        level.materials = unsafe { Materials::new(materials, count) }?;
        level.made_of = Layer::Callback(made_of, context);
        Ok(())
    }

    /// Says which sides are open instead of walls, as between rooms. Beyond an open side the
    /// solid and one-way tiles of the last column carry on.
    fn level_set_open_sides(level: &mut Source, left: bool, right: bool) -> Checked {
        level.open = [left, right];
        Ok(())
    }
);

const NO_SUCH_MATERIAL: Failure = Status::OUT_OF_RANGE.about("made_of");

impl Source {
    const NO_TILES: Self = Self {
        tiles: Layer::Array(List::EMPTY),
        columns: 0,
        rows: 0,
        tile_size: Level::MAX_TILE_SIZE,
        start: None,
        shuttles: List::EMPTY,
        shuttle_count: 0,
        materials: Materials::NONE,
        made_of: Layer::Array(List::EMPTY),
        open: [false; 2],
    };

    fn sized(columns: u32, rows: u32, tile_size: u32) -> Result<Self, Failure> {
        if columns == 0 {
            return Err(Status::NOT_POSITIVE.about("columns"));
        } else if rows == 0 {
            return Err(Status::NOT_POSITIVE.about("rows"));
        } else if !(1..=Level::MAX_TILE_SIZE.into()).contains(&tile_size) {
            return Err(Status::OUT_OF_RANGE.about("tile_size"));
        } else if columns.max(rows) > i32::MAX as u32 {
            // Most likely a negative number.
            return Err(Status::TOO_LARGE.about("level"));
        }
        Ok(Self {
            columns,
            rows,
            tile_size: tile_size as u16,
            ..Self::NO_TILES
        })
    }

    /// # Safety
    ///
    /// `numbers` must be null or have one for each place.
    unsafe fn whole(&self, numbers: List<u8>, name: &'static str) -> Result<&[u8], Failure> {
        let count = (self.columns as usize).checked_mul(self.rows as usize);
        let count = count.ok_or(Status::TOO_LARGE.about("level"))?;
        // SAFETY: as above.
        unsafe { numbers.slice(count) }.map_err(|status| status.about(name))
    }

    /// The number that one of its own layers has at a place, or 0 outside the level.
    #[inline(always)]
    fn number(&self, layer: Layer, column: u32, row: u32) -> u8 {
        if column >= self.columns || row >= self.rows {
            return 0;
        }
        // SAFETY: the place is inside the level, whose arrays and contexts must outlast it.
        unsafe {
            match layer {
                Layer::Callback(callback, context) => callback(context, column, row),
                Layer::Array(all) => {
                    all.get(row as usize * self.columns as usize + column as usize)
                }
            }
        }
    }
}

/// A level for the length of one call. It notes a number that is no tile or no material, and
/// reads it as 0.
pub(crate) struct Map<'a> {
    source: &'a Source,
    met_unknown_tile: Cell<bool>,
    met_unknown_material: Cell<bool>,
}

impl<'a> Map<'a> {
    /// With no source it is like `NoTiles`.
    #[inline(always)]
    pub(crate) fn new(source: Option<&'a Source>) -> Self {
        Self {
            source: source.unwrap_or(&Source::NO_TILES),
            met_unknown_tile: Cell::new(false),
            met_unknown_material: Cell::new(false),
        }
    }

    /// Works on a copy of `state`, and keeps it only if all went well.
    #[inline(always)]
    pub(crate) fn change<S: Copy, T>(
        source: Option<&'a Source>,
        state: &mut S,
        work: impl FnOnce(&mut S, &Self) -> Result<T, Error>,
    ) -> Result<T, Failure> {
        let (map, mut changed) = (Self::new(source), *state);
        let result = work(&mut changed, &map);
        map.check()?;
        let result = result?;
        *state = changed;
        Ok(result)
    }

    /// Whether what was worked out from it can be kept.
    #[inline(always)]
    pub(crate) fn check(&self) -> Checked {
        if self.met_unknown_tile.get() {
            Err(Status::UNKNOWN_TILE.about("level"))
        } else if self.met_unknown_material.get() {
            Err(NO_SUCH_MATERIAL)
        } else {
            Ok(())
        }
    }
}

impl TileMap for Map<'_> {
    #[inline]
    fn tile_size(&self) -> u16 {
        self.source.tile_size
    }

    #[inline]
    fn columns(&self) -> u32 {
        self.source.columns
    }

    #[inline]
    fn rows(&self) -> u32 {
        self.source.rows
    }

    #[inline]
    fn tile(&self, column: u32, row: u32) -> Tile {
        let number = self.source.number(self.source.tiles, column, row);
        Tile::from_u8(number).unwrap_or_else(|| {
            self.met_unknown_tile.set(true);
            Tile::Empty
        })
    }

    fn material(&self, column: u32, row: u32) -> Option<&Material> {
        let source = self.source;
        if !self.has_materials() {
            return None;
        }
        let number = source.number(source.made_of, column, row);
        let material = source.materials.get(number);
        if material.is_none() && number != 0 {
            self.met_unknown_material.set(true);
        }
        material
    }

    #[inline]
    fn has_materials(&self) -> bool {
        self.source.materials.count() != 0
    }

    #[inline]
    fn is_open(&self, side: Side) -> bool {
        self.source.open[side as usize]
    }
}

impl Layout for Map<'_> {
    fn start(&self) -> Option<(u32, u32)> {
        self.source.start
    }

    fn shuttles(&self) -> impl Iterator<Item = Shuttle> {
        // SAFETY: the array has this many, and must outlast the level.
        (0..self.source.shuttle_count)
            .map(|index| unsafe { self.source.shuttles.get(index) }.into())
    }
}

#[cfg(test)]
pub(crate) fn describe_tiles(header: &mut crate::header::Header) {
    header.comment(&[
        " Tile numbers, each with its character in a text level. A slope is named as it is met",
        " from left to right, and a gentle one takes two tiles to climb one.",
    ]);
    for &tile in Tile::ALL {
        let symbol = format!("'{}'", tile.symbol());
        header.constant(&format!("TILE_{tile:?}"), tile as u8, &symbol);
    }
    header.comment(&[" The most platforms in a level or a set."]);
    header.constant("MAX_PLATFORMS", Level::MAX_PLATFORMS, "");
    header.comment(&[" Returns the SPRINGTAIL_TILE_ at a place, or the number of its material."]);
    header.line("typedef uint8_t (*springtail_tile_callback)(");
    header.line("    void *context, uint32_t column, uint32_t row);");
    header.comment(&[
        " A platform that goes to and fro: x, y, width, height, dx and dy in pixels and the",
        " seconds each way, all in millionths; then 1 if it is one-way, or 0.",
    ]);
    header.line("typedef int64_t springtail_shuttle[8];");
}
