//! Short names for parameters.

use springtail::{Decimal, Time};

pub fn decimal(value: f64) -> Decimal {
    Decimal::new(value)
}

pub fn seconds(value: f64) -> Time {
    Time::seconds(value)
}
