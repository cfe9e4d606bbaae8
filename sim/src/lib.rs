//! The springtail command, and determinism checks for your own tests.
