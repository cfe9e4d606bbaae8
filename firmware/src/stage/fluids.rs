//! Draws water and wind, behind everything that is in them, so that the player stays easy to see.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use springtail::collision::{Tile, TileMap};
use springtail::level::Level;

use super::looks::{Drift, Look, Looks, travel};
use crate::draw::{ART_TILE, Canvas, Facing, SIDE, Tint, area, art};
use crate::noise::noise;

const GUST_FRAMES: u32 = 32;
const BUBBLE_FRAMES: u32 = 64;

/// A level's water and wind, as the camera sees them.
pub struct Fluids<'a> {
    pub level: &'a Level<'a>,
    pub looks: &'a Looks<'a>,
    /// The screen's top left in the level.
    pub view: Point,
    pub frame: u32,
}

impl Fluids<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        self.each_tile(&mut |look, _, cell| {
            canvas.tint(cell, if look.water { Tint::Water } else { Tint::Haze });
        });
        // These cross the edges of tiles, so they wait until every tile is tinted.
        self.each_tile(&mut |look, Point { x, y }, cell| {
            let time = self.frame.wrapping_add(noise(x, y));
            if look.water && self.is_open_air(x, y - 1) {
                wave(canvas, cell, self.frame);
            } else if is_picked(x, y) && look.is_windy() {
                gust(canvas, cell.center(), look.wind, time % GUST_FRAMES);
            } else if is_picked(x, y) {
                bubble(canvas, cell, time % BUBBLE_FRAMES);
            }
        });
    }

    /// Visits each tile of water or wind on the screen, with its column and row, and its square.
    fn each_tile(&self, visit: &mut dyn FnMut(&Look, Point, Rectangle)) {
        let size = i32::from(self.level.tile_size());
        let visible = |start: i32| start.div_euclid(size)..(start + SIDE - 1).div_euclid(size) + 1;
        let columns = visible(self.view.x);
        for row in visible(self.view.y) {
            for column in columns.clone() {
                if let Some(look) = self.looks.at(column, row)
                    && look.is_fluid()
                    && !self.is_solid(column, row)
                {
                    let place = Point::new(column, row);
                    let corner = place * size - self.view;
                    visit(look, place, area(corner.x, corner.y, size, size));
                }
            }
        }
    }

    fn is_solid(&self, column: i32, row: i32) -> bool {
        row >= 0 && self.level.tile(column as u32, row as u32) == Tile::Solid
    }

    fn is_open_air(&self, column: i32, row: i32) -> bool {
        !self.looks.at(column, row).is_some_and(|look| look.water) && !self.is_solid(column, row)
    }
}

/// One tile in four, in a pattern that leaves out no row and no column.
fn is_picked(column: i32, row: i32) -> bool {
    (column + 2 * row + (row >> 1)) & 3 == 0
}

fn wave(canvas: &mut Canvas, cell: Rectangle, frame: u32) {
    let (Point { x, y }, size) = (cell.top_left, cell.size.width as i32);
    let picture = &art::WAVE[(frame >> 3 & 7) as usize];
    let height = (i32::from(picture.height) * size / ART_TILE).max(1);
    let crest = area(x, y - height / 2, size, height);
    canvas.stretch(picture, crest, Facing::Right);
}

/// A bubble that rises through `cell`.
fn bubble(canvas: &mut Canvas, cell: Rectangle, age: u32) {
    let size = cell.size.width;
    let (sway, rise) = (age >> 3 & 1, age * size / BUBBLE_FRAMES);
    let at = cell.top_left + Size::new(size / 4 + sway, size - rise) - art::BUBBLE.size().y_axis();
    canvas.sprite(&art::BUBBLE, at);
}

/// A gust that passes `middle` halfway through its life.
fn gust(canvas: &mut Canvas, middle: Point, [x, y]: [Drift; 2], age: u32) {
    let (pictures, facing) = match (x.abs() >= y.abs(), x > 0, y > 0) {
        (true, true, _) => (&art::GUST, Facing::Right),
        (true, false, _) => (&art::GUST, Facing::Left),
        (false, _, true) => (&art::GUST_DOWN, Facing::Right),
        (false, _, false) => (&art::GUST_UP, Facing::Right),
    };
    let picture = match age {
        0..6 => &pictures[0],
        6..26 => &pictures[1],
        _ => &pictures[2],
    };
    // At half the wind's speed, so that it stays near the tiles that blow.
    let offset = |speed| (travel(speed, age) - travel(speed, GUST_FRAMES / 2)) / 2;
    let at = middle + Point::new(offset(x), offset(y));
    canvas.stretch(picture, Rectangle::with_center(at, picture.size()), facing);
}
