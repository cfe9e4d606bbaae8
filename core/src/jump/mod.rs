//! The jump module.
