//! `level`, `reach` and `chart`, through the real binary.
#![cfg(feature = "headless")]

mod chart;
mod docs;
mod extensions;
mod level;
mod reach;
mod rooms;
mod samples;

use std::fs;
use std::process::{Command, Stdio};

/// A scratch folder that commands run in.
struct Desk(tempfile::TempDir);

#[derive(Debug)]
struct Ran {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| desk.write(name, text));
        desk
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn has(&self, name: &str) -> bool {
        self.0.path().join(name).exists()
    }

    fn command(&self, program: &str, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(args).current_dir(self.0.path());
        command
    }

    fn tool(&self, program: &str, args: &[&str]) -> Ran {
        let output = self.command(program, args).output();
        let output = output.unwrap_or_else(|error| panic!("cannot run {program}: {error}"));
        Ran {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Runs `springtail` with the words of `line`.
    fn run(&self, line: &str) -> Ran {
        self.tool(SPRINGTAIL, &Vec::from_iter(line.split(' ')))
    }
}

const SPRINGTAIL: &str = env!("CARGO_BIN_EXE_springtail");

impl Ran {
    /// Checks the exit status, and that a message on the right stream has these parts.
    #[track_caller]
    fn expect(self, status: i32, parts: &[&str]) -> Self {
        assert_eq!(self.status, status, "{self:?}");
        let message = if status == 2 {
            &self.stderr
        } else {
            &self.stdout
        };
        for part in parts {
            assert!(message.contains(part), "{part:?} is not in {self:?}");
        }
        self
    }

    /// The ticks of the tightest window.
    fn window(&self) -> usize {
        let (before, _) = self.stdout.split_once("-tick window").unwrap();
        before.rsplit(' ').next().unwrap().parse().unwrap()
    }

    /// The whole number that follows `words` in its output.
    #[track_caller]
    fn number_after(&self, words: &str) -> usize {
        let (_, rest) = self
            .stdout
            .split_once(words)
            .unwrap_or_else(|| panic!("{self:?}"));
        let digits: String = rest.chars().take_while(char::is_ascii_digit).collect();
        digits.parse().unwrap()
    }
}

/// An LDtk project of levels that are each a start, then one row of IntGrid values above a floor.
fn ldtk(levels: &[(&str, &str)]) -> String {
    let level = |(name, row): &(&str, &str)| {
        let width = row.split(',').count();
        let grid = format!(r#""__gridSize": 8, "__cWid": {width}, "__cHei": 2"#);
        format!(
            r#"{{"identifier": "{name}", "layerInstances": [
            {{"__identifier": "Things", "__type": "Entities", {grid},
              "entityInstances": [{{"__identifier": "Player", "px": [4, 4]}}]}},
            {{"__identifier": "Map", "__type": "IntGrid", {grid}, "intGridCsv": [{row}{}]}}]}}"#,
            ",1".repeat(width)
        )
    };
    format!(
        r#"{{"defs": {{"layers": [{{"identifier": "Map", "intGridValues": [
        {{"value": 1, "identifier": "wall"}}, {{"value": 2, "identifier": "goal"}},
        {{"value": 3, "identifier": "spike"}}, {{"value": 4, "identifier": "lava"}}]}}]}},
        "levels": [{}]}}"#,
        Vec::from_iter(levels.iter().map(level)).join(",")
    )
}

/// As it is spelled in JSON.
const HOSTILE_NAME: &str = r#"=1+1,\"*/ ]]></title><script>&\n#error\u001b[2J\\"#;

#[test]
fn a_closed_pipe_changes_nothing() {
    let desk = Desk::with(&[("a.txt", "P.G\n###")]);
    for args in [
        &["level", "a.txt"][..],
        &["reach", "a.txt"],
        &["reach", "a.txt", "a.txt"],
        &["chart"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = desk.command(SPRINGTAIL, args);
        let output = command
            .stdout(writer)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(0), Vec::new()),
            "{args:?}"
        );
    }
}

#[test]
fn help_has_examples() {
    for command in ["level", "reach", "chart"] {
        let example = format!("Examples:\n  springtail {command} ");
        Desk::with(&[])
            .run(&format!("{command} --help"))
            .expect(0, &[&example]);
    }
}

#[test]
fn a_name_cannot_break_out_of_a_picture_or_a_table() {
    let desk = Desk::with(&[("a.ldtk", &ldtk(&[(HOSTILE_NAME, "0,2")]))]);
    desk.write("b.ldtk", &ldtk(&[("Plain", "0,2")]));
    for command in ["level", "reach"] {
        let markup = |file: &str| {
            desk.run(&format!("{command} {file} --svg a.svg"))
                .expect(0, &[]);
            let svg = desk.read("a.svg");
            assert!(
                !svg.contains('\u{1b}') && !svg.contains("&\u{fffd}"),
                "{svg}"
            );
            svg.replace(|c| c != '<' && c != '>', "")
        };
        assert_eq!(markup("a.ldtk"), markup("b.ldtk"));
    }
    desk.write("=a.ldtk", &desk.read("a.ldtk"));
    let csv = desk
        .run("reach =a.ldtk --all-levels --csv")
        .expect(0, &[])
        .stdout;
    let field = r#""'=a.ldtk:=1+1,""*/ ]]></title><script>&\n#error\u{1b}[2J\",reached,"#;
    assert!(
        csv.lines().count() == 2 && csv.contains(&format!("\n{field}")),
        "{csv}"
    );
    let table = desk.run("reach a.ldtk --all-levels").expect(0, &[]).stdout;
    assert!(
        table.lines().count() == 3 && !table.contains('\u{1b}'),
        "{table}"
    );
}
