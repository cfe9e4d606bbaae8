//! Holds Springtail's figures to their limits, and to their last recorded values.

use std::fs;

use springtail::I16F16;
use springtail_benchmarks::cases::{
    actors, controller, movers, ordinary, query, recording, spring, stepper, vector,
};
use springtail_benchmarks::ours;

use crate::{Result, Row};

const BASELINE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/baseline.txt");
const TOLERATED_PERCENT: u64 = 3;
const FAR_PLATFORM: &str = "Each far platform; Springtail I16F16; M0 mean";
/// How many times as accurate as `agb_fixnum`'s the lean spring must be.
const LEAN_ACCURACY: f64 = 100.0;

/// A measurement of Springtail, by name.
pub type Figure = (String, u64);

/// What no release may pass, whatever the baseline says.
fn limits() -> Vec<Figure> {
    let instructions = [
        (stepper::ANY_STEP, "worst", 300),
        (stepper::PREPARED, "worst", 150),
        (spring::PREPARED, "worst", 220),
        (spring::ONE_CALL, "worst", 550),
        (vector::LENGTH, "worst", 740),
        (spring::LEAN, "mean", 73),
        (vector::TABLE, "mean", 70),
        (ordinary::TICK, "mean", 950),
        (controller::TICK, "mean", 1226),
        (controller::TICK, "worst", 2939),
    ];
    let flash = [
        ("Prepared spring", 1024),
        ("Controller with collision", 21 * 1024),
    ];
    let rays = query::RAYS.map(|(operation, tiles)| (operation, "worst", 300 + 80 * tiles as u64));
    let instructions = instructions
        .into_iter()
        .chain(rays)
        .chain(actors::LIMITS)
        .chain(movers::LIMITS)
        .chain(recording::LIMITS)
        .map(|(operation, kind, most)| {
            (format!("{operation}; Springtail I16F16; M0 {kind}"), most)
        });
    instructions
        .chain(flash.map(|(what, most)| (format!("{what}; flash"), most)))
        .chain([
            (format!("{}; Springtail f32; M4F mean", spring::LEAN), 25),
            (FAR_PLATFORM.to_owned(), 60),
        ])
        .collect()
}

/// What each platform that is far away adds to a tick on Cortex-M0.
pub fn far_platform(rows: &[Row]) -> u64 {
    let [with, without] = [ordinary::WITH_PLATFORMS, ordinary::TICK]
        .map(|operation| find(rows, operation, ours::<I16F16>()).m0.mean());
    u64::from(with - without).div_ceil(ordinary::FAR_PLATFORMS as u64)
}

fn find<'a>(rows: &'a [Row], operation: &str, contender: &str) -> &'a Row {
    let is_it = |row: &&Row| (row.operation, row.contender) == (operation, contender);
    rows.iter().find(is_it).expect("every case has run")
}

fn is_lean_spring_accurate(rows: &[Row]) -> bool {
    let error = |operation, contender| find(rows, operation, contender).worst_error;
    error(spring::LEAN, ours::<I16F16>())
        .zip(error(spring::PREPARED, "`agb_fixnum`"))
        .is_some_and(|(lean, peer)| lean * LEAN_ACCURACY <= peer)
}

pub fn figures(rows: &[Row], sizes: &[(&str, u64)]) -> Vec<Figure> {
    let counts = rows.iter().filter(|row| row.is_ours()).flat_map(|row| {
        [
            ("M0 mean", row.m0.mean()),
            ("M0 worst", row.m0.worst()),
            ("M4F mean", row.m4f.mean()),
        ]
        .map(|(kind, count)| {
            (
                format!("{}; {}; {kind}", row.operation, row.contender),
                u64::from(count),
            )
        })
    });
    counts
        .chain([(FAR_PLATFORM.to_owned(), far_platform(rows))])
        .chain(
            sizes
                .iter()
                .map(|&(what, bytes)| (format!("{what}; flash"), bytes)),
        )
        .collect()
}

pub fn update(figures: &[Figure]) -> Result<()> {
    let lines: String = figures
        .iter()
        .map(|(name, value)| format!("{value:6} {name}\n"))
        .collect();
    Ok(fs::write(BASELINE, lines)?)
}

/// Prints each figure that is over a limit or has regressed. True if there is none.
pub fn check(rows: &[Row], figures: &[Figure]) -> Result<bool> {
    let baseline = fs::read_to_string(BASELINE).map_err(|error| format!("{BASELINE}: {error}"))?;
    let recorded = |wanted: &str| {
        let mut entries = baseline
            .lines()
            .filter_map(|line| line.trim().split_once(' '));
        entries
            .find(|&(_, name)| name == wanted)
            .and_then(|(value, _)| value.parse::<u64>().ok())
    };
    let mut failures = Vec::new();
    if !is_lean_spring_accurate(rows) {
        failures.push(format!(
            "the lean spring is not {LEAN_ACCURACY} times as accurate as its peer"
        ));
    }
    for (name, most) in limits() {
        match figures.iter().find(|figure| figure.0 == name) {
            Some((_, value)) if *value <= most => {}
            Some((_, value)) => {
                failures.push(format!("{name} is {value}, over its limit of {most}"))
            }
            None => failures.push(format!("{name} has a limit but was not measured")),
        }
    }
    for (name, value) in figures {
        match recorded(name) {
            Some(before) if value * 100 <= before * (100 + TOLERATED_PERCENT) => {}
            Some(before) => failures.push(format!("{name} rose from {before} to {value}")),
            None => failures.push(format!(
                "{name} is not in the baseline; run tests/bench --update"
            )),
        }
    }
    for failure in &failures {
        eprintln!("FAILED: {failure}");
    }
    if failures.is_empty() {
        println!(
            "\nAll {} figures are within their limits and {TOLERATED_PERCENT}% of the baseline.",
            figures.len()
        );
    }
    Ok(failures.is_empty())
}
