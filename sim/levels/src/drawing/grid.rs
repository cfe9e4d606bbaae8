//! The grid that an editor's layers and objects are painted on.

use springtail::collision::Tile;

use super::geometry::Area;
use crate::{Error, LevelFile};

/// Tiles, addressed as the editor addresses them.
pub(super) struct Grid {
    pub area: Area,
    pub tiles: Vec<Tile>,
}

impl Grid {
    pub(super) fn new(area: Area) -> Result<Self, Error> {
        let [columns, rows] = LevelFile::check_size(area.size)?;
        Ok(Self {
            area,
            tiles: vec![Tile::Empty; columns * rows],
        })
    }

    /// Empty outside.
    pub(super) fn tile(&self, place: [i64; 2]) -> Tile {
        self.area
            .index(place)
            .map_or(Tile::Empty, |index| self.tiles[index])
    }

    /// Covers what is there, unless `tile` is decoration or falls outside. A tile that
    /// `yields` leaves a solid as it is.
    pub(super) fn paint(&mut self, place: [i64; 2], tile: Tile, yields: bool) {
        let Some(index) = self.area.index(place) else {
            return;
        };
        if tile != Tile::Empty && !(yields && self.tiles[index] == Tile::Solid) {
            self.tiles[index] = tile;
        }
    }
}
