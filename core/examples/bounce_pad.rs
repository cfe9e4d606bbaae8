//! A move of the game's own: a pad that throws the player to a ledge too high to jump to.

use springtail::collision::{Rect, Tile};
use springtail::controller::{Buttons, Controller, Events, Tuning};
use springtail::level::Level;
use springtail::simulation::Simulation;
use springtail::{Error, I16F16, Vec2};

/// The level, in tiles of 8 px.
pub const MAP: [&str; 8] = [
    "..........G",
    ".......####",
    ".......####",
    ".......####",
    ".......####",
    ".......####",
    ".......####",
    "###########",
];

/// The whole move, which is tried after each tick. Says whether the player was thrown.
pub fn bounce(player: &mut Controller<I16F16>) -> bool {
    let pad = Rect::from_ints(32, 54, 8, 2);
    let is_on_pad = player.is_grounded() && player.bounds().overlaps(&pad);
    if is_on_pad {
        // The default jump leaves at 160 px/s for 28 px, so 240 gives 63 px.
        player.set_velocity(Vec2::new(player.velocity().x, I16F16::lit("-240")));
    }
    is_on_pad
}

/// Holds right and nothing else.
pub fn main() -> Result<(), Error> {
    let tiles: Vec<Tile> = MAP.concat().chars().filter_map(Tile::from_symbol).collect();
    let level = Level::new(MAP[0].len() as u32, 8, &tiles).with_start(0, 6);
    let mut game = Simulation::<I16F16>::new(&level, &Tuning::DEFAULT)?;

    for tick in 1..=300 {
        if game
            .tick(&level, Buttons::RIGHT)
            .events
            .contains(Events::GOAL)
        {
            println!("tick {tick:3}: goal");
            return Ok(());
        }
        if bounce(game.player_mut()) {
            println!("tick {tick:3}: boing");
        }
    }
    panic!("the goal was not reached");
}
