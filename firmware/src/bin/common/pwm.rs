//! Pulses on a pin, for the piezo and the backlight.

use super::gpio::{self, Pin};
use super::system::SYSTEM_HZ;
use crate::chip::hal::pac::io_bank0::gpio::gpio_ctrl::FUNCSEL_A;
use crate::chip::hal::pac::{self, pwm::CH};

/// Slows the counter so that 16 bits reach down to 30 Hz.
const DIVIDER: u8 = 64;
pub const COUNTS_PER_SECOND: u32 = SYSTEM_HZ / DIVIDER as u32;

/// Starts the pin on the cycle that [`set`] gave it.
pub fn start(pin: Pin) {
    // SAFETY: any divider is valid.
    slice(pin).div().write(|w| unsafe { w.int().bits(DIVIDER) });
    slice(pin).csr().write(|w| w.en().set_bit());
    gpio::connect(pin, FUNCSEL_A::PWM);
}

/// Both are in counts. The change takes effect when the current cycle ends.
pub fn set(pin: Pin, period: u16, high_for: u16) {
    let slice = slice(pin);
    // SAFETY: any counts are valid.
    unsafe {
        slice.top().write(|w| w.top().bits(period - 1));
        slice
            .cc()
            .write(|w| w.a().bits(high_for).b().bits(high_for));
    }
}

/// Pins of one slice share a cycle.
pub const fn slice_of(pin: Pin) -> u8 {
    pin / 2 % 8
}

fn slice(pin: Pin) -> &'static CH {
    // SAFETY: only this module uses the PWM block.
    unsafe { &*pac::PWM::ptr() }.ch(slice_of(pin).into())
}
