//! A game's own recordings: their bytes, their gaps, and what is refused.

use springtail::controller::Buttons;
use springtail::game::{Encode, Game, Part, Reader, Recorder, Step};
use springtail::hash::{Key, State, Value, Visitor, hash_of};
use springtail::replay::{ReadError, tiles_needed};
use springtail::{I16F16, I24F8};
use test_kit::Random;

use crate::support::{fuzz_cases, join, mutated, record, split, varied, verify};

/// Its state holds every kind of value, and `CELLS` words besides.
struct Toy<const CELLS: usize, const INPUT: usize = 2> {
    total: u32,
    cells: [i32; CELLS],
}

impl<const CELLS: usize, const INPUT: usize> State for Toy<CELLS, INPUT> {
    fn visit(&self, visitor: &mut impl Visitor) {
        let total = self.total;
        visitor.field("total", &total);
        if CELLS > 0 {
            let wide = (-i64::from(total) << 9, u64::from(total) << 32);
            let fixed = (I16F16::from_bits(-3), I24F8::from_bits(total as i32));
            visitor.field(
                "kinds",
                &(total.is_multiple_of(2), wide, fixed, total as f32),
            );
            visitor.field("cells", &self.cells);
        }
    }
}

impl<const CELLS: usize, const INPUT: usize> Game for Toy<CELLS, INPUT> {
    const NAME: &'static str = "toy";
    const VERSION: u32 = 3;
    type Setup = u16;
    type Input = [u8; INPUT];

    fn start(seed: u16) -> Self {
        let (total, cells) = (seed.into(), [-1; CELLS]);
        Self { total, cells }
    }

    fn tick(&mut self, input: [u8; INPUT]) {
        self.total += 1 + input.iter().map(|&byte| u32::from(byte)).sum::<u32>();
        if let Some(cell) = self.cells.get_mut(self.total as usize % CELLS.max(1)) {
            *cell -= 7;
        }
    }
}

/// What happened, as the game or a reader tells it.
#[derive(Clone, Debug, PartialEq)]
enum Event {
    Tick(u64, Vec<u8>, u32),
    Checkpoint(u64, Vec<String>),
}

struct Listing(Vec<String>);

impl Listing {
    fn add(&mut self, part: Part<'_>) {
        self.0.push(format!("{part:?}"));
    }
}

impl Visitor for Listing {
    fn value(&mut self, value: Value) {
        self.add(Part::Value(value));
    }

    fn enter(&mut self, key: Key) {
        self.add(match key {
            Key::Field(name) => Part::Field(name.as_bytes()),
            Key::Index(index) => Part::Index(index as u32),
            _ => unreachable!(),
        });
    }

    fn leave(&mut self) {
        self.add(Part::Leave);
    }
}

/// Plays random inputs with a checkpoint every 40 ticks, into a sink that takes what `takes` says.
fn play<G: Game<Setup = u16>>(
    ticks: u64,
    mut takes: impl FnMut() -> bool,
) -> (Vec<u8>, Vec<Event>) {
    let (mut file, mut events, mut random) = (Vec::new(), Vec::new(), Random(ticks));
    let mut sink = |record: &[u8]| {
        assert!(record.len() <= 252);
        takes().then(|| file.extend(record)).is_some()
    };
    let mut game = G::start(9);
    let mut recorder = Recorder::new(9, &game);
    for tick in 0..=ticks {
        if tick > 0 {
            let bytes: Vec<_> = (0..G::Input::BYTES).map(|_| random.bits() as u8).collect();
            game.tick(Encode::decode(&bytes));
            recorder.tick(&mut sink, Encode::decode(&bytes), &game);
            events.push(Event::Tick(tick, bytes, hash_of(&game)));
        }
        if tick % 40 == 0 {
            recorder.checkpoint(&mut sink, &game);
            let mut listing = Listing(Vec::new());
            game.visit(&mut listing);
            events.push(Event::Checkpoint(tick, listing.0));
        }
    }
    while !recorder.finish(&mut sink) {}
    (file, events)
}

/// The ticks and the whole checkpoints, and how many ticks were lost.
fn read(file: &[u8]) -> Result<(Vec<Event>, u64), ReadError> {
    let mut reader = Reader::new(file)?;
    let (mut events, mut lost, mut listing) = (Vec::new(), 0, Listing(Vec::new()));
    loop {
        let before = reader.ticks();
        match reader.step() {
            Ok(Step::Tick { input, hash }) => {
                events.push(Event::Tick(before + 1, input.to_vec(), hash));
            }
            Ok(Step::Checkpoint(Part::Begin)) => listing.0.clear(),
            Ok(Step::Checkpoint(Part::End)) => {
                events.push(Event::Checkpoint(before, listing.0.clone()));
            }
            Ok(Step::Checkpoint(part)) => listing.add(part),
            Ok(Step::Gap { ticks }) => lost += ticks,
            Ok(_) => {
                assert_eq!(reader.step(), Ok(Step::End));
                return Ok((events, lost));
            }
            Err(error) => {
                assert_eq!(reader.step(), Err(error));
                return Err(error);
            }
        }
    }
}

#[test]
fn a_small_recording_has_the_documented_bytes() {
    let mut file = Vec::<u8>::new();
    let mut sink = |record: &[u8]| {
        file.extend(record);
        true
    };
    let mut game = Toy::<0>::start(0x102);
    let mut recorder = Recorder::new(0x102, &game);
    game.tick([4, 5]);
    recorder.tick(&mut sink, [4, 5], &game);
    recorder.checkpoint(&mut sink, &game);
    assert!(recorder.finish(&mut sink));
    recorder.tick(&mut sink, [4, 5], &game);
    recorder.checkpoint(&mut sink, &game);
    assert!(recorder.finish(&mut sink));

    let [before, after] = [0x102_u32, 0x10c].map(|total| hash_of(&total).to_le_bytes());
    let start = [&[3, 0, 0, 0], &before[..], &[2], &[2, 2, 1], b"\x03toy"];
    let expected = [
        b"\x89SPRT\r\n\n\x01\x00\x02\x00".to_vec(),
        record(14, &start.concat()),
        record(15, &[&[4, 5], &after[..]].concat()),
        record(16, b"\x00\x02\x05total\x07\x0c\x01\x00\x00\x04\x01"),
        record(10, &[]),
    ];
    assert_eq!(file, join(&expected));
}

#[test]
fn everything_comes_back_whatever_its_size() {
    fn check<G: Game<Setup = u16>>() {
        let (file, events) = play::<G>(130, || true);
        assert_eq!(read(&file), Ok((events, 0)));
        let reader = Reader::new(&file[..]).unwrap();
        assert_eq!(reader.setup_for::<G>(), Ok(9));
        assert_eq!(reader.start_hash(), hash_of(&G::start(9)));
    }
    check::<Toy<0, 0>>();
    check::<Toy<3, 7>>();
    check::<Toy<3, 64>>();
    check::<Toy<5000>>();
    assert!(size_of::<Recorder<Toy<5000>>>() <= 300 && size_of::<Reader<&[u8]>>() < 1400);
}

#[test]
fn what_a_sink_refuses_is_counted_and_the_rest_keeps_its_place() {
    let (mut gaps, mut only_checkpoints) = (0, 0);
    for seed in 0..300 {
        let (mut random, odds) = (Random(seed), 2 + seed as u32 % 20);
        let (file, played) = play::<Toy<40>>(200, || !random.one_in(odds));
        let (kept, lost) = read(&file).unwrap();
        let mut rest = played.iter();
        assert!(kept.iter().all(|event| rest.any(|it| it == event)));
        let ticks = kept.iter().filter(|it| matches!(it, Event::Tick(..)));
        assert_eq!(ticks.count() as u64 + lost, 200, "seed {seed}");
        gaps += u32::from(lost > 0);
        only_checkpoints += u32::from(lost == 0 && kept != played);
    }
    assert!(gaps > 50 && only_checkpoints > 20);
}

#[test]
fn a_stored_recording_still_reads() {
    let mut records = 0;
    let (file, played) = play::<Toy<40>>(130, || {
        records += 1;
        // The middle of the first checkpoint, and the ticks from 41 to 70.
        records != 4 && records != 12
    });
    let stored = std::fs::read("../tests/fixtures/v1/games/toy.replay").unwrap();
    let is_kept =
        |event: &Event| !matches!(event, Event::Checkpoint(0, _) | Event::Tick(41..=70, ..));
    let kept = played.into_iter().filter(is_kept).collect();
    assert_eq!(read(&stored), Ok((kept, 30)));
    assert_eq!(read(&stored), read(&file));
    let reader = Reader::new(&stored[..]).unwrap();
    assert_eq!(reader.setup_for::<Toy<40>>(), Ok(9));
}

#[test]
fn long_names_and_deep_or_unbalanced_paths_still_read() {
    struct Odd;
    impl State for Odd {
        fn visit(&self, visitor: &mut impl Visitor) {
            visitor.leave();
            (0..100).for_each(|_| visitor.enter(Key::Field("é".repeat(200).leak())));
            visitor.value(Value::U32(1));
            (0..99).for_each(|_| visitor.leave());
        }
    }
    impl Game for Odd {
        const NAME: &'static str = "";
        const VERSION: u32 = 0;
        type Setup = u16;
        type Input = ();
        fn start(_: u16) -> Self {
            Self
        }
        fn tick(&mut self, (): ()) {}
    }

    let mut expected = Listing(Vec::new());
    (0..64).for_each(|_| expected.add(Part::Field("é".repeat(32).as_bytes())));
    expected.value(Value::U32(1));
    (0..63).for_each(|_| expected.leave());
    let expected = vec![Event::Checkpoint(0, expected.0)];
    assert_eq!(read(&play::<Odd>(0, || true).0), Ok((expected, 0)));
}

#[test]
fn the_wrong_reader_or_game_is_told_so() {
    let (file, _) = play::<Toy<3>>(5, || true);
    assert_eq!(verify(&file), Err(ReadError::GameRecording));
    assert_eq!(tiles_needed(&file[..]), Err(ReadError::GameRecording));
    assert_eq!(read(&varied()), Err(ReadError::BuiltInReplay));

    let setup_after = |at: usize, byte: u8| {
        let mut pieces = split(&file);
        pieces[1][3 + at] = byte;
        Reader::new(&join(&pieces)[..])?.setup_for::<Toy<3>>()
    };
    assert_eq!(setup_after(13, b'b'), Err(ReadError::OtherGame));
    assert_eq!(
        setup_after(0, 4),
        Err(ReadError::OtherVersion { version: 4 })
    );
    assert_eq!(setup_after(8, 3), Err(ReadError::OtherInputs));
    assert_eq!(
        setup_after(8, 65),
        Err(ReadError::LaterFeature { offset: 16 })
    );
}

#[test]
fn every_flipped_bit_and_every_cut_is_refused_as_such() {
    let (mut file, _) = play::<Toy<20>>(45, || true);
    for length in 1..file.len() {
        let found = read(&file[..length]);
        assert!(
            matches!(found, Err(ReadError::Unfinished { .. })),
            "{length}"
        );
    }
    for bit in 0..file.len() * 8 {
        file[bit / 8] ^= 1 << (bit % 8);
        let found = read(&file);
        let is_damage = matches!(
            found,
            Err(ReadError::Damaged { .. } | ReadError::Unfinished { .. })
        );
        assert!(is_damage, "bit {bit}: {found:?}");
        file[bit / 8] ^= 1 << (bit % 8);
    }
}

#[test]
fn a_checkpoint_that_stops_with_no_gap_makes_no_sense() {
    let mut pieces = split(&play::<Toy<40>>(5, || true).0);
    let last = pieces.iter().rposition(|piece| piece[0] == 16).unwrap();
    pieces.remove(last);
    assert!(matches!(
        read(&join(&pieces)),
        Err(ReadError::Damaged { .. })
    ));
}

#[test]
fn nonsense_with_right_checksums_never_crashes() {
    let mut random = Random(1);
    let original = split(&play::<Toy<8>>(130, || !random.one_in(6)).0);
    assert!(original.iter().any(|piece| piece[0] == 9));
    let (cases, mut refused) = (fuzz_cases(), 0);
    for seed in 0..cases {
        refused += u64::from(read(&mutated(&original, seed)).is_err());
    }
    assert!(
        (cases / 20..cases - cases / 20).contains(&refused),
        "{refused}"
    );
}

#[test]
fn inputs_are_their_parts_in_order_and_little_endian() {
    type All = (i8, [u16; 2], bool, Buttons, (), I16F16, f32, i64);
    let input: All = (
        -2,
        [1, 0x302],
        true,
        Buttons::JUMP,
        (),
        I16F16::ONE,
        2.0,
        -1,
    );
    let mut bytes = [9; All::BYTES];
    input.encode(&mut bytes);
    let expected = [254, 1, 0, 2, 3, 1, 16, 0, 0, 1, 0, 0, 0, 0, 0x40];
    assert_eq!(bytes[..], [&expected[..], &[255; 8]].concat());
    assert_eq!(All::decode(&bytes), input);
    assert_eq!(Buttons::decode(&[255]).bits(), 63);
}
