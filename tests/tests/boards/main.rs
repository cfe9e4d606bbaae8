//! The UF2 images that users flash, run in rp2040js and rp2350js, and driven only through their
//! pins and USB.
//!
//! `tests/stages/boards` runs these. With `--nocapture` they print the figures in docs/boards.md.

mod emulator;
mod handheld;
mod tools;

mod building;
mod faults;
mod game;
mod logging;

/// Makes a test of each named function for each board.
macro_rules! on_every_board {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            #[test]
            #[ignore = "needs the emulators"]
            fn picosystem() {
                super::$test($crate::tools::Image::picosystem());
            }

            #[test]
            #[ignore = "needs the emulators"]
            fn pico_lcd() {
                super::$test($crate::tools::Image::pico_lcd());
            }

            #[test]
            #[ignore = "needs the emulators"]
            fn pico2_lcd() {
                super::$test($crate::tools::Image::pico2_lcd());
            }
        }
    )*};
}
use on_every_board;
