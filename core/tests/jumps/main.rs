//! Jumps, drag and speed limits: worked figures, and seeded comparisons with `f64` models.

#[macro_use]
#[path = "../numerics/support.rs"]
#[allow(dead_code, reason = "shared with other test programs")]
mod support;

mod drag_figures;
mod drag_properties;
mod jump_figures;
mod jump_properties;
mod kit;
mod refusals;
