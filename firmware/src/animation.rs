//! The springs that animate the picture. They are in fixed point whatever the physics uses.

use springtail::spring::{Oscillation, Oscillator, Spring};
use springtail::{Decimal, I16F16, Number, Particle, Time};

use crate::FRAME_RATE;
use crate::certain::certain;

/// One frame.
pub const FRAME: Time = Time::hertz(FRAME_RATE);

/// A position in pixels that eases to its goal.
#[derive(Clone, Debug)]
pub struct Ease {
    spring: Spring<I16F16>,
    particle: Particle<I16F16>,
}

impl Ease {
    pub fn at(position: i32) -> Self {
        Self {
            spring: certain(Spring::new(Time::millis(35), FRAME)),
            particle: Particle::at(I16F16::from_int(position)),
        }
    }

    pub fn step(&mut self, goal: i32) {
        self.spring.step(&mut self.particle, I16F16::from_int(goal));
    }

    pub fn position(&self) -> i32 {
        self.particle.position().round_to_int()
    }
}

/// `COUNT` offsets in pixels that swing about zero and die away.
#[derive(Clone, Debug)]
pub struct Wobble<const COUNT: usize = 1> {
    oscillator: Oscillator<I16F16>,
    particles: [Particle<I16F16>; COUNT],
}

impl<const COUNT: usize> Wobble<COUNT> {
    pub fn new(hertz: i32, half_life_millis: u32) -> Self {
        let half_life = Time::millis(half_life_millis);
        let oscillation = Oscillation::from_frequency(Decimal::from_int(hertz), half_life);
        Self {
            oscillator: certain(Oscillator::new(oscillation, FRAME)),
            particles: [Particle::default(); COUNT],
        }
    }

    /// Moves one of them to `offset`, at rest.
    pub fn displace(&mut self, index: usize, offset: i32) {
        self.particles[index] = Particle::at(I16F16::from_int(offset));
    }

    /// Gives one of them a speed, in pixels a second.
    pub fn set_velocity(&mut self, index: usize, speed: i32) {
        self.particles[index].set_velocity(I16F16::from_int(speed));
    }

    pub fn step(&mut self) {
        for particle in &mut self.particles {
            self.oscillator.step(particle, I16F16::ZERO);
        }
    }

    pub fn offset(&self, index: usize) -> i32 {
        self.particles[index].position().round_to_int()
    }
}
