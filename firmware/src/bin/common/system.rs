//! Clocks and resets.

use core::sync::atomic::{AtomicBool, Ordering};

use crate::chip::{self, hal};
use hal::clocks::ClocksManager;
use hal::fugit::HertzU32;
use hal::pll::{PLLConfig, common_configs::PLL_USB_48MHZ, setup_pll_blocking};
use hal::usb::UsbBus;
use hal::xosc::setup_xosc_blocking;
use hal::{Watchdog, pac};

const CRYSTAL_HZ: u32 = 12_000_000;

/// The clock of the CPU and of the peripherals. SPI runs at half of it, so the RP2350's usual
/// 150 MHz would be too fast for the panel.
pub const SYSTEM_HZ: u32 = 125_000_000;

const SYSTEM_PLL: PLLConfig = PLLConfig {
    vco_freq: HertzU32::Hz(SYSTEM_HZ * 6 * 2),
    refdiv: 1,
    post_div1: 6,
    post_div2: 2,
};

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
    let Some(clocks) = start_clocks() else {
        panic!("the clocks did not start");
    };
    reset_peripherals(&registers().RESETS);
    STARTED.store(true, Ordering::Relaxed);

    let assume_vbus = true;
    chip::usb_bus(clocks.usb_clock, assume_vbus)
}

fn start_clocks() -> Option<ClocksManager> {
    let mut chip = registers();
    let (hertz, resets) = (HertzU32::Hz(CRYSTAL_HZ), &mut chip.RESETS);
    let crystal = setup_xosc_blocking(chip.XOSC, hertz).ok()?;
    // The timer counts these ticks, one a microsecond.
    Watchdog::new(chip.WATCHDOG).enable_tick_generation(hertz.to_MHz().try_into().ok()?);
    let mut clocks = ClocksManager::new(chip.CLOCKS);
    let system = setup_pll_blocking(chip.PLL_SYS, hertz, SYSTEM_PLL, &mut clocks, resets).ok()?;
    let usb = setup_pll_blocking(chip.PLL_USB, hertz, PLL_USB_48MHZ, &mut clocks, resets).ok()?;
    clocks.init_default(&crystal, &system, &usb).ok()?;
    Some(clocks)
}

fn reset_peripherals(resets: &pac::RESETS) {
    let hold = |held| {
        resets.reset().modify(|_, w| {
            w.io_bank0().bit(held).pads_bank0().bit(held);
            w.spi0().bit(held).spi1().bit(held);
            w.dma().bit(held).pwm().bit(held);
            chip::hold_in_reset(w, held)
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
