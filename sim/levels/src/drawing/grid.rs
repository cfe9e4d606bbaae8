//! The grid that an editor's layers and objects are painted on.

use springtail::collision::Tile;

use super::geometry::Area;
use crate::{Error, LevelFile, kinds};

/// Tiles and the numbers of their materials, addressed as the editor addresses them.
pub(super) struct Grid {
    pub area: Area,
    pub tiles: Vec<Tile>,
    pub made_of: Vec<u8>,
}

impl Grid {
    pub(super) fn new(area: Area) -> Result<Self, Error> {
        let [columns, rows] = LevelFile::check_size(area.size)?;
        Ok(Self {
            area,
            tiles: vec![Tile::Empty; columns * rows],
            made_of: vec![0; columns * rows],
        })
    }

    /// Empty outside.
    pub(super) fn tile(&self, place: [i64; 2]) -> Tile {
        self.area
            .index(place)
            .map_or(Tile::Empty, |index| self.tiles[index])
    }

    /// Covers what is there, but an empty tile brings only its material, and one that `yields`
    /// leaves a solid as it is.
    pub(super) fn paint(&mut self, place: [i64; 2], tile: Tile, material: u8, yields: bool) {
        let Some(index) = self.area.index(place) else {
            return;
        };
        let (under, made_of) = (self.tiles[index], &mut self.made_of[index]);
        if yields && under == Tile::Solid {
            return;
        }
        // A coin in water is still in water, and ice under water is still ice.
        let keeps_material = match tile {
            Tile::Empty => material == 0 || (kinds::is_floor(under) && *made_of != 0),
            Tile::Solid => false,
            _ => material == 0 && !kinds::is_floor(under),
        };
        if !keeps_material {
            *made_of = material;
        }
        if tile != Tile::Empty {
            self.tiles[index] = tile;
        }
    }
}
