//! Damage is refused as damage, and no bytes at all can crash the reader.

use springtail::replay::{ReadError, Step, tiles_needed};

use crate::support::*;

fn assert_damaged(replay: &[u8], what: &str) {
    for found in [verify(replay).err(), tiles_needed(replay).err()] {
        let is_damage = matches!(
            found,
            Some(ReadError::Damaged { .. } | ReadError::Unfinished { .. })
        );
        assert!(is_damage, "{what}: {found:?}");
    }
}

#[test]
fn every_flipped_bit_is_damage() {
    let mut replay = varied();
    for bit in 0..replay.len() * 8 {
        replay[bit / 8] ^= 1 << (bit % 8);
        assert_damaged(&replay, &format!("bit {bit}"));
        replay[bit / 8] ^= 1 << (bit % 8);
    }
}

#[test]
fn every_cut_is_unfinished() {
    let replay = varied();
    for length in 1..replay.len() {
        let found = verify(&replay[..length]);
        let at_a_record =
            matches!(found, Err(ReadError::Unfinished { offset }) if offset <= length as u64);
        assert!(at_a_record, "{length} bytes: {found:?}");
    }
}

#[test]
fn a_lost_or_repeated_record_is_damage() {
    let replay = varied();
    let mut start = 16;
    for piece in &split(&replay)[1..] {
        let end = start + piece.len() + 4;
        assert_damaged(&[&replay[..start], &replay[end..]].concat(), "lost");
        assert_damaged(&[&replay[..end], &replay[start..]].concat(), "repeated");
        start = end;
    }
}

#[test]
fn a_copy_made_as_text_is_damage() {
    let mut replay = varied();
    replay.retain(|byte| *byte != b'\r');
    assert_damaged(&replay, "LF line ends");
}

#[test]
fn another_kind_of_file_is_not_a_replay() {
    for file in [
        &b""[..],
        b"30 right\n",
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        &[0; 100],
    ] {
        assert_eq!(verify(file), Err(ReadError::NotAReplay));
    }
}

#[test]
fn ticks_without_what_they_need_make_no_sense() {
    for missing in 1..=6 {
        let mut pieces = split(&varied());
        assert_eq!(pieces.remove(missing)[0], missing as u8);
        let found = verify(&join(&pieces));
        assert!(matches!(found, Err(ReadError::Damaged { .. })), "{found:?}");
    }
}

#[test]
fn a_level_without_all_its_materials_makes_no_sense() {
    for missing in [11, 12] {
        let mut pieces = split(&varied());
        let index = pieces.iter().position(|it| it[0] == missing).unwrap();
        let piece = pieces.remove(index);
        let lost = verify(&join(&pieces));
        pieces.splice(index..index, [piece.clone(), piece]);
        for found in [lost, verify(&join(&pieces))] {
            assert!(matches!(found, Err(ReadError::Damaged { .. })), "{found:?}");
        }
    }
}

#[test]
fn nonsense_with_right_checksums_never_crashes() {
    let cases = fuzz_cases();
    let original = split(&varied());
    let (mut refused, mut played) = (0, 0);
    let mut room = Room::new();
    for seed in 0..cases {
        let replay = mutated(&original, seed);
        let mut player = room.player(&replay).unwrap();
        player.set_rollback(seed % 2 == 0);
        // It plays past any desync, so that odd states are simulated too.
        let mut steps = std::iter::repeat_with(|| player.step());
        match steps.find(|step| matches!(step, Ok(Step::End) | Err(_))) {
            Some(Err(error)) => {
                assert_eq!(player.step(), Err(error), "seed {seed}");
                refused += 1;
            }
            _ => played += 1,
        }
    }
    assert!(
        refused > cases / 20 && played > cases / 20,
        "{refused}, {played}"
    );
}
