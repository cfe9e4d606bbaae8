//! The level module.
