//! Decodes what a handheld sends over USB, and joins its play into one replay.

mod defmt;
mod join;
mod log;
#[cfg(test)]
mod tests;

pub use self::defmt::Table;
pub use self::join::{Joined, join};
pub use self::log::{Log, SelfTest};
