//! Enemies: as a plain `Body`, and as a set of actors with their meetings.

use core::mem::MaybeUninit;

use springtail::actors::{Actor, Actors, Settings};
use springtail::collision::{Body, Contacts, Rect, Side, Tile};
use springtail::level::Level;
use springtail::{I16F16, Vec2};

use crate::by_hand::{BY_HAND, Mover, PIXEL};
use crate::{Meter, ours};

/// The operations that have limits: their names, what is limited, and the limit.
pub const LIMITS: [(&str, &str, u64); 5] = [
    (BODIES[0], "mean", 300),
    (BODIES[1], "mean", 600),
    (WALKERS[0], "worst", 20_000),
    (WALKERS[1], "worst", 32_000),
    (WALKERS[2], "worst", 12 * 20_000),
];
const BODIES: [&str; 2] = ["Enemy as a Body, flat", "Enemy as a Body, hills"];
const WALKERS: [&str; 3] = [
    "Actors: 32 walkers, flat",
    "Actors: 32 walkers, hills",
    "Actors: 256 walkers, flat",
];

/// Too large for the emulated CPU's stack.
pub type Crowd = Actors<I16F16, 256>;

/// Three tiles for each of 256 walkers, and a margin.
const COLUMNS: usize = 784;

/// Four rows: two of sky, `pattern` over and over, and the ground.
const fn tiles(pattern: &[u8]) -> [Tile; 4 * COLUMNS] {
    let mut tiles = [Tile::Empty; 4 * COLUMNS];
    let mut column = 0;
    while column < COLUMNS {
        let symbol = pattern[column % pattern.len()] as char;
        tiles[2 * COLUMNS + column] = Tile::from_symbol(symbol).unwrap();
        tiles[3 * COLUMNS + column] = Tile::Solid;
        column += 1;
    }
    tiles
}

const FLAT: Level = Level::new(COLUMNS as u32, 8, &tiles(b"."));
const HILLS: Level = Level::new(COLUMNS as u32, 8, &tiles(br"([#])./#\."));

/// A box 6 px square, on the ground.
fn body_at(x: i32, level: &Level) -> Body<I16F16> {
    let mut body = Body::new(Rect::from_ints(x, 0, 6, 6)).unwrap();
    body.move_by(Vec2::from_ints(0, 32), level, &[]);
    body
}

fn actor_at(settings: &Settings, x: i32, speed: i32, level: &Level) -> Actor<I16F16> {
    let mut actor = Actor::new(settings, body_at(x, level).bounds()).unwrap();
    actor.set_velocity(Vec2::from_ints(speed, 0));
    actor
}

pub(crate) fn run(meter: &mut impl Meter, room: &mut MaybeUninit<Crowd>) {
    for (name, level) in BODIES.into_iter().zip([FLAT, HILLS]) {
        meter.row(name, ours::<I16F16>());
        let motion = Vec2::new(I16F16::lit("0.5"), I16F16::lit("0.25"));
        let mut state = (body_at(41, &level), Contacts::NONE);
        // Once over the pattern.
        for _ in 0..160 {
            meter.call(
                &mut state,
                &(level, motion),
                |(body, contacts), (level, motion)| {
                    *contacts = body.move_by(*motion, level, &[]).contacts;
                },
            );
            assert!(state.1 == Contacts::FLOOR);
        }

        meter.row(name, BY_HAND);
        let mut state = (Mover::new(44, 24, 6, 6), (false, false));
        for _ in 0..160 {
            meter.call(
                &mut state,
                &(level, PIXEL / 2, PIXEL / 4),
                |(enemy, stopped), (level, dx, dy)| *stopped = enemy.move_by(*dx, *dy, level),
            );
            assert!(state.1 == (false, true));
        }
    }

    let crowds = [
        (WALKERS[0], FLAT, 32, 40),
        (WALKERS[1], HILLS, 32, 40),
        (WALKERS[2], FLAT, 256, 6),
    ];
    for (name, level, count, ticks) in crowds {
        let actors = room.write(const { Crowd::new() });
        // Scattered at 24 px each, going either way at 20 to 40 px/s, so that some are always passing.
        let mut random = 14_u32;
        for index in 0..count {
            random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let x = 40 + (random >> 8) as i32 % (24 * count);
            let speed = (20 + index * 13 % 21) * if index % 2 == 0 { 1 } else { -1 };
            actors
                .add(actor_at(&Settings::WALKER, x, speed, &level))
                .unwrap();
        }
        let meetings = play(meter, name, actors, &level, ticks);
        assert!(meetings > ticks);
    }

    let actors = room.write(const { Crowd::new() });
    for index in 0..32 {
        actors
            .add(actor_at(&Settings::WALKER, 24 * index, 0, &FLAT))
            .unwrap();
    }
    play(meter, "Actors: 32 at rest", actors, &FLAT, 1);

    let actors = room.write(const { Crowd::new() });
    actors
        .add(actor_at(&Settings::WALKER, 34, 30, &FLAT))
        .unwrap();
    for x in [40, 46, 52] {
        actors.add(actor_at(&Settings::SOLID, x, 0, &FLAT)).unwrap();
    }
    play(meter, "Actors: one pushing three solids", actors, &FLAT, 16);

    alone(meter);
}

/// Measures ticks, after two in which all land and are sorted. Returns how many meetings there were.
fn play(
    meter: &mut impl Meter,
    name: &'static str,
    actors: &mut Crowd,
    level: &Level,
    ticks: u32,
) -> u32 {
    let tick = |(actors, meetings): &mut (&mut Crowd, u32), level: &Level| {
        actors.step(level, &[]).unwrap();
        actors.meet(|_, _| *meetings += 1);
    };
    let mut state = (actors, 0);
    tick(&mut state, level);
    tick(&mut state, level);
    meter.row(name, ours::<I16F16>());
    for _ in 0..ticks {
        meter.call(&mut state, level, tick);
    }
    state.1
}

fn alone(meter: &mut impl Meter) {
    meter.row("Actors: a ledge check, flat", ours::<I16F16>());
    let mut walker = actor_at(&Settings::WALKER, 41, 30, &FLAT);
    walker.step(&FLAT, &[]);
    meter.call(&mut false, &(walker, FLAT), |answer, (walker, level)| {
        *answer = walker.is_at_ledge(Side::Right, level, &[]);
    });

    meter.row("Actors: a shot's step", ours::<I16F16>());
    let mut shot = Actor::<I16F16>::new(&Settings::SHOT, Rect::from_ints(0, 2, 2, 2)).unwrap();
    shot.set_velocity(Vec2::from_ints(200, 40));
    while shot.outcome().contacts.is_empty() {
        meter.call(&mut shot, &HILLS, |shot, level| _ = shot.step(level, &[]));
    }
}
