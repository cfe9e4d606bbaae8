//! Catching a ledge on the way down, hanging from it, and jumping up.

use springtail::collision::{Obstacle, Tile, TileMap};
use springtail::controller::{Buttons, Controller, Input, Manual, Tuning};
use springtail::level::Level;
use springtail::simulation::Simulation;
use springtail::{Decimal, Error, I16F16, Vec2};

#[derive(Clone)]
pub(crate) struct Hero {
    pub(crate) game: Simulation<I16F16>,
    pub(crate) hanging: bool,
}

/// How far below the head a ledge is, if the player faces one and it is within 4 px.
fn ledge(player: &Controller<I16F16>, level: &Level) -> Option<I16F16> {
    let wall = player
        .body()
        .wall(player.facing()?, I16F16::ZERO, level, &[])?;
    let Obstacle::Tile { column, row, .. } = wall.obstacle else {
        return None;
    };
    let gap = I16F16::from_num(row * 8) - player.bounds().y;
    let is_top = level.tile(column, row.checked_sub(1)?) == Tile::Empty;
    (is_top && (0..=4).contains(&gap)).then_some(gap)
}

impl Hero {
    pub(crate) fn tick(&mut self, level: &Level, buttons: Buttons) -> Result<(), Error> {
        let (player, platforms) = self.game.player_and_platforms();
        if self.hanging && player.is_jump_waiting() {
            player.start_jump(Decimal::ONE)?;
            self.hanging = false;
        } else if player.velocity().y > 0
            && let Some(gap) = ledge(player, level)
        {
            player.nudge(Vec2::new(I16F16::ZERO, gap), level, platforms);
            player.set_velocity(Vec2::ZERO);
            self.hanging = true;
        }
        let mut input = Input::new(buttons);
        if self.hanging {
            input.manual = Manual::STEERING | Manual::JUMPING | Manual::GRAVITY;
        }
        self.game.tick_with(level, &input, |_| {});
        Ok(())
    }
}

/// Falls past a ledge, and tries a held jump and a tap from it.
pub fn main() -> Result<(), Error> {
    let map = "..".repeat(5) + &".#".repeat(5);
    let tiles: Vec<Tile> = map.chars().filter_map(Tile::from_symbol).collect();
    let level = Level::new(2, 8, &tiles).with_start(0, 4);
    let game = Simulation::new(&level, &Tuning::DEFAULT)?;
    let mut hero = Hero {
        game,
        hanging: false,
    };
    for _ in 0..60 {
        hero.tick(&level, Buttons::RIGHT)?;
    }
    assert!(hero.hanging && hero.game.player().bounds().y == 40);

    let jump_height = |held_for| -> Result<f64, Error> {
        let (mut hero, mut highest) = (hero.clone(), 0.0);
        for tick in 0..30 {
            hero.tick(
                &level,
                if tick < held_for {
                    Buttons::JUMP
                } else {
                    Buttons::NONE
                },
            )?;
            highest = f64::max(
                highest,
                40.0 - hero.game.player().bounds().y.to_num::<f64>(),
            );
        }
        Ok(highest)
    };
    let (held, tapped) = (jump_height(30)?, jump_height(2)?);
    assert!((28.0..28.02).contains(&held) && (8.9..9.0).contains(&tapped));
    println!("From the ledge, a held jump rose {held:.2} px and a tap {tapped:.2} px.");
    Ok(())
}
