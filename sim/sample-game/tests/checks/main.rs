//! The checks that any game can make of itself.

mod determinism;
mod netcode;
mod route;
