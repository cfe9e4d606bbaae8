//! A program's subcommands, flags and arguments, read from its `-h`.

use std::process::Command;

use crate::listing::Listing;
use crate::{Result, output_of};

/// A row of the help starts within this many columns. Its further lines are indented more.
const ROW_INDENT: usize = 6;

pub fn list(name: &str, program: &str) -> Result<Listing> {
    let mut listing = Listing::default();
    let help = output_of(Command::new(program).arg("-h"))?;
    add_help(&mut listing, name, &help)?;
    let (_, section) = help.split_once("Commands:\n").unwrap_or_default();
    for row in rows(section.split("\n\n").next().unwrap_or_default()) {
        let subcommand = row.split(' ').next().unwrap_or_default();
        if subcommand != "help" {
            let help = output_of(Command::new(program).args([subcommand, "-h"]))?;
            add_help(&mut listing, &format!("{name} {subcommand}"), &help)?;
        }
    }
    Ok(listing)
}

fn add_help(listing: &mut Listing, name: &str, help: &str) -> Result<()> {
    let usage = help
        .lines()
        .find(|it| it.to_lowercase().starts_with("usage:"));
    add_usage(listing, name, usage.ok_or("the help has no usage line")?);
    for row in rows(help) {
        let (head, text) = row.split_once("  ").unwrap_or((&row, ""));
        let (flags, values): (Vec<_>, Vec<_>) = head.split(' ').partition(|it| it.starts_with('-'));
        if head.starts_with('-') {
            let value = if values.is_empty() { "" } else { " VALUE" };
            for flag in flags.iter().map(|flag| flag.trim_end_matches(',')) {
                listing.add(format!("{name} {flag}{value}"));
                add_values(listing, &format!("{name} {flag}"), text);
            }
        } else {
            add_values(listing, name, text);
        }
    }
    Ok(())
}

/// The arguments, and which of them and of the flags must be given.
fn add_usage(listing: &mut Listing, name: &str, usage: &str) {
    let mut words = usage
        .split(' ')
        .skip_while(|it| !it.starts_with(['[', '<', '-']));
    let (mut required, mut position) = (Vec::new(), 0);
    while let Some(word) = words.next() {
        if word.starts_with('-') {
            required.push(word.to_owned());
            words.next();
        } else if word.starts_with("[-") {
            if !word.ends_with(']') {
                words.next();
            }
        } else if word != "[OPTIONS]" {
            position += 1;
            let argument = format!("argument {position}");
            listing.add(format!("{name} takes {argument}"));
            if word.ends_with("...") {
                listing.add(format!("{name} repeats {argument}"));
            }
            required.extend(word.starts_with('<').then_some(argument));
        }
    }
    listing.add_needing(name.to_owned(), required);
}

fn add_values(listing: &mut Listing, subject: &str, text: &str) {
    let words_after = |label| {
        let (_, rest) = text.split_once(label).unwrap_or_default();
        let list = rest.split([']', '(', ')']).next().unwrap_or_default();
        list.split([',', ' ']).filter(|word| !word.is_empty())
    };
    for value in words_after("[possible values:").chain(words_after("one of:")) {
        listing.add(format!("{subject} accepts {value}"));
    }
    // A longer default is a description, which may be reworded.
    if let [default] = words_after("default:").collect::<Vec<_>>()[..] {
        listing.add(format!("{subject} defaults to {default}"));
    }
}

/// The indented rows, each on one line, with two spaces between its name and its description.
fn rows(help: &str) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for line in help.lines().filter(|line| line.starts_with(' ')) {
        let (indent, text) = (line.len() - line.trim_start().len(), line.trim());
        match rows.last_mut() {
            Some(row) if indent > ROW_INDENT => {
                row.push_str(if row.contains("  ") { " " } else { "  " });
                row.push_str(text);
            }
            _ => rows.push(text.to_owned()),
        }
    }
    rows
}
