//! The results for several levels, as a table or as CSV.

use springtail_sim::analysis::reach::{Finding, Outcome};

use super::words;
use crate::output::{Lines, count, say};
use crate::table::{csv_field, print_aligned, printable};

/// One level's result, without the bulk of its route.
#[derive(Default)]
pub struct Row {
    name: String,
    result: &'static str,
    ticks: String,
    window: String,
    states: String,
    detail: String,
}

const REACHED: &str = "reached";

impl Row {
    pub fn new(name: String, finding: &Finding, tile_size: u16) -> Self {
        let mut row = Self {
            name,
            states: finding.states.to_string(),
            ..Self::default()
        };
        (row.result, row.detail) = match &finding.outcome {
            Outcome::Reached(way) => {
                row.ticks = way.buttons.len().to_string();
                row.window = way
                    .tightest
                    .map_or(format!("{}+", way.easy), |it| it.ticks().to_string());
                (
                    REACHED,
                    way.tightest
                        .map(|it| words::describe(way, it.change))
                        .unwrap_or_default(),
                )
            }
            Outcome::CutOff(explored) => {
                let closest = words::closest(explored, tile_size);
                (
                    "no way",
                    format!("closest in {closest}; solids cut the goal off"),
                )
            }
            Outcome::NoWay(explored, resolution) => {
                let closest = words::closest(explored, tile_size);
                let resolution = words::cell(resolution);
                (
                    "no way",
                    format!("closest in {closest}; every state tried at {resolution}"),
                )
            }
            Outcome::Undecided(_) => ("unknown", "the budget ran out; raise --budget".to_owned()),
        };
        row
    }

    pub fn refused(name: String) -> Self {
        Self {
            name,
            result: "error",
            ..Self::default()
        }
    }

    fn cells(&self, text: fn(&str) -> String) -> Vec<String> {
        let numbers = [&self.ticks, &self.window, &self.states].map(String::clone);
        let cells = [text(&self.name), self.result.to_owned()].into_iter();
        cells.chain(numbers).chain([text(&self.detail)]).collect()
    }
}

const HEADER: [&str; 6] = ["level", "result", "ticks", "window", "states", "detail"];

pub fn print_table(rows: &[Row]) {
    let mut table = vec![HEADER.map(String::from).to_vec()];
    table.extend(rows.iter().map(|row| row.cells(printable)));
    print_aligned(&table, &[2, 3, 4]);
    let reached = rows.iter().filter(|row| row.result == REACHED).count();
    say!(
        "The goal is reached in {reached} of {}.",
        count(rows.len(), "level")
    );
}

pub fn print_csv(rows: &[Row]) {
    let mut lines = Lines::new();
    lines.line(HEADER.join(","));
    rows.iter()
        .for_each(|row| lines.line(row.cells(csv_field).join(",")));
}
