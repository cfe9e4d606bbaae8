//! A game with its own map format: one bit a tile, one word a row.
//!
//! Implementing [`TileMap`] is all that the controller asks. Nothing is copied.

use springtail::collision::{Tile, TileMap};
use springtail::controller::{Buttons, Controller, Events, Tuning};
use springtail::{Error, I16F16, Vec2};

struct BitMap {
    /// A set bit is solid. The highest is the leftmost.
    rows: &'static [u16],
    door: (u32, u32),
}

impl TileMap for BitMap {
    fn tile_size(&self) -> u16 {
        12
    }

    fn columns(&self) -> u32 {
        u16::BITS
    }

    fn rows(&self) -> u32 {
        self.rows.len() as u32
    }

    fn tile(&self, column: u32, row: u32) -> Tile {
        if (column, row) == self.door {
            Tile::Goal
        } else if self.rows[row as usize] & (0x8000 >> column) != 0 {
            Tile::Solid
        } else {
            Tile::Empty
        }
    }
}

const MAP: BitMap = BitMap {
    rows: &[
        0b0000_0000_0000_0000,
        0b0000_0000_0000_1111,
        0b0000_0110_0000_1111,
        0b1111_1111_1111_1111,
    ],
    door: (15, 0),
};

/// Runs right, and jumps at every wall.
pub fn main() -> Result<(), Error> {
    let tuning = Tuning::DEFAULT.prepare::<I16F16>()?;
    let mut player = Controller::new(&tuning, Vec2::from_ints(6, 36), &MAP, &[])?;
    let mut buttons = Buttons::RIGHT;
    for tick in 1..=600 {
        let report = player.tick(&tuning, &MAP, &[], buttons);
        if !report.events.is_empty() {
            let Vec2 { x, y } = player.position();
            println!("tick {tick:3} at ({x:.1}, {y:.1}): {}", report.events);
        }
        if report.events.contains(Events::GOAL) {
            return Ok(());
        }
        if player.is_grounded() {
            let stopped = player.velocity().x == 0;
            buttons = Buttons::RIGHT
                | if stopped {
                    Buttons::JUMP
                } else {
                    Buttons::NONE
                };
        }
    }
    panic!("the door was not reached");
}
