//! Swimming: each press is a stroke, and at the surface it is a jump.

use springtail::collision::{Material, Property, Tile};
use springtail::controller::{Buttons, Events, Field, Input, Manual, Tuning};
use springtail::level::Level;
use springtail::simulation::Simulation;
use springtail::{Decimal, Error, I16F16, Vec2};

pub(crate) const WATER: Material = Material::DEFAULT
    .with(Property::Gravity, Decimal::new(0.3))
    .with(Property::MaxFall, Decimal::new(40.0))
    .with(Property::Id, Decimal::ONE);

/// The share of a jump that a stroke is. Water's lighter gravity carries it further.
const STROKE: Decimal = Decimal::new(0.125);

pub(crate) fn tick(
    game: &mut Simulation<I16F16>,
    level: &Level,
    buttons: Buttons,
) -> Result<Events, Error> {
    let (player, platforms) = game.player_and_platforms();
    let mut input = Input::new(buttons);
    if player.body().medium(level).id() == WATER.id() {
        // Presses then wait for this code, and spend no air jump.
        input.manual = Manual::JUMPING;
        if player.is_jump_waiting() {
            let mut above = player.body();
            above.nudge(Vec2::from_ints(0, -6), level, platforms);
            let at_surface = above.medium(level).id() != WATER.id();
            player.start_jump(if at_surface { Decimal::ONE } else { STROKE })?;
        }
    }
    Ok(game.tick_with(level, &input, |_| {}).events)
}

/// Swims up from the bottom of a pool, jumps out, and still has its air jump.
pub fn main() -> Result<(), Error> {
    const SURFACE: i32 = 48;
    let map = ".".repeat(6) + &"w".repeat(6) + "#";
    let tiles: Vec<Tile> = map
        .replace('w', ".")
        .chars()
        .filter_map(Tile::from_symbol)
        .collect();
    let made_of: Vec<u8> = map.chars().map(|symbol| u8::from(symbol == 'w')).collect();
    let level = Level::new(1, 8, &tiles)
        .with_start(0, 11)
        .with_materials(&[WATER], &made_of);
    let tuning = Tuning::DEFAULT.with(Field::JumpAirJumps, Decimal::ONE);
    let mut game = Simulation::new(&level, &tuning)?;

    let mut strokes = 0;
    while game.player().position().y > SURFACE {
        strokes += 1;
        assert!(strokes < 10, "it never got out");
        for buttons in [Buttons::JUMP; 24].into_iter().chain([Buttons::NONE]) {
            assert!(!tick(&mut game, &level, buttons)?.contains(Events::AIR_JUMP));
        }
    }
    let clearance = SURFACE - game.player().position().y.to_num::<i32>();
    assert!(strokes > 3 && clearance > 16);
    assert_eq!(tick(&mut game, &level, Buttons::JUMP)?, Events::AIR_JUMP);
    println!("After {strokes} strokes it was {clearance} px clear of the water.");
    Ok(())
}
