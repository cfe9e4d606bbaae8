//! The coins of a run, heaped up.

use embedded_graphics::prelude::*;

use crate::draw::Canvas;
use crate::stage::spinning_coin;

#[derive(Clone, Debug)]
pub struct Pile(u32);

impl Pile {
    pub fn new(coins: u32) -> Self {
        Self(coins)
    }

    pub fn step(&mut self) -> bool {
        false
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: u32) {
        for coin in 0..self.0.min(36) as i32 {
            canvas.sprite(
                spinning_coin(frame),
                Point::new(24 + coin % 9 * 8, 104 - coin / 9 * 8),
            );
        }
    }
}
