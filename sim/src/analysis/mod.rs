//! The work behind `reach`, `chart`, `diff` and `capture`.
//!
//! Nothing here prints, opens a file or knows a flag. Long work reports its progress to a callback,
//! which cancels it by returning [`Break`](std::ops::ControlFlow::Break).
//!
//! It is public only so that the command can call it, and may change in any release.

pub mod capture;
pub mod chart;
pub mod diff;
pub mod reach;
mod rise;
#[cfg(test)]
mod tests;
