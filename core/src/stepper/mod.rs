//! The stepper module.
