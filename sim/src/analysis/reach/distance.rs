//! How far each tile is from a goal, for a body that could fly. It only orders the search.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use springtail::collision::{Tile, TileMap};
use springtail::level::Level;

/// What a solid or a hazard counts as, in tiles. It is finite so that every tile has a distance.
const DETOUR: u32 = 40;

pub struct DistanceField {
    columns: usize,
    /// The level's rows, under one more for the open sky.
    rows: usize,
    tile_size: f64,
    tiles: Vec<u32>,
}

impl DistanceField {
    /// `goals` are indices of the level's tiles.
    pub fn new(level: &Level<'_>, goals: &[usize]) -> Self {
        let (columns, rows) = (level.columns() as usize, level.rows() as usize + 1);
        let tile = |index: usize| index.checked_sub(columns).map(|index| level.tiles()[index]);
        let mut tiles = vec![u32::MAX; columns * rows];
        let mut open = BinaryHeap::new();
        for index in goals.iter().map(|goal| goal + columns) {
            tiles[index] = 0;
            open.push(Reverse((0, index)));
        }
        while let Some(Reverse((distance, index))) = open.pop() {
            let neighbours = [
                (index % columns > 0).then(|| index - 1),
                (index % columns < columns - 1).then_some(index + 1),
                index.checked_sub(columns),
                Some(index + columns).filter(|&below| below < tiles.len()),
            ];
            for next in neighbours.into_iter().flatten() {
                if tiles[next] == u32::MAX {
                    let is_blocked = matches!(tile(next), Some(Tile::Solid | Tile::Hazard));
                    tiles[next] = distance + if is_blocked { DETOUR } else { 1 };
                    open.push(Reverse((tiles[next], next)));
                }
            }
        }
        Self {
            columns,
            rows,
            tile_size: level.tile_size().into(),
            tiles,
        }
    }

    /// In tiles, from the tile that these feet stand in.
    pub fn from(&self, [x, y]: [f64; 2]) -> u32 {
        let column = ((x / self.tile_size) as usize).min(self.columns - 1);
        let row = ((y / self.tile_size + 0.99) as usize).min(self.rows - 1);
        self.tiles[row * self.columns + column]
    }
}
