//! Draws a level's tiles, choosing each picture from its neighbours.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use springtail::collision::{Tile, TileMap};
use springtail::level::Level;

use super::coins::Collected;
use super::looks::{Looks, Surface};
use super::surfaces::{self, Shape};
use crate::draw::{ART_TILE, Canvas, Facing, SIDE, Sprite, area, art};
use crate::noise::noise;

/// A level as the camera sees it.
pub struct Terrain<'a> {
    pub level: &'a Level<'a>,
    pub looks: &'a Looks<'a>,
    pub collected: &'a Collected,
    /// Where the feet were in the level, if they have just bounced.
    pub bounce: Option<Point>,
    /// The screen's top left in the level.
    pub view: Point,
    pub frame: u32,
}

/// Three rows of a level, which is all that choosing the middle one's pictures needs.
struct Rows<'a> {
    above: &'a [Tile],
    middle: &'a [Tile],
    below: &'a [Tile],
    columns: u32,
    row: i32,
}

impl<'a> Rows<'a> {
    /// Above the level is sky. Below it, its last row goes on.
    fn new(level: &Level<'a>, row: i32) -> Self {
        let columns = level.columns();
        let tiles = |row: i32| {
            let row = usize::try_from(row.min(level.rows() as i32 - 1)).ok()?;
            level.tiles().get(row * columns as usize..)
        };
        Self {
            above: tiles(row - 1).unwrap_or_default(),
            middle: tiles(row).unwrap_or_default(),
            below: tiles(row + 1).unwrap_or_default(),
            columns,
            row,
        }
    }

    /// Beside the level are walls.
    #[inline(always)]
    fn tile(&self, row: &[Tile], column: i32) -> Tile {
        if column as u32 >= self.columns {
            return Tile::Solid;
        }
        row.get(column as usize).copied().unwrap_or(Tile::Empty)
    }
}

/// A slope's place in the art, which has only those that rise to the right, and how to turn it.
fn slope(tile: Tile) -> Option<(usize, Facing)> {
    match tile {
        Tile::SlopeUp => Some((0, Facing::Right)),
        Tile::GentleUpLow => Some((1, Facing::Right)),
        Tile::GentleUpHigh => Some((2, Facing::Right)),
        Tile::SlopeDown => Some((0, Facing::Left)),
        Tile::GentleDownLow => Some((1, Facing::Left)),
        Tile::GentleDownHigh => Some((2, Facing::Left)),
        _ => None,
    }
}

fn is_open(tile: Tile) -> bool {
    tile != Tile::Solid && slope(tile).is_none()
}

impl Terrain<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let size = i32::from(self.level.tile_size());
        // A goal is larger than its tile, so it can show from just off the screen.
        let across = (self.view.x - size / 2).div_euclid(size)
            ..=(self.view.x + SIDE + size / 2).div_euclid(size);
        let bottom = (self.view.y + SIDE - 1).div_euclid(size);
        for row in self.view.y.div_euclid(size)..bottom + 3 {
            let rows = Rows::new(self.level, row);
            for column in *across.start()..*across.end() + 1 {
                let tile = rows.tile(rows.middle, column);
                let shows = row <= bottom + 1 || tile == Tile::Goal;
                if tile != Tile::Empty && shows {
                    let corner = Point::new(column, row) * size - self.view;
                    let cell = area(corner.x, corner.y, size, size);
                    self.tile(canvas, &rows, column, tile, cell);
                }
            }
        }
    }

    fn tile(&self, canvas: &mut Canvas, rows: &Rows<'_>, column: i32, tile: Tile, cell: Rectangle) {
        if let Some(surface) = self.looks.surface(column, rows.row)
            && let Some(shape) = shape(rows, column, tile)
        {
            return surfaces::draw(
                canvas,
                surface,
                shape,
                cell,
                self.is_sprung(cell),
                self.frame,
            );
        }
        let (sprite, facing) = match tile {
            Tile::Solid => return self.ground(canvas, rows, column, cell),
            Tile::Goal => return self.goal(canvas, rows, column, cell),
            Tile::OneWay => {
                let ends = [-1, 1].map(|side| is_open_beside_shelf(rows, column + side));
                let picture = match ends {
                    [true, false] => 0,
                    [false, false] => 1,
                    [false, true] => 2,
                    [true, true] => 3,
                };
                (&art::SHELF[picture], Facing::Right)
            }
            Tile::Ladder => (&art::VINE, Facing::Right),
            Tile::Hazard => {
                let [above, below] = [rows.above, rows.below].map(|row| rows.tile(row, column));
                let hangs = !is_open(above) && is_open(below);
                (&art::THORNS[usize::from(hangs)], Facing::Right)
            }
            Tile::Coin => {
                let index = rows.row as u32 * rows.columns + column as u32;
                if rows.row >= self.level.rows() as i32 || self.collected.contains(index) {
                    return;
                }
                let time = self.frame.wrapping_sub(3 * column as u32);
                (spinning_coin(time), Facing::Right)
            }
            other => match slope(other) {
                Some((picture, facing)) => (&art::SLOPE[picture], facing),
                None => return,
            },
        };
        canvas.stretch(sprite, cell, facing);
    }

    fn ground(&self, canvas: &mut Canvas, rows: &Rows<'_>, column: i32, cell: Rectangle) {
        let above = rows.tile(rows.above, column);
        if let Some((picture, facing)) = slope(above) {
            if self.looks.surface(column, rows.row - 1) == Some(Surface::Ice) {
                return canvas.stretch(&art::SOIL[0], cell, Facing::Right);
            }
            return canvas.stretch(&art::UNDER_SLOPE[picture], cell, facing);
        }
        let open = usize::from(!matches!(above, Tile::Solid | Tile::Hazard))
            | usize::from(is_open(rows.tile(rows.middle, column + 1))) << 1
            | usize::from(is_open(rows.tile(rows.below, column))) << 2
            | usize::from(is_open(rows.tile(rows.middle, column - 1))) << 3;
        let variant = noise(column, rows.row) as usize;
        let sprite = match open {
            0 => art::SOIL
                .get(variant & 7)
                .unwrap_or(&art::SOIL[variant & 1]),
            _ => &art::GROUND[open],
        };
        canvas.stretch(sprite, cell, Facing::Right);
        if let (Tile::Empty, Some(plant)) = (above, art::PLANTS.get(variant & 7)) {
            let patch = cell.translate(Point::zero() - cell.size.y_axis());
            canvas.stretch(plant, patch, Facing::Right);
        }
    }

    /// Whether the player has just bounced on the tile at `cell`, or beside it.
    fn is_sprung(&self, cell: Rectangle) -> bool {
        let near = cell.offset(cell.size.width as i32 / 2);
        self.bounce
            .is_some_and(|feet| near.contains(feet - self.view))
    }

    /// A flower. A goal several tiles tall has one, at its foot.
    fn goal(&self, canvas: &mut Canvas, rows: &Rows<'_>, column: i32, cell: Rectangle) {
        let last_row = self.level.rows() as i32 - 1;
        if rows.row > last_row
            || (rows.row < last_row && rows.tile(rows.below, column) == Tile::Goal)
        {
            return;
        }
        let sprite = &art::GOAL[(self.frame >> 4 & 1) as usize];
        let size = sprite.size() * cell.size.width / ART_TILE as u32;
        let foot = cell.top_left + Size::new(cell.size.width / 2, cell.size.height);
        let corner = foot - Size::new(size.width / 2, size.height);
        canvas.stretch(sprite, Rectangle::new(corner, size), Facing::Right);
    }
}

/// The shape of a tile that can be stood on.
fn shape(rows: &Rows<'_>, column: i32, tile: Tile) -> Option<Shape> {
    match tile {
        Tile::Solid if is_open(rows.tile(rows.above, column)) => Some(Shape::Block),
        Tile::Solid => Some(Shape::Buried(noise(column, rows.row) as usize)),
        Tile::OneWay => Some(Shape::Shelf),
        _ => slope(tile).map(|(picture, facing)| Shape::Slope(picture, facing)),
    }
}

fn is_open_beside_shelf(rows: &Rows<'_>, column: i32) -> bool {
    !matches!(rows.tile(rows.middle, column), Tile::OneWay | Tile::Solid)
}

/// A coin that faces the front for half the time, and turns for the rest.
pub fn spinning_coin(time: u32) -> &'static Sprite {
    &art::COIN[((time >> 2 & 7) as usize).saturating_sub(4)]
}

/// Draws a moving platform that covers `bounds` on the screen.
pub fn platform(canvas: &mut Canvas, bounds: Rectangle) {
    let [left, middle, right] = &art::LIFT;
    let Point { x, y } = bounds.top_left;
    let (width, height) = (bounds.size.width as i32, bounds.size.height as i32);
    let end = i32::from(left.width).min(width / 2);
    let stop = x + width - end;
    canvas.stretch(left, area(x, y, end, height), Facing::Right);
    canvas.stretch(right, area(stop, y, end, height), Facing::Right);
    let hidden = (-x - end).max(0) / ART_TILE * ART_TILE;
    for x in (x + end + hidden..stop.min(SIDE)).step_by(ART_TILE as usize) {
        let piece = area(x, y, ART_TILE.min(stop - x), height);
        canvas.stretch(middle, piece, Facing::Right);
    }
}
