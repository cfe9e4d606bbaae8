//! The platformer controller.

mod buttons;
mod field;
mod report;
mod tuning;

pub use buttons::Buttons;
pub use field::{Field, Unit};
pub use report::{Events, Refusal, Report};
pub use tuning::{Release, Tuning};
