//! The cells that one tile of a layer fills, for its size, its shapes and its flips.

use springtail::collision::Tile;

use super::cover::{self, Cover};
use super::geometry::{Area, Frame, Outline};
use super::model::{Brush, FLIPPED_DIAGONALLY, FLIPPED_HORIZONTALLY, FLIPPED_VERTICALLY};
use super::raster::{Budget, Raster, middles};
use crate::Error;

const OWN_CELL: Area = Area {
    origin: [0, 0],
    size: [1, 1],
};

#[derive(Default)]
pub(super) struct Stamp {
    /// Each with its place from the tile's own cell.
    pub cells: Vec<([i32; 2], Tile)>,
    /// Its collision shape is not made of solids and slopes.
    pub is_rounded: bool,
    /// It is a slope that was turned into a shape that the controller lacks.
    pub is_overturned: bool,
}

impl Stamp {
    /// `level` is the level's size, which bounds how much of a tile can matter.
    pub(super) fn new(
        brush: &Brush,
        tile: Tile,
        flags: u32,
        (tile_size, level): (u16, [u64; 2]),
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        let in_tiles = |pixels: [f64; 2]| pixels.map(|length| length / f64::from(tile_size));
        let mut size = brush.size.map_or([1.0; 2], in_tiles);
        if flags & FLIPPED_DIAGONALLY != 0 {
            size.reverse();
        }
        // A picture stands on its cell's bottom left corner.
        let [x, y] = in_tiles(brush.offset);
        let corner = [x, y + 1.0 - size[1]];
        let frame = Frame::new(corner, size).flipped(flags);
        let held = [0, 1].map(|axis| middles(corner[axis], corner[axis] + size[axis]));
        let turned = flipped(tile, flags);
        let mut stamp = Self {
            is_overturned: turned.is_none(),
            ..Self::default()
        };
        let shapes = shapes(brush, tile, &frame);

        if held == [0..1, 0..1] || held.iter().any(std::ops::Range::is_empty) {
            let mut tile = turned.unwrap_or(Tile::Solid);
            if tile == Tile::Solid && !stamp.is_overturned && !shapes.is_empty() {
                let mut covered = Cover::default();
                budget.spend_outline(shapes.iter().map(|it| it.points().len()).sum())?;
                cover::scan(&shapes, OWN_CELL, budget, |_, cover| covered = cover)?;
                stamp.is_rounded = covered.tile().is_none();
                tile = covered.tile().unwrap_or(Tile::Solid);
            }
            stamp.cells.push(([0, 0], tile));
            return Ok(stamp);
        }
        let mut raster = Raster {
            tile: if shapes.is_empty() { tile } else { Tile::Solid },
            area: Area {
                origin: level.map(|length| -(length as i64)),
                size: level.map(|length| 2 * length),
            },
            budget,
            paint: |place: [i64; 2], tile| stamp.cells.push((place.map(|it| it as i32), tile)),
        };
        if shapes.is_empty() {
            raster.fill_cells(held)?;
        } else {
            stamp.is_rounded = raster.fill(&shapes)?;
        }
        Ok(stamp)
    }
}

/// The solid part of a tile that is drawn in `frame`, unless that is all of it or none.
pub(super) fn shapes(brush: &Brush, tile: Tile, frame: &Frame) -> Vec<Outline> {
    if tile.mirrored() != tile {
        let (left, right) = tile.edge_heights();
        let [left, right] = [left, right].map(|halves| 1.0 - f64::from(halves) / 2.0);
        let slope = Outline::Polygon(vec![[0.0, left], [1.0, right], [1.0, 1.0], [0.0, 1.0]]);
        return vec![slope.mapped(frame)];
    }
    let shapes = brush.shapes.iter().take_while(|_| tile == Tile::Solid);
    shapes.map(|shape| shape.mapped(frame)).collect()
}

/// The tile as the flags turn it, or `None` for a slope turned into a ceiling or a steep wall.
fn flipped(tile: Tile, flags: u32) -> Option<Tile> {
    if tile.mirrored() == tile {
        return Some(tile);
    }
    // Tiled flips diagonally first. That swaps x and y, so it leaves the corner at the
    // bottom right alone, and takes the one at the bottom left to the top right.
    let (tile, on_ceiling) = match (flags & FLIPPED_DIAGONALLY != 0, tile) {
        (false, _) | (true, Tile::SlopeUp) => (tile, false),
        (true, Tile::SlopeDown) => (Tile::SlopeUp, true),
        (true, _) => return None,
    };
    if on_ceiling != (flags & FLIPPED_VERTICALLY != 0) {
        return None;
    }
    Some(match flags & FLIPPED_HORIZONTALLY {
        0 => tile,
        _ => tile.mirrored(),
    })
}
