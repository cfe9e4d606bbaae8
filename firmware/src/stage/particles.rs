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

/// What a particle looks like as it ages.
pub type Animation = &'static [Sprite; 3];

#[derive(Clone, Copy, Debug)]
struct Particle {
    animation: Animation,
    origin: Point,
    /// In sixteenths of a pixel a frame, at first. It slows to a stop.
    velocity: Point,
    age: u8,
}

/// The newest few particles.
#[derive(Clone, Debug, Default)]
pub struct Particles(heapless::Deque<Particle, CAPACITY>);

impl Particles {
    pub fn add(&mut self, animation: Animation, origin: Point, velocity: Point) {
        if self.0.is_full() {
            self.0.pop_front();
        }
        let _ = self.0.push_back(Particle {
            animation,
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

    /// Up to eight particles that fly apart.
    pub fn burst(&mut self, animation: Animation, origin: Point, count: usize, speed: i32) {
        for &way in RING.iter().take(count) {
            self.add(animation, origin, Point::from(way) * speed);
        }
    }

    pub fn step(&mut self) {
        self.0.iter_mut().for_each(|particle| particle.age += 1);
        while self
            .0
            .pop_front_if(|particle| particle.age >= LIFE)
            .is_some()
        {}
    }

    pub fn draw(&self, canvas: &mut Canvas, view: Point) {
        for particle in &self.0 {
            let (age, life) = (i32::from(particle.age), i32::from(LIFE));
            let travelled = particle.velocity * (age * (2 * life - age)) / 512;
            let sprite = &particle.animation[usize::from(particle.age / FRAMES_A_PICTURE)];
            canvas.sprite(
                sprite,
                particle.origin + travelled - view - sprite.size() / 2,
            );
        }
    }
}
