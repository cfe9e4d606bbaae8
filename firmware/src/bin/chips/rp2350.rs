//! What is particular to the RP2350, on its Cortex-M33. `rp2040.rs` has the same items.

pub use rp235x_hal as hal;

use hal::block::ImageDef;
use hal::clocks::UsbClock;
use hal::pac::{self, Interrupt, interrupt};
use hal::usb::UsbBus;

use crate::common::{on_alarm, registers};

/// The boot ROM starts no image that lacks this.
#[unsafe(link_section = ".start_block")]
#[unsafe(no_mangle)]
static IMAGE_DEF: ImageDef = ImageDef::secure_exe();

pub const ALARM: Interrupt = Interrupt::TIMER0_IRQ_0;

#[interrupt]
fn TIMER0_IRQ_0() {
    on_alarm();
}

pub fn timer() -> pac::TIMER0 {
    registers().TIMER0
}

pub fn hold_in_reset(resets: &mut pac::resets::reset::W, held: bool) -> &mut pac::resets::reset::W {
    resets.timer0().bit(held)
}

/// A pad starts isolated from the rest of the chip, and with its input off.
pub fn enable_pad(pad: &pac::pads_bank0::GPIO) {
    pad.modify(|_, w| w.ie().set_bit().iso().clear_bit());
}

pub fn usb_bus(clock: UsbClock, assume_vbus: bool) -> UsbBus {
    let mut chip = registers();
    UsbBus::new(
        chip.USB,
        chip.USB_DPRAM,
        clock,
        assume_vbus,
        &mut chip.RESETS,
    )
}
