//! What a failed check reports.

use std::fmt;

use super::Difference;

/// Where two runs part. `Debug` prints the same report as `Display`, so `unwrap` is enough in a test.
#[derive(Clone, PartialEq, Eq)]
pub struct Divergence {
    tick: usize,
    sides: &'static str,
    differences: Vec<Difference>,
}

impl Divergence {
    /// `sides` says what was compared, as in "this against that".
    pub(crate) const fn new(
        tick: usize,
        sides: &'static str,
        differences: Vec<Difference>,
    ) -> Self {
        Self {
            tick,
            sides,
            differences,
        }
    }

    pub(crate) fn single(
        tick: usize,
        sides: &'static str,
        field: &str,
        first: String,
        second: String,
    ) -> Self {
        let differences = vec![Difference {
            field: field.to_owned(),
            first: Some(first),
            second: Some(second),
        }];
        Self::new(tick, sides, differences)
    }

    /// The first tick that differs: how many inputs had been played.
    #[must_use]
    pub const fn tick(&self) -> usize {
        self.tick
    }

    /// What differs at that tick, with both values.
    #[must_use]
    pub fn differences(&self) -> &[Difference] {
        &self.differences
    }
}

impl fmt::Display for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "tick {} differs ({})", self.tick, self.sides)?;
        let mut differences = self.differences.iter();
        differences.try_for_each(|difference| write!(f, "\n  {difference}"))
    }
}

impl fmt::Debug for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Divergence {}
