//! The buttons. Readings a sixtieth of a second apart need no further debouncing.

use springtail_firmware::Pad;

use super::gpio::{self, Pin, Pull};
use crate::BOARD;

const WIRING: [(Pin, Pad); 8] = [
    (BOARD.buttons.up, Pad::UP),
    (BOARD.buttons.down, Pad::DOWN),
    (BOARD.buttons.left, Pad::LEFT),
    (BOARD.buttons.right, Pad::RIGHT),
    (BOARD.buttons.a, Pad::A),
    (BOARD.buttons.b, Pad::B),
    (BOARD.buttons.x, Pad::X),
    (BOARD.buttons.y, Pad::Y),
];

pub fn start() {
    for (pin, _) in WIRING {
        gpio::make_input(pin, Pull::Up);
    }
}

pub fn read() -> Pad {
    let held = WIRING.iter().filter(|(pin, _)| !gpio::is_high(*pin));
    held.fold(Pad::NONE, |pad, &(_, button)| pad | button)
}
