//! The bytes are those that the format's page describes, with room to grow.

use springtail::collision::Tile::{self, *};
use springtail::controller::{Buttons, Field, Tuning};
use springtail::level::Level;
use springtail::replay::{Player, ReadError, Source, Step, Writer, tiles_needed};
use springtail::{Decimal, I24F8, simulation::Simulation};
use test_kit::Random;

use crate::support::*;

#[test]
fn a_small_replay_has_the_documented_bytes() {
    assert_eq!(crc32(crc32(0, b"1234"), b"56789"), 0xCBF4_3926);
    let level = Level::new(2, 8, &[Empty, Goal, Solid, Solid]).with_start(0, 0);
    let tuning = Tuning::DEFAULT.with(Field::JumpHeight, Decimal::from_int(30));
    let snapshot = Simulation::<I24F8>::new(&level, &tuning)
        .unwrap()
        .snapshot();
    let mut tape = Tape::default();
    tape.with(|writer, sink| writer.start(sink, &level, &tuning, snapshot));
    tape.with(|writer, sink| writer.tick(sink, Buttons::RIGHT | Buttons::JUMP, 0x0403_0201));

    let expected = join(&[
        b"\x89SPRT\r\n\n\x01\x00\x02\x00".to_vec(),
        record(
            1,
            &[2, 0, 0, 0, 4, 0, 0, 0, 8, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0],
        ),
        record(2, &[0, 0, 12, 0, 1, 1]),
        record(4, &[1]),
        record(5, &[7, 0x80, 0xC3, 0xC9, 1, 0, 0, 0, 0]),
        record(6, &snapshot.to_bytes()),
        record(7, &[0b1_0010, 1, 2, 3, 4]),
        record(10, &[]),
    ]);
    assert_eq!(tape.finish(), expected);
}

#[test]
fn a_large_level_comes_back_whole() {
    let mut random = Random(1);
    let mut tiles = vec![Empty; 1000];
    while tiles.len() < 300 * 200 {
        let run = [1, 1, 1, 2, 255, 256, 257, 513][random.below(8)];
        tiles.extend(vec![Tile::ALL[random.below(Tile::ALL.len())]; run]);
    }
    tiles.truncate(300 * 200);
    let level = Level::new(300, 16, &tiles)
        .with_start(7, 1)
        .with_platforms(LEVEL.platforms());
    let snapshot = Simulation::<f32>::new(&level, &Tuning::ALPINE)
        .unwrap()
        .snapshot();
    let mut tape = Tape::default();
    tape.with(|writer, sink| writer.start(sink, &level, &Tuning::ALPINE, snapshot));
    let replay = tape.finish();

    assert_eq!(tiles_needed(&replay[..]), Ok(60_000));
    assert_eq!(
        verify(&replay),
        Err(ReadError::LevelTooLarge { tiles: 60_000 })
    );
    let mut room = vec![Coin; 60_000];
    let mut player = Player::new(&replay[..], &mut room).unwrap();
    assert_eq!(player.step(), Ok(Step::Started));
    assert_eq!(
        (player.level(), player.tuning()),
        (Some(level), Some(&Tuning::ALPINE))
    );
    let found = player.snapshot().unwrap();
    assert_eq!((found.get(), found.get::<I24F8>()), (Some(snapshot), None));
}

#[test]
fn a_source_may_give_one_byte_at_a_time() {
    struct Trickle<'a>(&'a [u8]);
    impl Source for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> usize {
            self.0.read(&mut buffer[..1])
        }
    }
    let replay = varied();
    let (mut tiles, mut materials, mut made_of) = ([Empty; 60], [ICE; 2], [0; 60]);
    let summary =
        Player::with_materials(Trickle(&replay), &mut tiles, &mut materials, &mut made_of)
            .unwrap()
            .verify(None);
    assert_eq!(summary, Ok(verify(&replay).unwrap()));
}

#[test]
fn an_hour_is_about_a_megabyte_and_is_handled_in_kilobytes() {
    let mut tape = Tape::default();
    let mut simulation = tape.begin::<I24F8>();
    tape.play(&mut simulation, 216_000);
    let replay = tape.finish();
    assert!(replay.len() < 1_150_000, "{} bytes", replay.len());
    assert_eq!(
        verify(&replay).map(|it| (it.ticks, it.desync)),
        Ok((216_000, None))
    );
    assert!(size_of::<Writer>() < 200);
    // The emulated Cortex-M0 holds one, and its stack, in 16 KB.
    assert!(size_of::<Player<&[u8]>>() < 6 << 10);
}

fn edited(edit: impl FnOnce(&mut Vec<Vec<u8>>)) -> Vec<u8> {
    let mut pieces = split(&varied());
    edit(&mut pieces);
    join(&pieces)
}

fn first_of(pieces: &mut [Vec<u8>], kind: u8) -> &mut Vec<u8> {
    pieces.iter_mut().find(|piece| piece[0] == kind).unwrap()
}

#[test]
fn a_later_format_says_so() {
    let replay = edited(|pieces| pieces[0][8] = 2);
    assert_eq!(verify(&replay), Err(ReadError::LaterFormat { version: 2 }));
}

#[test]
fn an_optional_record_is_skipped() {
    let replay = edited(|pieces| pieces.insert(3, record(200, &[7; 1024])));
    assert_eq!(verify(&replay), Ok(verify(&varied()).unwrap()));
}

#[test]
fn an_unknown_code_is_a_later_feature() {
    let kind = edited(|pieces| pieces.insert(3, record(127, &[])));
    let field = edited(|pieces| *first_of(pieces, 5) = record(5, &[255; 9]));
    let codes = [(2, 3), (4, 3), (7, 3), (11, 4), (13, 3)]
        .map(|(kind, at)| edited(|pieces| first_of(pieces, kind)[at] = 255));
    for replay in codes.iter().chain([&kind, &field]) {
        let found = verify(replay);
        assert!(
            matches!(found, Err(ReadError::LaterFeature { .. })),
            "{found:?}"
        );
    }
}

#[test]
fn a_tuning_holds_only_the_fields_that_are_not_at_their_defaults() {
    let changed = Field::ALL.iter().map(|&field| {
        let value = Tuning::DEFAULT.get(field).millionths() + 1;
        let tuning = Tuning::DEFAULT.with(field, Decimal::from_millionths(value));
        (tuning, [&[field.id()][..], &value.to_le_bytes()].concat())
    });
    for (tuning, payload) in changed.chain([(Tuning::DEFAULT, Vec::new())]) {
        let mut tape = Tape::default();
        tape.begin::<I24F8>();
        tape.with(|writer, sink| writer.retune(sink, &tuning));
        assert_eq!(split(&tape.bytes).pop(), Some(record(5, &payload)));
    }
}

#[test]
fn an_absent_field_takes_its_default_and_not_its_last_value() {
    let mut tape = Tape::default();
    let mut simulation = tape.begin::<I24F8>();
    for tuning in [Tuning::ALPINE, Tuning::FLOATY, Tuning::DEFAULT] {
        simulation.retune(&LEVEL, &tuning).unwrap();
        tape.with(|writer, sink| writer.retune(sink, &tuning));
        tape.play(&mut simulation, 60);
    }
    let replay = tape.finish();
    let mut room = [Empty; 60];
    let mut player = Player::new(&replay[..], &mut room).unwrap();
    let summary = player.verify(None).unwrap();
    assert_eq!((summary.ticks, summary.desync), (180, None));
    assert_eq!(player.tuning(), Some(&Tuning::DEFAULT));
}
