//! What a game builds its own moves on: materials, a whole input, hooks, hits and further keys.

use super::Probe;
use super::platformer::{DOWN, JUMP, LEFT, NONE, RIGHT, TUNING, px};
use crate::collision::{Body, Hit, Material, Obstacle, Platform, Property, Rect, Side, Tile};
use crate::controller::{
    Buttons, Controller, Encounter, Events, Field, Input, Manual, PreparedTuning, Tuning,
};
use crate::level::Level;
use crate::{Decimal, Error, Number, Vec2};

algorithms! {
    "controller-materials": materials, 4;
    "controller-input": inputs, 4;
    "controller-hooks": hooks, 4;
    "controller-keys": keys, 4;
    "ported-jump": ported_jump, 8;
    "hits": hits, 6;
    "push-out": push_out, 8;
}

const COLUMNS: usize = 12;

/// A digit is a solid of that material, and a small letter is empty space of one: `d` is the fourth.
const MAP: [&[u8; COLUMNS]; 6] = [
    br"............",
    br"..#......e..",
    br".........e..",
    br"......dd.e..",
    br".....^dd./#.",
    br"11223#######",
];

const MATERIALS: [Material; 5] = {
    const fn of(property: Property, value: f64) -> Material {
        Material::DEFAULT.with(property, px(value))
    }
    [
        of(Property::Grip, 0.13),
        of(Property::Conveyor, 31.7).with(Property::Id, px(9.0)),
        of(Property::Bounce, 11.3),
        of(Property::Gravity, 0.3).with(Property::MaxFall, px(25.5)),
        of(Property::WindX, -41.1).with(Property::WindY, px(-17.3)),
    ]
};

const CELLS: ([Tile; COLUMNS * MAP.len()], [u8; COLUMNS * MAP.len()]) = {
    let (mut tiles, mut made_of) = ([Tile::Empty; COLUMNS * MAP.len()], [0; COLUMNS * MAP.len()]);
    let mut index = 0;
    while index < tiles.len() {
        (tiles[index], made_of[index]) = match MAP[index / COLUMNS][index % COLUMNS] {
            digit @ b'1'..=b'9' => (Tile::Solid, digit - b'0'),
            letter @ b'a'..=b'z' => (Tile::Empty, letter - b'a' + 1),
            symbol => (Tile::from_symbol(symbol as char).unwrap(), 0),
        };
        index += 1;
    }
    (tiles, made_of)
};

/// For moves of any length, which beyond an open side would cross a million tiles.
const WALLED: Level = Level::new(COLUMNS as u32, 7, &CELLS.0).with_materials(&MATERIALS, &CELLS.1);
const YARD: Level = WALLED.with_open_side(Side::Right);

/// Where the feet start, their velocity, and then the buttons held and for how many ticks.
type Scene = ((i32, i32), (i32, i32), &'static [(Buttons, u8)]);

/// Ice into a conveyor, a spring, water, wind, and out through the open side.
const ON_MATERIALS: &[Scene] = &[
    ((11, 35), (30, 0), &[(RIGHT, 6), (JUMP, 2)]),
    ((21, 34), (0, 60), &[(NONE, 2)]),
    ((31, 33), (0, 90), &[(NONE, 5)]),
    ((44, 24), (0, 100), &[(NONE, 3)]),
    ((49, 30), (0, -20), &[(NONE, 2)]),
    ((67, 17), (0, 0), &[(NONE, 3)]),
    ((80, 35), (90, 0), &[(RIGHT, 3)]),
];

const KEYS: &[(Field, Decimal)] = &[
    (Field::RunTurn, px(1700.0)),
    (Field::RunAirBraking, px(0.3)),
    (Field::RunOverspeedBraking, px(0.4)),
    (Field::JumpRunBonus, px(5.5)),
    (Field::JumpSideBoost, px(41.0)),
    (Field::JumpFastFall, px(233.0)),
    (Field::DashEndSpeed, px(163.0)),
    (Field::BodyStepHeight, px(2.5)),
    (Field::BodyHurtInset, px(1.5)),
];

/// A stair and a skid; a running jump; a fast fall; a dash; and a near miss.
const WITH_KEYS: &[Scene] = &[
    ((48, 35), (90, 0), &[(RIGHT, 3), (LEFT, 2)]),
    ((50, 35), (-60, 0), &[(LEFT.union(JUMP), 3), (NONE, 2)]),
    ((30, -30), (0, 150), &[(DOWN, 3)]),
    ((4, -9), (0, 0), &[(RIGHT.union(Buttons::DASH), 7)]),
    ((44, 35), (0, 0), &[(NONE, 1)]),
];

/// A character in the yard, beside a low step.
struct Play<'a, N: Number> {
    level: &'a Level<'a>,
    step: [Platform<N>; 1],
    tuning: PreparedTuning<N>,
    player: Controller<N>,
    events: Events,
}

impl<'a, N: Number> Play<'a, N> {
    #[inline(never)]
    fn new(level: &'a Level<'a>, tuning: &Tuning) -> Result<Self, Error> {
        let (step, tuning) = (step()?, tuning.prepare()?);
        Ok(Self {
            player: Controller::new(&tuning, Vec2::from_ints(18, 35), level, &step)?,
            events: Events::NONE,
            level,
            step,
            tuning,
        })
    }

    #[inline(never)]
    fn tick(&mut self, probe: &mut Probe, input: &Input) {
        let note = |encounter| match encounter {
            Encounter::Hit(hit) => note_hit(probe, Some(hit)),
            Encounter::Touch { column, row, .. } => probe.note(&[column, row]),
        };
        let report = (self.player).tick_with(&self.tuning, self.level, &self.step, input, note);
        probe.note(&self.player);
        probe.note(&[report.events.bits(), report.contacts.bits().into()]);
        self.events |= report.events;
    }

    #[inline(never)]
    fn scenes(&mut self, probe: &mut Probe, scenes: &[Scene]) -> Result<(), Error> {
        for &((x, y), (vx, vy), script) in scenes {
            let place = Vec2::from_ints(x, y);
            self.player = Controller::new(&self.tuning, place, self.level, &self.step)?;
            self.player.add_velocity(Vec2::from_ints(vx, vy));
            for &(buttons, ticks) in script {
                (0..ticks).for_each(|_| self.tick(probe, &buttons.into()));
            }
        }
        Ok(())
    }
}

#[inline(never)]
fn step<N: Number>() -> Result<[Platform<N>; 1], Error> {
    Ok([Platform::solid(Rect::from_ints(55, 33, 6, 2))?])
}

#[inline(never)]
fn note_hit<N: Number>(probe: &mut Probe, hit: Option<Hit<N>>) {
    let Some(hit) = hit else {
        return probe.note(&[0u32; 2]);
    };
    probe.note(&match hit.obstacle {
        Obstacle::Tile { column, row, .. } => [column + 1, row],
        Obstacle::Platform(index) => [u32::MAX, index as u32],
        Obstacle::Boundary | Obstacle::Actor(_) => [u32::MAX; 2],
    });
    probe.note(&[hit.side.bits().into(), hit.speed.to_raw()]);
    probe.note(&hit.normal);
    probe.note(&hit.material);
}

fn materials<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    Play::<N>::new(&YARD, &TUNING)?.scenes(probe, ON_MATERIALS)
}

fn inputs<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let mut play = Play::<N>::new(&YARD, &TUNING)?;
    for &property in Property::ALL {
        let bits = probe.bits();
        // Most decimals are out of a share's range, and are left out.
        let material =
            (Material::DEFAULT.with(property, probe.share())).with(property, probe.decimal());
        let input = Input::new(if bits & 3 == 0 { JUMP } else { NONE })
            .with_stick((bits >> 16) as i16 >> 4)
            .with_material(material)
            .with_manual(Manual::from_bits((bits >> 2 & bits >> 5) as u8 & 7).unwrap_or_default());
        (0..3).for_each(|_| play.tick(probe, &input));
    }
    Ok(())
}

fn hooks<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let mut play = Play::<N>::new(&WALLED, &TUNING)?;
    for hook in 0..4 {
        let (player, amount) = (&mut play.player, probe.vector());
        let done = match hook {
            0 => player.start_jump(probe.share()),
            1 => {
                // Only sideways by any amount: the top is open.
                let motion = Vec2::new(amount.x, N::from_int(probe.below(40) as i32 - 25));
                probe.note(&player.nudge(motion, &WALLED, &play.step));
                Ok(())
            }
            2 => {
                player.add_velocity(amount);
                Ok(())
            }
            _ => player.translate(amount),
        };
        if let Err(error) = done {
            probe.note_refusal(error);
        }
        for buttons in [JUMP, JUMP, NONE] {
            play.tick(probe, &buttons.into());
        }
    }
    Ok(())
}

fn keys<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    Play::<N>::new(&YARD, &tuned(KEYS))?.scenes(probe, WITH_KEYS)
}

#[inline(never)]
fn tuned(changes: &[(Field, Decimal)]) -> Tuning {
    let mut tuning = TUNING;
    for &(field, value) in changes {
        tuning.set(field, value);
    }
    tuning
}

/// From a launch and a gravity, and from each alone.
fn ported_jump<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let changes = [
        (Field::JumpLaunch, probe.decimal()),
        (Field::JumpStepper, Decimal::from_int(probe.below(3) as i32)),
        (Field::JumpSustain, Decimal::ZERO),
        (Field::JumpFallGravity, const { px(913.7) }),
        (Field::JumpGravity, const { px(707.3) }),
    ];
    for given in [&changes[..], &changes[1..], &changes[..3]] {
        let jump = const { &[((50, 35), (0, 0), [(JUMP, 4)].as_slice())] };
        Play::<N>::new(&YARD, &tuned(given))?.scenes(probe, jump)?;
    }
    Ok(())
}

fn hits<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let step = step()?;
    let mut body = Body::<N>::new(Rect::from_ints(probe.below(70) as i32, 16, 9, 5))?;
    for _ in 0..4 {
        let motion = Vec2::from_ints(probe.below(60) as i32 - 35, probe.below(50) as i32 - 15);
        body.move_with(motion, &WALLED, &step, |hit| note_hit(probe, Some(hit)));
        note_hit(probe, body.ground(&WALLED, &step));
        for side in [Side::Left, Side::Right] {
            let wall = body.wall(side, probe.number(), &WALLED, &step);
            note_hit(probe, wall);
        }
        probe.note(&body.medium(&WALLED));
    }
    Ok(())
}

fn push_out<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    // In a block, the step and the floor, and the slope.
    for (x, y) in [(11, 5), (51, 30), (63, 26)] {
        let (x, y) = (x + probe.below(6) as i32, y + probe.below(6) as i32);
        let mut body = Body::<N>::new(Rect::from_ints(x, y, 5, 4))?;
        match body.push_out(probe.number(), &WALLED, &step()?) {
            Ok(way) => probe.note(&way),
            Err(error) => probe.note_refusal(error),
        }
        probe.note(&body);
    }
    Ok(())
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    /// The hash of some scenes, and their events.
    fn played(level: &Level, tuning: &Tuning, scenes: &[Scene]) -> (u32, Events) {
        let (mut probe, mut play) = (Probe::new(), Play::<f32>::new(level, tuning).unwrap());
        play.scenes(&mut probe, scenes).unwrap();
        (probe.finish(), play.events)
    }

    pub(in crate::conformance) fn events_on_materials() -> Events {
        played(&YARD, &TUNING, ON_MATERIALS).1
    }

    #[test]
    fn the_scenes_feel_every_property_and_the_open_side() {
        let usual = played(&YARD, &TUNING, ON_MATERIALS).0;
        for &property in Property::ALL {
            let without = MATERIALS.map(|material| {
                let others = material.changes().filter(|&(each, _)| each != property);
                others.fold(Material::DEFAULT, |all, (each, value)| {
                    all.with(each, value)
                })
            });
            let level = YARD.with_materials(&without, &CELLS.1);
            assert_ne!(
                played(&level, &TUNING, ON_MATERIALS).0,
                usual,
                "{property:?}"
            );
        }
        assert_ne!(played(&WALLED, &TUNING, ON_MATERIALS).0, usual);
    }

    #[test]
    fn the_scenes_feel_every_key() {
        let usual = played(&YARD, &tuned(KEYS), WITH_KEYS).0;
        for &(field, _) in KEYS {
            let without = tuned(KEYS).with(field, TUNING.get(field));
            assert_ne!(played(&YARD, &without, WITH_KEYS).0, usual, "{field:?}");
        }
    }
}
