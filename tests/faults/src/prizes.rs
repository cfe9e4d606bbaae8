//! The sample game with a new feature that has two faults.

use sample_game::{Hunt, Pad};
use springtail::game::Game;
use springtail::hash::State;

/// The number of a beetle's death is multiplied by this, to pick its prize.
pub const SCRAMBLE: u32 = 2_654_435_761;

/// Each beetle now leaves a prize of up to 99 coins.
#[derive(Clone, State)]
pub struct Prizes {
    /// The game as it was.
    pub hunt: Hunt,
    coins: u32,
}

impl Prizes {
    /// How many beetles the players have killed.
    #[must_use]
    pub fn kills(&self) -> u32 {
        self.hunt.players.iter().map(|player| player.score).sum()
    }

    /// The first fault: the snapshot was not given the new field.
    #[must_use]
    pub fn save(&self) -> Hunt {
        self.hunt.clone()
    }

    /// Restores a snapshot.
    pub fn load(&mut self, snapshot: &Hunt) {
        self.hunt.clone_from(snapshot);
    }
}

impl Game for Prizes {
    const NAME: &'static str = "beetle hunt with prizes";
    const VERSION: u32 = 1;
    type Setup = u32;
    type Input = [Pad; 2];

    fn start(seed: u32) -> Self {
        let hunt = Hunt::start(seed);
        Self { hunt, coins: 0 }
    }

    fn tick(&mut self, pads: [Pad; 2]) {
        let before = self.kills();
        self.hunt.tick(pads);
        for kill in before + 1..=self.kills() {
            // The second fault: from the second kill on, this wraps only if `usize` has 32 bits.
            let ticket = (kill as usize).wrapping_mul(SCRAMBLE as usize);
            self.coins += (ticket % 100) as u32;
        }
    }
}
