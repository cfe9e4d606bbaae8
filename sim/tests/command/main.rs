//! The `springtail` command through its real binary, and the library beside it.
#![cfg(feature = "command")]

mod cpus;
mod diff;
mod fixtures;
mod library;
mod manners;
mod run;
mod support;
mod verify;
