//! Where the searches have been, for when they find no route.

use springtail::collision::{Tile, TileMap};
use springtail::level::Level;

use super::distance::DistanceField;

pub struct Explored {
    /// The feet of the state that came closest to a goal, and its distance in tiles.
    pub closest: [f64; 2],
    distance: u32,
    /// Whether each tile was stood or climbed in, or with the goal cut off, has room for the body.
    pub stood: Vec<bool>,
}

/// The column and row that these feet are in.
fn tile_of([x, y]: [f64; 2], tile_size: u16) -> [f64; 2] {
    [x, y - 0.01].map(|length| (length / f64::from(tile_size)).floor())
}

impl Explored {
    pub fn new(level: &Level<'_>, start: [f64; 2]) -> Self {
        Self {
            closest: start,
            distance: u32::MAX,
            stood: vec![false; level.tiles().len()],
        }
    }

    pub fn note_distance(&mut self, feet: [f64; 2], distance: u32) {
        if distance < self.distance {
            (self.closest, self.distance) = (feet, distance);
        }
    }

    /// Marks the tile, unless the body only overhangs it from a neighbour.
    pub fn note_footing(&mut self, feet: [f64; 2], level: &Level<'_>) {
        let [column, row] = tile_of(feet, level.tile_size());
        let (is_inside, column, row) = (row >= 0.0, column as u32, row as u32);
        let holds = |row| {
            let tile = level.tile(column, row);
            matches!(tile, Tile::OneWay | Tile::Ladder) || tile.edge_heights() != (0, 0)
        };
        let index = row as usize * level.columns() as usize + column as usize;
        if let Some(stood) = self.stood.get_mut(index).filter(|_| is_inside) {
            *stood |= holds(row) || holds(row + 1);
        }
    }

    pub(super) fn note_region(
        &mut self,
        region: Vec<bool>,
        level: &Level<'_>,
        distances: &DistanceField,
    ) {
        let (columns, tile_size) = (level.columns() as usize, f64::from(level.tile_size()));
        for index in (0..region.len()).filter(|&index| region[index]) {
            let feet = [(index % columns) as f64 + 0.5, (index / columns + 1) as f64]
                .map(|tiles| tiles * tile_size);
            self.note_distance(feet, distances.from(feet));
        }
        self.stood = region;
    }

    /// Its column and row, which is negative above the level.
    pub fn closest_tile(&self, tile_size: u16) -> [f64; 2] {
        tile_of(self.closest, tile_size)
    }
}
