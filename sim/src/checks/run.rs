//! A game with its inputs, and the checks that can be made of it.

use std::fmt;

use springtail::game::{Encode, Game};
use springtail::hash::{State, hash_of};

use super::{Divergence, Fields};

/// How many mispredicted ticks are played before each rollback.
const ROLLBACK_DEPTH: usize = 4;

type Ticker<'a, G, I> = Box<dyn Fn(&mut G, I) + 'a>;

/// A game of type `G` and one input of type `I` for each tick.
///
/// Tick 0 is the state before any input, and tick 1 the state after the first.
pub struct Run<'a, G, I> {
    start: Box<dyn Fn() -> G + 'a>,
    tick: Ticker<'a, G, I>,
    inputs: Vec<I>,
    /// The bytes of a [`Game::Setup`], if it was made from one.
    setup: Vec<u8>,
}

impl<G: Game + 'static> Run<'static, G, G::Input> {
    /// A [`Game`] that starts from `setup`, as in `Run::<MyGame, _>::of(setup, inputs)`.
    pub fn of(setup: G::Setup, inputs: impl IntoIterator<Item = G::Input>) -> Self {
        let mut run = Self::new(move || G::start(setup), G::tick, inputs);
        run.setup.resize(G::Setup::BYTES, 0);
        setup.encode(&mut run.setup);
        run
    }
}

impl<G: Game> Run<'_, G, G::Input> {
    /// All zeros, for a run that was made by [`new`](Self::new).
    pub(crate) fn setup(&self) -> G::Setup {
        let mut bytes = self.setup.clone();
        bytes.resize(G::Setup::BYTES, 0);
        Encode::decode(&bytes)
    }
}

impl<'a, G: State, I: Clone> Run<'a, G, I> {
    /// For any state, where [`of`](Self::of) needs a [`Game`]. `start` makes it afresh, and `tick`
    /// advances it. What `tick` returns is ignored.
    pub fn new<R>(
        start: impl Fn() -> G + 'a,
        tick: impl Fn(&mut G, I) -> R + 'a,
        inputs: impl IntoIterator<Item = I>,
    ) -> Self {
        Self {
            start: Box::new(start),
            tick: Box::new(move |game, input| drop(tick(game, input))),
            inputs: inputs.into_iter().collect(),
            setup: Vec::new(),
        }
    }

    /// One for each tick.
    #[must_use]
    pub fn inputs(&self) -> &[I] {
        &self.inputs
    }

    /// The state at tick 0.
    pub(crate) fn start(&self) -> G {
        (self.start)()
    }

    pub(crate) fn tick(&self, game: &mut G, input: I) {
        (self.tick)(game, input);
    }

    /// The same game from the same start.
    pub(crate) fn with_inputs(&self, inputs: &[I]) -> Run<'_, G, I> {
        Run {
            start: Box::new(&self.start),
            tick: Box::new(&self.tick),
            inputs: inputs.to_vec(),
            setup: self.setup.clone(),
        }
    }

    /// The state's hash at every tick, from tick 0.
    #[must_use]
    pub fn hashes(&self) -> Vec<u32> {
        let mut game = (self.start)();
        let mut hashes = vec![hash_of(&game)];
        for input in &self.inputs {
            (self.tick)(&mut game, input.clone());
            hashes.push(hash_of(&game));
        }
        hashes
    }

    /// Plays it twice. This catches clocks, unseeded random numbers, globals and the order of a `HashMap`.
    ///
    /// # Errors
    ///
    /// At the first tick where the two differ.
    pub fn check_repeats(&self) -> Result<(), Divergence> {
        self.compare(self, "the first run against the second")
    }

    /// Plays it beside `other`, such as the same game before a rewrite.
    ///
    /// # Errors
    ///
    /// At the first tick where the two differ, or that only one of them has.
    pub fn check_against<H: State, J: Clone>(
        &self,
        other: &Run<'_, H, J>,
    ) -> Result<(), Divergence> {
        self.compare(other, "this run against the other")
    }

    /// Compares it with [`hashes`](Self::hashes) from another machine, build or day.
    ///
    /// Hashes do not say which [`RULES_REVISION`](springtail::replay::RULES_REVISION) made them, as a
    /// replay does. Store it beside them, to tell a corrected rule from a desync after an update.
    ///
    /// # Errors
    ///
    /// At the first tick whose hash differs, or that only one side has.
    pub fn check_hashes(&self, recorded: &[u32]) -> Result<(), Divergence> {
        const SIDES: &str = "the recording against this run";
        let computed = self.hashes();
        let mut pairs = recorded.iter().zip(&computed);
        match pairs.position(|(recorded, computed)| recorded != computed) {
            Some(tick) => {
                let [first, second] = [recorded[tick], computed[tick]].map(|h| format!("{h:08x}"));
                Err(Divergence::single(tick, SIDES, "hash", first, second))
            }
            None => same_length(recorded.len(), computed.len(), SIDES),
        }
    }

    /// Rolls back on every tick, as netcode and rewinding do: it calls `save`,
    /// plays on with inputs from elsewhere in the run, and calls `load`. This
    /// catches a field that is missing from the snapshot.
    ///
    /// # Errors
    ///
    /// At the first tick where the game differs from one that never rolled back.
    pub fn check_rollback<S>(
        &self,
        save: impl Fn(&G) -> S,
        load: impl Fn(&mut G, &S),
    ) -> Result<(), Divergence> {
        const SIDES: &str = "a straight run against one with rollback";
        let (mut straight, mut rolled) = ((self.start)(), (self.start)());
        let mut random: u32 = 1;
        for (tick, input) in self.inputs.iter().enumerate() {
            let saved = save(&rolled);
            (self.tick)(&mut rolled, input.clone());
            for _ in 1..ROLLBACK_DEPTH {
                random = hash_of(&random);
                let wrong = &self.inputs[random as usize % self.inputs.len()];
                (self.tick)(&mut rolled, wrong.clone());
            }
            load(&mut rolled, &saved);
            same(tick, &straight, &rolled, SIDES)?;

            (self.tick)(&mut straight, input.clone());
            (self.tick)(&mut rolled, input.clone());
            same(tick + 1, &straight, &rolled, SIDES)?;
        }
        Ok(())
    }

    fn compare<H: State, J: Clone>(
        &self,
        other: &Run<'_, H, J>,
        sides: &'static str,
    ) -> Result<(), Divergence> {
        let (mut first, mut second) = ((self.start)(), (other.start)());
        same(0, &first, &second, sides)?;
        for (tick, inputs) in (1..).zip(self.inputs.iter().zip(&other.inputs)) {
            (self.tick)(&mut first, inputs.0.clone());
            (other.tick)(&mut second, inputs.1.clone());
            same(tick, &first, &second, sides)?;
        }
        same_length(self.inputs.len() + 1, other.inputs.len() + 1, sides)
    }
}

impl<G, I> fmt::Debug for Run<'_, G, I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut run = f.debug_struct("Run");
        run.field("ticks", &self.inputs.len())
            .finish_non_exhaustive()
    }
}

fn same(
    tick: usize,
    first: &impl State,
    second: &impl State,
    sides: &'static str,
) -> Result<(), Divergence> {
    if hash_of(first) == hash_of(second) {
        return Ok(());
    }
    let differences = Fields::of(first).differences(&Fields::of(second));
    Err(Divergence::new(tick, sides, differences))
}

fn same_length(first: usize, second: usize, sides: &'static str) -> Result<(), Divergence> {
    if first == second {
        return Ok(());
    }
    let tick = first.min(second);
    let [first, second] = [first, second].map(|states| (states <= tick).to_string());
    Err(Divergence::single(tick, sides, "has ended", first, second))
}
