//! The benchmark's cases. The host runs them to find each one's error, and an
//! emulated CPU runs the same code to have its instructions counted.
#![no_std]

mod by_hand;
pub mod cases;
mod plain;
pub mod sized;

use core::mem::MaybeUninit;

/// Watches a case run.
pub trait Meter {
    /// Begins the measurements of one operation, as one contender does it.
    fn row(&mut self, operation: &'static str, contender: &'static str);

    /// Measures one call, from its first instruction to its return.
    ///
    /// `operation` should capture nothing, so that it sees no constants.
    fn call<S, I, F: Fn(&mut S, &I)>(&mut self, state: &mut S, input: &I, operation: F);

    /// Notes how far a result is from an `f64` model. Only the host evaluates it.
    fn error(&mut self, _error: impl FnOnce() -> f64) {}
}

/// Runs every case. `room` is memory for the largest.
pub fn run(meter: &mut impl Meter, room: &mut MaybeUninit<cases::actors::Crowd>) {
    cases::stepper::run(meter);
    cases::spring::run(meter);
    cases::spring_kinds::run(meter);
    cases::vector::run(meter);
    cases::aim::run(meter);
    cases::query::run(meter);
    cases::ordinary::run(meter);
    cases::controller::run(meter);
    cases::controller::run_on_materials(meter);
    cases::actors::run(meter, room);
    cases::recording::run(meter);
    cases::movers::run(meter);
}

/// The contender's name for Springtail in one number type.
#[must_use]
pub const fn ours<N: springtail::Number>() -> &'static str {
    match N::KIND {
        springtail::NumberKind::I16F16 => "Springtail I16F16",
        springtail::NumberKind::I24F8 => "Springtail I24F8",
        _ => "Springtail f32",
    }
}
