//! The controller module.
