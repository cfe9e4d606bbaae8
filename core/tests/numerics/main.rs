//! Numbers, vectors, steppers and springs, against an `f64` model.

mod conversions;
mod engines;
mod lean;
mod oscillators;
mod saturating;
mod spring_figures;
mod spring_properties;
mod springs;
mod state;
mod steppers;
mod vectors;
