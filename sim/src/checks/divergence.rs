//! What a failed check reports.

use std::fmt;

use super::Difference;

/// By a later checkpoint a desync may have spread to hundreds of fields.
const MOST_SHOWN_LATER: usize = 20;

/// Where two runs part. `Debug` prints the same report as `Display`, so `unwrap` is enough in a test.
#[derive(Clone, PartialEq, Eq)]
pub struct Divergence {
    tick: usize,
    sides: String,
    differences: Vec<Difference>,
    /// The tick at which those were seen.
    seen_at: usize,
}

impl Divergence {
    /// `sides` says what was compared, as in "this against that".
    pub(crate) fn new(tick: usize, sides: &str, differences: Vec<Difference>) -> Self {
        Self {
            tick,
            sides: sides.to_owned(),
            differences,
            seen_at: tick,
        }
    }

    /// Notes that the fields are from a checkpoint, which may be later.
    pub(crate) const fn seen_at(mut self, checkpoint: usize) -> Self {
        self.seen_at = checkpoint;
        self
    }

    pub(crate) fn single(
        tick: usize,
        sides: &str,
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

    /// What differs at that tick, with both values. A [`Recording`](crate::Recording) has fields
    /// only at its checkpoints, so for one of those they may be from later.
    #[must_use]
    pub fn differences(&self) -> &[Difference] {
        &self.differences
    }
}

impl fmt::Display for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "tick {} differs ({})", self.tick, self.sides)?;
        let mut shown = self.differences.len();
        if self.seen_at != self.tick {
            write!(f, "\nat the next checkpoint, tick {}:", self.seen_at)?;
            shown = shown.min(MOST_SHOWN_LATER);
        }
        for difference in &self.differences[..shown] {
            write!(f, "\n  {difference}")?;
        }
        match self.differences.len() - shown {
            0 => Ok(()),
            more => write!(f, "\n  and {more} more"),
        }
    }
}

impl fmt::Debug for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Divergence {}
