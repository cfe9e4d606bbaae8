//! A firefly that keeps the player company.

use embedded_graphics::prelude::*;
use springtail::{I24F8, Vec2};

use crate::draw::{Canvas, Facing, art};
use crate::physics::Body;

#[derive(Clone, Debug)]
pub struct Firefly(Vec2<I24F8>);

impl Firefly {
    pub fn new(body: &Body) -> Self {
        Self(body.feet)
    }

    pub fn follow(&mut self, body: &Body, _frame: u32) {
        self.0 = body.feet - Vec2::from_ints(12, 20);
    }

    pub fn draw(&self, canvas: &mut Canvas, view: Point, frame: u32) {
        let sprite = &art::FIREFLY[(frame >> 2 & 1) as usize];
        let bounds = embedded_graphics::primitives::Rectangle::with_center(
            Point::from(self.0) - view,
            sprite.size(),
        );
        canvas.stretch(sprite, bounds, Facing::Right);
    }
}
