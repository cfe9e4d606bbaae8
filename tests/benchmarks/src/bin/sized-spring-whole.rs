//! Sized: preparing a spring, and its step.
#![no_std]
#![no_main]

use springtail::{I16F16, Particle, Time, spring::Spring};

springtail_benchmarks::sized_program!(|times: &[Time; 2],
                                       particle: &mut Particle<I16F16>,
                                       goal: I16F16| {
    if let Ok(spring) = Spring::new(times[0], times[1]) {
        core::hint::black_box(&spring).step(particle, goal);
    }
});
