//! The game on a Raspberry Pi Pico with a Waveshare Pico-LCD-1.3.

#![no_std]
#![no_main]

mod rp2040;

use rp2040::board::{Board, ButtonPins, Panel};

const BOARD: Board = Board {
    name: "pico-lcd",
    boot2: rp2040_boot2::BOOT_LOADER_W25Q080,
    buttons: ButtonPins {
        up: 2,
        down: 18,
        left: 16,
        right: 20,
        a: 15,
        b: 17,
        x: 19,
        y: 21,
    },
    panel: Panel {
        select: 9,
        clock: 10,
        data: 11,
        data_or_command: 8,
        reset: 12,
        backlight: 13,
        tearing: None,
        madctl: 0x70,
        gctrl: 0x35,
        vcoms: 0x19,
    },
    piezo: None,
};
