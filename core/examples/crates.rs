//! Crates that are pushed, stacked, ridden and crushed.

use springtail::actors::{Actor, Actors, Handle, Settings};
use springtail::collision::{Platform, Rect, Tile};
use springtail::controller::{Buttons, Controller, Events, PreparedTuning, Tuning};
use springtail::level::Level;
use springtail::{Error, I16F16, Vec2};

/// A hall 160 px long, with its floor at y = 8.
const TILES: [[Tile; 20]; 2] = [[Tile::Empty; 20], [Tile::Solid; 20]];
const HALL: Level = Level::new(20, 8, TILES.as_flattened());

/// It can be pushed at up to 60 px/s, which is a pixel a tick.
const CRATE: Settings = Settings::SOLID;

struct Game {
    actors: Actors<I16F16, 8>,
    crates: Vec<Handle>,
    lift: [Platform<I16F16>; 1],
    tuning: PreparedTuning<I16F16>,
    player: Controller<I16F16>,
    /// The player's place in the set.
    hero: Handle,
}

impl Game {
    /// From the player's feet, and the top left of each crate.
    fn new((x, y): (i32, i32), places: &[(i32, i32)]) -> Result<Self, Error> {
        let tuning = Tuning::DEFAULT.prepare()?;
        let player = Controller::new(&tuning, Vec2::from_ints(x, y), &HALL, &[])?;
        let mut actors = Actors::new();
        let hero = actors.add(Actor::new(&Settings::SENSOR, player.bounds())?)?;
        let add = |&(x, y)| actors.add(Actor::new(&CRATE, Rect::from_ints(x, y, 8, 8))?);
        Ok(Self {
            crates: places.iter().map(add).collect::<Result<_, _>>()?,
            actors,
            lift: [Platform::solid(Rect::from_ints(100, -30, 24, 4))?],
            tuning,
            player,
            hero,
        })
    }

    /// Holds some buttons while the lift moves by whole pixels. Returns all that befell the player.
    fn run(&mut self, ticks: u32, held: Buttons, (dx, dy): (i32, i32)) -> Result<Events, Error> {
        let mut events = Events::NONE;
        for _ in 0..ticks {
            let Rect { x, y, .. } = self.lift[0].bounds();
            self.lift[0].move_to(Vec2::new(x, y) + Vec2::from_ints(dx, dy));
            let (actors, player, input) = (&mut self.actors, &mut self.player, &held.into());
            actors.step(&HALL, &self.lift)?;
            events |=
                (actors.tick_controller(self.hero, player, &self.tuning, &HALL, input, drop)?)
                    .events;
        }
        Ok(events)
    }

    fn crates(&self) -> impl Iterator<Item = &Actor<I16F16>> {
        self.crates.iter().filter_map(|&each| self.actors.get(each))
    }

    fn lefts(&self) -> Vec<I16F16> {
        self.crates().map(|each| each.bounds().x).collect()
    }
}

const STILL: (i32, i32) = (0, 0);

/// Plays some short scenes.
pub fn main() -> Result<(), Error> {
    let scenes: [(&str, &[_]); 3] = [
        ("One crate", &[(20, 0)]),
        ("A row of three", &[(20, 0), (30, 0), (40, 0)]),
        ("A stack of three", &[(20, 0), (22, -12), (21, -24)]),
    ];
    for (name, places) in scenes {
        let mut game = Game::new((4, 8), places)?;
        game.run(20, Buttons::NONE, STILL)?;
        game.run(30, Buttons::RIGHT, STILL)?;
        for _ in 0..30 {
            let expected: Vec<_> = game.lefts().iter().map(|&x| x + I16F16::ONE).collect();
            game.run(1, Buttons::RIGHT, STILL)?;
            assert_eq!(
                (game.lefts(), game.player.velocity().x.to_num()),
                (expected, 60)
            );
        }
        println!("{name} is pushed at a steady 60 px/s.");
    }

    let mut game = Game::new((106, -38), &[(104, -38)])?;
    game.run(1, Buttons::NONE, STILL)?;
    game.run(20, Buttons::NONE, (1, -3))?;
    game.run(10, Buttons::NONE, (-4, 5))?;
    assert_eq!(game.player.position(), Vec2::from_ints(106 - 20, -38 - 10));
    println!("A player on a crate on a lift keeps its place.");

    // The lift's underside starts 26 px above the crate.
    let mut game = Game::new((40, 8), &[(104, 0)])?;
    game.run(26, Buttons::NONE, (0, 1))?;
    assert!(game.crates().all(|each| !each.outcome().crushed));
    game.run(1, Buttons::NONE, (0, 1))?;
    assert!(game.crates().all(|each| each.outcome().crushed));
    // A crate that falls on the player is as bad.
    let mut game = Game::new((40, 8), &[(36, -40)])?;
    assert!(game.run(30, Buttons::NONE, STILL)?.contains(Events::CRUSH));
    println!("The lift crushes a crate, and a crate crushes the player.");
    Ok(())
}
