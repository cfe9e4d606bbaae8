//! Materials, open sides and whole inputs are recorded, and only where they are used.

use springtail::collision::{Material, Property, Side, Tile, Tile::*};
use springtail::controller::{Buttons, Input, Manual, Tuning};
use springtail::level::Level;
use springtail::replay::{Player, ReadError, Step};
use springtail::{Decimal, I16F16, I24F8, Number};
use test_kit::Random;

use crate::support::*;

fn recorded<N: Number>(level: &Level<'_>, inputs: &[Input]) -> Vec<u8> {
    let mut tape = Tape::default();
    tape.play_inputs::<N>(level, inputs);
    tape.finish()
}

#[test]
fn the_records_have_the_documented_bytes() {
    let level = Level::new(2, 8, &[Empty, Empty, Solid, Solid])
        .with_start(0, 0)
        .with_materials(&[ICE], &[0, 0, 1, 1])
        .with_open_side(Side::Right);
    let input = Input::new(Buttons::JUMP)
        .with_stick(-2)
        .with_material(ICE)
        .with_manual(Manual::GRAVITY);
    let mut tape = Tape::default();
    tape.play_inputs::<I24F8>(&level, &[]);
    tape.with(|writer, sink| writer.tick_with(sink, &input, 0x0403_0201));
    let pieces = split(&tape.finish());

    let ice = [1, 0, 0xA0, 0x86, 1, 0, 0, 0, 0, 0];
    let tick = [0b1_0000, 0xFE, 0xFF, 1, 2, 3, 4];
    assert_eq!(pieces[1][3 + 20..], [1, 0, 1]);
    assert_eq!(pieces[3..5], [record(11, &ice), record(12, &[0, 1, 1, 1])]);
    assert_eq!(pieces[8], record(13, &[&[4][..], &ice, &tick].concat()));
}

#[test]
fn what_is_not_used_is_not_recorded() {
    let mut by_buttons = Tape::default();
    let mut simulation = by_buttons.begin::<I16F16>();
    for _ in 0..100 {
        simulation.tick(&LEVEL, Buttons::RIGHT);
        by_buttons.with(|writer, sink| writer.tick(sink, Buttons::RIGHT, simulation.hash()));
    }
    let unused = LEVEL.with_materials(&[ICE], &[0; 60]);
    let replay = recorded::<I16F16>(&unused, &[Buttons::RIGHT.into(); 100]);
    assert_eq!(replay, by_buttons.finish());
}

fn comes_back_whole<N: Number>(level: &Level<'_>, inputs: &[Input]) {
    let (replay, mut room) = (recorded::<N>(level, inputs), Room::new());
    let mut player = room.player(&replay).unwrap();
    player.set_rollback(true);
    assert_eq!(player.step(), Ok(Step::Started));
    assert_eq!(player.level(), Some(*level));
    for input in inputs {
        let Ok(Step::Tick(tick)) = player.step() else {
            panic!("no tick follows tick {}", player.ticks());
        };
        assert_eq!((tick.input, tick.buttons), (*input, input.buttons));
        assert_eq!(tick.hash, tick.recorded_hash);
    }
    assert_eq!(player.step(), Ok(Step::End));
}

#[test]
fn every_input_plays_back_in_a_level_with_materials() {
    for seed in 0..20 {
        let inputs = random_inputs(seed, 400);
        comes_back_whole::<I16F16>(&WINTER, &inputs);
        comes_back_whole::<I24F8>(&WINTER, &inputs);
        comes_back_whole::<f32>(&WINTER, &inputs);
    }
}

#[test]
fn the_most_materials_with_every_property_come_back_whole() {
    let materials: [Material; Level::MAX_MATERIALS] = std::array::from_fn(|index| {
        let value = Decimal::from_int(2 + index as i32 % 15);
        let set = |material: Material, &property| material.with(property, value);
        Property::ALL.iter().fold(Material::DEFAULT, set)
    });
    let mut random = Random(1);
    let made_of: Vec<u8> = (0..4096).map(|_| random.below(33)).collect();
    let level = Level::new(64, 8, &[Empty; 4096])
        .with_start(9, 9)
        .with_materials(&materials, &made_of);
    let inputs = materials.map(|it| Input::default().with_material(it));
    comes_back_whole::<I16F16>(&level, &inputs);
}

#[test]
fn a_minute_of_stick_play_is_under_40_kb() {
    // The second rests just long enough to go back to the records for buttons.
    let sticks: [fn(i16) -> i16; 3] = [|it| it % 999 + 1, |it| it % 22, |it| it % 2];
    for stick in sticks {
        let input = |tick| Input::default().with_stick(stick(tick));
        let replay = recorded::<I16F16>(&LEVEL, &Vec::from_iter((0..3600).map(input)));
        assert!(replay.len() < 28_000, "{} bytes", replay.len());
        assert_eq!(
            verify(&replay).map(|it| (it.ticks, it.desync)),
            Ok((3600, None))
        );
    }
}

#[test]
fn too_little_room_for_materials_is_named() {
    let (replay, mut tiles) = (recorded::<f32>(&WINTER, &[]), [Tile::Empty; 60]);
    let error = Player::new(&replay[..], &mut tiles).unwrap().step();
    assert_eq!(error, Err(ReadError::NoRoomForMaterials));
    assert!(error.unwrap_err().to_string().contains("with_materials"));
    for (materials, made_of) in [(1, 60), (2, 59)] {
        let (materials, made_of) = (&mut vec![ICE; materials], &mut vec![0; made_of]);
        let player = Player::with_materials(&replay[..], &mut tiles, materials, made_of);
        assert_eq!(player.unwrap().step(), error);
    }
}

#[test]
fn a_bad_material_is_refused_by_name() {
    let refused = |kind, at, byte| {
        let mut pieces = split(&recorded::<f32>(&WINTER, &[]));
        let piece: &mut Vec<u8> = pieces.iter_mut().find(|it| it[0] == kind).unwrap();
        *piece.get_mut::<usize>(at).unwrap() = byte;
        match verify(&join(&pieces)) {
            Err(ReadError::Refused(error)) => error.parameter(),
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(refused(11, 12, 0x80), "material.grip");
    assert_eq!(refused(12, 3, 3), "made_of");
}

#[test]
fn the_newer_presets_play_back() {
    for tuning in [Tuning::SUMMIT, Tuning::MOMENTUM] {
        let mut tape = Tape::default();
        let mut simulation = tape.begin::<I16F16>();
        simulation.retune(&LEVEL, &tuning).unwrap();
        tape.with(|writer, sink| writer.retune(sink, &tuning));
        tape.play(&mut simulation, 300);
        assert_eq!(verify(&tape.finish()).unwrap().desync, None);
    }
}
