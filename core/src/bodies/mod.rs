//! The bodies module.
