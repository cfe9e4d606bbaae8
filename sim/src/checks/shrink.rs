//! Cutting a failing run down to a short one.

use std::{fmt, iter};

use springtail::hash::State;

use super::Run;

/// A fault that needs a long run would otherwise cost a check for each of its ticks.
const MOST_CHECKS: usize = 1000;

impl<G: State, I: Clone> Run<'_, G, I> {
    /// Makes a check and, if it fails, looks for a short run that fails it too.
    ///
    /// It drops ticks, and holds inputs for longer, for as long as the check goes on failing.
    /// Any failure counts, so it may end at another fault than the first. It makes at most 1,000 checks.
    ///
    /// ```
    /// use springtail_sim::{Run, random_inputs};
    ///
    /// let count_sevens = |count: &mut u32, key: u8| *count += u32::from(key == 7);
    /// let run = Run::new(|| 0, count_sevens, random_inputs(1).take(36_000));
    ///
    /// // This snapshot saves nothing.
    /// let short = run.shrink(|run| run.check_rollback(|_| (), |_, ()| {})).unwrap_err();
    /// assert_eq!(short.inputs(), [7]);
    /// ```
    ///
    /// # Errors
    ///
    /// With the shortest inputs found, and the check's error for them.
    pub fn shrink<T, E>(
        &self,
        mut check: impl FnMut(&Run<'_, G, I>) -> Result<T, E>,
    ) -> Result<(), Shrunk<I, E>> {
        let Err(error) = check(self) else {
            return Ok(());
        };
        let mut shrinker = Shrinker {
            best: Shrunk {
                inputs: self.inputs().to_vec(),
                error,
                from: self.inputs().len(),
            },
            check: |inputs: &[I]| check(&self.with_inputs(inputs)).err(),
            checks_left: MOST_CHECKS - 1,
        };
        loop {
            let before = shrinker.len();
            shrinker.cut_the_end();
            shrinker.drop_stretches();
            shrinker.hold_stretches();
            if shrinker.len() == before {
                return Err(shrinker.best);
            }
        }
    }
}

struct Shrinker<I, E, F> {
    best: Shrunk<I, E>,
    check: F,
    checks_left: usize,
}

impl<I: Clone, E, F: FnMut(&[I]) -> Option<E>> Shrinker<I, E, F> {
    fn len(&self) -> usize {
        self.best.inputs.len()
    }

    /// Keeps a change to the inputs if the check still fails.
    fn keeps(&mut self, change: impl FnOnce(&mut Vec<I>)) -> bool {
        if self.checks_left == 0 {
            return false;
        }
        self.checks_left -= 1;
        let mut inputs = self.best.inputs.clone();
        change(&mut inputs);
        let Some(error) = (self.check)(&inputs) else {
            return false;
        };
        (self.best.inputs, self.best.error) = (inputs, error);
        true
    }

    /// Bisects for the shortest start that fails.
    fn cut_the_end(&mut self) {
        let mut shortest = 0;
        while shortest < self.len() {
            let middle = shortest.midpoint(self.len());
            if !self.keeps(|inputs| inputs.truncate(middle)) {
                shortest = middle + 1;
            }
        }
    }

    fn drop_stretches(&mut self) {
        for length in halvings(self.len()) {
            let mut start = 0;
            while start + length <= self.len() {
                if !self.keeps(|inputs| drop(inputs.drain(start..start + length))) {
                    start += length;
                }
            }
        }
    }

    /// Fewer changes of input are easier to read, and often let more ticks be dropped.
    fn hold_stretches(&mut self) {
        for length in halvings(self.len()) {
            for start in (1..self.len()).step_by(length) {
                let end = self.len().min(start + length);
                self.keeps(|inputs| {
                    let held = inputs[start - 1].clone();
                    inputs[start..end].fill(held);
                });
            }
        }
    }
}

/// Half of `length`, half of that, and so on down to 1.
fn halvings(length: usize) -> impl Iterator<Item = usize> {
    let half = |&length: &usize| (length > 1).then_some(length.div_ceil(2));
    iter::successors(half(&length), half)
}

/// A short run that fails a check. `Debug` prints the same report as `Display`, so `unwrap` is enough in a test.
#[derive(Clone, PartialEq, Eq)]
pub struct Shrunk<I, E> {
    inputs: Vec<I>,
    error: E,
    /// How many inputs there were at first.
    from: usize,
}

impl<I, E> Shrunk<I, E> {
    /// One for each tick.
    #[must_use]
    pub fn inputs(&self) -> &[I] {
        &self.inputs
    }

    /// How the check fails with those inputs.
    #[must_use]
    pub const fn error(&self) -> &E {
        &self.error
    }
}

impl<I: fmt::Debug, E: fmt::Debug> fmt::Display for Shrunk<I, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (error, from, to) = (&self.error, self.from, self.inputs.len());
        write!(
            f,
            "{error:?}\nwith these inputs, shrunk from {from} to {to}:"
        )?;
        let inputs: Vec<_> = self.inputs.iter().map(|it| format!("{it:?}")).collect();
        let mut holds = inputs.chunk_by(String::eq);
        holds.try_for_each(|hold| write!(f, "\n  {} × {}", hold.len(), hold[0]))
    }
}

impl<I: fmt::Debug, E: fmt::Debug> fmt::Debug for Shrunk<I, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<I: fmt::Debug, E: fmt::Debug> std::error::Error for Shrunk<I, E> {}
