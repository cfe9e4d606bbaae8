//! Dust and sparkles.

use embedded_graphics::prelude::Point;

use crate::draw::{Canvas, Sprite, art};

const CAPACITY: usize = 20;
const FRAMES_A_PICTURE: u8 = 8;
const LIFE: u8 = 3 * FRAMES_A_PICTURE;

/// Eight ways out from a point, in sixteenths of a pixel a frame.
const RING: [(i32, i32); 8] = [
    (8, 8),
    (-8, 8),
    (8, -8),
    (-8, -8),
    (11, 0),
    (-11, 0),
    (0, 11),
    (0, -11),
];

/// What a speck looks like as it ages.
pub type Look = &'static [Sprite; 3];

#[derive(Clone, Copy, Debug)]
struct Speck {
    look: Look,
    origin: Point,
    /// In sixteenths of a pixel a frame, at first. It slows to a stop.
    velocity: Point,
    age: u8,
}

/// The newest few specks.
#[derive(Clone, Debug, Default)]
pub struct Specks(heapless::Deque<Speck, CAPACITY>);

impl Specks {
    pub fn add(&mut self, look: Look, origin: Point, velocity: Point) {
        if self.0.is_full() {
            self.0.pop_front();
        }
        let _ = self.0.push_back(Speck {
            look,
            origin,
            velocity,
            age: 0,
        });
    }

    /// A puff of dust to either side.
    pub fn dust(&mut self, feet: Point) {
        for side in [-1, 1] {
            let origin = feet + Point::new(3 * side, -1);
            self.add(&art::PUFF, origin, Point::new(9 * side, -3));
        }
    }

    /// Up to eight specks that fly apart.
    pub fn burst(&mut self, look: Look, origin: Point, count: usize, speed: i32) {
        for &way in RING.iter().take(count) {
            self.add(look, origin, Point::from(way) * speed);
        }
    }

    pub fn step(&mut self) {
        self.0.iter_mut().for_each(|speck| speck.age += 1);
        while self.0.pop_front_if(|speck| speck.age >= LIFE).is_some() {}
    }

    pub fn draw(&self, canvas: &mut Canvas, view: Point) {
        for speck in &self.0 {
            let (age, life) = (i32::from(speck.age), i32::from(LIFE));
            let travelled = speck.velocity * (age * (2 * life - age)) / 512;
            let sprite = &speck.look[usize::from(speck.age / FRAMES_A_PICTURE)];
            canvas.sprite(sprite, speck.origin + travelled - view - sprite.size() / 2);
        }
    }
}
