//! Tiled maps. XML and JSON are parsed into one model, which is then painted on a grid.

mod cells;
mod model;
mod objects;
mod palette;
mod tmj;
mod tmx;
mod xml;

use std::collections::BTreeSet;
use std::path::Path;

use springtail::collision::Tile;

use self::model::{Block, Content, Layer, Map};
use self::palette::Palette;
use crate::error::refuse;
use crate::grid::{self, Grid};
use crate::meaning::Meanings;
use crate::source;
use crate::sources::Sources;
use crate::{Error, LevelFile, Options, limits, words};

const MOST_DECORATIONS: usize = 100;

type Parser<T> = fn(&str, &mut Sources) -> Result<T, Error>;

/// A block of a layer that is read, and the tile at its top left.
struct Placed<'a> {
    layer: &'a str,
    block: &'a Block<'a>,
    origin: [i64; 2],
}

/// What painting came across.
#[derive(Default)]
struct Seen {
    meaning: bool,
    /// Some of the tiles that have a name but no meaning.
    decoration: BTreeSet<u32>,
    /// The first slope that was turned into a shape that the controller lacks.
    overturned_slope: Option<[i64; 2]>,
}

/// Goes by the content, or for the sake of the error by the extension.
fn is_json(path: &Path, text: &str) -> bool {
    match text.trim_start().chars().next() {
        Some(first @ ('{' | '<')) => first == '{',
        _ => path
            .extension()
            .is_some_and(|it| it.to_string_lossy().contains(['j', 'J'])),
    }
}

/// Reads a tileset or a template, in whichever format it is.
fn parse_part<T>(
    path: &Path,
    text: &str,
    sources: &mut Sources,
    xml: Parser<T>,
    json: Parser<T>,
) -> Result<T, Error> {
    let text = source::unmarked(text);
    let parse = if is_json(path, text) { json } else { xml };
    parse(text, sources).map_err(|error| error.in_file(path))
}

pub(crate) fn read(
    path: &Path,
    text: &str,
    options: &Options,
    sources: &mut Sources,
    notes: &mut Vec<String>,
) -> Result<LevelFile, Error> {
    let mut map = if is_json(path, text) {
        tmj::parse_map(text, sources)?
    } else {
        tmx::parse_map(text, sources)?
    };
    let tile_size = tile_size(&map)?;
    add_group_offsets(&mut map.layers);
    let blocks = chosen_blocks(&map.layers, &options.layers, tile_size, notes)?;
    check_sizes(&blocks)?;

    let mut meanings = Meanings::new(&options.tiles);
    let palette = Palette::read(map.tilesets, path, &mut meanings, sources)?;
    let markers = objects::markers(&map.layers, &palette, path, sources, notes)?;
    let start = grid::find_start(&markers, tile_size, notes);
    let (origin, size) = if map.infinite {
        extent(&blocks, start)
    } else {
        ([0, 0], map.size.map(u64::from))
    };
    let mut grid = Grid::new(origin, size, tile_size)?;
    let mut seen = Seen::default();
    for placed in &blocks {
        paint(&mut grid, placed, &palette, &mut seen).map_err(|error| {
            let layer = words::quoted(placed.layer);
            Error::new(format!("layer {layer}: {error}")).at(text, placed.block.offset)
        })?;
    }
    if !(grid.paint_markers(&markers, &mut meanings)? || seen.meaning) {
        refuse!(
            "no tile that was read has a meaning; the names in its tilesets are: {}. In Tiled, \
             give tiles a class such as solid, or use --tile NAME=KIND or --tile '*=solid'",
            words::listed(palette.all_names())
        );
    }

    if !seen.decoration.is_empty() {
        let names = words::listed(seen.decoration.iter().flat_map(|&gid| palette.names(gid)));
        notes.push(format!(
            "these tiles are read as decoration: {names}; if one matters, use --tile NAME=KIND"
        ));
    }
    if origin != [0, 0] {
        let [column, row] = origin;
        notes.push(format!(
            "the level's top left is the infinite map's column {column}, row {row}"
        ));
    }
    if let Some([column, row]) = seen.overturned_slope {
        notes.push(format!(
            "slopes flipped into ceilings or steep walls are read as solid; \
             the first is in column {column}, row {row}"
        ));
    }
    notes.extend(meanings.note_on_unmatched());
    grid.finish(start)
}

fn tile_size(map: &Map<'_>) -> Result<u16, Error> {
    let orientation = map.orientation.as_deref().unwrap_or("orthogonal");
    if words::fold(orientation) != "orthogonal" {
        let found = words::quoted(orientation);
        refuse!("its orientation is {found}; only orthogonal maps can be read");
    }
    let [width, height] = map.tile_size;
    if width != height {
        refuse!("its tiles are {width}x{height} pixels; make them square");
    }
    LevelFile::check_tile_size(width.into())
}

/// Makes each layer's offset one from the map's corner.
fn add_group_offsets(layers: &mut [Layer<'_>]) {
    for index in 0..layers.len() {
        if let Some(parent) = layers[index].parent {
            let [x, y] = layers[parent].offset;
            layers[index].offset[0] += x;
            layers[index].offset[1] += y;
        }
    }
}

fn chosen_blocks<'a>(
    layers: &'a [Layer<'a>],
    wanted: &[String],
    tile_size: u16,
    notes: &mut Vec<String>,
) -> Result<Vec<Placed<'a>>, Error> {
    let holds_tiles = |layer: &&Layer<'_>| !matches!(layer.content, Content::Objects(_));
    let mut chosen = vec![wanted.is_empty(); layers.len()];
    for name in wanted {
        let mut found = words::called(layers, name, |layer| &layer.name);
        found.retain(|(_, layer)| holds_tiles(layer));
        if found.is_empty() {
            let known = words::listed(layers.iter().filter(holds_tiles).map(|layer| &layer.name));
            let name = words::quoted(name);
            refuse!("no tile layer or group is called {name}; --layer can be: {known}");
        }
        found.iter().for_each(|&(index, _)| chosen[index] = true);
    }
    let mut placed = Vec::new();
    for (index, layer) in layers.iter().enumerate() {
        chosen[index] |= layer.parent.is_some_and(|parent| chosen[parent]);
        if let (true, Content::Tiles(blocks)) = (chosen[index], &layer.content) {
            let shift = grid::shift(&layer.name, layer.offset, tile_size, notes);
            placed.extend(blocks.iter().map(|block| Placed {
                layer: &layer.name,
                block,
                origin: [0, 1].map(|axis| i64::from(block.origin[axis]) + shift[axis]),
            }));
        }
    }
    if placed.is_empty() {
        refuse!("there are no tiles to read: draw the level on a tile layer");
    }
    Ok(placed)
}

/// Goes by the stated sizes, so that nothing is decompressed before a refusal.
fn check_sizes(blocks: &[Placed<'_>]) -> Result<(), Error> {
    let mut bytes = 0;
    for placed in blocks {
        let [width, height] = LevelFile::check_size(placed.block.size.map(u64::from))?;
        bytes += 4 * width * height;
        if bytes > limits::DECOMPRESSED_BYTES {
            refuse!(
                "its layers are too large when decompressed: the limit is {} MiB, at 4 bytes \
                 a tile; read fewer of them with --layer",
                limits::DECOMPRESSED_BYTES >> 20
            );
        }
    }
    Ok(())
}

/// The top left and size of the box round the blocks and the start.
fn extent(blocks: &[Placed<'_>], start: Option<[i64; 2]>) -> ([i64; 2], [u64; 2]) {
    let boxes = blocks
        .iter()
        .map(|placed| (placed.origin, placed.block.size));
    let (mut least, mut most) = ([i64::MAX; 2], [i64::MIN; 2]);
    for (origin, size) in boxes.chain(start.map(|start| (start, [1, 1]))) {
        for axis in 0..2 {
            least[axis] = least[axis].min(origin[axis]);
            most[axis] = most[axis].max(origin[axis].saturating_add(size[axis].into()));
        }
    }
    (least, [0, 1].map(|axis| most[axis].abs_diff(least[axis])))
}

fn paint(
    grid: &mut Grid,
    placed: &Placed<'_>,
    palette: &Palette,
    seen: &mut Seen,
) -> Result<(), Error> {
    let gids = cells::decode(placed.block)?;
    let [left, top] = placed.origin;
    for (row, gids) in (top..).zip(gids.chunks(placed.block.size[0] as usize)) {
        for (column, &gid) in (left..).zip(gids) {
            if Palette::is_blank(gid) {
                continue;
            }
            let Some(tile) = palette.meaning(gid) else {
                if seen.decoration.len() < MOST_DECORATIONS && !palette.names(gid).is_empty() {
                    seen.decoration.insert(gid);
                }
                continue;
            };
            seen.meaning = true;
            let tile = palette::flipped(tile, gid).unwrap_or_else(|| {
                seen.overturned_slope.get_or_insert([column, row]);
                Tile::Solid
            });
            grid.paint([column, row], tile);
        }
    }
    Ok(())
}
