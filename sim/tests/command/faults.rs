//! Finding faults: random inputs, and shrinking.

use std::collections::HashSet;

use springtail::controller::Buttons;
use springtail_sim::{Run, random_inputs};

fn run(inputs: impl IntoIterator<Item = u8>) -> Run<'static, u32, u8> {
    Run::new(|| 0, |sum: &mut u32, key| *sum += u32::from(key), inputs)
}

/// Shrinks against a rule on the inputs alone, and counts the checks.
fn shrink(inputs: Vec<u8>, fails: impl Fn(&[u8]) -> bool) -> (Vec<u8>, usize) {
    let mut checks = 0;
    let shrunk = run(inputs).shrink(|run| {
        checks += 1;
        if fails(run.inputs()) {
            Err(run.inputs().to_vec())
        } else {
            Ok(())
        }
    });
    let shrunk = shrunk.unwrap_err();
    assert_eq!(shrunk.error(), shrunk.inputs());
    (shrunk.inputs().to_vec(), checks)
}

fn random(seed: u64, ticks: usize) -> Vec<u8> {
    random_inputs(seed).take(ticks).collect()
}

#[test]
fn a_seed_gives_its_own_inputs_every_time() {
    assert_eq!(random(1, 1000), random(1, 1000));
    assert_ne!(random(1, 1000), random(2, 1000));
    assert_eq!(random_inputs::<()>(1).take(3).count(), 3);
}

#[test]
fn random_inputs_are_tapped_and_held_and_take_every_value() {
    let inputs = random(3, 200_000);
    let holds: Vec<_> = inputs.chunk_by(u8::eq).map(<[u8]>::len).collect();
    assert!(holds.contains(&1) && holds.iter().any(|&ticks| ticks > 100));
    // The mean of the six limits is 33⅓, and a draw that repeats the value adds a little.
    assert!((16..20).contains(&(inputs.len() / holds.len())));
    assert_eq!(inputs.iter().collect::<HashSet<_>>().len(), 256);
}

#[test]
fn two_players_change_their_buttons_independently() {
    let inputs: Vec<[Buttons; 2]> = random_inputs(4).take(10_000).collect();
    let changes = |wanted: [bool; 2]| {
        let changed = |pair: &&[[Buttons; 2]]| [0, 1].map(|i| pair[0][i] != pair[1][i]) == wanted;
        inputs.windows(2).filter(changed).count()
    };
    assert!(changes([true, false]).min(changes([false, true])) > 5 * changes([true, true]));
}

#[test]
fn a_run_that_passes_is_checked_once() {
    let mut checks = 0;
    let result = run([1, 2, 3]).shrink(|run| {
        checks += 1;
        run.check_repeats()
    });
    assert_eq!((result, checks), (Ok(()), 1));
}

#[test]
fn only_the_inputs_that_matter_are_left() {
    let has_code = |inputs: &[u8]| {
        let mut rest = inputs.iter();
        [9, 200, 31]
            .iter()
            .all(|key| rest.any(|input| input == key))
    };
    for seed in 0..5 {
        let (inputs, checks) = shrink(random(seed, 200_000), has_code);
        assert_eq!(inputs, [9, 200, 31]);
        assert!(checks < 200, "{checks}");
    }
}

#[test]
fn inputs_that_only_pass_the_time_become_one_hold() {
    let late_seven = |inputs: &[u8]| inputs.iter().skip(20).any(|&key| key == 7);
    let (inputs, _) = shrink((0..=255).rev().collect(), late_seven);
    assert_eq!(inputs, [&[inputs[0]; 20][..], &[7]].concat());
}

#[test]
fn a_fault_that_needs_no_input_or_very_many_ends_the_search() {
    assert!(shrink(random(1, 100), |_| true).0.is_empty());
    assert_eq!(shrink(Vec::new(), |_| true), (Vec::new(), 1));
    let (inputs, checks) = shrink(random(1, 9000), |inputs| inputs.len() >= 5000);
    assert_eq!((inputs.len(), checks), (5000, 1000));
}

#[test]
fn the_report_has_the_error_and_each_hold() {
    let shrunk = run([0, 1, 1, 2, 0, 0]).shrink(|run| {
        let found = run.inputs().windows(3).any(|keys| keys == [1, 1, 2]);
        if found { Err("the code") } else { Ok(()) }
    });
    assert_eq!(
        format!("{:?}", shrunk.unwrap_err()),
        "\"the code\"\nwith these inputs, shrunk from 6 to 3:\n  2 × 1\n  1 × 2"
    );
}
