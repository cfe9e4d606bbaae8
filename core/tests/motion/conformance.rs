use std::collections::HashSet;

use springtail::NumberKind;
use springtail::conformance::{Case, cases, cases_in};

#[test]
fn every_case_gives_its_pinned_hash() {
    let differing: Vec<_> = cases()
        .filter(|case| case.run() != case.expected())
        .map(|case| case.to_string())
        .collect();
    assert!(
        differing.is_empty(),
        "these results have changed: {differing:?}. If that is meant, see src/conformance/pins.rs"
    );
}

#[test]
fn the_pins_are_exactly_the_cases() {
    let table = include_str!("../../src/conformance/pins.txt");
    let pinned: Vec<_> = table
        .lines()
        .skip(1)
        .flat_map(|line| {
            let (name, hashes) = line.split_once(' ').unwrap();
            let hashes = hashes.split_whitespace();
            let hashes = hashes.map(|hash| u32::from_str_radix(hash, 16).unwrap());
            hashes
                .zip(NumberKind::ALL)
                .map(move |(hash, &kind)| (name, kind, hash))
        })
        .collect();
    let listed: Vec<_> = cases()
        .map(|case| (case.name(), case.number(), case.expected()))
        .collect();
    assert_eq!(pinned, listed);
}

#[test]
fn the_cases_of_one_type_are_those_of_the_whole_suite() {
    let listed = |case: Case| (case.name(), case.number(), case.expected());
    let whole = cases().filter(|case| case.number() == NumberKind::F32);
    assert!(cases_in::<f32>().map(listed).eq(whole.map(listed)));
    assert_eq!(cases_in::<f32>().count() * 3, cases().count());
}

/// Equal hashes would mean that a case ignores its number type or its results.
#[test]
fn no_two_cases_share_a_name_or_a_hash() {
    let (mut names, mut hashes) = (HashSet::new(), HashSet::new());
    for case in cases() {
        assert!(names.insert(case.to_string()), "{case}");
        assert!(hashes.insert(case.run()), "{case}");
        let allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
        assert!(case.name().len() <= 20 && case.name().chars().all(allowed));
    }
}
