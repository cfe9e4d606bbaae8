//! Runs the game on the board that `crate::BOARD` describes, whose chip is `crate::chip`.
//!
//! A timer interrupt reads the buttons 60 times a second. The main loop plays one tick for each
//! reading, and draws when a frame buffer is free. Interrupts feed the display and the USB port,
//! so neither can hold the game up.

pub mod board;
mod buttons;
mod display;
mod gpio;
mod log;
mod panic;
mod piezo;
mod pwm;
mod shared;
mod st7789;
mod system;
mod timer;
mod usb;

use cortex_m::peripheral::NVIC;
use heapless::Deque;
use springtail_firmware::{Game, Pad};

use crate::BOARD;
use crate::chip::{
    self,
    hal::pac::{Interrupt, interrupt},
};
use shared::Shared;
pub use system::registers;

const _: () = BOARD.check();

/// How far the game may fall behind the clock and still catch up. Past this it slows down.
const MAX_LATE_TICKS: usize = 8;

/// The readings of the buttons that the game has yet to play.
static READINGS: Shared<Deque<Pad, MAX_LATE_TICKS>> = Shared::new(Deque::new());

#[cortex_m_rt::entry]
fn main() -> ! {
    let usb_bus = system::start();
    buttons::start();
    piezo::start();
    usb::start(usb_bus);
    enable(Interrupt::USBCTRL_IRQ);

    let mut game = Game::new();
    // SAFETY: only the panic handler starts the display again, and it never comes back here.
    unsafe { display::start() };
    display::show_first(|frame| game.draw(frame));
    timer::start_ticks();
    enable(Interrupt::DMA_IRQ_0);
    enable(Interrupt::IO_IRQ_BANK0);
    enable(chip::ALARM);

    let mut shown = true;
    loop {
        // Readings that come meanwhile wait for the next turn, so slow ticks still get drawn.
        for _ in 0..READINGS.with(|readings| readings.len()) {
            if let Some(pad) = READINGS.with(Deque::pop_front) {
                tick(&mut game, pad);
                shown = false;
            }
        }
        if !shown {
            shown = display::try_show(|frame| game.draw(frame));
        }
        // Unlike WFI, this returns at once if an interrupt came since the last time.
        cortex_m::asm::wfe();
    }
}

fn tick(game: &mut Game<'_>, pad: Pad) {
    if usb::greet_new_host() {
        game.restart_log();
    }
    game.tick(pad, &mut log::UsbLog);
    piezo::sound(game.tone());
    usb::service();
}

fn enable(interrupt: Interrupt) {
    // SAFETY: critical sections here mask all interrupts, and never rely on this mask.
    unsafe { NVIC::unmask(interrupt) };
}

/// The timer's interrupt, which each chip names differently.
pub fn on_alarm() {
    timer::schedule_next_tick();
    let _dropped_if_too_late = READINGS.with(|readings| readings.push_back(buttons::read()));
    // A frame may be waiting for a tearing signal that has stopped.
    display::service();
}

#[interrupt]
fn DMA_IRQ_0() {
    display::service();
}

#[interrupt]
fn IO_IRQ_BANK0() {
    display::service();
}

#[interrupt]
fn USBCTRL_IRQ() {
    usb::service();
}
