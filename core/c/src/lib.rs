//! The C interface to Springtail. Its manual is `docs/c.md`, and its reference
//! is `include/springtail.h`.
//!
//! Each topic declares its types and functions once, with the macros in `export`.
//! Those give the symbols for every number type, and the header's text.
#![cfg_attr(not(test), no_std)]

#[macro_use]
mod export;

mod actor;
mod actors;
mod aim;
mod bodies;
mod camera;
mod collision;
mod conformance;
mod controller;
mod drag;
mod hash;
#[cfg(test)]
mod header;
mod hit;
mod hooks;
mod input;
mod jump;
mod level;
mod material;
mod query;
mod recorder;
mod scratch;
mod simulation;
mod spring;
mod status;
mod steering;
mod stepper;
mod tuning;
mod values;
mod visitor;
mod world;

/// A static library must have one, though nothing in this one can panic.
#[cfg(panic = "abort")]
#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
