//! A level that stays in the caller's memory, or behind its callback.

use core::cell::Cell;
use core::ffi::c_void;

use springtail::Decimal;
use springtail::collision::{NoTiles, Tile, TileMap};
use springtail::level::{Layout, Level, Shuttle};

use crate::export::{Argument, List, Out};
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

/// Where a level's tiles are, and its size, start and moving platforms.
#[derive(Clone, Copy)]
pub(crate) struct Source {
    /// Read unless there is a callback.
    tiles: List<u8>,
    callback: Option<TileFunction>,
    context: *mut c_void,
    columns: u32,
    rows: u32,
    tile_size: u16,
    start: Option<(u32, u32)>,
    shuttles: List<RawShuttle>,
    shuttle_count: usize,
}

opaque!(
    /// A grid of square tiles. Column 0, row 0 is at the top left, with its corner at pixel
    /// (0, 0). The sides are walls, and the top and bottom are open.
    ///
    /// It points to your arrays, which must outlast it. Tiles may change at any time.
    #[bytes(96)]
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
        let count = (columns as usize).checked_mul(rows as usize);
        let count = count.ok_or(Status::TOO_LARGE.about("level"))?;
        // SAFETY: the header asks for this many.
        let numbers = unsafe { tiles.slice(count) }.map_err(|status| status.about("tiles"))?;
        if !numbers
            .iter()
            .all(|&number| Tile::from_u8(number).is_some())
        {
            return Err(Status::UNKNOWN_TILE.about("tiles"));
        }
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
            callback: Some(callback),
            context,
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
);

impl Source {
    const NO_TILES: Self = Self {
        tiles: List::EMPTY,
        callback: None,
        context: core::ptr::null_mut(),
        columns: 0,
        rows: 0,
        tile_size: 0,
        start: None,
        shuttles: List::EMPTY,
        shuttle_count: 0,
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
}

/// A level for the length of one call. It notes a number that is no tile, and reads it as empty.
pub(crate) struct Map {
    source: Source,
    met_unknown: Cell<bool>,
}

impl Map {
    /// With no source it is like [`NoTiles`].
    #[inline(always)]
    pub(crate) fn new(source: Option<&Source>) -> Self {
        Self {
            source: source.copied().unwrap_or(Source {
                tile_size: NoTiles.tile_size(),
                ..Source::NO_TILES
            }),
            met_unknown: Cell::new(false),
        }
    }

    /// Whether what was worked out from it can be kept.
    #[inline(always)]
    pub(crate) fn check(&self) -> Checked {
        if self.met_unknown.get() {
            Err(Status::UNKNOWN_TILE.about("level"))
        } else {
            Ok(())
        }
    }
}

impl TileMap for Map {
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
        let source = &self.source;
        if column >= source.columns || row >= source.rows {
            return Tile::Empty;
        }
        // SAFETY: the place is inside the level, whose array or context must outlast it.
        let number = unsafe {
            match source.callback {
                Some(callback) => callback(source.context, column, row),
                None => {
                    (source.tiles).get(row as usize * source.columns as usize + column as usize)
                }
            }
        };
        Tile::from_u8(number).unwrap_or_else(|| {
            self.met_unknown.set(true);
            Tile::Empty
        })
    }
}

impl Layout for Map {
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
    header.comment(&[" Returns the SPRINGTAIL_TILE_ at a place."]);
    header.line("typedef uint8_t (*springtail_tile_callback)(");
    header.line("    void *context, uint32_t column, uint32_t row);");
    header.comment(&[
        " A platform that goes to and fro: x, y, width, height, dx and dy in pixels and the",
        " seconds each way, all in millionths; then 1 if it is one-way, or 0.",
    ]);
    header.line("typedef int64_t springtail_shuttle[8];");
}
