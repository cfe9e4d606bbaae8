//! Telling when two states are nearly the same, for searches of a level.

use super::{Buttons, Controller, Field, Tuning};
use crate::number::division::quotient;
use crate::number::grid::Grid;
use crate::number::speed::{FRACTION, Speed};
use crate::{Decimal, Number};

/// How finely [`Controller::merged`] tells states apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Resolution {
    /// In quanta.
    place: i32,
    /// In quanta a tick.
    speed: i32,
    ticks: u16,
    has_dash: bool,
}

impl Resolution {
    /// Cell sizes of position, speed and time for controllers that use `tuning`.
    ///
    /// Each is limited to 1,000, and a size of 0 merges nothing.
    #[must_use]
    pub fn new(tuning: &Tuning, pixels: Decimal, pixels_per_second: Decimal, ticks: u16) -> Self {
        let millionths = |value: Decimal| value.millionths().clamp(0, 1_000_000_000) as u64;
        let rate = millionths(tuning.get(Field::TickRate)).max(1_000_000);
        Self {
            place: quotient(millionths(pixels) << FRACTION, 1_000_000) as i32,
            speed: quotient(millionths(pixels_per_second) << FRACTION, rate) as i32,
            ticks: ticks.min(1000),
            has_dash: tuning.get(Field::DashSpeed) != Decimal::ZERO,
        }
    }
}

impl<N: Number> Controller<N> {
    /// A state that all those near this one share, as the key of a search.
    ///
    /// Its position, speeds and timers are rounded to the resolution, a running
    /// timer staying apart from a stopped one, and what cannot affect its path is
    /// cleared. It is for comparing, and may be inside a wall.
    #[must_use]
    pub fn merged(&self, resolution: &Resolution) -> Self {
        let mut key = *self;
        let excess = |value: i32, size: i32| value.checked_rem(size).unwrap_or(0);
        let place = resolution.place >> (FRACTION - Grid::<N>::FRACTION);
        let (x, y) = (self.body.x, self.body.y);
        key.body.x = x.shifted(x.limited(-excess(x.middle(), place)));
        key.body.y = y.shifted(y.limited(-excess(y.high, place)));
        for speed in [&mut key.vx, &mut key.vy, &mut key.drift] {
            *speed = Speed::from_quanta(speed.quanta() - excess(speed.quanta(), resolution.speed));
        }
        key.lift -= excess(
            key.lift,
            resolution.speed >> (FRACTION - Grid::<N>::FRACTION),
        );
        (key.carry_x, key.carry_y) = (Speed::ZERO, Speed::ZERO);
        let round = |ticks: u16| {
            ticks
                - ticks
                    .saturating_sub(1)
                    .checked_rem(resolution.ticks)
                    .unwrap_or(0)
        };
        key.timers = self.timers.to_array().map(round).into();
        key.timers.late = 0;
        if !resolution.has_dash {
            key.facing = 0;
            key.held = key.held.without(Buttons::DASH);
        }
        key
    }
}
