//! Beetle Hunt: two players shoot and stomp beetles, and race to a flag.
//!
//! These are the rules alone, so they run on any CPU. `examples/gif` draws them, and `tests`
//! checks them.
#![no_std]

mod beetle;
pub mod map;
mod pad;
mod player;

use core::array;

use springtail::Error;
use springtail::actors::{Actor, Actors, Settings};
use springtail::controller::{PreparedTuning, Tuning};
use springtail::game::Game;
use springtail::hash::State;

pub use beetle::Beetle;
pub use pad::Pad;
pub use player::Player;

/// The number type.
pub type Num = springtail::I16F16;

/// Room for the beetles, the crates, and each player's sensor and shot.
pub type Cast = Actors<Num, { map::BEETLES + map::CRATES + 4 }, { map::CRATES }>;

/// What each actor is.
pub mod layer {
    pub const PLAYER: u16 = 1;
    pub const BEETLE: u16 = 2;
    pub const CRATE: u16 = 4;
    pub const SHOT: u16 = 8;
}

const CRATE: Settings = Settings::SOLID.with_layers(layer::CRATE).with_mask(0);

/// The whole game. A clone is a snapshot.
#[derive(Clone, State)]
pub struct Hunt {
    pub players: [Player; 2],
    pub beetles: [Beetle; map::BEETLES],
    pub actors: Cast,
    /// Random numbers are state like any other.
    dice: Dice,
    /// It never changes, so there is no need to hash it.
    #[state(skip)]
    tuning: PreparedTuning<Num>,
}

impl Game for Hunt {
    const NAME: &'static str = "beetle hunt";
    const VERSION: u32 = 1;
    /// The seed of the dice.
    type Setup = u32;
    type Input = [Pad; 2];

    fn start(seed: u32) -> Self {
        Self::new(seed).expect("the tuning and the map are valid")
    }

    fn tick(&mut self, pads: [Pad; 2]) {
        self.play(pads).expect("the cast has room for everyone");
    }
}

impl Hunt {
    fn new(seed: u32) -> Result<Self, Error> {
        let tuning = Tuning::DEFAULT.prepare()?;
        let mut actors = Cast::new();
        let players = [
            Player::new("one", &tuning, &mut actors)?,
            Player::new("two", &tuning, &mut actors)?,
        ];
        for entity in map::entities("crate") {
            actors.add(Actor::new(&CRATE, map::bounds(entity))?)?;
        }
        let mut nests = map::entities("beetle");
        Ok(Self {
            players,
            beetles: array::from_fn(|_| Beetle::new(nests.next().expect("they were counted"))),
            actors,
            dice: Dice(seed),
            tuning,
        })
    }

    fn play(&mut self, pads: [Pad; 2]) -> Result<(), Error> {
        for beetle in &mut self.beetles {
            beetle.tick(&mut self.actors, &mut self.dice)?;
        }
        self.actors.step(&map::GARDEN, &[])?;
        for (player, pad) in self.players.iter_mut().zip(pads) {
            player.tick(pad, &self.tuning, &mut self.actors)?;
        }
        self.actors.meet(|actors, meeting| {
            if actors.get(meeting.other).map(Actor::layers) == Some(layer::BEETLE) {
                for player in &mut self.players {
                    player.meet_beetle(meeting, actors);
                }
            }
        });
        Ok(())
    }
}

/// A linear congruential generator, with the constants of Numerical Recipes.
#[derive(Clone, State)]
struct Dice(u32);

impl Dice {
    fn roll(&mut self) -> u8 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (self.0 >> 24) as u8
    }
}
