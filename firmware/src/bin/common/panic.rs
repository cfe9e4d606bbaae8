//! Shows a panic or a hard fault on the screen, and logs it to every host that connects.

use core::fmt::{self, Write};
use core::panic::PanicInfo;
use core::sync::atomic::{AtomicBool, Ordering};

use cortex_m_rt::{ExceptionFrame, exception};
use heapless::String;
use springtail_firmware::draw_panic;

use super::{display, log, piezo, system, usb};

static PANICKING: AtomicBool = AtomicBool::new(false);

#[panic_handler]
fn panic(info: &PanicInfo<'_>) -> ! {
    // Everything below polls, because this may be inside an interrupt handler.
    cortex_m::interrupt::disable();
    if PANICKING.load(Ordering::Relaxed) || !system::has_started() {
        loop {
            cortex_m::asm::wfe();
        }
    }
    PANICKING.store(true, Ordering::Relaxed);
    piezo::sound(None);

    let message = describe(info);
    // SAFETY: this function never returns to the code that it stopped.
    unsafe {
        log::reclaim();
        usb::reclaim();
        display::start();
    }
    // The screen comes first: if the USB driver is what failed, it may fail again.
    display::show_first(|frame| draw_panic(frame, &message));
    log::panicked(&message);
    loop {
        usb::service();
        if usb::greet_new_host() {
            log::panicked(&message);
        }
    }
}

#[exception]
unsafe fn HardFault(frame: &ExceptionFrame) -> ! {
    panic!("hard fault at {:#010x}", frame.pc());
}

fn describe(info: &PanicInfo<'_>) -> String<256> {
    let mut text = Truncating(String::new());
    if let Some(place) = info.location() {
        // The folders of a dependency's file would fill the screen.
        let file = place.file().rsplit(['/', '\\']).next().unwrap_or_default();
        let _cut_short = write!(text, "{file}:{}: ", place.line());
    }
    let _cut_short = write!(text, "{}", info.message());
    text.0
}

/// Keeps as much as fits, where a plain `String` would refuse the whole piece.
struct Truncating(String<256>);

impl Write for Truncating {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars()
            .try_for_each(|letter| self.0.write_char(letter))
    }
}
