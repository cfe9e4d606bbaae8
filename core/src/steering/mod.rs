//! The steering module.
