//! The simulation module.
