//! Solves a held jump so that its stepped peak is the height asked for.
//!
//! The rise takes n ticks: s at the launch speed, m under gravity g, and the last
//! a under the apex gravity k·g. To end at rest it starts at v = g·(m + k·a), and
//! as midpoint steps are exact, it climbs
//!
//! H = s·v + ½·g·m² + k·g·a·(m + ½·a).
//!
//! That gives g. Gravities are rounded down to whole quanta, so that the speed is
//! exactly zero on tick n, and the sliver of height that this loses is added to
//! the first tick's move.

use crate::number::division::quotient;
use crate::number::speed::FRACTION;

const MILLION: u64 = 1_000_000;

/// A jump aims 1/128 px high: the middle of the 1/64 px that it promises.
pub(super) const MARGIN: u64 = 1 << (FRACTION - 7);

/// The most that is added to the first tick's move. A jump that needs more is too slow to represent.
pub(super) const MAX_BOOST: u64 = 4 << FRACTION;

/// What is asked for. Lengths and speeds are in quanta, and times in ticks.
pub(super) struct Wanted {
    pub(super) height: u64,
    pub(super) ticks: u32,
    /// Less than `ticks`.
    pub(super) sustain: u32,
    /// k, in millionths.
    pub(super) apex_share: u64,
    pub(super) apex_speed: u64,
}

/// A rise, in quanta.
pub(super) struct Arc {
    pub(super) launch: u64,
    pub(super) gravity: u64,
    pub(super) apex_gravity: u64,
    /// Apex gravity applies at this rising speed and below.
    pub(super) apex_speed: u64,
    /// Added to the first tick's move.
    pub(super) boost: u64,
}

impl Wanted {
    /// The arc whose apex gravity begins as early as `apex_speed` allows.
    pub(super) fn solve(&self) -> Arc {
        let mut fits = 0;
        let mut too_many = 1;
        if self.apex_share < MILLION {
            too_many += self.ticks - self.sustain;
        }
        while too_many - fits > 1 {
            let apex_ticks = (fits + too_many) / 2;
            let apex_gravity = self.with_apex_ticks(apex_ticks).apex_gravity;
            if apex_gravity * u64::from(apex_ticks) <= self.apex_speed {
                fits = apex_ticks;
            } else {
                too_many = apex_ticks;
            }
        }
        self.with_apex_ticks(fits)
    }

    #[inline(never)]
    fn with_apex_ticks(&self, a: u32) -> Arc {
        // Tick counts are at most 10,000, so these products fit 32 bits.
        let s = self.sustain;
        let m = self.ticks - s - a;
        // Twice the height is g·heavy + k·g·light.
        let heavy = u64::from(m * (2 * s + m));
        let light = u64::from(a * (2 * (s + m) + a));
        let exact = quotient(
            2 * self.height * MILLION,
            heavy * MILLION + light * self.apex_share,
        );
        let exact_apex = quotient(exact * self.apex_share, MILLION);

        // With at most 23 bits in the launch, an `f32` adds gravity to it without rounding.
        let (m, a) = (u64::from(m), u64::from(a));
        let mut kept = u64::MAX;
        let mut excess = (exact * m + exact_apex * a) >> 23;
        while excess > 0 {
            kept <<= 1;
            excess >>= 1;
        }
        let (gravity, apex_gravity) = (exact & kept, exact_apex & kept);
        Arc {
            launch: gravity * m + apex_gravity * a,
            gravity,
            apex_gravity,
            // Half way between two ticks' speeds, where no rounding can matter.
            apex_speed: apex_gravity * a + gravity / 2,
            boost: self
                .height
                .saturating_sub((gravity * heavy + apex_gravity * light) / 2),
        }
    }
}
