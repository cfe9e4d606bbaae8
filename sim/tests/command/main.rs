//! The `springtail` command through its real binary, and the library beside it.
#![cfg(feature = "headless")]

mod cpus;
mod diff;
mod faults;
mod fixtures;
mod games;
mod library;
mod manners;
#[path = "../printed/mod.rs"]
mod printed;
mod reach;
mod recordings;
mod run;
mod support;
mod verify;
