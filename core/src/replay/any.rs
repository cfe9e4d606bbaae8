//! Snapshots and simulations whose number type is known only at run time.

use crate::controller::{Events, Input, Tuning};
use crate::hash::{State, Visitor};
use crate::level::Level;
use crate::simulation::{Simulation, Snapshot};
use crate::{Error, I16F16, I24F8, Number, NumberKind};

const BYTES: usize = Snapshot::<I16F16>::BYTES;

/// A [`Snapshot`] in any number type, made from one by `into`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnySnapshot {
    number: NumberKind,
    bytes: [u8; BYTES],
}

impl AnySnapshot {
    pub(super) fn new(number: NumberKind, bytes: [u8; BYTES]) -> Result<Self, Error> {
        let snapshot = Self { number, bytes };
        match number {
            NumberKind::I16F16 => snapshot.read::<I16F16>().map(|_| snapshot),
            NumberKind::I24F8 => snapshot.read::<I24F8>().map(|_| snapshot),
            NumberKind::F32 => snapshot.read::<f32>().map(|_| snapshot),
        }
    }

    /// Its number type.
    #[must_use]
    pub const fn number(&self) -> NumberKind {
        self.number
    }

    /// The snapshot itself, if `N` is its number type.
    #[must_use]
    pub fn get<N: Number>(&self) -> Option<Snapshot<N>> {
        self.read().ok().filter(|_| N::KIND == self.number)
    }

    pub(super) const fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    fn read<N: Number>(&self) -> Result<Snapshot<N>, Error> {
        Snapshot::from_bytes(&self.bytes)
    }
}

impl<N: Number> From<Snapshot<N>> for AnySnapshot {
    fn from(snapshot: Snapshot<N>) -> Self {
        Self {
            number: N::KIND,
            bytes: snapshot.to_bytes(),
        }
    }
}

impl State for AnySnapshot {
    fn visit(&self, visitor: &mut impl Visitor) {
        if let Some(snapshot) = self.get::<I16F16>() {
            snapshot.visit(visitor);
        } else if let Some(snapshot) = self.get::<I24F8>() {
            snapshot.visit(visitor);
        } else if let Some(snapshot) = self.get::<f32>() {
            snapshot.visit(visitor);
        }
    }
}

#[derive(Clone, Debug)]
pub(super) enum AnySimulation {
    I16F16(Simulation<I16F16>),
    I24F8(Simulation<I24F8>),
    F32(Simulation<f32>),
}

macro_rules! with {
    ($any:expr, $simulation:ident => $body:expr) => {
        match $any {
            AnySimulation::I16F16($simulation) => $body,
            AnySimulation::I24F8($simulation) => $body,
            AnySimulation::F32($simulation) => $body,
        }
    };
}

impl AnySimulation {
    /// Fills `slot` in place: a simulation is large beside a small stack.
    pub(super) fn start(
        slot: &mut Option<Self>,
        number: NumberKind,
        level: &Level<'_>,
        tuning: &Tuning,
    ) -> Result<(), Error> {
        #[inline(never)]
        fn place<N: Number>(
            slot: &mut Option<AnySimulation>,
            wrap: impl FnOnce(Simulation<N>) -> AnySimulation,
            tuning: &Tuning,
        ) -> Result<(), Error> {
            *slot = Some(wrap(Simulation::unstarted(tuning.prepare()?)));
            Ok(())
        }
        match number {
            NumberKind::I16F16 => place(slot, Self::I16F16, tuning),
            NumberKind::I24F8 => place(slot, Self::I24F8, tuning),
            NumberKind::F32 => place(slot, Self::F32, tuning),
        }?;
        let start = |any: &mut Self| with!(any, simulation => simulation.start(level));
        let started = slot.as_mut().map_or(Ok(()), start);
        started.inspect_err(|_| *slot = None)
    }

    /// Plain buttons go by the call that most games make, so that a replay checks that one.
    pub(super) fn tick(&mut self, level: &Level<'_>, input: &Input) -> Events {
        if *input == Input::new(input.buttons) {
            with!(self, simulation => simulation.tick(level, input.buttons).events)
        } else {
            with!(self, simulation => simulation.tick_with(level, input, |_| {}).events)
        }
    }

    #[inline(never)]
    pub(super) fn retune(&mut self, level: &Level<'_>, tuning: &Tuning) -> Result<(), Error> {
        with!(self, simulation => simulation.retune(level, tuning))
    }

    pub(super) fn snapshot(&self) -> AnySnapshot {
        with!(self, simulation => simulation.snapshot().into())
    }

    pub(super) fn restore(&mut self, snapshot: &AnySnapshot) -> Result<(), Error> {
        with!(self, simulation => simulation.restore(&snapshot.read()?));
        Ok(())
    }

    pub(super) fn hash(&self) -> u32 {
        with!(self, simulation => simulation.hash())
    }

    pub(super) fn visit(&self, visitor: &mut impl Visitor) {
        with!(self, simulation => simulation.visit(visitor));
    }
}
