//! Places to reach that are not goal tiles.

use springtail::collision::{Tile, TileMap};
use springtail::level::Level;

/// A point or a line counts as this thick, in pixels, so that one on a floor can be touched.
const LEAST_SIDE: f64 = 1.0;

/// A box, in pixels from the level's top left. It is checked at the end of each tick.
#[derive(Clone, Copy)]
pub struct Target {
    pub least: [f64; 2],
    pub most: [f64; 2],
    is_room: bool,
}

impl Target {
    /// Reached when the body overlaps it.
    pub fn thing(corner: [f64; 2], size: [f64; 2]) -> Self {
        let spare = size.map(|side| (LEAST_SIDE - side).max(0.0) / 2.0);
        Self {
            least: [0, 1].map(|axis| corner[axis] - spare[axis]),
            most: [0, 1].map(|axis| corner[axis] + size[axis] + spare[axis]),
            is_room: false,
        }
    }

    /// Reached when the middle of the body is inside it.
    pub fn room(corner: [f64; 2], size: [f64; 2]) -> Self {
        Self {
            is_room: true,
            ..Self::thing(corner, size)
        }
    }

    pub(super) fn is_reached(&self, feet: [f64; 2], body: [f64; 2]) -> bool {
        let middle = middle(feet, body);
        (0..2).all(|axis| {
            let reach = if self.is_room { 0.0 } else { body[axis] / 2.0 };
            self.least[axis] < middle[axis] + reach && middle[axis] - reach < self.most[axis]
        })
    }

    /// The index of each tile that it overlaps, or is nearest to.
    pub(super) fn tiles(&self, level: &Level<'_>) -> impl Iterator<Item = usize> + use<> {
        let (size, counts) = (
            f64::from(level.tile_size()),
            [level.columns(), level.rows()],
        );
        let [columns, rows] = [0, 1].map(|axis| {
            let ends = [
                self.least[axis] / size,
                (self.most[axis] / size).ceil() - 1.0,
            ];
            let [first, last] = ends.map(|end| (end as usize).min(counts[axis] as usize - 1));
            first..=last
        });
        rows.flat_map(move |row| {
            columns
                .clone()
                .map(move |column| row * counts[0] as usize + column)
        })
    }

    /// Whether it is wholly outside a [region](super::region), which says nothing of the sky or the pit.
    pub(super) fn is_outside(&self, region: &[bool], level: &Level<'_>) -> bool {
        let bottom = f64::from(level.rows()) * f64::from(level.tile_size());
        self.least[1] >= 0.0
            && self.most[1] <= bottom
            && !self.tiles(level).any(|index| region[index])
    }
}

/// What a search ends at.
#[derive(Clone, Copy)]
pub enum Goal<'a> {
    /// Any of the level's goal tiles.
    Tiles,
    /// Any of these. Goal tiles are passed like empty ones.
    Targets(&'a [Target]),
}

impl Goal<'_> {
    pub(super) fn tiles(self, level: &Level<'_>) -> Vec<usize> {
        let all = 0..level.tiles().len();
        match self {
            Self::Tiles => all
                .filter(|&index| level.tiles()[index] == Tile::Goal)
                .collect(),
            Self::Targets(targets) => {
                let mut is_goal = vec![false; all.len()];
                targets
                    .iter()
                    .flat_map(|it| it.tiles(level))
                    .for_each(|index| is_goal[index] = true);
                all.filter(|&index| is_goal[index]).collect()
            }
        }
    }

    pub(super) fn is_outside(self, region: &[bool], level: &Level<'_>) -> bool {
        match self {
            Self::Tiles => !self.tiles(level).into_iter().any(|index| region[index]),
            Self::Targets(targets) => targets.iter().all(|it| it.is_outside(region, level)),
        }
    }
}

pub fn middle([x, y]: [f64; 2], [_, height]: [f64; 2]) -> [f64; 2] {
    [x, y - height / 2.0]
}
