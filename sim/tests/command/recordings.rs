//! Recording a user's game on the host, and checking a recording in a test.

use springtail::game::{Game, Recorder};
use springtail::hash::{State, Visitor};
use springtail::replay::ReadError;
use springtail_sim::analysis::diff::games;
use springtail_sim::{Recording, RecordingError, Run};
use test_kit::records::{fuzz_cases, mutated, split};

/// A build of one game. At the tick `SLIP`, each of its tanks gains a drop too many.
struct Pump<const VERSION: u32 = 1, const SLIP: u32 = 0> {
    ticks: u32,
    tanks: [u32; 30],
}

impl<const VERSION: u32, const SLIP: u32> State for Pump<VERSION, SLIP> {
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.field("ticks", &self.ticks);
        visitor.field("tanks", &self.tanks);
    }
}

impl<const VERSION: u32, const SLIP: u32> Game for Pump<VERSION, SLIP> {
    const NAME: &'static str = if VERSION == 0 { "drain\u{1b}" } else { "pump" };
    const VERSION: u32 = VERSION;
    type Setup = u16;
    type Input = u8;

    fn start(level: u16) -> Self {
        let tanks = [level.into(); 30];
        Self { ticks: 0, tanks }
    }

    fn tick(&mut self, flow: u8) {
        self.ticks += 1;
        let flow = u32::from(flow) + u32::from(self.ticks == SLIP);
        self.tanks = self.tanks.map(|level| level + flow);
    }
}

fn recorded<G: Game<Setup = u16, Input = u8> + 'static>(ticks: usize) -> Vec<u8> {
    Run::<G, _>::of(500, vec![2; ticks]).record()
}

/// As a device would, over 200 ticks. Its sink takes nothing while `is_full` of the tick.
fn from_device<const SLIP: u32>(checkpoint: u32, is_full: impl Fn(u32) -> bool) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut game = Pump::<1, SLIP>::start(500);
    let mut recorder = Recorder::new(500, &game);
    for tick in 1..=200 {
        let mut sink = |record: &[u8]| {
            if !is_full(tick) {
                bytes.extend_from_slice(record);
            }
            !is_full(tick)
        };
        game.tick(2);
        recorder.tick(&mut sink, 2, &game);
        recorder.flush(&mut sink);
        if tick == checkpoint {
            recorder.checkpoint(&mut sink, &game);
        }
        assert!(tick < 200 || recorder.finish(&mut sink));
    }
    bytes
}

fn report(bytes: &[u8]) -> String {
    let recording = Recording::<Pump>::parse_up_to_gap(bytes).unwrap();
    recording.check().unwrap_err().to_string()
}

fn refusal(bytes: &[u8]) -> RecordingError {
    Recording::<Pump>::parse(bytes).unwrap_err()
}

#[test]
fn a_recording_keeps_the_setup_and_the_inputs() {
    for ticks in [0, 1, 600, 1300] {
        let run = Run::<Pump, _>::of(500, (0..=255).cycle().take(ticks));
        let recording = Recording::<Pump>::parse(&run.record()).unwrap();
        assert_eq!(recording.check(), Ok(()));
        assert_eq!(recording.run().check_against(&run), Ok(()));
    }
}

#[test]
fn a_shrunk_run_keeps_its_setup() {
    let shrunk = Run::<Pump<1, 40>, _>::of(500, [2; 100])
        .shrink(|run| Recording::<Pump>::parse(&run.record()).unwrap().check());
    assert_eq!(shrunk.unwrap_err().inputs().len(), 40);
}

#[test]
fn a_desync_has_its_tick_and_the_next_checkpoints_fields() {
    let later = report(&recorded::<Pump<1, 57>>(1000));
    let lines: Vec<_> = later.lines().collect();
    let start = [
        "tick 57 differs (the recording against this run)",
        "at the next checkpoint, tick 600:",
        "  tanks[0]: 1701 against 1700",
    ];
    assert_eq!(
        (&lines[..3], &lines[22..]),
        (&start[..], &["  and 10 more"][..])
    );

    let at_once = report(&recorded::<Pump<1, 57>>(57));
    assert_eq!(
        at_once.lines().nth(30),
        Some("  tanks[29]: 615 against 614")
    );
}

#[test]
fn a_desync_with_no_checkpoint_to_reach_has_the_hashes() {
    let only_earlier = from_device::<57>(56, |_| false);
    let past_a_gap = from_device::<57>(190, |tick| (80..160).contains(&tick));
    for bytes in [only_earlier, past_a_gap] {
        let start = "tick 57 differs (the recording against this run)\n  hash: ";
        assert!(report(&bytes).starts_with(start), "{}", report(&bytes));
    }
}

#[test]
fn another_game_or_version_is_named() {
    assert_eq!(
        refusal(&recorded::<Pump<0>>(5)).to_string(),
        r#"the recording is of another game: "drain\u{1b}", and this is "pump""#
    );
    assert_eq!(
        refusal(&recorded::<Pump<2>>(5)).to_string(),
        "the recording is of version 2 of the game, and this is version 1"
    );
}

#[test]
fn a_gap_is_refused_unless_the_ticks_before_it_are_asked_for() {
    let bytes = from_device::<0>(0, |tick| (80..160).contains(&tick));
    let RecordingError::Gap { after, ticks } = refusal(&bytes) else {
        panic!("{}", refusal(&bytes));
    };
    // The recorder holds back up to 30 ticks, which it may yet send.
    assert!(
        after == 79 && (50..=80).contains(&ticks),
        "{after}, {ticks}"
    );
    let recording = Recording::<Pump>::parse_up_to_gap(&bytes).unwrap();
    assert_eq!(
        (recording.check(), recording.run().inputs().len()),
        (Ok(()), 79)
    );
}

#[test]
fn every_cut_and_every_damaged_byte_is_refused_as_such() {
    let bytes = recorded::<Pump>(40);
    for place in 0..bytes.len() {
        let mut damaged = bytes.clone();
        damaged[place] ^= 0x10;
        for faulty in [&bytes[..place], &damaged] {
            let refusal = refusal(faulty);
            assert!(
                matches!(refusal, RecordingError::Unreadable(_)),
                "{place}: {refusal}"
            );
        }
    }
    assert!(matches!(
        refusal(&bytes[..bytes.len() - 1]),
        RecordingError::Unreadable(ReadError::Unfinished { .. })
    ));
}

#[test]
fn nonsense_with_right_checksums_never_crashes_a_check_or_a_comparison() {
    let bytes = from_device::<20>(30, |tick| (35..198).contains(&tick));
    let (pieces, original) = (split(&bytes), games::Recording::new(&bytes).unwrap());
    let (cases, mut checked, mut differing) = (fuzz_cases(), 0, 0);
    for seed in 0..cases {
        let bytes = mutated(&pieces, seed);
        if let Ok(recording) = Recording::<Pump>::parse_up_to_gap(&bytes) {
            checked += u64::from(recording.check().is_err());
        }
        if let Ok(changed) = games::Recording::new(&bytes) {
            assert_eq!(games::compare([&changed, &changed]).states, None, "{seed}");
            let [one, other] = [[&original, &changed], [&changed, &original]].map(games::compare);
            assert_eq!(one.states, other.states, "{seed}");
            differing += u64::from(one.states.is_some());
        }
    }
    assert!(
        checked.min(differing) > cases / 20,
        "{checked}, {differing}"
    );
}
