//! Checks on what a command prints.

use std::process::Command;

#[derive(Debug)]
pub struct Printed {
    pub out: String,
    pub err: String,
}

#[track_caller]
pub fn expect(status: i32, command: &mut Command) -> Printed {
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert_eq!(
        output.status.code(),
        Some(status),
        "{command:?}\n{out}{err}"
    );
    Printed { out, err }
}

/// Asserts that `text` has each of `parts`, however it is spaced.
#[track_caller]
pub fn assert_says(text: &str, parts: &[&str]) {
    let squeezed = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for part in parts {
        assert!(squeezed.contains(part), "no {part:?} in:\n{text}");
    }
}
