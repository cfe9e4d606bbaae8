//! Jumps, aiming, drag and speed limits: worked figures, and seeded comparisons with `f64` models.

mod aim_figures;
mod aim_properties;
mod drag_figures;
mod drag_properties;
mod jump_figures;
mod jump_properties;
mod refusals;
mod units;
