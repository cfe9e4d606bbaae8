//! The C interface to Springtail.
