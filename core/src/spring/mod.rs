//! The spring module.
