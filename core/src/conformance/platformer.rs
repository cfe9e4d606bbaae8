//! Collision, the controller and the camera.

use super::Probe;
use crate::camera::{Camera, Framing};
use crate::collision::{Body, Platform, Rect, Tile};
use crate::controller::{Buttons, Events, Field, Tuning};
use crate::level::{Level, Shuttle};
use crate::simulation::{Simulation, Snapshot};
use crate::{Decimal, Error, I16F16, Number, Time, Vec2};

algorithms! {
    "collision": collision, 8;
    "controller-ground": ground_moves, 4;
    "controller-air": air_moves, 4;
    "controller-platforms": rides, 4;
    "controller-tuning": tunings, 4;
    "camera": camera, 8;
    "camera-moves": camera_moves, 4;
}

const COLUMNS: usize = 12;
const MAP: [&[u8; COLUMNS]; 6] = [
    br"#.....#.....",
    br"..o......H..",
    br"..==.....H.G",
    br".........H..",
    br".([\.^...H..",
    br"##########.#",
];

const TILES: [Tile; COLUMNS * MAP.len()] = {
    let mut tiles = [Tile::Empty; COLUMNS * MAP.len()];
    let mut index = 0;
    while index < tiles.len() {
        tiles[index] = Tile::from_symbol(MAP[index / COLUMNS][index % COLUMNS] as char).unwrap();
        index += 1;
    }
    tiles
};

pub(super) const fn px(pixels: f64) -> Decimal {
    Decimal::new(pixels)
}

const SHUTTLES: [Shuttle; 2] = [
    Shuttle::new(px(43.0), px(20.0), px(12.5), px(3.0)).with_travel(px(2.3), px(11.0), px(0.3)),
    Shuttle::new(px(24.0), px(9.0), px(14.0), px(2.0))
        .with_travel(px(9.0), px(-4.4), px(0.45))
        .with_one_way(true),
];

/// Tiles of 7 px, which take the path for sizes that are not a power of two.
pub(super) const ROOM: Level = Level::new(COLUMNS as u32, 7, &TILES)
    .with_start(0, 4)
    .with_platforms(&SHUTTLES);

/// Every move, at a low rate so that few ticks cover them.
pub(super) const TUNING: Tuning = Tuning::ALPINE
    .with(Field::TickRate, px(30.0))
    .with(Field::BodyWidth, px(5.3))
    .with(Field::BodyHeight, px(6.5))
    .with(Field::JumpRelease, px(0.0))
    .with(Field::JumpAirJumps, px(1.0));

pub(super) const LEFT: Buttons = Buttons::LEFT;
pub(super) const RIGHT: Buttons = Buttons::RIGHT;
const UP: Buttons = Buttons::UP;
pub(super) const DOWN: Buttons = Buttons::DOWN;
pub(super) const JUMP: Buttons = Buttons::JUMP;
pub(super) const NONE: Buttons = Buttons::NONE;

/// Where the feet are put, and then the buttons held and for how many ticks.
type Scene = ((i32, i32), &'static [(Buttons, u8)]);

const GROUND: &[Scene] = &[
    ((4, 35), &[(RIGHT, 12), (NONE, 2)]),
    ((20, 14), &[(NONE, 1), (DOWN.union(JUMP), 3)]),
    ((64, 14), &[(UP, 6), (RIGHT, 5), (JUMP, 1)]),
    ((73, 47), &[(NONE, 3)]),
];

const AIR: &[Scene] = &[
    ((7, 20), &[(JUMP, 5), (NONE, 1)]),
    ((45, 16), &[(JUMP, 4)]),
    (
        (81, 9),
        &[
            (RIGHT, 5),
            (RIGHT.union(JUMP), 7),
            (LEFT.union(UP).union(Buttons::DASH), 6),
        ],
    ),
];

const RIDES: &[Scene] = &[
    ((49, 20), &[(NONE, 3), (JUMP, 3)]),
    ((50, 35), &[(NONE, 5)]),
    ((34, 4), &[(NONE, 6), (LEFT, 5)]),
];

#[inline(never)]
fn tick<N: Number>(probe: &mut Probe, simulation: &mut Simulation<N>, buttons: Buttons) -> Events {
    let report = simulation.tick(&ROOM, buttons);
    probe.note(&[
        simulation.hash(),
        report.events.bits(),
        report.contacts.bits().into(),
    ]);
    report.events
}

/// Plays scenes, and then a throw in any direction. Returns the events of the scenes.
#[inline(never)]
fn play<N: Number>(probe: &mut Probe, scenes: &[Scene]) -> Result<Events, Error> {
    // `Simulation::new` would take the stack's room twice.
    let mut simulation = Simulation::<N>::unstarted(TUNING.prepare()?);
    simulation.start(&ROOM)?;
    let mut events = Events::NONE;
    for &((x, y), script) in scenes {
        let player = simulation.player_mut();
        player.teleport(Vec2::from_ints(x, y))?;
        player.set_velocity(Vec2::ZERO);
        player.refill();
        for &(buttons, ticks) in script {
            for _ in 0..ticks {
                events |= tick(probe, &mut simulation, buttons);
            }
        }
    }
    simulation.player_mut().set_velocity(probe.vector());
    tick(probe, &mut simulation, NONE);
    Ok(events)
}

fn ground_moves<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    play::<N>(probe, GROUND).map(drop)
}

fn air_moves<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    play::<N>(probe, AIR).map(drop)
}

fn rides<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    play::<N>(probe, RIDES).map(drop)
}

/// Retuning in the middle of a jump, and snapshots as bytes and from another number type.
fn tunings<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let jumping = jump_in_fixed_point(probe)?;
    retune_from::<N>(probe, &jumping)
}

// These two are apart so that the stack holds one simulation at a time.
#[inline(never)]
fn jump_in_fixed_point(probe: &mut Probe) -> Result<Snapshot<I16F16>, Error> {
    let mut simulation = Simulation::unstarted(TUNING.prepare()?);
    simulation.start(&ROOM)?;
    tick(probe, &mut simulation, RIGHT.union(JUMP));
    Ok(simulation.snapshot())
}

#[inline(never)]
fn retune_from<N: Number>(probe: &mut Probe, jumping: &Snapshot<I16F16>) -> Result<(), Error> {
    let mut simulation = Simulation::<N>::unstarted(TUNING.prepare()?);
    simulation.start(&ROOM)?;
    simulation.continue_from(&ROOM, jumping)?;
    let tuning = TUNING
        .with(
            Field::TickRate,
            Decimal::from_int(20 + probe.below(220) as i32),
        )
        .with(Field::JumpRelease, Decimal::from_int(probe.below(4) as i32))
        .with(Field::JumpHeight, probe.decimal());
    if let Err(error) = simulation.retune(&ROOM, &tuning) {
        probe.note_refusal(error);
    }
    for buttons in [NONE, JUMP, JUMP, NONE] {
        simulation.restore(&Snapshot::from_bytes(&simulation.snapshot().to_bytes())?);
        tick(probe, &mut simulation, buttons);
    }
    Ok(())
}

fn collision<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let mut body = Body::<N>::new(Rect::from_ints(probe.below(70) as i32, 8, 4, 5))?;
    let mut platform = Platform::solid(Rect::from_ints(30, 24, 20, 2))?;
    for _ in 0..4 {
        platform.move_to(Vec2::from_ints(
            probe.below(60) as i32,
            probe.below(30) as i32,
        ));
        // Sideways by any amount, and far enough down to land.
        let motion = Vec2::new(probe.number(), N::from_int(probe.below(40) as i32 - 15));
        let outcome = body.move_by(motion, &ROOM, &[platform]);
        probe.note(&body);
        probe.note(&[
            outcome.contacts.bits(),
            outcome.crushed.into(),
            outcome.fell.into(),
        ]);
    }
    Ok(())
}

fn camera<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let framing = Framing::new(const { px(30.0) }, const { px(20.0) })
        .with_half_life(probe.time())
        .with_dead_zone(probe.decimal(), Decimal::ONE);
    let mut camera = Camera::<N>::new(&framing, probe.dt(), &ROOM, probe.vector())?;
    for _ in 0..6 {
        camera.follow(probe.vector());
        probe.note(&camera);
    }
    Ok(())
}

fn camera_moves<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let framing = const { Framing::new(px(30.0), px(20.0)) };
    let mut camera = Camera::<N>::new(&framing, probe.dt(), &ROOM, probe.vector())?;
    for round in 0..6 {
        let place = probe.vector();
        match round {
            0 => camera.shake(place, Time::millis(700))?,
            1 => camera.set_offset(place),
            2 => camera.set_bounds(Rect::from_ints(90, -9, 25, 300))?,
            3 => camera.translate(place),
            4 => camera.clear_bounds(),
            _ => camera.cut_to(place),
        }
        camera.follow(probe.vector());
        probe.note(&camera);
        probe.note(&camera.top_left());
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scenes_reach_every_event() {
        let scenes =
            [GROUND, AIR, RIDES].map(|scenes| play::<f32>(&mut Probe::new(), scenes).unwrap());
        let seen = scenes.into_iter().fold(Events::NONE, Events::union);
        let seen = seen | super::super::own_moves::tests::events_on_materials();
        for &(event, name) in Events::NAMED {
            assert!(seen.contains(event), "no {name} in {scenes:?}");
        }
    }
}
