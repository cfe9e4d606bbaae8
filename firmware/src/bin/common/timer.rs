//! The microsecond clock, and the alarm that paces the game.

use springtail_firmware::FRAME_RATE;

use super::shared::Shared;
use crate::chip;

const MICROS_PER_SECOND: u32 = 1_000_000;

/// An alarm only fires when the clock equals it, so it must be set at least this far ahead.
const SHORTEST_ALARM_MICROS: u32 = 100;

/// A moment on a clock that wraps every 71 minutes.
#[derive(Clone, Copy)]
pub struct Instant(u32);

impl Instant {
    pub fn now() -> Self {
        Self(chip::timer().timerawl().read().bits())
    }

    pub fn elapsed_micros(self) -> u32 {
        Self::now().0.wrapping_sub(self.0)
    }
}

pub fn wait_millis(millis: u32) {
    let start = Instant::now();
    while start.elapsed_micros() <= millis * 1000 {}
}

struct Schedule {
    last_tick: Instant,
    /// What the ticks so far have rounded off, in microseconds times the frame rate.
    remainder: u32,
}

static SCHEDULE: Shared<Schedule> = Shared::new(Schedule {
    last_tick: Instant(0),
    remainder: 0,
});

/// Makes the alarm's interrupt come one tick from now.
pub fn start_ticks() {
    let timer = chip::timer();
    timer.inte().write(|w| w.alarm_0().set_bit());
    SCHEDULE.with(|schedule| schedule.last_tick = Instant::now());
    schedule_next_tick();
}

/// Acknowledges the alarm's interrupt, and makes it come again one tick after it was due.
pub fn schedule_next_tick() {
    let timer = chip::timer();
    timer.intr().write(|w| w.alarm_0().clear_bit_by_one());
    SCHEDULE.with(|schedule| {
        let span = MICROS_PER_SECOND + schedule.remainder;
        let period = span / FRAME_RATE;
        schedule.remainder = span % FRAME_RATE;
        if schedule.last_tick.elapsed_micros() > period - SHORTEST_ALARM_MICROS {
            schedule.last_tick = Instant::now();
        }
        let due = schedule.last_tick.0.wrapping_add(period);
        schedule.last_tick = Instant(due);
        // SAFETY: any time is valid.
        timer.alarm0().write(|w| unsafe { w.bits(due) });
    });
}
