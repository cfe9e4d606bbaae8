//! Lays out C declarations.

use std::fmt::Display;

pub(super) const WIDTH: usize = 100;

/// The header so far.
pub(crate) struct Header(String);

impl Header {
    pub(super) fn starting_with(text: &str) -> Self {
        Self(text.to_owned())
    }

    pub(super) fn ending_with(self, text: &str) -> String {
        self.0 + text
    }

    pub(crate) fn line(&mut self, line: &str) {
        self.0 += line;
        self.0.push('\n');
    }

    pub(super) fn section(&mut self, title: &str) {
        self.line(&format!("\n/* {:=<94} */", format!("==== {title} ")));
    }

    /// A doc comment's lines, after a gap.
    pub(crate) fn comment(&mut self, lines: &[&str]) {
        self.line(&format!("\n/*{} */", lines.join("\n *")));
    }

    /// A comment with no gap, wrapped to fit.
    pub(crate) fn note(&mut self, text: &str) {
        self.wrapped("/* ", " * ", format!("{text} */").split(' '));
    }

    /// `name` may be in any letter case and have any separators.
    pub(crate) fn constant(&mut self, name: &str, value: impl Display, meaning: &str) {
        let definition = format!("#define SPRINGTAIL_{} {value}", shouted(name));
        match meaning.trim() {
            "" => self.line(&definition),
            meaning => self.line(&format!("{definition} /* {meaning} */")),
        }
    }

    pub(crate) fn bit(&mut self, name: &str, bits: impl Into<u32>) {
        self.constant(name, format!("{:#x}u", bits.into()), "");
    }

    pub(crate) fn opaque(&mut self, name: &str, bytes: usize) {
        let start = format!(
            "typedef struct {name} {{ uint64_t opaque[{}]; }}",
            bytes / 8
        );
        self.wrapped("", "    ", [start, format!("{name};")]);
    }

    /// Each field is a type, a name and the lines of its comment.
    pub(crate) fn structure(
        &mut self,
        name: &str,
        tagged: bool,
        fields: &[(String, &str, &[&str])],
    ) {
        self.line(&format!("typedef struct {name} {{"));
        if tagged {
            self.line("    uint32_t tag;");
        }
        for (spelling, field, comment) in fields {
            if !comment.is_empty() {
                self.line(&format!("    /*{} */", comment.join("\n     *")));
            }
            self.line(&format!("    {};", declaration(spelling, field)));
        }
        self.line(&format!("}} {name};"));
    }

    /// Each parameter is a type and a name.
    pub(crate) fn function(&mut self, result: &str, name: &str, parameters: &[(String, &str)]) {
        let mut pieces: Vec<_> = (parameters.iter())
            .map(|(spelling, name)| declaration(spelling, name) + ",")
            .collect();
        let last = pieces.pop().unwrap_or_else(|| "void".to_owned());
        pieces.push(format!("{});", last.trim_end_matches(',')));
        let start = declaration(result, name) + "(";
        let whole = start.clone() + &pieces.join(" ");
        if whole.len() <= WIDTH {
            self.line(&whole);
        } else {
            self.line(&start);
            self.wrapped("    ", "    ", pieces);
        }
    }

    fn wrapped(&mut self, first: &str, later: &str, pieces: impl IntoIterator<Item: Display>) {
        let mut pieces = pieces.into_iter().map(|piece| piece.to_string());
        let mut line = first.to_owned() + &pieces.next().unwrap_or_default();
        for piece in pieces {
            if line.len() + 1 + piece.len() > WIDTH {
                self.line(&line);
                line = later.to_owned();
            } else {
                line.push(' ');
            }
            line += &piece;
        }
        self.line(&line);
    }
}

fn declaration(spelling: &str, name: &str) -> String {
    match spelling.split_once('[') {
        Some((element, length)) => format!("{element} {name}[{length}"),
        None if spelling.ends_with('*') => format!("{spelling}{name}"),
        None => format!("{spelling} {name}"),
    }
}

/// `OneWay`, `one-way` and `one.way` all give `ONE_WAY`.
fn shouted(name: &str) -> String {
    let mut shouted = String::new();
    let mut after_small = false;
    for letter in name.replace(['-', '.'], "_").chars() {
        if after_small && letter.is_ascii_uppercase() {
            shouted.push('_');
        }
        after_small = letter.is_ascii_lowercase();
        shouted.push(letter.to_ascii_uppercase());
    }
    shouted
}
