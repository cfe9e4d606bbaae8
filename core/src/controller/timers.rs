//! The controller's countdowns.

/// Ticks left of each timed thing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Timers {
    pub(super) coyote: u16,
    /// Counts up instead, from the end of coyote time. It only explains refusals.
    pub(super) late: u16,
    pub(super) buffer: u16,
    pub(super) sustain: u16,
    pub(super) steering_lock: u16,
    pub(super) dash: u16,
    pub(super) dash_cooldown: u16,
}

impl Timers {
    pub(super) const fn to_array(self) -> [u16; 7] {
        [
            self.coyote,
            self.late,
            self.buffer,
            self.sustain,
            self.steering_lock,
            self.dash,
            self.dash_cooldown,
        ]
    }
}

impl From<[u16; 7]> for Timers {
    fn from(
        [
            coyote,
            late,
            buffer,
            sustain,
            steering_lock,
            dash,
            dash_cooldown,
        ]: [u16; 7],
    ) -> Self {
        Self {
            coyote,
            late,
            buffer,
            sustain,
            steering_lock,
            dash,
            dash_cooldown,
        }
    }
}
