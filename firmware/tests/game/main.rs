//! The game, driven as a board drives it: through the pad, the log and the frame.

mod harness;
mod levels;
mod materials;
mod menus;
mod pictures;
mod replays;
