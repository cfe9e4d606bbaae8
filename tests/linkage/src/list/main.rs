//! Writes a call to every public function of core, for every number type.
//!
//! `list-calls RUSTDOC_JSON FOLDER` reads the compiler's own list of the public
//! interface, so no function can be forgotten. It writes one file for each
//! [`Half`], for the `image` program to include.

mod calls;
mod interface;
mod types;

use std::error::Error;
use std::fmt::Write as _;
use std::path::PathBuf;
use std::{env, fs};

use calls::Call;
use interface::Interface;

/// Functions that choose a number type at run time, and so hold `f32` code too.
const ANY_NUMBER: &[&str] = &[
    "springtail::conformance::",
    "<springtail::replay::AnySnapshot as springtail::hash::State>",
    "<springtail::replay::Player<",
];

/// Left out, because Rust's own routines for `{:?}` and for printing a float can panic.
const STANDARD_FORMATTING: &[&str] = &[
    " as core::fmt::Debug>",
    "<springtail::hash::Value as core::fmt::Display>",
];

/// Left out, as the compiler writes it for `derive(Eq)` and no user can call it.
const COMPILERS_OWN: &[&str] = &[" as core::cmp::Eq>"];

#[derive(Clone, Copy, PartialEq)]
enum Half {
    /// Must hold no float routine.
    Fixed,
    Float,
}

impl Half {
    fn of(call: &Call) -> Self {
        if call.names_a_float || call.is_among(ANY_NUMBER) {
            Self::Float
        } else {
            Self::Fixed
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [json, folder] = &arguments[..] else {
        return Err("usage: list-calls RUSTDOC_JSON FOLDER".into());
    };
    let interface = Interface::new(serde_json::from_slice(&fs::read(json)?)?);
    let mut calls = Vec::new();
    for function in interface.functions() {
        calls.extend(calls::of(&interface, &function)?);
    }
    calls.retain(|call| !call.is_among(STANDARD_FORMATTING) && !call.is_among(COMPILERS_OWN));
    calls.sort_by(|a, b| a.function.cmp(&b.function));

    for (half, file) in [(Half::Fixed, "fixed.rs"), (Half::Float, "float.rs")] {
        let chosen: Vec<_> = calls.iter().filter(|call| Half::of(call) == half).collect();
        fs::write(folder.join(file), source(&chosen)?)?;
        println!("{file}: {} calls", chosen.len());
    }
    Ok(())
}

/// Each call gets a function named after it, so that a disassembly shows who is to blame.
fn source(calls: &[&Call]) -> Result<String, std::fmt::Error> {
    let (mut functions, mut table) = (String::new(), String::new());
    for (index, call) in calls.iter().enumerate() {
        let words = call.function.split(|c: char| !c.is_ascii_alphanumeric());
        let words: Vec<_> = words
            .filter(|word| !["", "springtail"].contains(word))
            .collect();
        let name = format!("call_{index}_{}", words.join("_").to_lowercase());
        writeln!(functions, "fn {name}() {{ {} }}", call.statement)?;
        writeln!(table, "    {name},")?;
    }
    Ok(format!(
        "{functions}\nstatic CALLS: &[fn()] = &[\n{table}];\n"
    ))
}
