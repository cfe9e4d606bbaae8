//! A firefly that keeps the player company, flown by the steering model.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use springtail::collision::Side;
use springtail::steering::{Character, Handling, Steering};
use springtail::{Decimal, I16F16, Number, Vec2};

use crate::animation::FRAME;
use crate::certain::certain;
use crate::draw::{Canvas, Facing, art};
use crate::noise::noise;
use crate::physics::Body;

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
    steering: Steering<I16F16>,
    /// Placed relative to `origin`, so that no level is too large for it.
    character: Character<I16F16>,
    /// Where the player's feet last were.
    origin: Point,
}

/// Above and behind the player, at a spot that changes twice a second.
fn perch(body: &Body, frame: u32) -> Vec2<I16F16> {
    let whim = noise((frame >> 5) as i32, 3) as i32;
    let behind = if body.facing == Some(Side::Left) {
        1
    } else {
        -1
    };
    let above = body.bounds.size.height as i32 + 8 + (whim >> 3 & 7);
    Vec2::from_ints(behind * (3 + (whim & 7)), -above)
}

impl Firefly {
    pub fn new(body: &Body) -> Self {
        Self {
            steering: certain(Steering::new(&HANDLING, FRAME)),
            character: Character::at(perch(body, 0)),
            origin: body.feet.into(),
        }
    }

    pub fn jump_to(&mut self, body: &Body) {
        self.character.place(perch(body, 0));
        self.origin = body.feet.into();
    }

    pub fn follow(&mut self, body: &Body, frame: u32) {
        let feet = body.feet.into();
        let moved = Vec2::from(feet - core::mem::replace(&mut self.origin, feet));
        self.character
            .set_position(self.character.position() - moved);
        let gap = perch(body, frame) - self.character.position();
        let wanted = (gap * I16F16::from_int(EAGERNESS)).limit(I16F16::from_int(TOP_SPEED));
        self.steering.step(&mut self.character, wanted, None);
    }

    pub fn draw(&self, canvas: &mut Canvas, view: Point, frame: u32) {
        let sprite = &art::FIREFLY[(frame >> 2 & 1) as usize];
        let middle = self.origin + Point::from(self.character.position()) - view;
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
