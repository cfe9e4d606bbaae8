//! Checks a replay against the simulation, the same way on every CPU.

use super::{Player, RULES_REVISION, ReadError, Source, Step};
use crate::controller::Events;

/// What [`Player::verify`] found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Summary {
    /// The tick that it stopped after, counted from 1 through the whole replay.
    pub ticks: u64,
    /// How many stretches of play were not recorded.
    pub gaps: u32,
    /// The latest tick with any of [`Events::ENDINGS`], and those that it had.
    pub ending: Option<(u64, Events)>,
    /// How the state after the last tick differs from the recorded one, if it does.
    pub desync: Option<Desync>,
}

/// How a state differs from the recorded one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Desync {
    /// Its hash is not the recorded hash.
    Hash {
        /// From the replay.
        recorded: u32,
        /// Here and now.
        computed: u32,
    },
    /// It is not the state in a checkpoint.
    Checkpoint,
    /// It was recorded under an earlier [`RULES_REVISION`], so a corrected rule is to blame, and
    /// not this machine.
    CorrectedRule {
        /// The replay's.
        revision: u16,
    },
}

impl<S: Source> Player<'_, S> {
    /// Plays on to the end, to the first desync, or to `last_tick` if one is given.
    ///
    /// The player is left there, so that its state can be looked at.
    ///
    /// # Errors
    ///
    /// If the replay cannot be read that far.
    pub fn verify(&mut self, last_tick: Option<u64>) -> Result<Summary, ReadError> {
        let mut summary = Summary::default();
        let mut in_gap = false;
        while summary.desync.is_none() && last_tick.is_none_or(|last| self.ticks() < last) {
            match self.step()? {
                Step::Tick(tick) => {
                    in_gap = false;
                    let endings = tick.events & Events::ENDINGS;
                    if !endings.is_empty() {
                        summary.ending = Some((self.ticks(), endings));
                    }
                    summary.desync = (tick.hash != tick.recorded_hash).then_some(Desync::Hash {
                        recorded: tick.recorded_hash,
                        computed: tick.hash,
                    });
                }
                Step::Checkpoint(recorded) if self.snapshot() != Some(recorded) => {
                    summary.desync = Some(Desync::Checkpoint);
                }
                Step::Gap if !in_gap => {
                    in_gap = true;
                    summary.gaps = summary.gaps.saturating_add(1);
                }
                Step::End => break,
                _ => {}
            }
        }
        summary.ticks = self.ticks();
        let revision = self.rules_revision();
        if revision < RULES_REVISION && summary.desync.is_some() {
            summary.desync = Some(Desync::CorrectedRule { revision });
        }
        Ok(summary)
    }
}
