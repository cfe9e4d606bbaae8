//! The tilesets of a map and of its templates, and the brushes that their tiles make.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use super::model::{Tile, Tileset, TilesetEntry, TilesetSource};
use super::{objects, parse_part, tmj, tmx};
use crate::Error;
use crate::drawing::{Brush, FLAGS};
use crate::sources::{self, Sources};

/// How the path of a tileset that is built into Tiled starts.
const BUILT_IN: &str = ":/";

/// A tileset's index, and a tile's ID in it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct TileId(usize, u32);

pub(super) struct Tilesets {
    /// The first is blank, for a number that no tileset has.
    all: Vec<Tileset>,
    by_first_gid: BTreeMap<u32, usize>,
    /// With the tileset's first global ID, if the map has it.
    by_path: HashMap<PathBuf, (usize, Option<u32>)>,
    made: HashMap<TileId, usize>,
    pub brushes: Vec<Brush>,
}

fn parse(path: &Path, text: &str, sources: &mut Sources) -> Result<Tileset, Error> {
    let mut tileset = parse_part(path, text, sources, tmx::parse_tileset, tmj::parse_tileset)?;
    if tileset.name.is_empty() {
        tileset.name = path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
    }
    Ok(tileset)
}

impl Tilesets {
    pub(super) fn read(
        mut entries: Vec<TilesetEntry>,
        map: &Path,
        sources: &mut Sources,
    ) -> Result<Self, Error> {
        let mut sets = Self {
            all: vec![Tileset::default()],
            by_first_gid: BTreeMap::from([(0, 0)]),
            by_path: HashMap::new(),
            made: HashMap::new(),
            brushes: Vec::new(),
        };
        entries.sort_by_key(|entry| entry.first_gid);
        for TilesetEntry { first_gid, tileset } in entries {
            let index = sets.all.len();
            sets.all.push(match tileset {
                TilesetSource::Embedded(tileset) => tileset,
                TilesetSource::File(path) if path.starts_with(BUILT_IN) => Tileset::default(),
                TilesetSource::File(path) => {
                    let path = sources::beside(map, &path);
                    sets.by_path
                        .insert(sources::normalised(&path), (index, Some(first_gid)));
                    parse(&path, &sources.require(&path, "tileset")?, sources)?
                }
            });
            sets.by_first_gid.insert(first_gid, index);
        }
        Ok(sets)
    }

    /// The tile that one of the map's global IDs stands for.
    pub(super) fn tile(&self, gid: u32) -> TileId {
        let gid = gid & !FLAGS;
        let (first, index) = self
            .by_first_gid
            .range(..=gid)
            .next_back()
            .unwrap_or((&0, &0));
        TileId(*index, gid - first)
    }

    /// The tile that a template's global ID stands for, and its number in the map or else 0.
    pub(super) fn tile_of_template(
        &mut self,
        gid: u32,
        (first_gid, path): (u32, &Path),
        sources: &mut Sources,
    ) -> Result<Option<(TileId, u32)>, Error> {
        let key = sources::normalised(path);
        if !self.by_path.contains_key(&key) {
            let Some(text) = sources.find(path)? else {
                return Ok(None);
            };
            self.by_path.insert(key.clone(), (self.all.len(), None));
            self.all.push(parse(path, &text, sources)?);
        }
        let (index, first_in_map) = self.by_path[&key];
        let id = (gid & !FLAGS).saturating_sub(first_gid);
        let number = first_in_map.map_or(0, |first| first.saturating_add(id) | gid & FLAGS);
        Ok(Some((TileId(index, id), number)))
    }

    fn details(&self, TileId(index, id): TileId) -> Option<&Tile> {
        self.all[index].tiles.get(&id)
    }

    /// The size of a tile's picture in pixels, if the file gives it.
    pub(super) fn size(&self, tile: TileId) -> Option<[f64; 2]> {
        let size = match self.details(tile) {
            // The size of a collection of images is that of its largest.
            Some(details) if details.has_image => details.size,
            _ => self.all[tile.0].tile_size,
        };
        size.filter(|size| size.iter().all(|&length| length > 0.0))
    }

    /// The index of a tile's brush.
    pub(super) fn brush(
        &mut self,
        tile: TileId,
        tile_size: u16,
        sources: &mut Sources,
    ) -> Result<usize, Error> {
        if let Some(&index) = self.made.get(&tile) {
            return Ok(index);
        }
        let (tileset, size) = (&self.all[tile.0], self.size(tile));
        let mut brush = Brush {
            set: tileset.name.clone(),
            id: tile.1,
            size: size.filter(|_| !tileset.fits_grid),
            offset: tileset.offset,
            ..Brush::default()
        };
        sources.count_kept(brush.bytes())?;
        if let Some(details) = self.details(tile) {
            brush.class.clone_from(&details.class);
            brush.properties.clone_from(&details.properties);
            let size = size.unwrap_or([tile_size.into(); 2]);
            for outline in details.shapes.iter().filter_map(objects::collision_shape) {
                sources.count_kept(size_of_val(outline.points()))?;
                brush.shapes.push(outline.divided(size));
            }
        }
        self.made.insert(tile, self.brushes.len());
        self.brushes.push(brush);
        Ok(self.brushes.len() - 1)
    }

    /// Where in its box a tile object's position is, as fractions of its size.
    pub(super) fn anchor(&self, tile: Option<TileId>) -> [f64; 2] {
        match tile.and_then(|tile| self.all[tile.0].object_alignment.as_deref()) {
            Some("topleft") => [0.0, 0.0],
            Some("top") => [0.5, 0.0],
            Some("topright") => [1.0, 0.0],
            Some("left") => [0.0, 0.5],
            Some("center") => [0.5, 0.5],
            Some("right") => [1.0, 0.5],
            Some("bottom") => [0.5, 1.0],
            Some("bottomright") => [1.0, 1.0],
            _ => [0.0, 1.0],
        }
    }
}
