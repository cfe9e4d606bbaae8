//! Readers for Springtail's level, tuning and input files.
