//! The parameters of a camera.

use crate::hash::state_of_fields;
use crate::{Decimal, Time};

/// How a [`Camera`](super::Camera) frames its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Framing {
    /// The width of the view, in pixels.
    pub width: Decimal,
    /// The height of the view, in pixels.
    pub height: Decimal,
    /// The spring's half-life: 0.15 s by default, and 0 for a rigid camera.
    pub half_life: Time,
    /// The width of the box in which the target moves unfollowed, in pixels; 0 by default.
    pub dead_zone_width: Decimal,
    /// Its height, in pixels; 0 by default.
    pub dead_zone_height: Decimal,
    /// The share of the lag that is made up along x: 1, the default, keeps pace
    /// with a steady target, and more looks ahead of it.
    pub lead_x: Decimal,
    /// The same along y; 0 by default, so that jumps do not shake the view.
    pub lead_y: Decimal,
}

state_of_fields!(Framing {
    width,
    height,
    half_life,
    dead_zone_width,
    dead_zone_height,
    lead_x,
    lead_y
});

impl Framing {
    /// A view of this many pixels, with the defaults.
    #[must_use]
    pub const fn new(width: Decimal, height: Decimal) -> Self {
        Self {
            width,
            height,
            half_life: Time::millis(150),
            dead_zone_width: Decimal::ZERO,
            dead_zone_height: Decimal::ZERO,
            lead_x: Decimal::ONE,
            lead_y: Decimal::ZERO,
        }
    }

    /// Sets the spring's half-life.
    #[must_use]
    pub const fn with_half_life(mut self, half_life: Time) -> Self {
        self.half_life = half_life;
        self
    }

    /// Sets the size of the dead zone, in pixels.
    #[must_use]
    pub const fn with_dead_zone(mut self, width: Decimal, height: Decimal) -> Self {
        self.dead_zone_width = width;
        self.dead_zone_height = height;
        self
    }

    /// Sets the share of the lag that is made up along each axis.
    #[must_use]
    pub const fn with_lead(mut self, x: Decimal, y: Decimal) -> Self {
        self.lead_x = x;
        self.lead_y = y;
        self
    }
}
