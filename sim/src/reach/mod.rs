//! Searches your own game for a way to a goal, and measures how exact its timing must be.
//!
//! ```
//! use springtail::hash::{State, Visitor};
//! use springtail_sim::reach::{Reach, Unreached};
//!
//! /// It runs a cell a tick, and its one hop keeps it in the air over five cells.
//! #[derive(Clone, Default)]
//! struct Runner {
//!     x: u32,
//!     air: u32,
//!     has_hopped: bool,
//! }
//!
//! impl Runner {
//!     fn tick(&mut self, hop: bool) {
//!         self.x += 1;
//!         self.air = if hop && !self.has_hopped { 5 } else { self.air.saturating_sub(1) };
//!         self.has_hopped |= hop;
//!     }
//! }
//! # impl State for Runner {
//! #     fn visit(&self, visitor: &mut impl Visitor) {
//! #         visitor.field("x", &self.x);
//! #         visitor.field("air", &self.air);
//! #         visitor.field("has_hopped", &self.has_hopped);
//! #     }
//! # }
//!
//! let over_pit = |width: u32| {
//!     Reach::new(Runner::default, Runner::tick, [false, true])
//!         .with_dead_ends(move |it| it.air == 0 && (20..20 + width).contains(&it.x))
//!         .search(|it| it.x == 30)
//! };
//! assert_eq!(over_pit(3)?.tightest().unwrap().ticks(), 3);
//! assert!(matches!(over_pit(6), Err(Unreached::NoWay { .. })));
//! # Ok::<(), Unreached>(())
//! ```

mod action;
mod answer;
mod copies;
mod rules;
mod search;
mod simulator;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::ControlFlow;

use springtail::hash::State;

use self::rules::{Rules, fingerprint};
use self::search::Search;
use self::simulator::Simulator;
pub use crate::route::Progress;
use crate::route::{End, KeyHasher, Meter};
pub use answer::{Unreached, Way, Window};

/// The ticks from one report of progress to the next. A game's own may be slow.
const REPORT_INTERVAL: u64 = 1 << 10;

/// A search of a game of type `G`, whose input for a tick is an `I`.
///
/// A clone of the game must share nothing that a tick changes, and its [`State`] must list all
/// that can affect the future. Work is counted in states and ticks, so every machine gives one answer.
#[must_use]
pub struct Reach<'a, G, I> {
    rules: Rules<'a, G, I>,
    report: Box<dyn FnMut(Progress) -> ControlFlow<()> + 'a>,
}

impl<'a, G: Clone + State + 'a, I: Clone> Reach<'a, G, I> {
    /// `start` makes the game afresh, and `tick` advances it. What `tick` returns is ignored.
    ///
    /// `actions` are the inputs to try. List doing nothing first: it counts as held before tick 1.
    pub fn new<R>(
        start: impl Fn() -> G + 'a,
        tick: impl Fn(&mut G, I) -> R + 'a,
        actions: impl IntoIterator<Item = I>,
    ) -> Self {
        let rules = Rules {
            start: Box::new(start),
            tick: Box::new(move |game, input| drop(tick(game, input))),
            actions: actions.into_iter().collect(),
            key: Box::new(fingerprint),
            is_goal: Box::new(|_| false),
            is_dead_end: Box::new(|_| false),
            distance: Box::new(|_| 0.0),
            hold: 1,
            budget: 1_000_000,
            easy: 15,
        };
        Self {
            rules,
            report: Box::new(|_| ControlFlow::Continue(())),
        }
    }

    /// States with equal keys count as one. Without this, any difference in [`State`] tells them apart.
    ///
    /// Leave out clocks and scores, and round positions and speeds, as
    /// [`Controller::merged`](springtail::controller::Controller::merged) does. A coarse key is
    /// quick, and can miss a route; it cannot give a false one.
    pub fn with_key<K: Hash>(mut self, key: impl Fn(&G) -> K + 'a) -> Self {
        self.rules.key = Box::new(move |game| {
            let mut hasher = KeyHasher::default();
            key(game).hash(&mut hasher);
            hasher.finish()
        });
        self
    }

    /// No route may pass through such a state, or end in one. It is asked after every tick.
    pub fn with_dead_ends(mut self, is_dead_end: impl Fn(&G) -> bool + 'a) -> Self {
        self.rules.is_dead_end = Box::new(is_dead_end);
        self
    }

    /// A guess at the ticks left to the goal. States that seem nearer are tried first.
    pub fn with_distance<D: Into<f64>>(mut self, ticks: impl Fn(&G) -> D + 'a) -> Self {
        self.rules.distance = Box::new(move |game| ticks(game).into());
        self
    }

    /// The search holds each action for at least this many ticks, which is 1 unless set.
    ///
    /// While the key stays the same, it holds on for up to 60 more, so that slow motion counts.
    pub fn with_hold(mut self, ticks: u8) -> Self {
        self.rules.hold = ticks.max(1).into();
        self
    }

    /// The most states to try before giving up as [`Unreached::Undecided`]: a million unless set.
    pub fn with_budget(mut self, states: u64) -> Self {
        self.rules.budget = states.min(u32::MAX.into());
        self
    }

    /// Windows are measured and widened up to this many ticks, which is 15 unless set.
    /// 1 skips that work, for a game that has no timing.
    pub fn with_widest_window(mut self, ticks: u16) -> Self {
        self.rules.easy = ticks.into();
        self
    }

    /// `report` is called about every thousand ticks, and cancels the search by returning `Break`.
    ///
    /// A route that has been found by then is still given, but its windows may be wider than it says.
    pub fn with_progress(mut self, report: impl FnMut(Progress) -> ControlFlow<()> + 'a) -> Self {
        self.report = Box::new(report);
        self
    }

    /// Finds a route to a state for which `is_goal` is true, and checks it on a new game.
    ///
    /// The route is made simple and forgiving, so it need not be the quickest.
    ///
    /// # Errors
    ///
    /// If there is no way, or no answer: see [`Unreached`].
    pub fn search(mut self, is_goal: impl Fn(&G) -> bool + 'a) -> Result<Way<I>, Unreached> {
        self.rules.is_goal = Box::new(is_goal);
        let rules = &self.rules;
        if rules.actions.is_empty() {
            return Err(Unreached::NoActions);
        }
        let start = (rules.start)();
        match rules.end(&start) {
            Some(End::Won) => return Ok(Way::at_start()),
            Some(End::Lost) => return Err(Unreached::NoWay { states: 1 }),
            None => {}
        }
        let mut meter = Meter::new(&mut self.report, REPORT_INTERVAL);
        let route = Search::new(rules, &mut meter, &start).find_route()?;
        let states = meter.progress.states;
        let timed = Simulator::new(rules, meter, start).optimise(&route);
        let timed = timed.filter(|timed| rules.wins(&timed.run.route));
        let timed = timed.ok_or(Unreached::Unrepeatable)?;
        Ok(Way::new(&timed, rules, states))
    }
}

impl<G, I> fmt::Debug for Reach<'_, G, I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut reach = f.debug_struct("Reach");
        reach
            .field("actions", &self.rules.actions.len())
            .finish_non_exhaustive()
    }
}
