//! `springtail jump` and `springtail spring`, through the real binary.

mod jump;
#[path = "../printed/mod.rs"]
mod printed;
mod spring;

use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};

use self::printed::{Printed, assert_says, expect};

/// Each number type, and how far it may be from a figure given to four decimals.
const NUMBERS: [(&str, f64); 3] = [("i16f16", 0.0001), ("f32", 0.0001), ("i24f8", 0.004)];

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_springtail"));
    command.args(arguments.split_whitespace());
    command
}

#[track_caller]
fn printed(arguments: &str) -> String {
    expect(0, &mut command(arguments)).out
}

/// The two columns after `tick`, having checked the header and that ticks count up from 0.
#[track_caller]
fn columns(arguments: &str, header: &str) -> (Vec<f64>, Vec<f64>) {
    let csv = printed(&format!("{arguments} --csv"));
    assert_eq!(csv.lines().next(), Some(header));
    let row = |(tick, line): (usize, &str)| {
        let cells: Vec<f64> = line.split(',').map(|cell| cell.parse().unwrap()).collect();
        assert_eq!((cells.len(), cells[0]), (3, tick as f64));
        (cells[1], cells[2])
    };
    csv.lines().skip(1).enumerate().map(row).unzip()
}

#[track_caller]
fn plotted(arguments: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("plot.svg");
    expect(0, command(arguments).arg("--svg").arg(&path));
    let svg = fs::read_to_string(path).unwrap();
    assert!(svg.starts_with("<svg") && svg.trim_end().ends_with("</svg>"));
    assert!(svg.len() < 100_000, "{} bytes", svg.len());
    svg
}

/// Asserts exit status 2, nothing on standard output, and a message with each of `parts`.
#[track_caller]
fn assert_refused(arguments: &str, parts: &[&str]) {
    let Printed { out, err } = expect(2, &mut command(arguments));
    assert_eq!(out, "");
    assert_says(&err, parts);
}

fn highest(values: &[f64]) -> f64 {
    values.iter().copied().fold(f64::MIN, f64::max)
}

const LONG_TABLES: [&str; 2] = [
    "jump --height 100 --time-up 10 --rate 1000 --csv",
    "spring --halflife 2 --from 0 --to 1 --rate 1000 --csv",
];

#[test]
fn a_closed_pipe_is_no_error() {
    for arguments in LONG_TABLES {
        let mut command = command(arguments);
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 4])
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn a_plot_adds_nothing_to_a_table() {
    let folder = tempfile::tempdir().unwrap();
    for arguments in LONG_TABLES {
        let Printed { out, .. } = expect(
            0,
            command(arguments)
                .arg("--svg")
                .arg(folder.path().join("a.svg")),
        );
        assert!(out == printed(arguments));
    }
}

#[test]
fn a_refusal_leaves_an_old_plot_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.svg");
    fs::write(&path, "old").unwrap();
    for arguments in [
        "jump --height 0 --time-up 1",
        "spring --halflife -1 --from 0 --to 1",
    ] {
        expect(2, command(arguments).arg("--svg").arg(&path));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    }
}

#[test]
fn a_missing_folder_is_reported_before_any_output() {
    let folder = tempfile::tempdir().unwrap();
    for arguments in LONG_TABLES {
        let path = folder.path().join("missing/plot.svg");
        let Printed { out, err } = expect(2, command(arguments).arg("--svg").arg(path));
        assert_eq!(out, "");
        assert_says(&err, &["there is no folder"]);
    }
}

#[test]
fn the_examples_in_the_help_run() {
    let folder = tempfile::tempdir().unwrap();
    for (name, count) in [("jump", 2), ("spring", 4)] {
        let help = printed(&format!("{name} --help"));
        let examples: Vec<_> = help
            .lines()
            .filter_map(|line| line.strip_prefix("  springtail "))
            .collect();
        assert_eq!(examples.len(), count);
        for example in examples {
            expect(0, command(example).current_dir(folder.path()));
        }
    }
}
