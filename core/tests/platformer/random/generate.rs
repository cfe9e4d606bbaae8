//! Seeded levels, tunings and inputs.

use springtail::Decimal;
use springtail::collision::{Material, Property, Tile};
use springtail::controller::{Buttons, Field, Input, Manual, Tuning};
use springtail::level::Shuttle;
use test_kit::Random;

use crate::play::Room;

/// A length of so many tiles. Most are round, because exact fits are the hard cases.
fn length(random: &mut Random, tile: f64, least: f64, most: f64) -> Decimal {
    let tiles = random.between(least, most);
    Decimal::new(match random.below(3) {
        0 => tiles * tile,
        1 => (tiles * tile).ceil(),
        _ => (tiles * 2.0).ceil() / 2.0 * tile,
    })
}

pub fn buttons(random: &mut Random, held: Buttons) -> Buttons {
    let odds = [20, 20, 40, 40, 9, 25];
    Buttons::NAMED
        .iter()
        .zip(odds)
        .fold(held, |held, (&(button, _), odds)| {
            let down = held.contains(button);
            // Up and down are let go sooner than they are pressed.
            let odds = if down && odds == 40 { 15 } else { odds };
            if random.one_in(odds) == down {
                held.without(button)
            } else {
                held | button
            }
        })
}

/// A row and a column of tiles that nothing may cross.
#[derive(Clone, Copy, Debug)]
pub struct Barriers {
    pub row: Option<u32>,
    pub column: Option<u32>,
}

pub fn room(random: &mut Random) -> (Room, Barriers) {
    let (columns, rows) = (5 + random.below(14), 5 + random.below(9));
    let mut room = Room {
        columns,
        tile_size: random.pick(&[8, 8, 8, 16, 16, 1, 3, 5, 7, 10, 12, 24, 32, 70]),
        tiles: vec![Tile::Empty; (columns * rows) as usize],
        start: (random.below(columns), random.below(rows - 1)),
        ..Room::default()
    };
    let mut draw = |column: u32, row: u32, symbol: u8| {
        if column < columns && row < rows {
            room.tiles[(row * columns + column) as usize] =
                Tile::from_symbol(symbol.into()).unwrap();
        }
    };
    let pieces = [
        "#",
        "###",
        "#\n#\n#",
        "===",
        "H\nH\nH",
        "=H=\n.H\n.H",
        "H\n=\nH",
        "/",
        "\\",
        "(",
        "[",
        "]",
        ")",
        "./\n/#",
        "\\\n#\\",
        "([#])",
        "/\\",
        "\\/",
        "/==",
        "^",
        "o",
        "G",
    ];
    for _ in 0..random.below(columns * rows / 5) {
        let (left, top) = (random.below(columns), random.below(rows));
        for (row, line) in (top..).zip(random.pick(&pieces).lines()) {
            (left..)
                .zip(line.bytes())
                .for_each(|(column, symbol)| draw(column, row, symbol));
        }
    }
    let barriers = Barriers {
        row: (!random.one_in(5)).then(|| rows - 1 - random.below(2) * random.below(rows)),
        column: random.one_in(4).then(|| random.below(columns)),
    };
    if let Some(row) = barriers.row {
        (0..columns).for_each(|column| draw(column, row, random.pick(br"########/\([])")));
    }
    if let Some(column) = barriers.column {
        (0..rows).for_each(|row| draw(column, row, random.pick(br"####/\")));
    }
    let tile = f64::from(room.tile_size);
    for _ in 0..random.pick(&[0, 0, 1, 2, 3, 6]) {
        room.platforms.push(shuttle(random, tile, columns, rows));
    }
    (room, barriers)
}

fn shuttle(random: &mut Random, tile: f64, columns: u32, rows: u32) -> Shuttle {
    let x = length(random, tile, -1.0, columns.into());
    let y = length(random, tile, 0.0, rows.into());
    let (width, height) = (
        length(random, tile, 0.1, 4.0),
        length(random, tile, 0.1, 2.0),
    );
    let mut travel = || {
        if random.one_in(3) {
            Decimal::ZERO
        } else {
            length(random, tile, -6.0, 6.0)
        }
    };
    let (dx, dy) = (travel(), travel());
    let seconds = if random.one_in(6) {
        random.between(0.001, 0.1)
    } else {
        random.between(0.3, 3.0)
    };
    Shuttle::new(x, y, width, height)
        .with_travel(dx, dy, seconds.into())
        .with_one_way(random.one_in(3))
}

pub fn tuning(random: &mut Random, tile_size: u16) -> Tuning {
    let tile = f64::from(tile_size);
    let mut tuning = Tuning::DEFAULT
        .with(
            Field::TickRate,
            random.pick(&[60, 60, 60, 20, 30, 50, 144, 240]).into(),
        )
        .with(Field::BodyWidth, length(random, tile, 0.1, 1.8))
        .with(Field::BodyHeight, length(random, tile, 0.1, 2.2))
        .with(Field::JumpHeight, length(random, tile, 0.5, 6.0))
        .with(Field::JumpCornerCorrection, length(random, tile, 0.0, 0.8))
        .with(Field::WallReach, length(random, tile, 0.0, 0.6))
        .with(Field::JumpRelease, random.below(4).into())
        .with(Field::JumpAirJumps, random.below(3).into());
    let pace = if random.one_in(5) {
        6000.0
    } else {
        25.0 * tile
    };
    let ranges = [
        (Field::RunSpeed, 0.1 * pace, pace),
        (Field::RunAcceleration, pace, 30.0 * pace),
        (Field::RunDeceleration, pace, 30.0 * pace),
        (Field::RunAirControl, 0.0, 1.2),
        (Field::JumpTimeUp, 0.15, 0.6),
        (Field::JumpTimeDown, 0.02, 0.6),
        (Field::JumpKeep, 0.0, 1.0),
        (Field::JumpCoyote, 0.0, 0.2),
        (Field::JumpBuffer, 0.0, 0.2),
        (Field::JumpMaxFall, 0.5 * pace, 2.0 * pace),
        (Field::JumpSustain, 0.0, 0.14),
        (Field::JumpApexGravity, 0.05, 1.0),
        (Field::WallSlideSpeed, 0.0, 0.3 * pace),
        (Field::WallJumpSpeed, 0.0, pace),
        (Field::DashSpeed, 0.0, 2.0 * pace),
        (Field::DashTime, 0.01, 0.3),
        (Field::LadderSpeedRatio, 0.1, 1.5),
    ];
    for (field, least, most) in ranges {
        if !random.one_in(4) {
            tuning.set(field, random.between(least, most).into());
        }
    }
    tuning
}

/// Turns on some of the keys that the four first presets leave off.
pub fn add_keys(random: &mut Random, tuning: &mut Tuning, tile_size: u16) {
    let tile = f64::from(tile_size);
    let pace = 25.0 * tile;
    let ranges = [
        (Field::RunTurn, 0.0, 30.0 * pace),
        (Field::RunAirBraking, 0.0, 2.0),
        (Field::RunOverspeedBraking, 0.0, 2.0),
        (Field::JumpRunBonus, 0.0, 3.0 * tile),
        (Field::JumpSideBoost, 0.0, pace),
        (Field::JumpFastFall, 0.0, 3.0 * pace),
        (Field::JumpLaunch, 0.2 * pace, 1.5 * pace),
        (Field::JumpGravity, 2.0 * pace, 10.0 * pace),
        (Field::JumpFallGravity, pace, 10.0 * pace),
        (Field::DashEndSpeed, 0.0, 2.0 * pace),
    ];
    for (field, least, most) in ranges {
        if random.one_in(3) {
            tuning.set(field, random.between(least, most).into());
        }
    }
    tuning.set(Field::JumpStepper, random.below(3i32).into());
    for (field, most) in [(Field::BodyStepHeight, 1.5), (Field::BodyHurtInset, 0.6)] {
        if random.one_in(2) {
            tuning.set(field, length(random, tile, 0.0, most));
        }
    }
}

fn material(random: &mut Random, tile_size: u16) -> Material {
    let tile = f64::from(tile_size);
    let pace = if random.one_in(20) {
        10_000.0
    } else {
        20.0 * tile
    };
    let ranges = [
        (Property::Grip, 0.0, 2.0),
        (Property::Conveyor, -pace, pace),
        (Property::Bounce, 0.0, 6.0 * tile),
        (Property::Gravity, -0.5, 2.0),
        (Property::MaxFall, 1.0, pace),
        (Property::WindX, -pace, pace),
        (Property::WindY, -pace.min(2000.0), pace),
    ];
    let mut material = Material::DEFAULT;
    for (property, least, most) in ranges {
        if random.one_in(3) {
            let value = Decimal::new(random.between(least, most));
            material = material.with(property, value.max(*property.range().start()));
        }
    }
    material
}

/// Gives materials to patches of a room.
pub fn add_materials(random: &mut Random, room: &mut Room) {
    room.materials = (0..4).map(|_| material(random, room.tile_size)).collect();
    let mut number = 0;
    let mut next = |_| {
        if random.one_in(3) {
            number = random.below(8u8).saturating_sub(3);
        }
        number
    };
    room.made_of = room.tiles.iter().map(&mut next).collect();
}

/// Now and then changes the stick, the game's own material, or what is left to the game.
pub fn vary(random: &mut Random, input: &mut Input, tile_size: u16) {
    if random.one_in(10) {
        let tilt = random.between(-1100.0, 1100.0) as i16;
        input.stick = random.pick(&[0, 0, tilt]);
    }
    if random.one_in(40) {
        let own = material(random, tile_size);
        input.material = random.pick(&[Material::DEFAULT, Material::DEFAULT, own]);
    }
    if random.one_in(30) {
        let some = Manual::from_bits(random.below(8)).unwrap();
        input.manual = random.pick(&[Manual::NONE, Manual::NONE, some]);
    }
}
