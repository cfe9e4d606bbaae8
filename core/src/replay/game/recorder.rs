//! Records a game as it is played.

use core::fmt;
use core::marker::PhantomData;

use super::RawRecorder;
use super::payloads::{MAX_NAME_BYTES, Start};
use crate::game::{Encode, Game, MAX_INPUT_BYTES};
use crate::hash::hash_of;

/// Records one run of a [`Game`], holding back at most 30 ticks, in about 300 bytes.
///
/// Each method is lent a `sink`. It is called once for each record, of at most 252 bytes, and must
/// either take all of it and return `true`, or take none and return `false`. So a full queue never
/// stalls a game: what was refused is left out, a gap counts its ticks, and recording goes on.
/// Two recordings can be compared past a gap, but one can be played again only up to it.
///
/// The [module](crate::game) has an example.
pub struct Recorder<G> {
    raw: RawRecorder,
    game: PhantomData<fn(&G)>,
}

impl<G: Game> Recorder<G> {
    /// Begins a recording of `game`, which [`Game::start`] has just made from `setup`.
    ///
    /// It does not compile if the game's name, setup or input is over 64 bytes.
    #[must_use]
    pub fn new(setup: G::Setup, game: &G) -> Self {
        const {
            assert!(G::NAME.len() <= MAX_NAME_BYTES, "NAME is over 64 bytes");
            assert!(G::Setup::BYTES <= MAX_INPUT_BYTES, "Setup is over 64 bytes");
            assert!(G::Input::BYTES <= MAX_INPUT_BYTES, "Input is over 64 bytes");
        }
        let mut bytes = [0; MAX_INPUT_BYTES];
        let bytes = bytes.get_mut(..G::Setup::BYTES).unwrap_or_default();
        setup.encode(bytes);
        let raw = RawRecorder::starting(&Start {
            name: G::NAME,
            version: G::VERSION,
            setup: bytes,
            input_bytes: G::Input::BYTES,
            hash: hash_of(game),
        });
        Self {
            raw,
            game: PhantomData,
        }
    }

    /// Records the input of the tick that `game` has just played, and its hash.
    #[inline]
    pub fn tick(&mut self, mut sink: impl FnMut(&[u8]) -> bool, input: G::Input, game: &G) {
        let encode = |bytes: &mut [u8]| {
            bytes.fill(0);
            input.encode(bytes);
        };
        let hash = hash_of(game);
        self.raw.tick(&mut sink, G::Input::BYTES, encode, hash);
    }

    /// Records every field by name, as the last tick left it, so that a desync can be told by
    /// its fields. That takes about 20 bytes a value, all sent at once.
    ///
    /// Names are cut to 64 bytes, and paths to 64 names. A checkpoint that is refused loses no tick.
    pub fn checkpoint(&mut self, sink: impl FnMut(&[u8]) -> bool, game: &G) {
        let mut checkpoint = self.raw.checkpoint(sink);
        game.visit(&mut checkpoint);
        checkpoint.end();
    }

    /// Sends the ticks that are held back, as when the game is paused.
    pub fn flush(&mut self, mut sink: impl FnMut(&[u8]) -> bool) {
        self.raw.flush(&mut sink);
    }

    /// Writes the end record, and says whether the sink has it. If not, call it again later.
    /// A recording with no end is refused as cut short.
    #[must_use]
    pub fn finish(&mut self, mut sink: impl FnMut(&[u8]) -> bool) -> bool {
        self.raw.finish(&mut sink)
    }
}

// Not derived, as that would ask the same of the game.
impl<G> Clone for Recorder<G> {
    fn clone(&self) -> Self {
        Self {
            raw: self.raw.clone(),
            game: PhantomData,
        }
    }
}

impl<G> fmt::Debug for Recorder<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Recorder").finish_non_exhaustive()
    }
}
