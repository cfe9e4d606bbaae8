//! A `no_std` game that derives both traits. With `--cfg mistakes`, the compiler must say what
//! each `says` comment does, and show the line below it. tests/stages/msrv compiles it.
#![no_std]

use springtail::controller::{Buttons, Input};
use springtail::game::{Encode, Game};
use springtail::hash::State;

/// What a player does.
#[derive(Clone, Copy, Encode)]
pub enum Move {
    /// Nothing.
    Rest,
    /// A stick and buttons.
    Steer(i8, Buttons),
}

/// All of it.
#[derive(State)]
pub struct Race<const CARS: usize> {
    places: [i32; CARS],
    #[state(with = |input: &Input| input.stick)]
    latest: Input,
}

impl<const CARS: usize> Game for Race<CARS> {
    const NAME: &'static str = "race";
    const VERSION: u32 = 1;
    type Setup = ();
    type Input = [Move; CARS];

    fn start((): ()) -> Self {
        let (places, latest) = ([0; CARS], Input::new(Buttons::NONE));
        Self { places, latest }
    }

    fn tick(&mut self, moves: [Move; CARS]) {
        for (place, chosen) in self.places.iter_mut().zip(moves) {
            if let Move::Steer(stick, buttons) = chosen {
                *place += i32::from(stick);
                self.latest = Input::new(buttons);
            }
        }
    }
}

#[cfg(mistakes)]
mod mistakes {
    use super::*;

    struct Sprite;

    #[derive(State)]
    struct Enemy {
        // says: `Sprite` is not a `State`
        picture: Sprite,
    }

    #[derive(State)]
    struct Misspelt {
        // says: expected one of `skip` and `with = FUNCTION`
        #[state(skipp)]
        frames: u8,
    }

    #[derive(Clone, Copy, Encode)]
    struct Menu {
        // says: `usize` does not implement `Encode`
        choice: usize,
    }
}
