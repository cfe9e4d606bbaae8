//! What is recorded plays back, and what was not recorded is found at its tick.

use springtail::controller::{Buttons, Field, Tuning};
use springtail::replay::{Desync, Kind, Reader, Step, Writer};
use springtail::simulation::{Simulation, Snapshot};
use springtail::{Decimal, I16F16, I24F8, Number};
use test_kit::Random;

use crate::support::*;

fn outline(replay: &[u8]) -> (u64, u32, Option<Desync>) {
    let summary = verify(replay).unwrap();
    (summary.ticks, summary.gaps, summary.desync)
}

#[test]
fn changes_of_tuning_number_and_state_play_back_in_order() {
    let replay = varied();
    assert_eq!(outline(&replay), (190, 1, None));

    let mut room = Room::new();
    let mut player = room.player(&replay).unwrap();
    player.set_rollback(true);
    let mut changes = Vec::new();
    loop {
        let name = match player.step().unwrap() {
            Step::Tick(tick) => {
                assert_eq!(tick.hash, tick.recorded_hash);
                continue;
            }
            Step::End => break,
            Step::Checkpoint(_) => "Checkpoint".to_owned(),
            step => format!("{step:?}"),
        };
        let number = player.snapshot().map_or("-", |it| it.number().name());
        changes.push(format!("{} {name} {number}", player.ticks()));
    }
    let expected = [
        "0 Started i16f16",
        "50 Retuned i16f16",
        "90 Checkpoint i16f16",
        "90 Restored f32",
        "125 Restored f32",
        "150 Gap -",
        "150 Started i24f8",
        "170 Started i24f8",
    ];
    assert_eq!(changes, expected);
    assert_eq!(player.step(), Ok(Step::End));
}

fn any_flipped_bit_fails_at_its_tick<N: Number>() {
    let mut flipped = 0;
    for bit in 0..Snapshot::<N>::BYTES * 8 {
        let tick = 1 + bit % 70;
        let mut tape = Tape::default();
        let mut simulation = tape.begin::<N>();
        tape.play(&mut simulation, tick - 1);
        simulation.tick(&LEVEL, Buttons::RIGHT);
        let true_state = simulation.snapshot();
        let mut bytes = true_state.to_bytes();
        bytes[bit / 8] ^= 1 << (bit % 8);
        let Ok(state) = Snapshot::from_bytes(&bytes) else {
            continue;
        };
        simulation.restore(&state);
        if simulation.snapshot().to_bytes() == true_state.to_bytes() {
            continue;
        }
        tape.with(|writer, sink| writer.tick(sink, Buttons::RIGHT, simulation.hash()));
        tape.play(&mut simulation, 5);
        let (found, _, desync) = outline(&tape.finish());
        assert!(matches!(desync, Some(Desync::Hash { .. })), "bit {bit}");
        assert_eq!(found, tick as u64, "bit {bit}");
        flipped += 1;
    }
    assert!(flipped > 128, "only {flipped} bits could be flipped");
}

#[test]
fn one_bit_of_state_changed_on_one_tick_fails_at_that_tick() {
    any_flipped_bit_fails_at_its_tick::<I16F16>();
    any_flipped_bit_fails_at_its_tick::<I24F8>();
    any_flipped_bit_fails_at_its_tick::<f32>();
}

#[test]
fn a_wrong_checkpoint_is_a_desync() {
    let mut tape = Tape::default();
    let mut simulation = tape.begin::<I16F16>();
    let stale = simulation.snapshot();
    tape.play(&mut simulation, 12);
    tape.with(|writer, sink| writer.checkpoint(sink, stale));
    assert_eq!(outline(&tape.finish()), (12, 0, Some(Desync::Checkpoint)));
}

#[test]
fn under_earlier_rules_a_difference_is_a_corrected_rule() {
    for is_changed in [false, true] {
        let mut tape = Tape {
            writer: Writer::for_copies(1),
            ..Tape::default()
        };
        let mut simulation = tape.begin::<I16F16>();
        tape.play(&mut simulation, 12);
        simulation.tick(&LEVEL, Buttons::NONE);
        let hash = simulation.hash() ^ u32::from(is_changed);
        tape.with(|writer, sink| writer.tick(sink, Buttons::NONE, hash));
        let expected = is_changed.then_some(Desync::CorrectedRule { revision: 1 });
        assert_eq!(outline(&tape.finish()), (13, 0, expected));
    }
}

#[test]
fn a_refusal_leaves_a_gap_and_no_desync() {
    let mut tape = Tape::default();
    let mut simulation = tape.begin::<I16F16>();
    tape.play(&mut simulation, 40);
    tape.is_closed = true;
    tape.play(&mut simulation, 40);
    tape.is_closed = false;
    tape.play(&mut simulation, 40);
    assert!(!tape.writer.is_recording());
    tape.resume(&simulation);
    tape.play(&mut simulation, 7);
    // The first record of 30 ticks got through.
    assert_eq!(outline(&tape.finish()), (37, 1, None));
}

#[test]
fn play_resumes_with_a_body_that_no_longer_fits_at_the_start() {
    let wide = Tuning::DEFAULT.with(Field::BodyWidth, Decimal::from_int(60));
    assert!(Simulation::<I16F16>::new(&LEVEL, &wide).is_err());
    let mut simulation = Tape::default().begin::<I16F16>();
    simulation.retune(&LEVEL, &wide).unwrap();
    let mut tape = Tape::default();
    tape.with(|writer, sink| writer.start(sink, &LEVEL, &wide, simulation.snapshot()));
    tape.play(&mut simulation, 200);
    assert_eq!(outline(&tape.finish()), (200, 0, None));
}

#[test]
fn a_refused_end_can_be_written_later() {
    let mut tape = Tape::default();
    let mut simulation = tape.begin::<f32>();
    tape.play(&mut simulation, 5);
    tape.with(|writer, sink| writer.flush(sink));
    assert!(!tape.writer.finish(|_| false));
    assert_eq!(outline(&tape.finish()), (5, 0, None));
}

#[test]
fn whatever_a_sink_refuses_the_rest_verifies() {
    let mut ticks = 0;
    for seed in 0..200 {
        let mut random = Random(seed);
        let (mut writer, mut bytes) = (Writer::new(), Vec::new());
        let mut sink = |record: &[u8]| {
            let takes = random.below(8) > 0;
            bytes.extend(record.iter().filter(|_| takes));
            takes
        };
        let mut simulation = Tape::default().begin::<I16F16>();
        for tick in 0..300 {
            if !writer.is_recording() && tick % 10 == 0 {
                writer.start(
                    &mut sink,
                    &LEVEL,
                    &Default::default(),
                    simulation.snapshot(),
                );
            }
            simulation.tick(&LEVEL, Buttons::RIGHT);
            writer.tick(&mut sink, Buttons::RIGHT, simulation.hash());
            if tick % 77 == 0 {
                simulation.respawn(&LEVEL).unwrap();
                writer.restore(&mut sink, simulation.snapshot());
            }
        }
        while !writer.finish(&mut sink) {}
        let (played, _, desync) = outline(&bytes);
        assert_eq!(desync, None, "seed {seed}");
        ticks += played;
    }
    assert!((20_000..60_000).contains(&ticks), "{ticks} ticks");
}

#[test]
fn a_replay_cut_anywhere_joins_to_another_with_a_gap() {
    let replay = varied();
    for cut in 16..replay.len() {
        let mut tape = Tape::default();
        for piece in [&replay[..cut], &replay] {
            let mut reader = Reader::new(piece).unwrap();
            while let Ok(record) = reader.next_record()
                && record.kind() != Kind::End
            {
                tape.with(|writer, sink| writer.copy(sink, record));
            }
            if piece.len() == cut {
                tape.with(|writer, sink| writer.gap(sink));
            }
        }
        let (ticks, gaps, desync) = outline(&tape.finish());
        assert!(
            ticks >= 190 && gaps >= 2 && desync.is_none(),
            "cut at {cut}"
        );
    }
}
