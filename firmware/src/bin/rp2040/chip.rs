//! Clocks and resets.

use core::sync::atomic::{AtomicBool, Ordering};

use rp2040_hal::clocks::init_clocks_and_plls;
use rp2040_hal::usb::UsbBus;
use rp2040_hal::{Watchdog, pac};

const CRYSTAL_HZ: u32 = 12_000_000;

/// The clock of the CPU and of the peripherals.
pub const SYSTEM_HZ: u32 = 125_000_000;

static STARTED: AtomicBool = AtomicBool::new(false);

/// The chip's registers. Pins are numbers in the board's description, which the HAL's types
/// cannot follow, and the panic handler needs them whoever held them. So each module keeps to
/// its own peripheral by agreement.
pub fn registers() -> pac::Peripherals {
    // SAFETY: see above.
    unsafe { pac::Peripherals::steal() }
}

/// Starts the clocks and resets the peripherals that the game uses.
pub fn start() -> UsbBus {
    let mut chip = registers();
    let clocks = init_clocks_and_plls(
        CRYSTAL_HZ,
        chip.XOSC,
        chip.CLOCKS,
        chip.PLL_SYS,
        chip.PLL_USB,
        &mut chip.RESETS,
        &mut Watchdog::new(chip.WATCHDOG),
    );
    let Ok(clocks) = clocks else {
        panic!("the clocks did not start");
    };

    reset_peripherals(&chip.RESETS);
    STARTED.store(true, Ordering::Relaxed);

    let assume_vbus = true;
    UsbBus::new(
        chip.USBCTRL_REGS,
        chip.USBCTRL_DPRAM,
        clocks.usb_clock,
        assume_vbus,
        &mut chip.RESETS,
    )
}

fn reset_peripherals(resets: &pac::RESETS) {
    let hold = |held| {
        resets.reset().modify(|_, w| {
            w.io_bank0().bit(held).pads_bank0().bit(held);
            w.spi0().bit(held).spi1().bit(held).dma().bit(held);
            w.pwm().bit(held).timer().bit(held);
            // The USB driver reads the chip's revision.
            w.sysinfo().bit(held)
        });
        resets.reset().read().bits()
    };
    let released = hold(true) & !hold(false);
    while resets.reset_done().read().bits() & released != released {}
}

/// Whether the clocks run and the peripherals are out of reset.
pub fn has_started() -> bool {
    STARTED.load(Ordering::Relaxed)
}
