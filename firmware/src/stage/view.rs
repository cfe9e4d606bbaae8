//! Which part of the level is on the screen.

use embedded_graphics::prelude::*;
use springtail::camera::{Camera, Framing};
use springtail::collision::TileMap;
use springtail::level::Level;
use springtail::{Decimal, Error, I24F8, Number, Time, Vec2};

use crate::draw::SIDE;
use crate::physics::Body;
use crate::springy::{FRAME, Wobble};

const FRAMING: Framing = Framing::new(Decimal::from_int(SIDE), Decimal::from_int(SIDE))
    .with_half_life(Time::millis(170))
    .with_dead_zone(Decimal::from_int(8), Decimal::from_int(20))
    .with_lead(Decimal::new(1.8), Decimal::new(0.4));

/// How far above the feet the camera looks.
const EYE_HEIGHT: i32 = 14;
/// The speed, in pixels a second, above which the camera is taken to move with the player.
const TRACKING_SPEED: i32 = 30;

#[derive(Clone, Debug)]
pub struct View {
    camera: Camera<I24F8>,
    jolt: Wobble,
    /// The top of a view that shows the level's bottom.
    lowest: i32,
}

fn target(body: &Body) -> Vec2<I24F8> {
    body.feet - Vec2::from_ints(0, EYE_HEIGHT)
}

impl View {
    pub fn new(level: &Level<'_>, body: &Body) -> Result<Self, Error> {
        Ok(Self {
            camera: Camera::new(&FRAMING, FRAME, level, target(body))?,
            jolt: Wobble::new(10, 70),
            lowest: (level.rows() * u32::from(level.tile_size())) as i32 - SIDE,
        })
    }

    pub fn follow(&mut self, body: &Body) {
        self.camera.follow(target(body));
        self.jolt.step();
    }

    pub fn jump_to(&mut self, body: &Body) {
        self.camera.snap_to(target(body));
    }

    pub fn shake(&mut self, pixels: i32) {
        self.jolt.pluck(0, pixels);
    }

    /// The screen's top left in the level.
    pub fn corner(&self) -> Point {
        Point::from(self.camera.top_left()) + Point::new(0, self.jolt.offset(0))
    }

    /// How far the screen is from the level's left, and above its bottom.
    pub fn scroll(&self) -> Point {
        let corner = self.corner();
        Point::new(corner.x, self.lowest - corner.y)
    }

    /// Where `body`'s feet are on the screen.
    pub fn place(&self, body: &Body) -> Point {
        let mut feet = Point::from(body.feet) - self.corner();
        // Rounded apart, a runner and the camera that keeps pace with it would shiver.
        if body.velocity.x.round_to_int().abs() > TRACKING_SPEED {
            feet.x = Point::from(body.feet - self.camera.top_left()).x;
        }
        feet
    }
}
