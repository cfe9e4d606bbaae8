//! A ground pound, and blocks that break when they are pounded or hit from below.

use springtail::collision::{Contacts, Material, Obstacle, Property, Tile};
use springtail::controller::{Buttons, Encounter, Input, Manual, Tuning};
use springtail::level::Level;
use springtail::simulation::Simulation;
use springtail::{Decimal, Error, I16F16, Vec2};

const MAP: [&str; 7] = ["BBB", "...", "...", "BBB", "...", "...", "###"];
const BRICK: Material = Material::DEFAULT.with(Property::Id, Decimal::ONE);
/// In pixels a second, and faster than any fall.
const POUND_SPEED: i32 = 400;

pub(crate) struct Blocks {
    pub(crate) tiles: Vec<Tile>,
    pub(crate) made_of: Vec<u8>,
}

impl Blocks {
    pub(crate) fn level(&self) -> Level<'_> {
        Level::new(3, 8, &self.tiles)
            .with_start(1, 2)
            .with_materials(&[BRICK], &self.made_of)
    }
}

pub(crate) struct World {
    pub(crate) game: Simulation<I16F16>,
    pub(crate) blocks: Blocks,
    pub(crate) pounding: bool,
}

impl World {
    /// Returns the column and row of the block that broke, and the speed that broke it.
    pub(crate) fn tick(&mut self, buttons: Buttons) -> Option<(u32, u32, I16F16)> {
        let player = self.game.player_mut();
        self.pounding = !player.is_grounded() && (self.pounding || buttons.contains(Buttons::DOWN));
        let mut input = Input::new(buttons);
        if self.pounding {
            player.set_velocity(Vec2::from_ints(0, POUND_SPEED));
            input.manual = Manual::STEERING | Manual::GRAVITY;
        }

        let mut broken = None;
        self.game.tick_with(&self.blocks.level(), &input, |met| {
            // The block that is hit most squarely comes first.
            if let Encounter::Hit(hit) = met
                && let Obstacle::Tile { column, row, .. } = hit.obstacle
                && hit.material.id() == BRICK.id()
                && (hit.side == Contacts::CEILING || hit.speed >= POUND_SPEED)
            {
                broken = broken.or(Some((column, row, hit.speed)));
            }
        });
        let (column, row, _) = broken?;
        let index = (row * 3 + column) as usize;
        (self.blocks.tiles[index], self.blocks.made_of[index]) = (Tile::Empty, 0);
        broken
    }
}

/// Jumps into the block above, lands harmlessly, and then pounds the block below.
pub fn main() -> Result<(), Error> {
    let symbols = MAP.concat();
    let blocks = Blocks {
        tiles: symbols
            .replace('B', "#")
            .chars()
            .filter_map(Tile::from_symbol)
            .collect(),
        made_of: symbols
            .chars()
            .map(|symbol| u8::from(symbol == 'B'))
            .collect(),
    };
    let game = Simulation::new(&blocks.level(), &Tuning::DEFAULT)?;
    let mut world = World {
        game,
        blocks,
        pounding: false,
    };
    let mut hold = |ticks, buttons| Vec::from_iter((0..ticks).filter_map(|_| world.tick(buttons)));

    assert!(matches!(hold(40, Buttons::JUMP)[..], [(1, 0, _)]));
    assert_eq!(
        (hold(1, Buttons::NONE), hold(10, Buttons::JUMP)),
        (vec![], vec![])
    );
    assert_eq!(
        hold(30, Buttons::DOWN),
        [(1, 3, I16F16::from_num(POUND_SPEED))]
    );
    assert_eq!(world.game.player().position().y, 48);
    println!("It broke the block above, and then the one below at {POUND_SPEED} px/s.");
    Ok(())
}
