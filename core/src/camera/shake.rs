//! A shake that is the same on every run.

use crate::hash::{State, Visitor};
use crate::number::Real;
use crate::{Number, Time, Vec2};

/// Swings a second along x and y. Both show at 30 Hz, and two primes trace no simple figure.
const FREQUENCIES: [u32; 2] = [13, 11];

/// A triangle wave on each axis, whose amplitude falls evenly to zero.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(bound = "")
)]
pub(super) struct Shake<N: Number> {
    #[cfg_attr(feature = "serde", serde(with = "crate::stored::vector"))]
    amplitude: Vec2<N>,
    duration: Time,
    left: Time,
    /// The fraction of a second since the waves' first peak, in 2⁻³².
    clock: u32,
}

impl<N: Number> Shake<N> {
    /// The stronger of `current` and a new shake, whose `duration` is above zero.
    pub(super) fn over(
        current: Option<Self>,
        amplitude: Vec2<N>,
        duration: Time,
        dt: Time,
    ) -> Self {
        let clock = match current {
            Some(current) if current.scaled([1 << 30; 2]).length() > amplitude.length() => {
                return current;
            }
            // The waves run on, so that a shake renewed on every tick is a rumble.
            Some(current) => current.clock,
            // The next tick is the peak.
            None => (dt.to_bits() as u32).wrapping_neg(),
        };
        Self {
            amplitude,
            duration,
            left: duration,
            clock,
        }
    }

    /// One tick later. It ends on the tick nearest to its duration.
    #[inline(never)]
    pub(super) fn after(&self, dt: Time) -> Option<Self> {
        let left = self.left.to_bits().saturating_sub(dt.to_bits());
        (left > dt.to_bits() / 2).then_some(Self {
            left: Time::from_bits(left),
            clock: self.clock.wrapping_add(dt.to_bits() as u32),
            ..*self
        })
    }

    pub(super) fn displacement(&self) -> Vec2<N> {
        self.scaled(FREQUENCIES.map(|frequency| {
            let phase = self.clock.wrapping_mul(frequency) as i32;
            (1 << 30) - i64::from(phase.unsigned_abs())
        }))
    }

    /// What is left of the amplitude, times a share in 2⁻³⁰ for each axis.
    #[inline(never)]
    fn scaled(&self, [x, y]: [i64; 2]) -> Vec2<N> {
        let fade = Real::from_time(self.left) / Real::from_time(self.duration);
        let scaled =
            |part: N, share| N::from_exact(part.exact() * fade * Real::from_wide(share, -30));
        Vec2::new(scaled(self.amplitude.x, x), scaled(self.amplitude.y, y))
    }

    #[cfg(feature = "serde")]
    pub(super) fn is_consistent(&self) -> bool {
        Time::ZERO < self.left && self.left <= self.duration
    }
}

impl<N: Number> State for Shake<N> {
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.field("amplitude", &self.amplitude);
        visitor.field("duration", &self.duration);
        visitor.field("left", &self.left);
        visitor.field("clock", &self.clock);
    }
}
