//! A replay's framing, written apart from core's, to take replays apart and to fuzz their readers.

use crate::Random;

/// Continues the checksum `so_far`, which starts at 0.
pub fn crc32(so_far: u32, bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| (crc >> 1) ^ if crc & 1 == 1 { 0xEDB8_8320 } else { 0 };
    !bytes.iter().fold(!so_far, |crc, &byte| {
        (0..8).fold(crc ^ u32::from(byte), shift)
    })
}

/// The header and then each record, without checksums.
pub fn split(replay: &[u8]) -> Vec<Vec<u8>> {
    let mut pieces = vec![replay[..12].to_vec()];
    let mut rest = &replay[16..];
    while let [_, low, high, ..] = *rest {
        let length = 3 + usize::from(u16::from_le_bytes([low, high]));
        pieces.push(rest[..length].to_vec());
        rest = &rest[length + 4..];
    }
    pieces
}

/// The inverse of [`split`], with the right checksums.
pub fn join(pieces: &[Vec<u8>]) -> Vec<u8> {
    let (mut replay, mut checksum) = (Vec::new(), 0);
    for piece in pieces {
        checksum = crc32(checksum, piece);
        replay.extend(piece);
        replay.extend(checksum.to_le_bytes());
    }
    replay
}

/// A record, without its checksum.
pub fn record(kind: u8, payload: &[u8]) -> Vec<u8> {
    [&[kind][..], &(payload.len() as u16).to_le_bytes(), payload].concat()
}

/// A replay of these `pieces` with a few of them changed, and with the right checksums.
pub fn mutated(pieces: &[Vec<u8>], seed: u64) -> Vec<u8> {
    let (mut random, mut pieces) = (Random(seed), pieces.to_vec());
    for _ in 0..=random.below(4) {
        mutate(&mut pieces, &mut random);
    }
    join(&pieces)
}

fn mutate(pieces: &mut Vec<Vec<u8>>, random: &mut Random) {
    const EXTREMES: [i64; 8] = [
        0,
        1,
        -1,
        i64::MAX,
        i64::MIN,
        0x7fff_ffff,
        1 << 31,
        0x7fc0_0000,
    ];
    let [index, other] = [(); 2].map(|()| 1 + random.below(pieces.len() - 1));
    let (mut kind, mut payload) = (pieces[index][0], pieces[index][3..].to_vec());
    let at = random.below(payload.len() + 1);
    let mut overwrite = |bytes: &[u8]| {
        let slots = payload[at..].iter_mut();
        slots.zip(bytes).for_each(|(slot, byte)| *slot = *byte);
    };
    match random.below(10) {
        0..4 => overwrite(&[random.below(256) as u8]),
        4..7 => overwrite(&EXTREMES[random.below(8)].to_le_bytes()[..1 << random.below(4)]),
        7 => payload.truncate(at),
        8 => kind = random.below(18) as u8,
        _ => return pieces.insert(other, record(kind, &payload)),
    }
    pieces[index] = record(kind, &payload);
}

/// Set `SPRINGTAIL_FUZZ_CASES` for a longer run.
pub fn fuzz_cases() -> u64 {
    std::env::var("SPRINGTAIL_FUZZ_CASES").map_or(5000, |text| text.parse().unwrap())
}
