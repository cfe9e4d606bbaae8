//! Sized: the controller with a level's moving platforms, from preparation to the tick.
#![no_std]
#![no_main]

use core::hint::black_box;

use springtail::controller::{Buttons, Tuning};
use springtail::{I16F16, level::Level, simulation::Simulation};

springtail_benchmarks::sized_program!(|level: &Level, tuning: &Tuning, buttons: Buttons| {
    if let Ok(simulation) = black_box(&mut Simulation::<I16F16>::new(level, tuning)) {
        black_box(simulation.tick(level, buttons));
    }
});
