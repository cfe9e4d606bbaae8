//! The checks that users call on their own state.

use std::cell::Cell;

use springtail::hash::{State, Visitor, hash_of};
use springtail_sim::{Divergence, Fields, Run};

#[derive(Clone, Default)]
struct Game {
    x: i32,
    scores: Vec<u8>,
    /// Left out of `State`.
    momentum: i32,
}

impl Game {
    fn tick(&mut self, push: i32) {
        self.x += self.momentum;
        self.momentum = push;
    }
}

impl State for Game {
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.field("x", &self.x);
        visitor.field("scores", &self.scores[..]);
    }
}

fn run(inputs: &[i32]) -> Run<'static, Game, i32> {
    Run::new(Game::default, Game::tick, inputs.to_vec())
}

fn found(result: Result<(), Divergence>) -> (usize, String) {
    let divergence = result.unwrap_err();
    let differences = divergence.differences().iter().map(ToString::to_string);
    (
        divergence.tick(),
        differences.collect::<Vec<_>>().join("; "),
    )
}

#[test]
fn a_sound_game_passes_every_check() {
    let run = run(&[1, 2, -1, 0, 3]);
    assert_eq!(run.check_repeats(), Ok(()));
    assert_eq!(run.check_rollback(Game::clone, Game::clone_from), Ok(()));
    assert_eq!(run.check_hashes(&run.hashes()), Ok(()));
    assert_eq!(run.hashes()[0], hash_of(&Game::default()));
}

#[test]
fn state_outside_the_game_does_not_repeat() {
    let global = Cell::new(0);
    let tick = |game: &mut Game, roll: bool| {
        if roll {
            game.x = global.replace(7);
        }
    };
    let run = Run::new(Game::default, tick, [false, false, true]);
    assert_eq!(found(run.check_repeats()), (3, "x: 0 against 7".into()));
}

#[test]
fn a_field_missing_from_both_snapshot_and_state_is_caught_by_its_effect() {
    let result = run(&[5, 5, 5]).check_rollback(|game| game.x, |game, x| game.x = *x);
    assert_eq!(found(result), (1, "x: 0 against 5".into()));
}

#[test]
fn two_runs_part_at_a_field_or_at_an_end() {
    let usual = run(&[1, 2, 3]);
    assert_eq!(
        found(usual.check_against(&run(&[1, 4, 3]))),
        (3, "x: 3 against 5".into())
    );
    let shorter = found(usual.check_against(&run(&[1, 2])));
    assert_eq!(shorter, (3, "has ended: false against true".into()));
}

#[test]
fn pinned_hashes_fail_at_their_tick() {
    let run = run(&[1, 2, 3]);
    let mut hashes = run.hashes();
    assert_eq!(found(run.check_hashes(&hashes[..1])).0, 1);
    hashes[2] ^= 1;
    assert_eq!(found(run.check_hashes(&hashes)).0, 2);
}

#[test]
fn lists_of_different_lengths_and_odd_floats_are_told_apart() {
    let with = |scores: &[u8]| {
        let scores = scores.to_vec();
        Fields::of(&Game {
            scores,
            ..Game::default()
        })
    };
    let differences = with(&[4]).differences(&with(&[4, 9]));
    let lines: Vec<_> = differences.iter().map(ToString::to_string).collect();
    assert_eq!(
        lines,
        ["scores.len: 1 against 2", "scores[1]: none against 9"]
    );

    let [first, second] = [[0.0, f32::NAN], [-0.0, -f32::NAN]].map(|it| Fields::of(&it));
    assert_eq!(first.differences(&second).len(), 2);
}
