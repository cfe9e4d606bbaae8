//! A simulation's state, small and `Copy`.

use crate::controller::Controller;
use crate::controller::stored::WORDS;
use crate::hash::{State, Visitor};
use crate::{Error, Number, Problem};

const BYTES: usize = 4 * (WORDS + 1);

/// Everything in a [`Simulation`](super::Simulation) that changes from tick to tick.
///
/// Restored with the same level and tuning, it gives the same future.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(bound = "")
)]
pub struct Snapshot<N: Number> {
    pub(super) player: Controller<N>,
    pub(super) clock: u32,
}

impl<N: Number> Snapshot<N> {
    /// The length of its stored form, which is the same for every number type.
    pub const BYTES: usize = BYTES;

    /// The player.
    #[must_use]
    pub const fn player(&self) -> &Controller<N> {
        &self.player
    }

    /// The ticks since the platforms were last all at their starts. It stays 0 if none moves.
    #[must_use]
    pub const fn clock(&self) -> u32 {
        self.clock
    }

    /// Its stored form, the same on every CPU. It does not say which number type it is in.
    #[must_use]
    pub fn to_bytes(&self) -> [u8; BYTES] {
        let mut bytes = [0; BYTES];
        let words = self.player.to_words().into_iter().chain([self.clock]);
        for (chunk, word) in bytes.as_chunks_mut().0.iter_mut().zip(words) {
            *chunk = word.to_le_bytes();
        }
        bytes
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    ///
    /// # Errors
    ///
    /// Names `snapshot` if the length is wrong or a value is impossible.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        if bytes.len() != BYTES {
            return Err(Error::new("snapshot", Problem::OutOfRange));
        }
        let mut words = [0; WORDS + 1];
        for (word, chunk) in words.iter_mut().zip(bytes.as_chunks().0) {
            *word = u32::from_le_bytes(*chunk);
        }
        let [player @ .., clock] = words;
        let player = Controller::from_words(player)?;
        Ok(Self { player, clock })
    }
}

// Not derived, which would leave out `f32`: the state holds only its bits.
impl<N: Number> Eq for Snapshot<N> {}

impl<N: Number> core::hash::Hash for Snapshot<N> {
    fn hash<H: core::hash::Hasher>(&self, hasher: &mut H) {
        (self.player, self.clock).hash(hasher);
    }
}

impl<N: Number> State for Snapshot<N> {
    fn visit(&self, visitor: &mut impl Visitor) {
        self.player.visit(visitor);
        visitor.field("clock", &self.clock);
    }
}
