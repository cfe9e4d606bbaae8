//! Recordings of a user's own game, in `diff` and in the commands that cannot play them.

use springtail::game::RawRecorder;
use springtail::hash::{State, Visitor, hash_of};
use test_kit::Random;

use crate::support::*;

/// A run of a counting game, and the ways in which it can be made to differ.
#[derive(Clone, Copy)]
struct Plan {
    name: &'static str,
    version: u32,
    seed: u8,
    ticks: u32,
    checkpoint_every: u32,
    /// The name of a field.
    label: &'static str,
    /// The ticks on which one field is wrong.
    wrong: (u32, u32),
    /// The tick that has another input.
    pressed: u32,
    /// The tick on which the sink refuses.
    refused: u32,
    is_wide: bool,
}

const USUAL: Plan = Plan {
    name: "count",
    version: 1,
    seed: 7,
    ticks: 100,
    checkpoint_every: 20,
    label: "cells",
    wrong: (0, 0),
    pressed: 0,
    refused: u32::MAX,
    is_wide: false,
};

struct Count {
    plan: Plan,
    total: u32,
    cells: [u8; 300],
}

impl State for Count {
    fn visit(&self, visitor: &mut impl Visitor) {
        match self.plan.is_wide {
            true => visitor.field("total", &u64::from(self.total)),
            false => visitor.field("total", &self.total),
        }
        visitor.field(self.plan.label, &self.cells);
    }
}

impl Plan {
    fn bytes(self) -> Vec<u8> {
        let (plan, total, cells) = (self, self.seed.into(), [0; 300]);
        let mut game = Count { plan, total, cells };
        let recorder = RawRecorder::new(plan.name, plan.version, &[plan.seed], 2, hash_of(&game));
        let (mut recorder, mut file) = (recorder.unwrap(), Vec::new());
        for tick in 0..=plan.ticks {
            let mut sink = |record: &[u8]| {
                let takes = tick != plan.refused;
                takes.then(|| file.extend_from_slice(record)).is_some()
            };
            if tick > 0 {
                let input = [1, if tick == plan.pressed { 0x10 } else { 0 }];
                game.total += u32::from(input[0] + input[1]);
                game.cells[299] = (plan.wrong.0..plan.wrong.1).contains(&tick).into();
                let encode = |bytes: &mut [u8]| bytes.copy_from_slice(&input);
                recorder.tick(&mut sink, 2, encode, hash_of(&game));
            }
            if tick % plan.checkpoint_every == 0 {
                let mut checkpoint = recorder.checkpoint(&mut sink);
                game.visit(&mut checkpoint);
                checkpoint.end();
            }
            assert!(tick < plan.ticks || recorder.finish(&mut sink));
        }
        file
    }
}

fn diff(status: i32, first: Plan, second: Plan) -> String {
    let folder = Folder::new();
    folder.write("a", first.bytes());
    folder.write("b", second.bytes());
    folder.expect(status, "diff a b").out
}

fn usual_but(change: impl FnOnce(&mut Plan)) -> Plan {
    let mut plan = USUAL;
    change(&mut plan);
    plan
}

/// What `diff` says of the usual run against a changed one.
fn against(change: impl FnOnce(&mut Plan)) -> String {
    diff(1, USUAL, usual_but(change))
}

#[test]
fn checkpoints_on_other_ticks_are_no_difference() {
    let text = diff(0, USUAL, usual_but(|it| it.checkpoint_every = 7));
    assert_eq!(
        text,
        "The same settings, inputs and states for all 100 ticks.\n"
    );
}

#[test]
fn a_desync_is_named_by_its_tick_and_field() {
    let text = against(|it| it.wrong = (40, 999));
    let says = [
        "Tick 40: the states differ. This is a desync",
        "far. field a b cells[299] 0 1",
    ];
    assert_says(&text, &says);
    assert_eq!(text.lines().count(), 3, "{text}");
}

#[test]
fn between_checkpoints_it_says_how_far_on_its_fields_are() {
    let narrow = "checkpoint after tick 33";
    let text = against(|it| (it.wrong, it.checkpoint_every, it.pressed) = ((33, 999), 15, 50));
    let fields = "on tick 60, these differ: field a b total 67 83 cells[299] 0 1";
    assert_says(
        &text,
        &["Tick 33:", "desync", fields, "from tick 50", narrow],
    );
    let text = against(|it| it.wrong = (33, 35));
    assert_says(&text, &["Tick 33:", "on tick 40,", "has passed", narrow]);
    let text = against(|it| (it.wrong, it.checkpoint_every) = ((33, 999), 1000));
    assert_says(&text, &["Tick 33:", "no checkpoint from then on", narrow]);
}

#[test]
fn other_inputs_settings_games_and_lengths_are_not_called_desyncs() {
    let inputs = "Tick 20: the inputs differ. field a b input 01 00 01 10";
    let cases: [(_, &[_]); 5] = [
        (against(|it| it.pressed = 20), &[inputs, "total 27 43"]),
        (
            against(|it| it.seed = 8),
            &["setup 07 08", "Tick 0: the states"],
        ),
        (
            against(|it| (it.version, it.wrong) = (2, (5, 99))),
            &["version 1 2", "Tick 5:"],
        ),
        (
            against(|it| it.name = "sum"),
            &["a records the game \"count\"", "\"sum\""],
        ),
        (
            against(|it| it.ticks = 90),
            &["Tick 91: the lengths differ. b has ended"],
        ),
    ];
    for (text, says) in cases {
        assert_says(&text, says);
        assert!(!text.contains("desync"), "{text}");
    }

    let folder = Folder::new();
    folder.record("a", "");
    folder.write("b", USUAL.bytes());
    assert_says(
        &folder.expect(1, "diff a b").out,
        &["a records the built-in"],
    );
}

#[test]
fn ticks_keep_their_numbers_past_a_gap() {
    let text = diff(0, USUAL, usual_but(|it| it.refused = 40));
    assert_says(&text, &["for all 80 ticks", "20 ticks in gaps"]);
    let text = against(|it| (it.refused, it.wrong) = (40, (60, 999)));
    assert_says(
        &text,
        &["Tick 60:", "20 ticks fell in gaps", "cells[299] 0 1"],
    );
    assert!(!text.contains("desync"), "{text}");
}

#[test]
fn a_field_of_another_size_is_said_to_be() {
    let text = against(|it| it.is_wide = true);
    assert_says(&text, &["Tick 0:", "differ in size or order"]);
}

#[test]
fn names_from_a_recording_cannot_steer_a_terminal() {
    const SLY: &str = "é\x1b[2J\n\u{202e}";
    let named = against(|it| it.name = SLY);
    let sly = usual_but(|it| it.label = SLY);
    let labelled = diff(
        1,
        sly,
        Plan {
            wrong: (20, 99),
            ..sly
        },
    );
    for text in [named, labelled] {
        assert_says(&text, &[r"é\u{1b}[2J\n\u{202e}"]);
    }
}

#[test]
fn verify_says_what_it_needs() {
    let folder = Folder::new();
    folder.write("a", USUAL.bytes());
    for command in [
        "verify a",
        "verify a --on cortex-m0",
        "verify a --record new",
    ] {
        let printed = folder.expect(2, command);
        let says = [
            "100 ticks of the game \"count\", version 1",
            "Recording::",
            "diff a OTHER",
        ];
        assert_says(&printed.err, &says);
        assert!(!(printed.out + &printed.err).contains("desync"));
    }
    assert!(!folder.path("new").exists());
}

#[test]
fn a_command_that_wants_another_file_says_what_it_was_given() {
    let folder = Folder::new();
    folder.write("a", USUAL.bytes());
    for command in [
        "run a --inputs script.txt",
        "run level.txt --inputs a",
        "chart --tuning a",
        "level a",
        "reach a",
        "capture a --elf level.txt",
    ] {
        let says = ["a: this is a replay or a game's recording", "diff"];
        assert_says(&folder.expect(2, command).err, &says);
    }
}

#[test]
fn damage_after_a_difference_is_still_refused_as_damage() {
    let folder = Folder::new();
    folder.write("a", USUAL.bytes());
    let (whole, mut random) = (usual_but(|it| it.wrong = (1, 999)).bytes(), Random(1));
    for case in 0..16 {
        let mut bytes = whole.clone();
        let at = 1 + random.below(bytes.len() - 1);
        match case % 2 {
            0 => bytes.truncate(at),
            _ => bytes[at] ^= 1 << random.below(8),
        }
        folder.write("b", bytes);
        for command in ["diff a b", "verify b"] {
            let printed = folder.expect(2, command);
            assert_says(&printed.err, &["b: the replay is damaged"]);
            assert_eq!(printed.out, "");
        }
    }
}
