//! Checks that this CPU and compiler compute the same bits as every other.
//!
//! Each [`Case`] runs one public algorithm in one number type, over ordinary
//! and extreme inputs, and hashes every result. The hashes are pinned. Cases
//! are short and allocate nothing, so a game can run one in each frame. Where
//! flash is scarce, [`cases_in`] covers just the type that the game uses.
//!
//! ```
//! for case in springtail::conformance::cases() {
//!     assert_eq!(case.run(), case.expected(), "{case} differs");
//! }
//! ```

/// Lists algorithms as `"name": function, rounds;`. Each function is generic over the number type.
macro_rules! algorithms {
    ($($name:literal: $round:ident, $rounds:literal;)*) => {
        pub(super) const fn cases<N: crate::Number>() -> &'static [super::Case] {
            const {
                &[$(super::Case {
                    name: $name,
                    number: N::KIND,
                    rounds: $rounds,
                    round: $round::<N>,
                    expected: super::pins::of($name, N::KIND),
                }),*]
            }
        }
    };
}

mod actors;
mod jumps;
mod lean;
mod movers;
mod numbers;
mod own_moves;
mod pins;
mod platformer;
mod probe;
mod queries;
mod springs;
mod steppers;

use core::fmt;

use crate::{Error, I16F16, I24F8, Number, NumberKind};
use probe::Probe;

/// Draws inputs from the probe and notes every result in it. A refusal is a result too.
type Round = fn(&mut Probe) -> Result<(), Error>;

/// One algorithm in one number type. It prints as, for example, `spring in i16f16`.
#[derive(Clone, Copy)]
pub struct Case {
    name: &'static str,
    number: NumberKind,
    /// Ordinary and extreme rounds take turns, starting with an ordinary one.
    rounds: u16,
    round: Round,
    expected: u32,
}

/// Every case: each algorithm in turn, in every number type. Later versions may add more.
#[inline]
pub fn cases() -> impl Iterator<Item = Case> + Clone {
    let fixed = cases_in::<I16F16>().zip(cases_in::<I24F8>());
    fixed
        .zip(cases_in::<f32>())
        .flat_map(|((first, second), third)| [first, second, third])
}

/// Every algorithm in one number type.
///
/// It links no code for the others, which saves flash; and for fixed point, no float routine.
pub fn cases_in<N: Number>() -> impl Iterator<Item = Case> + Clone {
    each_of(match N::KIND {
        NumberKind::I16F16 => I16F16_GROUPS,
        NumberKind::F32 => FLOAT_GROUPS,
        _ => groups::<N>(),
    })
}

// As statics, these are compiled with this crate and not with their caller. The firmware uses
// that to build the physics for size and its own drawing for speed.
static I16F16_GROUPS: &[&[Case]] = groups::<I16F16>();
static FLOAT_GROUPS: &[&[Case]] = groups::<f32>();

const fn groups<N: Number>() -> &'static [&'static [Case]] {
    const {
        &[
            numbers::cases::<N>(),
            steppers::cases::<N>(),
            jumps::cases::<N>(),
            springs::cases::<N>(),
            movers::cases::<N>(),
            platformer::cases::<N>(),
            own_moves::cases::<N>(),
            queries::cases::<N>(),
            actors::cases::<N>(),
            lean::cases::<N>(),
        ]
    }
}

fn each_of(groups: &'static [&'static [Case]]) -> impl Iterator<Item = Case> + Clone {
    groups.iter().copied().flatten().copied()
}

impl Case {
    /// The algorithm's name: at most 20 lower-case letters, digits and hyphens.
    #[must_use]
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The type that it computes in.
    #[must_use]
    pub const fn number(&self) -> NumberKind {
        self.number
    }

    /// Computes its hash on this CPU.
    #[must_use]
    pub fn run(&self) -> u32 {
        let mut probe = Probe::new();
        for round in 0..self.rounds {
            probe.begin(self.number, round % 2 == 1);
            if let Err(error) = (self.round)(&mut probe) {
                probe.note_refusal(error);
            }
        }
        probe.finish()
    }

    /// The hash that [`run`](Self::run) must give.
    #[must_use]
    pub const fn expected(&self) -> u32 {
        self.expected
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.name, self.number)
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Case")
            .field("name", &self.name)
            .field("number", &self.number)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A refusal ends a round, so a case that was always refused would check nothing.
    #[test]
    fn ordinary_rounds_and_some_extreme_ones_run_to_their_end() {
        for case in cases() {
            let mut probe = Probe::new();
            let mut extreme_rounds = 0;
            for round in 0..case.rounds {
                let extreme = round % 2 == 1;
                probe.begin(case.number, extreme);
                let outcome = (case.round)(&mut probe);
                assert!(extreme || outcome.is_ok(), "{case}: {outcome:?}");
                extreme_rounds += u32::from(extreme && outcome.is_ok());
            }
            assert!(extreme_rounds > 0, "{case}");
        }
    }
}
