//! A game whose snapshot forgets one field, and the check that catches it.
//!
//! Run it with `cargo run --example missing_field`.

use springtail::collision::Tile::{Empty, Solid};
use springtail::controller::{Buttons, Events, Tuning};
use springtail::hash::{State, Visitor};
use springtail::simulation::{Simulation, Snapshot};
use springtail::{I16F16, level::Level};
use springtail_sim::Run;

const LEVEL: Level = Level::new(2, 8, &[Empty, Empty, Solid, Solid]).with_start(0, 0);

struct Game {
    physics: Simulation<I16F16>,
    stamina: u8,
}

impl Game {
    fn new() -> Self {
        Self {
            physics: Simulation::new(&LEVEL, &Tuning::DEFAULT).expect("the level has a start"),
            stamina: 100,
        }
    }

    fn tick(&mut self, buttons: Buttons) {
        let report = self.physics.tick(&LEVEL, buttons);
        if report.events.contains(Events::JUMP) {
            self.stamina = self.stamina.saturating_sub(10);
        }
    }

    fn save(&self) -> (Snapshot<I16F16>, u8) {
        (self.physics.snapshot(), self.stamina)
    }

    fn load(&mut self, (physics, stamina): &(Snapshot<I16F16>, u8)) {
        self.physics.restore(physics);
        self.stamina = *stamina;
    }
}

impl State for Game {
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.field("physics", &self.physics);
        visitor.field("stamina", &self.stamina);
    }
}

fn main() {
    let inputs = [[Buttons::RIGHT; 20], [Buttons::JUMP; 20]].concat();
    let run = Run::new(Game::new, Game::tick, inputs);

    // In a #[test], these two lines are the whole check.
    run.check_repeats().unwrap();
    run.check_rollback(Game::save, Game::load).unwrap();
    println!("With the whole snapshot, every tick agrees.");

    let forgetful = run.check_rollback(
        |game| game.physics.snapshot(),
        |game, physics| game.physics.restore(physics),
    );
    let caught = forgetful.expect_err("stamina is not in that snapshot");
    println!("Without stamina, {caught}");
    assert_eq!(caught.differences()[0].field, "stamina");
}

#[test]
fn the_missing_field_is_caught() {
    main();
}
