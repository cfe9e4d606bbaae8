//! Every tick, as CSV.

use std::fmt::Write;

use springtail::Number;

use super::{Chase, Kind};
use crate::motion::exactly;
use crate::output::Lines;

pub fn print<N: Number>(chase: &Chase<N>) {
    let mut csv = Lines::new();
    csv.line(header(chase));
    for sample in chase.samples() {
        let positions = sample.mover.carried().into_iter().chain([sample.x]);
        let mut row = sample.tick.to_string();
        for point in positions.map(|it| it.map(N::as_f64)).chain([sample.v]) {
            for &value in &point[..chase.parts] {
                // A damper's speed is worked out here, and can be more than the number type holds.
                _ = match N::nearest(value) {
                    held if held.as_f64() == value => write!(row, ",{}", exactly(held)),
                    _ => write!(row, ",{value}"),
                };
            }
        }
        csv.line(row);
    }
}

/// An array's columns are numbered from 1.
fn header<N: Number>(chase: &Chase<N>) -> String {
    let names: &[&str] = match chase.kind {
        Kind::Velocity => &["x", "v", "a"],
        _ => &["x", "v"],
    };
    let columns = names.iter().flat_map(|&name| {
        (1..=chase.parts).map(move |part| match chase.parts {
            1 => name.to_owned(),
            _ => format!("{name}{part}"),
        })
    });
    format!("tick,{}", columns.collect::<Vec<_>>().join(","))
}
