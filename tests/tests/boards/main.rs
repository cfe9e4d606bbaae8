//! The UF2 images that users flash, run in rp2040js and driven only through their pins and USB.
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
macro_rules! on_both_boards {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            #[test]
            #[ignore = "needs rp2040js"]
            fn picosystem() {
                super::$test($crate::tools::Image::picosystem());
            }

            #[test]
            #[ignore = "needs rp2040js"]
            fn pico_lcd() {
                super::$test($crate::tools::Image::pico_lcd());
            }
        }
    )*};
}
use on_both_boards;
