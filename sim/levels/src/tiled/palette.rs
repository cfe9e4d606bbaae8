//! What each of a map's global tile IDs means.

use std::collections::BTreeMap;
use std::path::Path;

use springtail::collision::Tile;

use super::model::{Tileset, TilesetEntry, TilesetSource};
use super::{parse_part, tmj, tmx};
use crate::Error;
use crate::meaning::Meanings;
use crate::sources::{self, Sources};

const FLIPPED_HORIZONTALLY: u32 = 1 << 31;
const FLIPPED_VERTICALLY: u32 = 1 << 30;
const FLIPPED_DIAGONALLY: u32 = 1 << 29;
/// The three flips, and a rotation that only hexagonal maps use.
const FLAGS: u32 = 0xf << 28;
/// How the path of a tileset that is built into Tiled starts.
const BUILT_IN: &str = ":/";

#[derive(Default)]
pub(super) struct Palette {
    /// Each tileset's first ID, and the point by which its tile objects are placed.
    anchors: BTreeMap<u32, [f64; 2]>,
    named: BTreeMap<u32, Named>,
    otherwise: Option<Tile>,
}

#[derive(Default)]
struct Named {
    names: Vec<String>,
    meaning: Option<Tile>,
}

impl Palette {
    pub(super) fn read(
        mut entries: Vec<TilesetEntry>,
        map: &Path,
        meanings: &mut Meanings<'_>,
        sources: &mut Sources,
    ) -> Result<Self, Error> {
        let mut palette = Self {
            otherwise: meanings.otherwise(),
            ..Self::default()
        };
        let numbered = meanings.by_number();
        entries.sort_by_key(|entry| entry.first_gid);
        for TilesetEntry { first_gid, tileset } in entries {
            let tileset = match tileset {
                TilesetSource::Embedded(tileset) => tileset,
                TilesetSource::File(path) if path.starts_with(BUILT_IN) => Tileset::default(),
                TilesetSource::File(path) => {
                    let path = sources::beside(map, &path);
                    let text = sources.require(&path, "tileset")?;
                    parse_part(
                        &path,
                        &text,
                        sources,
                        tmx::parse_tileset,
                        tmj::parse_tileset,
                    )?
                }
            };
            // These IDs are this tileset's, whatever the one before says of them.
            palette.named.split_off(&first_gid);
            let alignment = tileset.object_alignment.as_deref();
            palette.anchors.insert(first_gid, anchor(alignment));
            for mut tile in tileset.tiles {
                tile.names.retain(|name| !name.is_empty());
                let named = Named {
                    meaning: meanings.of(&tile.names),
                    names: tile.names,
                };
                palette
                    .named
                    .insert(first_gid.saturating_add(tile.id), named);
            }
            for &(id, tile) in &numbered {
                let named = palette.named.entry(first_gid.saturating_add(id));
                named.or_default().meaning = Some(tile);
            }
        }
        Ok(palette)
    }

    pub(super) fn is_blank(gid: u32) -> bool {
        gid & !FLAGS == 0
    }

    /// What the tile means, before any flip.
    pub(super) fn meaning(&self, gid: u32) -> Option<Tile> {
        let named = self.named.get(&(gid & !FLAGS));
        named.and_then(|named| named.meaning).or(self.otherwise)
    }

    pub(super) fn names(&self, gid: u32) -> &[String] {
        let named = self.named.get(&(gid & !FLAGS));
        named.map_or(&[], |named| &named.names)
    }

    pub(super) fn all_names(&self) -> impl Iterator<Item = &String> {
        self.named.values().flat_map(|named| &named.names)
    }

    /// Where in its box a tile object's position is, as fractions of its size.
    pub(super) fn anchor(&self, gid: u32) -> [f64; 2] {
        let tileset = self.anchors.range(..=gid & !FLAGS).next_back();
        tileset.map_or(anchor(None), |(_, &anchor)| anchor)
    }
}

fn anchor(alignment: Option<&str>) -> [f64; 2] {
    match alignment {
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

/// The tile as `gid` turns it, or `None` for a slope turned into a ceiling or a steep wall.
pub(super) fn flipped(tile: Tile, gid: u32) -> Option<Tile> {
    if tile.mirrored() == tile {
        return Some(tile);
    }
    // Tiled flips diagonally first. That swaps x and y, so it leaves the corner at the
    // bottom right alone, and takes the one at the bottom left to the top right.
    let (tile, on_ceiling) = match (gid & FLIPPED_DIAGONALLY != 0, tile) {
        (false, _) | (true, Tile::SlopeUp) => (tile, false),
        (true, Tile::SlopeDown) => (Tile::SlopeUp, true),
        (true, _) => return None,
    };
    if on_ceiling != (gid & FLIPPED_VERTICALLY != 0) {
        return None;
    }
    Some(match gid & FLIPPED_HORIZONTALLY {
        0 => tile,
        _ => tile.mirrored(),
    })
}
