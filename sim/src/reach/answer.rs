//! What a search gives.

use std::fmt;

use super::rules::Rules;
use super::simulator::TimedRun;

/// A route to the goal, with its timing. `Display` lists each change of action and its window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way<I> {
    inputs: Vec<I>,
    windows: Vec<Window<I>>,
    states: u64,
}

/// The ticks on which one change of action can be made, with the goal still reached.
///
/// Ticks count from 1. Each other timing is tried with the later changes where they were, with only
/// the next one moved by as much, and with all of them moved. It passes if any of those works.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Window<I> {
    /// The action that begins.
    pub input: I,
    /// The tick on which the route begins it.
    pub tick: usize,
    /// The first tick that will do.
    pub earliest: usize,
    /// The last tick that will do.
    pub latest: usize,
    /// Measuring stopped at [`with_widest_window`](super::Reach::with_widest_window), so it may be wider.
    pub is_easy: bool,
}

impl<I> Window<I> {
    /// Its width.
    #[must_use]
    pub const fn ticks(&self) -> usize {
        self.latest - self.earliest + 1
    }
}

impl<I: Clone> Way<I> {
    pub(super) fn at_start() -> Self {
        Self {
            inputs: Vec::new(),
            windows: Vec::new(),
            states: 1,
        }
    }

    pub(super) fn new<G>(timed: &TimedRun<G>, rules: &Rules<'_, G, I>, states: u64) -> Self {
        let actions = timed.run.route.0.iter();
        let windows = timed.windows.iter().map(|window| {
            let tick = window.change.index + 1;
            Window {
                input: rules.input(window.change.button),
                tick,
                earliest: tick - window.earlier,
                latest: tick + window.later,
                is_easy: window.ticks() >= rules.easy,
            }
        });
        Self {
            inputs: actions.map(|&action| rules.input(action)).collect(),
            windows: windows.collect(),
            states,
        }
    }
}

impl<I> Way<I> {
    /// One for each tick. The goal is first reached on the last.
    #[must_use]
    pub fn inputs(&self) -> &[I] {
        &self.inputs
    }

    /// One for each change of action, in order.
    #[must_use]
    pub fn windows(&self) -> &[Window<I>] {
        &self.windows
    }

    /// The first of the narrowest windows. None if the route never changes action.
    #[must_use]
    pub fn tightest(&self) -> Option<&Window<I>> {
        self.windows.iter().min_by_key(|window| window.ticks())
    }

    /// How many states were tried.
    #[must_use]
    pub const fn states(&self) -> u64 {
        self.states
    }
}

impl<I: fmt::Debug> fmt::Display for Window<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} at tick {}: ", self.input, self.tick)?;
        match self.ticks() {
            ticks if self.is_easy => write!(f, "a window of {ticks} or more"),
            1 => write!(f, "a window of 1"),
            ticks => write!(
                f,
                "a window of {ticks}, from {} to {}",
                self.earliest, self.latest
            ),
        }
    }
}

impl<I: fmt::Debug> fmt::Display for Way<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the goal is reached at tick {}", self.inputs.len())?;
        let mut windows = self.windows.iter();
        windows.try_for_each(|window| write!(f, "\n  {window}"))
    }
}

/// Why there is no route. `Debug` prints the same report as `Display`, so `unwrap` is enough in a test.
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unreached {
    /// Every state was tried. That proves there is no way with these actions if each is held for
    /// one tick, and the key leaves out nothing that matters.
    NoWay {
        /// How many there are.
        states: u64,
    },
    /// The search stopped at [`with_budget`](super::Reach::with_budget). There may be a way.
    Undecided {
        /// How many were tried.
        states: u64,
    },
    /// [`with_progress`](super::Reach::with_progress) stopped the search. There may be a way.
    Cancelled {
        /// How many states were tried.
        states: u64,
    },
    /// A route was found, but failed when it was played again.
    Unrepeatable,
    /// The list of actions is empty.
    NoActions,
}

impl fmt::Display for Unreached {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoWay { states } => write!(
                f,
                "no way: every state that the key tells apart was tried, {states} in all; \
                 a finer key, a shorter hold or another action may find one"
            ),
            Self::Undecided { states } => write!(
                f,
                "undecided: the budget of {states} states ran out, and there may be a way; \
                 raise it, guess a distance, or use a coarser key with no clock in it"
            ),
            Self::Cancelled { states } => write!(
                f,
                "undecided: the search was cancelled at state {states}, and there may be a way"
            ),
            Self::Unrepeatable => f.write_str(
                "a route was found, but failed when it was played again: the game is not \
                 deterministic, its clones share something, or its `State` leaves out a field",
            ),
            Self::NoActions => f.write_str("there are no actions to try"),
        }
    }
}

impl fmt::Debug for Unreached {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Unreached {}
