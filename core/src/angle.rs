//! The angle module.
