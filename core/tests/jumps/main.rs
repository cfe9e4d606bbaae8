//! Jumps, drag and speed limits: worked figures, and seeded comparisons with `f64` models.

mod drag_figures;
mod drag_properties;
mod jump_figures;
mod jump_properties;
mod refusals;
mod units;
