//! The controller's tick in ordinary play: running and jumping, with the default tuning.

use springtail::collision::Tile;
use springtail::controller::{Buttons, Events, Tuning};
use springtail::level::{Level, Shuttle};
use springtail::simulation::Simulation;
use springtail::{I16F16, Number};

use super::controller::{shuttle, tiles};
use crate::by_hand::{BY_HAND, PIXEL, Player};
use crate::{Meter, ours};

/// The operation's name in the tables and the budgets.
pub const TICK: &str = "Tick, an ordinary level";
/// The same play with [`FAR_PLATFORMS`] that it never comes near.
pub const WITH_PLATFORMS: &str = "Tick, the same with 8 far platforms";
/// How many those are.
pub const FAR_PLATFORMS: usize = 8;

const COLUMNS: usize = 48;
const MAP: [&[u8; COLUMNS]; 10] = [
    br"................................................",
    br"................................................",
    br"................................................",
    br"................................................",
    br"......................o.o.......................",
    br".....................=====............o.........",
    br"........o...../##\.............###..............",
    br"............./####\.........o.......##..........",
    br"######.#########################################",
    br"################################################",
];
const TILES: [Tile; COLUMNS * MAP.len()] = tiles(&MAP);
const LEVEL: Level = Level::new(COLUMNS as u32, 8, &TILES).with_start(2, 7);

/// Lifts beyond the level's right side, and ferries beyond its left.
const PLATFORMS: [Shuttle; FAR_PLATFORMS] = {
    let mut platforms = [shuttle([440, 48, 16, 4, 0, -32], 1.5); FAR_PLATFORMS];
    let mut index = 1;
    while index < FAR_PLATFORMS {
        platforms[index] = shuttle([-120, 8 * index as i32, 20, 3, 40, 0], 2.0).with_one_way(true);
        index += 2;
    }
    platforms
};

/// To the far end and back part of the way, with a jump every 50 ticks: held, then tapped.
fn inputs() -> impl Iterator<Item = Buttons> {
    (0..400).map(|tick| {
        let way = match tick {
            ..290 => Buttons::RIGHT,
            290..310 => Buttons::NONE,
            _ => Buttons::LEFT,
        };
        match tick % 100 {
            10..30 | 60..65 => way | Buttons::JUMP,
            _ => way,
        }
    })
}

/// Every contender must get this many pixels along, over the hill and the blocks.
const FAR_END: i32 = 360;

pub(crate) fn run(meter: &mut impl Meter) {
    play(meter, TICK, LEVEL);
    play_by_hand(meter);
    play(meter, WITH_PLATFORMS, LEVEL.with_platforms(&PLATFORMS));
}

fn play(meter: &mut impl Meter, name: &'static str, level: Level) {
    meter.row(name, ours::<I16F16>());
    let simulation = Simulation::<I16F16>::new(&level, &Tuning::DEFAULT).unwrap();
    let (mut state, mut furthest) = ((simulation, Events::NONE), 0);
    for buttons in inputs() {
        meter.call(
            &mut state,
            &(level, buttons),
            |(simulation, events), (level, buttons)| {
                *events = simulation.tick(level, *buttons).events;
            },
        );
        furthest = furthest.max(state.0.player().position().x.floor_to_int());
    }
    assert!(furthest > FAR_END);
}

fn play_by_hand(meter: &mut impl Meter) {
    meter.row(TICK, BY_HAND);
    let (mut player, mut furthest) = (Player::new(20, 64), 0);
    for buttons in inputs() {
        meter.call(
            &mut player,
            &(LEVEL, buttons),
            |player, (level, buttons)| {
                player.tick(level, *buttons);
            },
        );
        furthest = furthest.max(player.body.x / PIXEL);
    }
    assert!(furthest > FAR_END);
}
