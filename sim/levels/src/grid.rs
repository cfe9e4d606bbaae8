//! The grid that an editor's layers and objects are painted on.

use std::ops::Range;

use springtail::collision::Tile;

use crate::error::refuse;
use crate::meaning::Meanings;
use crate::{Error, LevelFile, limits, words};

/// What marks the start, the surest first: a "spawn" beside a "player" is an enemy's.
const START_NAMES: [&str; 4] = ["player", "playerstart", "start", "spawn"];

/// A Tiled object or an LDtk entity.
pub(crate) struct Marker {
    pub names: Vec<String>,
    /// In pixels.
    pub top_left: [f64; 2],
    pub size: [f64; 2],
}

impl Marker {
    /// The tile that holds it: for a point, the one it is in, and for a box, the one at its feet.
    fn tile(&self, tile_size: u16) -> [i64; 2] {
        let middle = self.top_left[0] + self.size[0] / 2.0;
        let column = (middle / f64::from(tile_size)).floor() as i64;
        [column, self.span(1, tile_size).end.saturating_sub(1)]
    }

    /// The columns or rows that it covers.
    fn span(&self, axis: usize, tile_size: u16) -> Range<i64> {
        let start = self.top_left[axis] / f64::from(tile_size);
        let end = (self.top_left[axis] + self.size[axis]) / f64::from(tile_size);
        let first = start.floor() as i64;
        first..(end.ceil() as i64).max(first.saturating_add(1))
    }

    fn start_rank(&self) -> Option<usize> {
        let rank = |name: &String| {
            let name = words::fold(name);
            START_NAMES.iter().position(|&known| known == name)
        };
        self.names.iter().filter_map(rank).min()
    }
}

/// The tile that holds the start, if one is marked.
pub(crate) fn find_start(
    markers: &[Marker],
    tile_size: u16,
    notes: &mut Vec<String>,
) -> Option<[i64; 2]> {
    let best = markers.iter().filter_map(Marker::start_rank).min()?;
    let mut starts = markers.iter().filter(|it| it.start_rank() == Some(best));
    let [column, row] = starts.next()?.tile(tile_size);
    if starts.next().is_some() {
        notes.push(format!(
            "several objects mark the start; the first, in column {column}, row {row}, is used"
        ));
    }
    Some([column, row])
}

/// Tiles, addressed as the editor addresses them.
pub(crate) struct Grid {
    origin: [i64; 2],
    size: [usize; 2],
    tile_size: u16,
    tiles: Vec<Tile>,
}

impl Grid {
    pub(crate) fn new(origin: [i64; 2], size: [u64; 2], tile_size: u16) -> Result<Self, Error> {
        let size = LevelFile::check_size(size)?;
        Ok(Self {
            origin,
            size,
            tile_size,
            tiles: vec![Tile::Empty; size[0] * size[1]],
        })
    }

    pub(crate) fn tile_size(&self) -> u16 {
        self.tile_size
    }

    fn local(&self, place: [i64; 2]) -> Option<[usize; 2]> {
        let along = |axis: usize| {
            let index = usize::try_from(place[axis].checked_sub(self.origin[axis])?).ok()?;
            (index < self.size[axis]).then_some(index)
        };
        Some([along(0)?, along(1)?])
    }

    /// Covers what is there, unless `tile` is decoration or falls outside.
    pub(crate) fn paint(&mut self, place: [i64; 2], tile: Tile) {
        if let Some([column, row]) = self.local(place).filter(|_| tile != Tile::Empty) {
            self.tiles[row * self.size[0] + column] = tile;
        }
    }

    /// Paints the objects that a rule names, and says whether there were any.
    pub(crate) fn paint_markers(
        &mut self,
        markers: &[Marker],
        meanings: &mut Meanings<'_>,
    ) -> Result<bool, Error> {
        let mut painted = 0;
        for marker in markers {
            let Some(tile) = meanings.by_rule(&marker.names) else {
                continue;
            };
            let [columns, rows] = [0, 1].map(|axis| {
                let span = marker.span(axis, self.tile_size);
                let end = self.origin[axis] + self.size[axis] as i64;
                span.start.max(self.origin[axis])..span.end.min(end)
            });
            painted += columns.size_hint().0 * rows.size_hint().0;
            if painted > limits::TILES {
                refuse!(
                    "objects cover too many tiles: the limit is {}",
                    limits::TILES
                );
            }
            for row in rows.filter(|_| !columns.is_empty()) {
                columns
                    .clone()
                    .for_each(|column| self.paint([column, row], tile));
            }
        }
        Ok(painted > 0)
    }

    pub(crate) fn finish(self, start: Option<[i64; 2]>) -> Result<LevelFile, Error> {
        let inside = |place @ [column, row]: [i64; 2]| {
            self.local(place).ok_or_else(|| {
                let [width, height] = self.size;
                Error::new(format!(
                    "the start, in column {column}, row {row}, is outside the map of \
                     {width}x{height} tiles; move it inside"
                ))
            })
        };
        let start = start.map(inside).transpose()?;
        Ok(LevelFile::new(
            self.size[0],
            self.tile_size,
            self.tiles,
            start,
            Vec::new(),
        ))
    }
}

/// Reads up to `most` whole numbers, parted by commas or line ends.
pub(crate) fn read_numbers(text: &str, most: usize) -> Result<Vec<u32>, Error> {
    let is_separator = |c: char| c == ',' || c.is_ascii_whitespace();
    let words = text.split(is_separator).filter(|word| !word.is_empty());
    let number = |word| {
        words::integer(word).ok_or_else(|| {
            let found = words::quoted(word);
            Error::new(format!(
                "its data holds {found}, which is not a tile's number"
            ))
        })
    };
    words.take(most).map(number).collect()
}

/// Refuses a layer that holds more or fewer tiles than its size says.
pub(crate) fn check_count(found: usize, [width, height]: [u32; 2]) -> Result<(), Error> {
    let needed = width as usize * height as usize;
    if found < needed {
        refuse!("its data holds {found} tiles, but {width}x{height} needs {needed}");
    }
    if found > needed {
        refuse!("its data holds more than the {needed} tiles that {width}x{height} needs");
    }
    Ok(())
}

/// A layer's offset in whole tiles, with a note if that is not all of it.
pub(crate) fn shift(
    layer: &str,
    offset: [f64; 2],
    tile_size: u16,
    notes: &mut Vec<String>,
) -> [i64; 2] {
    const MOST_NOTES: usize = 8;
    let tiles = offset.map(|pixels| pixels / f64::from(tile_size));
    if tiles.iter().any(|tiles| tiles.fract() != 0.0) && notes.len() < MOST_NOTES {
        let layer = words::quoted(layer);
        notes.push(format!(
            "layer {layer} is offset by part of a tile, which is rounded to whole tiles"
        ));
    }
    tiles.map(|tiles| i64::from(tiles.round() as i32))
}
