//! What these tests add to the shared support.

use springtail::{Decimal, Number, Time};

use crate::support::{Random, step};

pub fn decimal(value: f64) -> Decimal {
    Decimal::new(value)
}

pub fn seconds(value: f64) -> Time {
    Time::seconds(value)
}

/// Half a step plus 2^`power` of the value: the usual form of a documented bound.
pub fn half_step_plus<N: Number>(power: i32, value: f64) -> f64 {
    step::<N>(value) / 2.0 + value.abs() * 2_f64.powi(power)
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64, bound: f64, context: impl std::fmt::Debug) {
    assert!(
        (actual - expected).abs() <= bound,
        "{actual} is not within {bound} of {expected}: {context:?}"
    );
}

impl Random {
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.bits() as usize % choices.len()]
    }

    /// Any count at all, for a `Decimal` or a `Time`.
    pub fn hostile_count(&mut self) -> i64 {
        match self.bits() % 8 {
            0 => self.pick(&[0, 1, -1, i64::MAX, i64::MIN]),
            _ => self.any_time().to_bits(),
        }
    }
}
