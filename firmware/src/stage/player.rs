//! How the player looks: its pose, and a spring that squashes and stretches it.

use embedded_graphics::prelude::*;
use springtail::Number;
use springtail::collision::Side;
use springtail::controller::Events;

use crate::animation::Wobble;
use crate::draw::{Canvas, Facing, Sprite, area, art};
use crate::physics::Body;

/// The height of body that the art is drawn for.
const ART_HEIGHT: i32 = 8;
const HOP_FRAMES: i32 = 24;

#[derive(Clone, Debug)]
pub struct PlayerSprite {
    /// How much wider and shorter than usual it is.
    squash: Wobble,
    /// How far it has walked or climbed, in sixtieths of a pixel.
    distance: u32,
    /// Frames since it reached the goal.
    cheering: Option<u8>,
}

impl PlayerSprite {
    pub fn new() -> Self {
        Self {
            squash: Wobble::new(4, 70),
            distance: 0,
            cheering: None,
        }
    }

    /// Reacts to a tick's `events`, before which it was falling at `fall` pixels a second.
    pub fn react(&mut self, events: Events, fall: i32) {
        if events.contains(Events::BOUNCE) {
            // Flattened, it then swings back to a stretch as it rises.
            self.squash.displace(0, 6);
        } else if events.intersects(Events::JUMP | Events::AIR_JUMP | Events::WALL_JUMP) {
            self.squash.displace(0, -3);
        } else if events.contains(Events::LAND) {
            self.squash.displace(0, (fall >> 5).clamp(1, 4));
        } else if events.intersects(Events::DASH | Events::BONK) {
            self.squash.displace(0, 2);
        }
    }

    /// Springs up from the ground.
    pub fn appear(&mut self) {
        self.squash.displace(0, 10);
    }

    /// Starts to hop on the spot.
    pub fn cheer(&mut self) {
        self.cheering = Some(0);
    }

    /// How far off the ground a cheer has lifted it.
    fn lift(&self) -> i32 {
        let time = i32::from(self.cheering.unwrap_or(0));
        time * (HOP_FRAMES - time) / 16
    }

    pub fn step(&mut self, body: &Body) {
        if let Some(time) = &mut self.cheering {
            *time += 1;
            if i32::from(*time) == HOP_FRAMES {
                *time = 0;
                self.squash.displace(0, 3);
            }
        }
        self.squash.step();
        let speed = if body.climbing {
            body.velocity.y
        } else {
            body.velocity.x
        };
        let moved = speed.round_to_int().unsigned_abs();
        self.distance = self.distance.wrapping_add(moved.min(200));
    }

    fn pose(&self, body: &Body, frame: u32) -> &'static Sprite {
        let paces = (self.distance >> 8) as usize;
        if self.lift() > 0 {
            &art::HERO_RISE
        } else if body.dashing {
            &art::HERO_DASH
        } else if body.climbing {
            &art::HERO_CLIMB[paces & 1]
        } else if body.sliding {
            &art::HERO_SLIDE
        } else if !body.grounded && body.velocity.y.is_negative() {
            &art::HERO_RISE
        } else if !body.grounded {
            &art::HERO_FALL
        } else if !body.velocity.x.is_zero() {
            &art::HERO_RUN[paces & 3]
        } else if frame & 127 < 6 {
            &art::HERO_IDLE[2]
        } else {
            &art::HERO_IDLE[(frame >> 5 & 1) as usize]
        }
    }

    /// Draws it with its feet at `feet` on the screen.
    pub fn draw(&self, canvas: &mut Canvas, body: &Body, feet: Point, frame: u32) {
        let sprite = self.pose(body, frame);
        let scale = ((body.bounds.size.height as i32 + 2) / ART_HEIGHT).max(1);
        let squash = self.squash.offset(0);
        // An even width keeps it centred.
        let width = (i32::from(sprite.width) + squash / 2 * 2) * scale;
        let height = (i32::from(sprite.height) - squash) * scale;
        let facing = match body.facing {
            Some(Side::Left) => Facing::Left,
            _ => Facing::Right,
        };
        let bounds = area(
            feet.x - width / 2,
            feet.y - height - self.lift(),
            width,
            height,
        );
        canvas.stretch(sprite, bounds, facing);
    }
}
