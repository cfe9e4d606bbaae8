//! Each fault is caught, with its tick and its field. `tests/stages/own-game` runs all of these.

mod awkward;
mod prizes;
