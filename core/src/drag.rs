//! The drag module.
