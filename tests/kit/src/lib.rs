//! What the workspace's tests share: seeded random cases, one closeness assertion, and the size
//! of each number type's rounding.

mod near;
mod numbers;
mod point;
mod random;
pub mod records;

pub use near::{Measured, assert_figure, check_near};
pub use numbers::*;
pub use point::Point;
pub use random::Random;

/// The usual tick.
pub const DT: springtail::Time = springtail::Time::hertz(60);
