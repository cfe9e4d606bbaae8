//! A square wave on the piezo, where the board has one.

use rp2040_hal::pac::io_bank0::gpio::gpio_ctrl::FUNCSEL_A;
use rp2040_hal::pac::{self, pwm::CH};

use super::chip::SYSTEM_HZ;
use super::gpio::{self, Pin};
use crate::BOARD;

/// Slows the counter so that 16 bits reach down to 30 Hz.
const DIVIDER: u8 = 64;
const COUNTS_PER_SECOND: u32 = SYSTEM_HZ / DIVIDER as u32;

/// A millisecond, which is as long as the next note then has to wait.
const SILENT_PERIOD: u16 = (COUNTS_PER_SECOND / 1000) as u16;

pub fn start() {
    let Some(pin) = BOARD.piezo else { return };
    // SAFETY: any divider is valid.
    slice(pin).div().write(|w| unsafe { w.int().bits(DIVIDER) });
    sound(None);
    slice(pin).csr().write(|w| w.en().set_bit());
    gpio::connect(pin, FUNCSEL_A::PWM);
}

/// Sounds `hertz`, or leaves the pin low. The change takes effect when the current cycle ends.
pub fn sound(hertz: Option<u16>) {
    let Some(pin) = BOARD.piezo else { return };
    let counts = hertz.and_then(|hertz| COUNTS_PER_SECOND.checked_div(hertz.into()));
    let (period, high_for) = match counts.map(|counts| u16::try_from(counts).unwrap_or(u16::MAX)) {
        Some(period) => (period, period / 2),
        None => (SILENT_PERIOD, 0),
    };
    let slice = slice(pin);
    // SAFETY: any counts are valid.
    unsafe {
        slice.top().write(|w| w.top().bits(period - 1));
        slice
            .cc()
            .write(|w| w.a().bits(high_for).b().bits(high_for));
    }
}

fn slice(pin: Pin) -> &'static CH {
    // SAFETY: only this module uses the PWM block.
    unsafe { &*pac::PWM::ptr() }.ch(usize::from(pin / 2 % 8))
}
