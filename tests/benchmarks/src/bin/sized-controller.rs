//! Sized: preparing a tuning, placing a controller, and its tick with every move.
#![no_std]
#![no_main]

use core::hint::black_box;

use springtail::collision::Platform;
use springtail::controller::{Buttons, Controller, Tuning};
use springtail::{I16F16, Vec2, level::Level};

springtail_benchmarks::sized_program!(|level: &Level,
                                       platforms: &[Platform<I16F16>],
                                       tuning: &Tuning,
                                       start: Vec2<I16F16>,
                                       buttons: Buttons| {
    if let Ok(tuning) = black_box(&tuning.prepare())
        && let Ok(player) = black_box(&mut Controller::new(tuning, start, level, platforms))
    {
        black_box(player.tick(tuning, level, platforms, buttons));
    }
});
