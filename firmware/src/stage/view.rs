//! Which part of the level is on the screen.

use embedded_graphics::prelude::*;
use springtail::camera::{Camera, Framing};
use springtail::collision::{Tile, TileMap};
use springtail::level::Level;
use springtail::{Decimal, Error, I16F16, I24F8, Number, Time, Vec2};

use crate::animation::{FRAME, Wobble};
use crate::draw::SIDE;
use crate::physics::Body;

const FRAMING: Framing = Framing::new(Decimal::from_int(SIDE), Decimal::from_int(SIDE))
    .with_half_life(Time::millis(170))
    .with_dead_zone(Decimal::from_int(8), Decimal::from_int(20))
    .with_lead(Decimal::new(1.8), Decimal::new(0.4));

/// The longest side of a level, in the camera's units, as a power of two.
const CAMERA_REACH_BITS: u32 = 14;
/// How far above the feet the camera looks.
const EYE_HEIGHT: i32 = 14;
/// The speed, in pixels a second, above which the camera is taken to move with the player.
const TRACKING_SPEED: i32 = 30;

#[derive(Clone, Debug)]
pub struct View {
    camera: Camera<I16F16>,
    extent: Extent,
    shake: Wobble,
}

/// A level's size as the camera sees it: in pixels, or in a power of two of them if the level is
/// too large for `I16F16`.
#[derive(Clone, Copy, Debug)]
struct Extent {
    pixels: Size,
    unit_bits: u32,
}

impl Extent {
    fn of(level: &Level<'_>) -> Self {
        let pixels = Size::new(level.columns(), level.rows()) * u32::from(level.tile_size());
        let bits = u32::BITS - (pixels.width | pixels.height).leading_zeros();
        let unit_bits = bits.saturating_sub(CAMERA_REACH_BITS).min(8);
        Self { pixels, unit_bits }
    }

    fn framing(self) -> Framing {
        let units =
            |pixels: Decimal| Decimal::from_millionths(pixels.millionths() >> self.unit_bits);
        let mut framing = FRAMING.with_dead_zone(
            units(FRAMING.dead_zone_width),
            units(FRAMING.dead_zone_height),
        );
        (framing.width, framing.height) = (units(FRAMING.width), units(FRAMING.height));
        framing
    }

    fn target(self, body: &Body) -> Vec2<I16F16> {
        let units = |pixels: I24F8| {
            I16F16::from_bits(pixels.to_bits().saturating_mul(256 >> self.unit_bits))
        };
        let eye = body.feet - Vec2::from_ints(0, EYE_HEIGHT);
        Vec2::new(units(eye.x), units(eye.y))
    }

    fn to_pixels(self, point: Vec2<I16F16>) -> Vec2<I24F8> {
        let pixels = |units: I16F16| I24F8::from_bits(units.to_bits() >> (8 - self.unit_bits));
        Vec2::new(pixels(point.x), pixels(point.y))
    }
}

impl TileMap for Extent {
    fn tile_size(&self) -> u16 {
        1
    }

    fn columns(&self) -> u32 {
        self.pixels.width.div_ceil(1 << self.unit_bits)
    }

    fn rows(&self) -> u32 {
        self.pixels.height.div_ceil(1 << self.unit_bits)
    }

    fn tile(&self, _column: u32, _row: u32) -> Tile {
        Tile::Empty
    }
}

impl View {
    pub fn new(level: &Level<'_>, body: &Body) -> Result<Self, Error> {
        let extent = Extent::of(level);
        Ok(Self {
            camera: Camera::new(&extent.framing(), FRAME, &extent, extent.target(body))?,
            extent,
            shake: Wobble::new(10, 70),
        })
    }

    pub fn follow(&mut self, body: &Body) {
        self.camera.follow(self.extent.target(body));
        self.shake.step();
    }

    pub fn jump_to(&mut self, body: &Body) {
        self.camera.snap_to(self.extent.target(body));
    }

    fn top_left(&self) -> Vec2<I24F8> {
        self.extent.to_pixels(self.camera.top_left())
    }

    pub fn shake(&mut self, pixels: i32) {
        self.shake.displace(0, pixels);
    }

    /// The screen's top left in the level.
    pub fn corner(&self) -> Point {
        Point::from(self.top_left()) + Point::new(0, self.shake.offset(0))
    }

    /// How far the screen is from the level's left, and above its bottom.
    pub fn scroll(&self) -> Point {
        let corner = self.corner();
        Point::new(corner.x, self.extent.pixels.height as i32 - SIDE - corner.y)
    }

    /// Where `body`'s feet are on the screen.
    pub fn place(&self, body: &Body) -> Point {
        let mut feet = Point::from(body.feet) - self.corner();
        // Rounded apart, a runner and the camera that keeps pace with it would shiver.
        if body.velocity.x.round_to_int().abs() > TRACKING_SPEED {
            feet.x = Point::from(body.feet - self.top_left()).x;
        }
        feet
    }
}
