//! Pins, by number.

use super::registers;
use crate::chip::{self, hal::pac::io_bank0::gpio::gpio_ctrl::FUNCSEL_A};

/// A GPIO number, from 0 to 29.
pub type Pin = u8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pull {
    Up,
    Down,
}

pub fn make_input(pin: Pin, pull: Pull) {
    registers().PADS_BANK0.gpio(pin.into()).modify(|_, w| {
        w.ie().set_bit();
        w.pue().bit(pull == Pull::Up).pde().bit(pull == Pull::Down)
    });
    connect(pin, FUNCSEL_A::SIO);
}

pub fn make_output(pin: Pin, high: bool) {
    set(pin, high);
    let sio = registers().SIO;
    // SAFETY: each bit is a pin.
    sio.gpio_oe_set().write(|w| unsafe { w.bits(1 << pin) });
    connect(pin, FUNCSEL_A::SIO);
}

/// Hands the pin to a peripheral.
pub fn connect(pin: Pin, function: FUNCSEL_A) {
    let bank = registers().IO_BANK0;
    let control = bank.gpio(pin.into()).gpio_ctrl();
    control.write(|w| w.funcsel().variant(function));
    chip::enable_pad(registers().PADS_BANK0.gpio(pin.into()));
}

pub fn set(pin: Pin, high: bool) {
    let sio = registers().SIO;
    // SAFETY: each bit is a pin.
    unsafe {
        if high {
            sio.gpio_out_set().write(|w| w.bits(1 << pin));
        } else {
            sio.gpio_out_clr().write(|w| w.bits(1 << pin));
        }
    }
}

pub fn is_high(pin: Pin) -> bool {
    registers().SIO.gpio_in().read().bits() & 1 << pin != 0
}

/// Makes the pin raise `IO_IRQ_BANK0` when it falls.
pub fn watch_for_fall(pin: Pin) {
    let (register, bit) = fall_flag(pin);
    let bank = registers().IO_BANK0;
    // SAFETY: each bit enables one event of one pin.
    bank.proc0_inte(register)
        .modify(|r, w| unsafe { w.bits(r.bits() | bit) });
}

/// Whether the pin has fallen since the last call.
pub fn take_fall(pin: Pin) -> bool {
    let (register, bit) = fall_flag(pin);
    let bank = registers().IO_BANK0;
    let fell = bank.intr(register).read().bits() & bit;
    // SAFETY: writing a flag's bit clears that flag.
    bank.intr(register).write(|w| unsafe { w.bits(fell) });
    fell != 0
}

/// Each interrupt register has four flags for each of eight pins. The third is the falling edge.
fn fall_flag(pin: Pin) -> (usize, u32) {
    (usize::from(pin / 8), 0b0100 << (pin % 8 * 4))
}
