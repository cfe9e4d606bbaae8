//! Springs and steppers, side by side.

mod springs;
mod steppers;

pub use springs::Chase;
pub use steppers::Throw;
