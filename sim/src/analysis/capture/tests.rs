//! Logs with made-up faults. tests/tests/boards has logs from the emulated boards.

use std::ops::ControlFlow;

use springtail::{
    I16F16,
    collision::Tile::{self, Empty, Solid},
    controller::{Buttons, Tuning},
    level::Level,
    replay::{Player, Reader, Summary, Writer},
    simulation::Simulation,
};

use super::{defmt::Table, join::join, log, log::Log};

const GREETING: u16 = 1;
const REPLAY: u16 = 2;
const SELF_TEST: u16 = 3;
const USERS_OWN: u16 = 4;

fn read(frames: &[Vec<u8>]) -> Log {
    let formats = [log::GREETING, log::REPLAY, log::SELF_TEST, "hello"];
    let table: Table = (1..).zip(formats.map(String::from)).collect();
    Log::read(&frames.concat(), &table, |_| ControlFlow::Continue(()))
}

/// Encodes a message in rzCOBS.
fn frame(index: u16, number: u32, fields: &[u8]) -> Vec<u8> {
    let plain = [&index.to_le_bytes()[..], &number.to_le_bytes(), fields].concat();
    let (mut rest, mut encoded) = (plain.as_slice(), Vec::new());
    while !rest.is_empty() {
        let run = rest.iter().take(134).take_while(|&&byte| byte != 0).count();
        let (taken, code) = if run >= 7 {
            (run + usize::from(run < 134), 0x80 + (run - 7) as u8)
        } else {
            let is_zero = |at| rest.get(at).is_none_or(|&byte| byte == 0);
            (7, (0..7).map(|at| u8::from(is_zero(at)) << at).sum())
        };
        let group = rest.split_off(..taken.min(rest.len())).unwrap();
        encoded.extend(group.iter().filter(|&&byte| byte != 0).chain([&code]));
    }
    encoded.push(0);
    encoded
}

fn counted(bytes: &[u8]) -> Vec<u8> {
    [&(bytes.len() as u32).to_le_bytes(), bytes].concat()
}

/// What a handheld sends for `ticks` of play, which is a multiple of the 30 in a record.
fn stream(ticks: u32) -> Vec<u8> {
    stream_by(Writer::new(), ticks)
}

fn stream_by(mut writer: Writer, ticks: u32) -> Vec<u8> {
    let level = Level::new(2, 8, &[Empty, Empty, Solid, Solid]).with_start(0, 0);
    let mut simulation = Simulation::<I16F16>::new(&level, &Tuning::DEFAULT).unwrap();
    let mut bytes = Vec::new();
    let mut sink = |record: &[u8]| {
        bytes.extend_from_slice(record);
        true
    };
    writer.start(&mut sink, &level, &Tuning::DEFAULT, simulation.snapshot());
    for _ in 0..ticks {
        simulation.tick(&level, Buttons::JUMP);
        writer.tick(&mut sink, Buttons::JUMP, simulation.hash());
    }
    bytes
}

fn verify(streams: &[Vec<u8>]) -> Option<Summary> {
    let replay = join(streams).unwrap().replay?;
    let mut room = [Tile::Empty; 4];
    let summary = Player::new(&replay[..], &mut room).unwrap().verify(None);
    assert_eq!(summary.unwrap().desync, None);
    summary.ok()
}

#[test]
fn each_greeting_begins_a_stream_and_what_came_before_is_ignored() {
    let log = read(&[
        frame(REPLAY, 6, &counted(b"old")),
        frame(GREETING, 40, &counted(b"a")),
        frame(REPLAY, 41, &counted(b"on")),
        frame(USERS_OWN, 42, &[]),
        frame(REPLAY, 43, &counted(b"e")),
        frame(GREETING, 0, &counted(b"b")),
        frame(REPLAY, 1, &counted(b"two")),
    ]);
    assert_eq!(log.streams, [b"one", b"two"]);
    assert_eq!((log.board.as_deref(), log.lost), (Some("b"), 0));
}

/// The frames that carry `stream`, numbered from `first`.
fn replay_frames(first: u32, stream: &[u8]) -> Vec<Vec<u8>> {
    let pieces = (first..).zip(stream.chunks(128));
    let frames = pieces.map(|(number, piece)| frame(REPLAY, number, &counted(piece)));
    frames.collect()
}

#[test]
fn a_connection_whose_greeting_is_lost_still_reads() {
    let (first, second) = (stream(30), stream(60));
    let torn_greeting = frame(GREETING, 6, &counted(b"pico"))[5..].to_vec();
    let log = read(&[
        torn_greeting,
        replay_frames(7, &first).concat(),
        replay_frames(90, &second).concat(),
    ]);
    assert!(log.is_recognised());
    assert_eq!((log.streams, log.lost), (vec![first, second], 0));
}

#[test]
fn one_chance_message_among_noise_is_not_a_log() {
    let message = frame(REPLAY, 7, &counted(b""));
    assert!(!read(&[b"noise\0".repeat(2), message]).is_recognised());
    assert!(!read(&[frame(USERS_OWN, 1, &[])]).is_recognised());
}

#[test]
fn missing_and_malformed_messages_are_counted() {
    let log = read(&[
        frame(GREETING, 0, &counted(b"a")),
        frame(REPLAY, 2, &u32::MAX.to_le_bytes()),
        frame(REPLAY, 3, &[counted(b"x"), b"y".to_vec()].concat()),
        frame(REPLAY, 4, &counted(b"z")),
    ]);
    assert_eq!((log.streams, log.lost), (vec![b"z".to_vec()], 3));
}

#[test]
fn a_failed_self_test_fails_the_check() {
    let fails = |failed: u32| {
        let fields = [
            &9_u32.to_le_bytes(),
            &failed.to_le_bytes(),
            &counted(b"")[..],
        ]
        .concat();
        let greeting = frame(GREETING, 0, &counted(b"a"));
        read(&[greeting, frame(SELF_TEST, 1, &fields)]).has_failure()
    };
    assert_eq!([fails(0), fails(1)], [false, true]);
}

#[test]
fn a_stream_cut_anywhere_keeps_its_whole_records() {
    let whole = stream(60);
    let first_record_ends = stream(30).len();
    for length in 0..=whole.len() {
        let kept = 30 * (u64::from(length >= first_record_ends) + u64::from(length == whole.len()));
        let summary = verify(&[whole[..length].to_vec(), stream(90)]).unwrap();
        assert_eq!(
            (summary.ticks, summary.gaps),
            (kept + 90, kept.min(1) as u32)
        );
    }
}

#[test]
fn damage_anywhere_is_a_gap_and_never_a_desync() {
    let whole = stream(90);
    for at in 0..whole.len() {
        let mut damaged = whole.clone();
        damaged[at] ^= 0x10;
        let summary = verify(&[stream(30), damaged, stream(30)]).unwrap();
        assert!(
            summary.gaps > 0 && (60..150).contains(&summary.ticks),
            "byte {at}"
        );
    }
}

#[test]
fn a_log_with_no_tick_makes_no_replay() {
    assert_eq!(verify(&[Vec::new(), stream(0)]), None);
}

#[test]
fn a_log_keeps_the_rules_revision_of_its_firmware() {
    let old = stream_by(Writer::for_copies(1), 30);
    let replay = join(&[old.clone(), old]).unwrap().replay.unwrap();
    assert_eq!(Reader::new(&replay[..]).unwrap().rules_revision(), 1);
}
