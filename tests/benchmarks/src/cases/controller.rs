//! The controller's tick, over play that uses every feature.

use springtail::collision::{Material, Property, Tile};
use springtail::controller::{Buttons, Events, Field, Input, Tuning};
use springtail::level::{Level, Shuttle};
use springtail::simulation::Simulation;
use springtail::{Decimal, I16F16, Number};

use crate::{Meter, ours};

/// The operation's name in the tables and the budgets.
pub const TICK: &str = "Controller tick";

const COLUMNS: usize = 20;
const MAP: [&[u8; COLUMNS]; 10] = [
    br"#..................#",
    br"#...#.....o.....#..#",
    br"#..........==H==...#",
    br"#.==.........H.....#",
    br"#.....##.....H...G.#",
    br"#............H...==#",
    br"#.o..........H.....#",
    br"#..../#\.....H.....#",
    br"#.([####\....H.^...#",
    br"#################..#",
];

const TILES: [Tile; COLUMNS * MAP.len()] = tiles(&MAP);

/// The tiles of a picture.
pub(super) const fn tiles<const COLUMNS: usize, const COUNT: usize>(
    rows: &[&[u8; COLUMNS]],
) -> [Tile; COUNT] {
    let mut tiles = [Tile::Empty; COUNT];
    let mut index = 0;
    while index < COUNT {
        tiles[index] = Tile::from_symbol(rows[index / COLUMNS][index % COLUMNS] as char).unwrap();
        index += 1;
    }
    tiles
}

pub(super) const fn shuttle([x, y, width, height, dx, dy]: [i32; 6], seconds: f64) -> Shuttle {
    const fn px(pixels: i32) -> Decimal {
        Decimal::from_int(pixels)
    }
    Shuttle::new(px(x), px(y), px(width), px(height)).with_travel(
        px(dx),
        px(dy),
        Decimal::new(seconds),
    )
}

/// A solid lift that comes down to the floor, and a one-way ferry.
const PLATFORMS: [Shuttle; 2] = [
    shuttle([80, 68, 16, 4, 0, -36], 1.5),
    shuttle([16, 44, 20, 3, 40, 0], 2.0).with_one_way(true),
];

const LEVEL: Level = Level::new(COLUMNS as u32, 8, &TILES)
    .with_start(10, 6)
    .with_platforms(&PLATFORMS);

/// Every optional move, and a body as wide as a tile and taller, which overlaps up to six.
const TUNING: Tuning = Tuning::ALPINE
    .with(Field::JumpAirJumps, Decimal::ONE)
    .with(Field::JumpRelease, Decimal::ZERO);

/// Chosen so that the play has every event, and a tenth or so each of rides, slopes and climbs.
const SEED: u32 = 19_847;

/// Buttons that each change at random, a few times a second.
fn inputs(seed: u32) -> impl Iterator<Item = Buttons> {
    let (mut random, mut held) = (seed, Buttons::NONE);
    core::iter::repeat_with(move || {
        random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let (sideways, vertical) = (Buttons::LEFT | Buttons::RIGHT, Buttons::UP | Buttons::DOWN);
        held = match random >> 26 {
            0 => held.without(sideways) | Buttons::LEFT,
            1 => held.without(sideways) | Buttons::RIGHT,
            2 => held.without(sideways),
            3 => held.without(vertical) | Buttons::UP,
            4 => held.without(vertical) | Buttons::DOWN,
            5..=6 => held.without(vertical),
            7..=9 => held | Buttons::JUMP,
            10..=14 => held.without(Buttons::JUMP | Buttons::DASH),
            15 => held | Buttons::DASH,
            _ => held,
        };
        held
    })
}

/// Plays the level in fixed point and in `f32`.
pub fn run(meter: &mut impl Meter) {
    // The level has no materials, so nothing bounces.
    let seen = play::<I16F16>(meter, 1500) | Events::BOUNCE;
    assert!(Events::NAMED.iter().all(|&(event, _)| seen.contains(event)));
    play::<f32>(meter, 300);
}

/// Measures each tick, the platforms' moves included. Returns every event that happened.
fn play<N: Number>(meter: &mut impl Meter, ticks: usize) -> Events {
    meter.row(TICK, ours::<N>());
    let mut state = (Simulation::<N>::new(&LEVEL, &TUNING).unwrap(), Events::NONE);
    for buttons in inputs(SEED).take(ticks) {
        let before = core::mem::take(&mut state.1);
        meter.call(
            &mut state,
            &(LEVEL, buttons),
            |(simulation, events), (level, buttons)| {
                *events = simulation.tick(level, *buttons).events;
            },
        );
        if state.1.intersects(Events::CRUSH | Events::FELL) {
            state.0.respawn(&LEVEL).unwrap();
        }
        state.1 |= before;
    }
    state.1
}

const MATERIALS: [Material; 5] = {
    const fn of(property: Property, value: f64) -> Material {
        Material::DEFAULT.with(property, Decimal::new(value))
    }
    [
        of(Property::Grip, 0.1),
        of(Property::Conveyor, 30.0),
        of(Property::Bounce, 24.0),
        of(Property::Gravity, 0.3).with(Property::MaxFall, Decimal::new(40.0)),
        of(Property::WindX, -40.0),
    ]
};

/// An icy hill, conveyors, a spring under a pool, and wind across the top.
const MADE_OF: [u8; TILES.len()] = {
    let mut made_of = [0; TILES.len()];
    let mut index = 0;
    while index < made_of.len() {
        made_of[index] = match (index % COLUMNS, index / COLUMNS) {
            (..=7, 7..) => 1,
            (10..=12, 9) | (6..=7, 4) => 2,
            (9, 9) => 3,
            (9..=12, 7..=8) => 4,
            (_, ..=3) => 5,
            _ => 0,
        };
        index += 1;
    }
    made_of
};

/// The same level and buttons in fixed point, with materials, a stick and hits.
pub fn run_on_materials(meter: &mut impl Meter) {
    const LEVEL: Level = self::LEVEL.with_materials(&MATERIALS, &MADE_OF);
    meter.row("Tick with materials and a stick", ours::<I16F16>());
    let simulation = Simulation::<I16F16>::new(&LEVEL, &TUNING).unwrap();
    let (mut state, mut seen) = ((simulation, Events::NONE, 0), Events::NONE);
    for (tick, buttons) in (0..600).zip(inputs(SEED)) {
        let way = i16::from(buttons.contains(Buttons::RIGHT))
            - i16::from(buttons.contains(Buttons::LEFT));
        let input = Input::new(buttons).with_stick(way * (500 + tick % 500));
        // As a map `&Level` is a type of its own, so this shares no code with the plain tick,
        // which stays as it is in a game that uses none of this.
        meter.call(
            &mut state,
            &(&LEVEL, input),
            |(simulation, events, encounters), (level, input)| {
                *events = (simulation.tick_with(level, input, |_| *encounters += 1)).events;
            },
        );
        if state.1.intersects(Events::CRUSH | Events::FELL) {
            state.0.respawn(&LEVEL).unwrap();
        }
        seen |= state.1;
    }
    assert!(seen.contains(Events::BOUNCE) && state.2 > 0);
}
