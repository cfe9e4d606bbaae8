//! Twenty beetles patrol hills, ledges and a sinking lift. A player stomps one, and is bitten by another.

use springtail::actors::{Actor, Actors, Handle, Settings};
use springtail::collision::{Contacts, Platform, Rect, Side, Tile};
use springtail::controller::{Buttons, Controller, Field, PreparedTuning, Tuning};
use springtail::level::Level;
use springtail::{Error, I16F16, Vec2};

#[rustfmt::skip]
const MAP: [&str; 6] = [
    r"........................................",
    r"........................................",
    r"...([#\.....(])......./##\..............",
    r"##################..#########.......####",
    r"##################..#########.......####",
    r"##################..#########.......####",
];

const PLAYER: u16 = 1;
const BEETLES: u16 = 2;
const BEETLE: Settings = Settings::WALKER.with_layers(BEETLES).with_mask(0);
const HERO: Settings = Settings::SENSOR.with_layers(PLAYER).with_mask(BEETLES);
const PACE: i32 = 30;

#[derive(Clone)]
struct Game {
    actors: Actors<I16F16, 21>,
    beetles: Vec<(Handle, Side)>,
    lift: [Platform<I16F16>; 1],
    tuning: PreparedTuning<I16F16>,
    player: Controller<I16F16>,
    /// The player's place in the set.
    hero: Handle,
    stomps: u32,
    bites: u32,
}

impl Game {
    fn new(level: &Level) -> Result<Self, Error> {
        let tuning = Tuning::DEFAULT.with(Field::JumpMaxFall, 1000.into());
        let tuning = tuning.prepare()?;
        let player = Controller::new(&tuning, Vec2::from_ints(150, 0), level, &[])?;
        let mut actors = Actors::new();
        let hero = actors.add(Actor::new(&HERO, player.bounds())?)?;
        let mut beetles = Vec::new();
        // Sixteen among the hills, three on the lift and one alone on the far ledge.
        let hills = (0..10)
            .map(|each| 4 + 13 * each)
            .chain((0..6).map(|each| 162 + 11 * each));
        for x in hills.chain([244, 256, 268, 300]) {
            let mut beetle = Actor::new(&BEETLE, Rect::from_ints(x, 8, 6, 4))?;
            beetle.set_velocity(Vec2::from_ints(PACE, 0));
            beetles.push((actors.add(beetle)?, Side::Right));
        }
        Ok(Self {
            actors,
            beetles,
            lift: [Platform::solid(Rect::from_ints(240, 16, 44, 4))?],
            tuning,
            player,
            hero,
            stomps: 0,
            bites: 0,
        })
    }

    fn tick(&mut self, level: &Level, held: Buttons) -> Result<(), Error> {
        let Rect { x, y, .. } = self.lift[0].bounds();
        self.lift[0].move_to(Vec2::new(x, y + I16F16::lit("0.5")));
        let (actors, player) = (&mut self.actors, &mut self.player);
        actors.step(level, &self.lift)?;
        actors.tick_controller(self.hero, player, &self.tuning, level, &held.into(), drop)?;

        actors.meet(|actors, meeting| match meeting.side {
            Contacts::FLOOR => {
                actors.remove(meeting.other);
                player.set_velocity(Vec2::from_ints(0, -150));
                self.stomps += 1;
            }
            // They were touching already.
            Contacts::NONE => {}
            _ => self.bites += 1,
        });

        for (handle, heading) in &mut self.beetles {
            let Some(beetle) = actors.get_mut(*handle) else {
                continue;
            };
            let contacts = beetle.outcome().contacts;
            if contacts.intersects(Contacts::LEFT | Contacts::RIGHT)
                || beetle.is_at_ledge(*heading, level, &self.lift)
            {
                let (side, pace) = match heading {
                    Side::Left => (Side::Right, PACE),
                    Side::Right => (Side::Left, -PACE),
                };
                beetle.set_velocity(Vec2::new(I16F16::from_num(pace), beetle.velocity().y));
                *heading = side;
            }
        }
        Ok(())
    }
}

/// Watches the patrol for ten seconds, and then attacks the lone beetle in several ways.
pub fn main() -> Result<(), Error> {
    let tiles: Vec<Tile> = MAP.concat().chars().filter_map(Tile::from_symbol).collect();
    let level = Level::new(MAP[0].len() as u32, 8, &tiles);
    let mut game = Game::new(&level)?;
    for tick in 0..600 {
        game.tick(&level, Buttons::NONE)?;
        // Once they have landed, none hops, hovers or falls off.
        let mut beetles = game
            .actors
            .iter()
            .filter(|&(handle, _)| handle != game.hero);
        assert!(
            tick < 30 || beetles.all(|(_, each)| each.outcome().contacts.contains(Contacts::FLOOR))
        );
    }
    assert_eq!((game.actors.iter().count(), game.bites), (21, 0));
    println!("Twenty beetles kept their footing, three of them on a lift that sank 300 px.");

    // The beetle is 4 px tall, and at 1,000 px/s the player goes 17 px in a tick.
    let prey = game.actors.get(game.beetles[19].0).map(Actor::bounds);
    let prey = prey.map_or(Vec2::ZERO, |at| {
        Vec2::new(at.x + at.width / 2, at.y + at.height)
    });
    let attacks = [
        ("a drop", (0, -10), (0, 100), (1, 0)),
        ("a dive", (0, -40), (0, 1000), (1, 0)),
        ("a charge", (-30, 0), (1000, 0), (0, 1)),
    ];
    for (name, (x, y), (vx, vy), expected) in attacks {
        let mut game = game.clone();
        game.player.teleport(prey + Vec2::from_ints(x, y))?;
        game.player.set_velocity(Vec2::from_ints(vx, vy));
        for _ in 0..5 {
            game.tick(&level, Buttons::NONE)?;
        }
        println!("After {name}: {} stomped, {} bit.", game.stomps, game.bites);
        assert_eq!((game.stomps, game.bites), expected);
    }
    Ok(())
}
