//! Holds Springtail's figures to their limits, and to their last recorded values.

use std::fs;

use springtail_benchmarks::cases::{actors, controller, query, recording, spring, stepper, vector};

use crate::{Result, Row};

const BASELINE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/baseline.txt");
const TOLERATED_PERCENT: u64 = 3;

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
        (controller::TICK, "mean", 2000),
        (controller::TICK, "worst", 5000),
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
        .chain(recording::LIMITS)
        .map(|(operation, kind, most)| {
            (format!("{operation}; Springtail I16F16; M0 {kind}"), most)
        });
    instructions
        .chain(flash.map(|(what, most)| (format!("{what}; flash"), most)))
        .collect()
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
pub fn check(figures: &[Figure]) -> Result<bool> {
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
