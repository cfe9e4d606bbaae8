//! Sized: a prepared spring's step.
#![no_std]
#![no_main]

use springtail::{I16F16, Particle, spring::Spring};

springtail_benchmarks::sized_program!(|spring: &Spring<I16F16>,
                                       particle: &mut Particle<I16F16>,
                                       goal: I16F16| {
    spring.step(particle, goal)
});
