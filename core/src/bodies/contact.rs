//! What a step reports.

use crate::hash::state_of_fields;
use crate::{Number, Vec2};

/// A ball that pressed on another, or on a wall, during a step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact<N: Number> {
    /// Its index in [`World::balls`](super::World::balls).
    pub ball: usize,
    /// The other ball's index, which is the higher of the two, or `None` for a wall.
    pub other: Option<usize>,
    /// The direction in which `ball` was pushed, of length 1.
    pub normal: Vec2<N>,
    /// How fast they were closing, in units a second: about zero for a ball at rest.
    pub speed: N,
}

state_of_fields!(Contact<N: Number> { ball, other, normal, speed });

impl<N: Number> Contact<N> {
    pub(super) fn on_wall(ball: u16, axis: usize, inward: N, speed: N) -> Self {
        Self {
            ball: ball.into(),
            other: None,
            normal: match axis {
                0 => Vec2::new(inward, N::ZERO),
                _ => Vec2::new(N::ZERO, inward),
            },
            speed,
        }
    }

    /// `normal` points from the first toward the second.
    pub(super) fn between(first: u16, second: u16, normal: Vec2<N>, speed: N) -> Self {
        Self {
            ball: first.min(second).into(),
            other: Some(first.max(second).into()),
            normal: if first < second { -normal } else { normal },
            speed,
        }
    }
}

#[cfg(feature = "defmt")]
impl<N: Number> defmt::Format for Contact<N> {
    fn format(&self, f: defmt::Formatter<'_>) {
        let speed = crate::number::Accumulator::new(self.speed);
        let (ball, other, normal) = (self.ball, self.other, self.normal);
        defmt::write!(f, "{} on {} along {} at {}", ball, other, normal, speed);
    }
}
