//! The Waveshare Pico-LCD-1.3, which fits a Pico and a Pico 2 alike.

use crate::common::board::{Board, ButtonPins, Panel};

pub const fn pico_lcd(name: &'static str) -> Board {
    Board {
        name,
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
            brightness: 50,
            tearing: None,
            madctl: 0x70,
            gctrl: 0x35,
            vcoms: 0x19,
        },
        piezo: None,
    }
}
