//! The controller's tick.

use crate::Meter;

/// The operation's name in the tables and the budgets.
pub const TICK: &str = "Controller tick";

pub(crate) fn run(_meter: &mut impl Meter) {}
