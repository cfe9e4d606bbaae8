//! Notes on the piezo, where the board has one.

use super::pwm::{self, COUNTS_PER_SECOND};
use crate::BOARD;

/// 100 µs, at which the PicoSystem's maker caps a pulse.
const LONGEST_PULSE: u16 = (COUNTS_PER_SECOND / 10_000) as u16;

/// A millisecond, which is as long as the next note then has to wait.
const SILENT_PERIOD: u16 = (COUNTS_PER_SECOND / 1000) as u16;

pub fn start() {
    let Some(pin) = BOARD.piezo else { return };
    sound(None);
    pwm::start(pin);
}

/// Sounds `hertz`, or leaves the pin low.
pub fn sound(hertz: Option<u16>) {
    let Some(pin) = BOARD.piezo else { return };
    let counts = hertz.and_then(|hertz| COUNTS_PER_SECOND.checked_div(hertz.into()));
    match counts.map(|counts| u16::try_from(counts).unwrap_or(u16::MAX)) {
        Some(period) => pwm::set(pin, period, LONGEST_PULSE.min(period / 2)),
        None => pwm::set(pin, SILENT_PERIOD, 0),
    }
}
