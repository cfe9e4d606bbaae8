//! A firefly that keeps the player company, flown by the steering model.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use springtail::collision::Side;
use springtail::steering::{Character, Handling, Steering};
use springtail::{Decimal, I24F8, Number, Vec2};

use crate::draw::{Canvas, Facing, art};
use crate::physics::Body;
use crate::scatter::scatter;
use crate::springy::FRAME;

/// Slow to speed up and slower to stop, so that it swings past and comes back.
const HANDLING: Handling = Handling::DEFAULT
    .with_acceleration(Decimal::from_int(420))
    .with_deceleration(Decimal::from_int(260));

/// It asks for this many times its distance from the goal, each second.
const EAGERNESS: i32 = 5;
/// In pixels a second.
const TOP_SPEED: i32 = 300;

#[derive(Clone, Debug)]
pub struct Firefly {
    steering: Steering<I24F8>,
    character: Character<I24F8>,
}

/// Above and behind the player, at a spot that changes twice a second.
fn perch(body: &Body, frame: u32) -> Vec2<I24F8> {
    let whim = scatter((frame >> 5) as i32, 3) as i32;
    let behind = if body.facing == Some(Side::Left) {
        1
    } else {
        -1
    };
    let above = body.bounds.size.height as i32 + 8 + (whim >> 3 & 7);
    body.feet + Vec2::from_ints(behind * (3 + (whim & 7)), -above)
}

impl Firefly {
    pub fn new(body: &Body) -> Self {
        Self {
            steering: Steering::new(&HANDLING, FRAME).expect("constant handling"),
            character: Character::at(perch(body, 0)),
        }
    }

    pub fn jump_to(&mut self, body: &Body) {
        self.character.place(perch(body, 0));
    }

    pub fn follow(&mut self, body: &Body, frame: u32) {
        let gap = perch(body, frame) - self.character.position();
        let wanted = (gap * I24F8::from_int(EAGERNESS)).limit(I24F8::from_int(TOP_SPEED));
        self.steering.step(&mut self.character, wanted, None);
    }

    pub fn draw(&self, canvas: &mut Canvas, view: Point, frame: u32) {
        let sprite = &art::FIREFLY[(frame >> 2 & 1) as usize];
        let middle = Point::from(self.character.position()) - view;
        let facing = if self.character.heading().x.is_negative() {
            Facing::Left
        } else {
            Facing::Right
        };
        canvas.stretch(
            sprite,
            Rectangle::with_center(middle, sprite.size()),
            facing,
        );
    }
}
