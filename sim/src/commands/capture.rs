//! `springtail capture`.

use crate::status::{Failure, Status};

/// Not written yet
#[derive(clap::Args, Default)]
pub struct Args {}

pub fn run(_args: Args) -> Result<Status, Failure> {
    Err(Failure::new("`capture` is not written yet"))
}
