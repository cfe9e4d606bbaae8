//! What is particular to the RP2040. `rp2350.rs` has the same items.

pub use rp2040_hal as hal;

use hal::clocks::UsbClock;
use hal::pac::{self, Interrupt, interrupt};
use hal::usb::UsbBus;

use crate::common::{on_alarm, registers};

/// The boot ROM runs this, to set the flash chip up.
#[unsafe(link_section = ".boot2")]
#[unsafe(no_mangle)]
static BOOT2: [u8; 256] = crate::BOOT_LOADER;

pub const ALARM: Interrupt = Interrupt::TIMER_IRQ_0;

#[interrupt]
fn TIMER_IRQ_0() {
    on_alarm();
}

pub fn timer() -> pac::TIMER {
    registers().TIMER
}

pub fn hold_in_reset(resets: &mut pac::resets::reset::W, held: bool) -> &mut pac::resets::reset::W {
    // The USB driver reads the chip's revision, for erratum E5.
    resets.timer().bit(held).sysinfo().bit(held)
}

/// Pads work from reset.
pub fn enable_pad(_pad: &pac::pads_bank0::GPIO) {}

pub fn usb_bus(clock: UsbClock, assume_vbus: bool) -> UsbBus {
    let mut chip = registers();
    let (control, buffers) = (chip.USBCTRL_REGS, chip.USBCTRL_DPRAM);
    UsbBus::new(control, buffers, clock, assume_vbus, &mut chip.RESETS)
}
