//! Steering, round bodies and the conformance suite.

mod ball_figures;
mod ball_properties;
#[cfg(feature = "conformance")]
mod conformance;
mod plane;
mod steering_figures;
mod steering_properties;
mod world_energy;
mod world_handling;
mod world_piles;
