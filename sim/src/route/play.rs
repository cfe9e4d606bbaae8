//! What a route does in a game.

use super::edit::{Input, Route};

/// Going over this many ticks of a route takes about as long as simulating one.
const TICKS_COPIED_A_TICK: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Won,
    Lost,
}

/// A route that ends on the tick that it reaches the goal.
#[derive(Clone)]
pub struct Run<I, S, E> {
    pub route: Route<I>,
    /// The state before each tick, and after the last.
    pub states: Vec<S>,
    pub events: Vec<E>,
}

pub type RunOf<P> = Run<<P as Playable>::Input, <P as Playable>::Snapshot, <P as Playable>::Events>;

/// A game with a goal, which can be wound back.
pub trait Playable {
    type Input: Input;
    type Snapshot: Clone;
    /// What a tick reports.
    type Events: Copy;

    fn tick(&mut self, input: Self::Input) -> Self::Events;

    /// Whether play is over after a tick with these events, and how.
    fn end(events: Self::Events) -> Option<End>;

    fn snapshot(&mut self) -> Self::Snapshot;

    fn restore(&mut self, snapshot: &Self::Snapshot);

    /// Whether the game is known to be in this state. It only saves work, so false is always safe.
    fn is_at(&self, snapshot: &Self::Snapshot) -> bool;

    /// How a mistimed run will end, if that can be told before the tick at `index`. From `settled`
    /// on it has had the inputs of a winning run, which was in the state `expected` at this point.
    fn foresee(&mut self, expected: &Self::Snapshot, index: usize, settled: usize) -> Option<End>;

    /// The width from which a window is as good as any wider one.
    fn easy(&self) -> usize;

    /// For how many more ticks the last input is held, if a route ends short of the goal.
    fn overtime(&self) -> usize;

    /// The count of ticks simulated.
    fn work(&mut self) -> &mut u64;

    fn is_cancelled(&mut self) -> bool;

    /// Plays a route, and gives the run if it wins.
    fn play(&mut self, start: Self::Snapshot, route: &Route<Self::Input>) -> Option<RunOf<Self>> {
        let nothing = Run {
            route: Route(Vec::new()),
            states: vec![start],
            events: Vec::new(),
        };
        self.play_variant(&nothing, route)
    }

    /// The same, simulating only the stretch in which the route differs from a known run.
    fn play_variant(
        &mut self,
        known: &RunOf<Self>,
        route: &Route<Self::Input>,
    ) -> Option<RunOf<Self>> {
        let (old, new) = (&known.route.0, &route.0);
        let is_same = |(old, new): &(&Self::Input, &Self::Input)| old == new;
        let same_start = old.iter().zip(new).take_while(is_same).count();
        let from_ends = old.iter().rev().zip(new.iter().rev());
        let same_end = from_ends.take_while(is_same).count();
        // The last tick of the known run is the one that wins, so it is never skipped.
        let first = same_start.min(old.len().saturating_sub(1));
        *self.work() += (new.len() / TICKS_COPIED_A_TICK) as u64;
        self.restore(&known.states[first]);
        let (mut states, mut events) = (Vec::new(), Vec::new());
        for index in first..new.len() + self.overtime() {
            let left = new.len().saturating_sub(index);
            if (1..=same_end).contains(&left) && self.is_at(&known.states[old.len() - left]) {
                states.extend_from_slice(&known.states[old.len() - left + 1..]);
                events.extend_from_slice(&known.events[old.len() - left..]);
            } else {
                events.push(self.tick(route.at(index)));
                states.push(self.snapshot());
            }
            if let Some(end) = events.last().copied().and_then(Self::end) {
                let played = (0..first + events.len()).map(|index| route.at(index));
                return (end == End::Won).then(|| Run {
                    route: Route(played.collect()),
                    states: [&known.states[..=first], &states].concat(),
                    events: [&known.events[..first], &events].concat(),
                });
            }
        }
        None
    }
}
