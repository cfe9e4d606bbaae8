//! The springs with a deadline or built on the critical one, and what all springs share.

mod arrays;
mod cruise;
mod dead_blend;
mod limits;
mod scale;
mod settling;
mod timed;
mod velocity;

use std::f64::consts::LN_2;

use springtail::{Number, Time};
use test_kit::spring_step;

/// y, per second.
fn frequency(half_life: Time) -> f64 {
    2.0 * LN_2 / half_life.as_f64()
}

/// The critical spring's bound on a position, where `reach` is |e| + |v|/y at the start.
fn spring_bound<N: Number>(half_life: Time, goal: f64, reach: f64) -> f64 {
    (2.0 + 2.0 * half_life.as_f64()) * spring_step::<N>(goal.abs() + reach) + 1e-6 * reach
}

/// How many steps a timed move takes.
fn ticks_of(duration: Time, dt: Time) -> u32 {
    (duration.as_f64() / dt.as_f64() - 1.0 / 256.0)
        .ceil()
        .max(1.0) as u32
}
