//! The game on a Pimoroni PicoSystem.

#![no_std]
#![no_main]

#[path = "chips/rp2040.rs"]
mod chip;
mod common;

use common::board::{Board, ButtonPins, Panel};

/// The second-stage boot loader for its flash chip.
const BOOT_LOADER: [u8; 256] = rp2040_boot2::BOOT_LOADER_W25Q080;

const BOARD: Board = Board {
    name: "picosystem",
    buttons: ButtonPins {
        up: 23,
        down: 20,
        left: 22,
        right: 21,
        a: 18,
        b: 19,
        x: 17,
        y: 16,
    },
    panel: Panel {
        select: 5,
        clock: 6,
        data: 7,
        data_or_command: 9,
        reset: 4,
        backlight: 12,
        brightness: 45,
        tearing: Some(8),
        madctl: 0x04,
        gctrl: 0x14,
        vcoms: 0x25,
    },
    piezo: Some(11),
};
