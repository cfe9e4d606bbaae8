//! The C interface, as the compiler sees the header.

use std::fmt::Write as _;
use std::{fs, path::Path, process::Command};

use crate::listing::Listing;
use crate::{Result, output_of};

pub fn list(header: &Path, scratch: &Path) -> Result<Listing> {
    let preprocess = |option| output_of(Command::new("cc").args(["-E", option]).arg(header));
    let code = preprocess("-P")?;
    let words = words(&code);
    let (mut others, mut measurements) = (Vec::new(), String::new());
    for declaration in declarations(&words) {
        match declaration {
            _ if !declaration
                .iter()
                .any(|word| word.starts_with("springtail_")) => {}
            ["typedef", "struct", _, "{", fields @ .., "}", name] => {
                measure(name, fields, &mut measurements)?;
            }
            _ => others.push(without_parameter_names(declaration)),
        }
    }
    for line in preprocess("-dM")?.lines() {
        let head = line.split(' ').nth(1).unwrap_or_default();
        let (name, parameters) = head.split_once('(').unwrap_or((head, ""));
        match name {
            _ if !name.starts_with("SPRINGTAIL_") || name.ends_with('_') => {}
            "SPRINGTAIL_VERSION" => others.push(format!("#define {name}")),
            _ if parameters.is_empty() => others.push(line.trim_end().to_owned()),
            _ => evaluate(name, parameters.split(',').count(), &mut measurements)?,
        }
    }
    let mut listing = Listing::parse(&run(header, &measurements, scratch)?);
    others.into_iter().for_each(|it| listing.add(it));
    Ok(listing)
}

/// Each name or number, and each mark of punctuation.
fn words(code: &str) -> Vec<&str> {
    let is_mark = |c: char| !c.is_alphanumeric() && c != '_';
    let mut words = Vec::new();
    for piece in code.split_inclusive(is_mark) {
        let (word, mark) = piece.split_at(piece.trim_end_matches(is_mark).len());
        words.extend([word, mark].into_iter().filter(|it| !it.trim().is_empty()));
    }
    words
}

/// Splits at each semicolon that is outside all braces.
fn declarations<'a>(words: &'a [&'a str]) -> impl Iterator<Item = &'a [&'a str]> {
    let mut depth = 0;
    let parts = words.split(move |&word| {
        depth += i32::from(word == "{") - i32::from(word == "}");
        word == ";" && depth == 0
    });
    parts.filter(|part| !part.is_empty())
}

fn without_parameter_names(words: &[&str]) -> String {
    let is_name = |word: &str| word.starts_with(char::is_alphabetic);
    let mut kept = words.to_vec();
    // From the end, so that removing a word moves none that is still to be looked at.
    for (index, window) in words.windows(4).enumerate().rev() {
        if let [before, type_end, name, "," | ")" | "["] = *window
            && is_name(name)
            && !["(", ","].contains(&type_end)
            && [before, type_end] != ["(", "*"]
            && words[..=index].contains(&"(")
        {
            kept.remove(index + 2);
        }
    }
    spell(&kept)
}

fn spell(words: &[&str]) -> String {
    let tight = [" ,", " (", "( ", " )", " [", "[ ", " ]", "* "];
    let close_up = |text: String, mark: &&str| text.replace(mark, mark.trim());
    tight.iter().fold(words.join(" "), close_up)
}

/// Adds statements that print a structure's layout. A new field may take reserved room, and an
/// opaque structure may grow.
fn measure(name: &str, fields: &[&str], code: &mut String) -> Result<()> {
    if fields.contains(&"opaque") {
        return Ok(writeln!(code, r#"puts("struct {name}");"#)?);
    }
    writeln!(
        code,
        r#"printf("struct {name} of %zu bytes\n", sizeof({name}));"#
    )?;
    for field in declarations(fields) {
        let before_length = field.iter().take_while(|word| **word != "[");
        let member = before_length.last().ok_or("a field has no name")?;
        if *member != "reserved" {
            let entry = format!("struct {name} has {} at %zu", spell(field));
            writeln!(code, r#"printf("{entry}\n", offsetof({name}, {member}));"#)?;
        }
    }
    Ok(())
}

/// Adds statements that print the bytes that a macro makes of sample numbers. Its text may change.
fn evaluate(name: &str, parameters: usize, code: &mut String) -> Result<()> {
    let samples: Vec<_> = (0..parameters).map(|it| (60 + it).to_string()).collect();
    let call = format!("{name}({})", samples.join(", "));
    Ok(writeln!(
        code,
        r#"{{
            __typeof__({call}) value = {call};
            printf("{call} gives ");
            for (size_t i = 0; i < sizeof value; i++) printf("%02x", ((unsigned char *)&value)[i]);
            puts("");
        }}"#
    )?)
}

fn run(header: &Path, statements: &str, scratch: &Path) -> Result<String> {
    let (source, program) = (scratch.join("layout.c"), scratch.join("layout"));
    let includes = "#include <stddef.h>\n#include <stdio.h>";
    let code = format!("{includes}\nint main(void) {{\n{statements}}}\n");
    fs::write(&source, code)?;
    let mut compiler = Command::new("cc");
    compiler.arg("-include").arg(header).arg(source);
    output_of(compiler.arg("-o").arg(&program))?;
    output_of(&mut Command::new(program))
}
