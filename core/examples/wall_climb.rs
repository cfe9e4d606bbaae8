//! Holding on to a wall and climbing it, for as long as stamina lasts.

use springtail::collision::Tile;
use springtail::controller::{Buttons, Input, Manual, Tuning};
use springtail::level::Level;
use springtail::simulation::Simulation;
use springtail::{Error, I16F16, Vec2};

/// In pixels a second.
const CLIMB_SPEED: i32 = 45;
/// In ticks.
const FULL_STAMINA: u32 = 120;

pub(crate) struct Climber {
    pub(crate) game: Simulation<I16F16>,
    pub(crate) stamina: u32,
}

impl Climber {
    pub(crate) fn tick(&mut self, level: &Level, buttons: Buttons, grabbing: bool) {
        let (player, platforms) = self.game.player_and_platforms();
        if player.is_grounded() {
            self.stamina = FULL_STAMINA;
        }
        let touches = |side| {
            player
                .body()
                .wall(side, I16F16::ZERO, level, platforms)
                .is_some()
        };
        let mut input = Input::new(buttons);
        if grabbing && self.stamina > 0 && player.facing().is_some_and(touches) {
            self.stamina -= 1;
            let down = i32::from(buttons.contains(Buttons::DOWN))
                - i32::from(buttons.contains(Buttons::UP));
            player.set_velocity(Vec2::from_ints(0, down * CLIMB_SPEED));
            input.manual = Manual::STEERING | Manual::GRAVITY;
        }
        self.game.tick_with(level, &input, |_| {});
    }
}

/// Walks to a wall, climbs, hangs, and tires.
pub fn main() -> Result<(), Error> {
    let map = "..#".repeat(7) + "###";
    let tiles: Vec<Tile> = map.chars().filter_map(Tile::from_symbol).collect();
    let level = Level::new(3, 8, &tiles).with_start(0, 6);
    let game = Simulation::new(&level, &Tuning::DEFAULT)?;
    let mut climber = Climber { game, stamina: 0 };
    let mut height_after = |ticks, buttons, grabbing| {
        (0..ticks).for_each(|_| climber.tick(&level, buttons, grabbing));
        56.0 - climber.game.player().position().y.to_num::<f64>()
    };

    assert_eq!(height_after(20, Buttons::RIGHT, false), 0.0);
    assert_eq!(height_after(30, Buttons::UP, true), 22.5);
    assert_eq!(height_after(90, Buttons::NONE, true), 22.5);
    assert!(height_after(10, Buttons::NONE, true) < 12.0);
    println!("It climbed 22.5 px in 0.5 s, hung still for 1.5 s, and fell.");
    Ok(())
}
