//! Turns the text pictures in `art` into Rust constants.

use std::fmt::Write;
use std::fs;

use crate::Outcome;

const SPRITE_FILES: [&str; 5] = ["creatures", "letters", "materials", "terrain", "things"];

/// The letters that come before the palette's own: clear, then the time of day's colours.
const RESERVED_LETTERS: &str = ".12345678";

/// Rows of palette indices.
type Picture = Vec<Vec<u8>>;

/// The source of the `art` module.
pub fn source() -> Outcome<String> {
    println!("cargo::rerun-if-changed=art");
    let mut out = String::new();
    let letters = write_palette(&mut out)?;
    for file in SPRITE_FILES {
        for (name, frames) in read_pictures(file, &letters)? {
            write_sprites(&mut out, &name, &frames)?;
        }
    }
    for (name, frames) in read_pictures("layers", &letters)? {
        write_layer(&mut out, &name, &frames[0])?;
    }
    Ok(out)
}

/// Writes a constant for each colour, and returns their letters in the order of their indices.
fn write_palette(out: &mut String) -> Outcome<String> {
    let mut letters = RESERVED_LETTERS.to_owned();
    let mut values = vec![[0; 3]; letters.len()];
    let text = fs::read_to_string("art/palette.txt")?;
    for line in text.lines().filter(|line| is_content(line)) {
        let [letter, name, hex] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(format!("art/palette.txt: `{line}` is not LETTER NAME RRGGBB").into());
        };
        let (name, index) = (name.to_uppercase(), letters.len());
        writeln!(out, "pub const {name}: Colour = Colour({index});")?;
        let [_, red, green, blue] = u32::from_str_radix(hex, 16)?.to_be_bytes();
        letters.push_str(letter);
        values.push([red, green, blue]);
    }
    let count = values.len();
    writeln!(out, "pub const PALETTE: [[u8; 3]; {count}] = {values:?};")?;
    Ok(letters)
}

fn is_content(line: &str) -> bool {
    !line.trim().is_empty() && !line.starts_with(';')
}

/// Each picture's name and frames.
fn read_pictures(file: &str, letters: &str) -> Outcome<Vec<(String, Vec<Picture>)>> {
    let path = format!("art/{file}.txt");
    let mut pictures: Vec<(String, Vec<Picture>)> = Vec::new();
    let mut in_block = false;
    for (index, line) in fs::read_to_string(&path)?.lines().enumerate() {
        let outcome = match (line.strip_prefix('@'), pictures.last_mut()) {
            (Some(name), _) => {
                pictures.push((name.trim().to_uppercase(), Vec::new()));
                Ok(false)
            }
            _ if !is_content(line) => Ok(false),
            (None, Some((_, frames))) => add_row(frames, line, in_block, letters).map(|()| true),
            (None, None) => Err("a picture starts with `@name`".to_owned()),
        };
        in_block = outcome.map_err(|problem| format!("{path}:{}: {problem}", index + 1))?;
    }
    match pictures.iter().find(|(_, frames)| frames.is_empty()) {
        Some((name, _)) => Err(format!("{path}: {name} has no rows").into()),
        None => Ok(pictures),
    }
}

/// Adds a row to each frame that `line` crosses. The first line of a block starts new frames.
fn add_row(
    frames: &mut Vec<Picture>,
    line: &str,
    in_block: bool,
    letters: &str,
) -> Result<(), String> {
    let words: Vec<&str> = line.split_whitespace().collect();
    if !in_block {
        frames.resize(frames.len() + words.len(), Picture::new());
    }
    let first = frames.len().saturating_sub(words.len());
    for (frame, word) in frames[first..].iter_mut().zip(words) {
        if frame.first().is_some_and(|top| top.len() != word.len()) {
            return Err(format!("`{word}` is not as wide as the row above it"));
        }
        let index_of = |letter| match letters.find(letter) {
            Some(index) => Ok(index as u8),
            None => Err(format!("`{letter}` is not in the palette")),
        };
        frame.push(word.chars().map(index_of).collect::<Result<_, _>>()?);
    }
    Ok(())
}

fn write_sprites(out: &mut String, name: &str, frames: &[Picture]) -> Outcome<()> {
    let sprite = |frame: &Picture| {
        let (width, height, pixels) = (frame[0].len(), frame.len(), frame.concat());
        format!("Sprite {{ width: {width}, height: {height}, pixels: &{pixels:?} }}")
    };
    if let [only] = frames {
        writeln!(out, "pub static {name}: Sprite = {};", sprite(only))?;
    } else {
        let list = frames.iter().map(sprite).collect::<Vec<_>>().join(", ");
        let count = frames.len();
        writeln!(out, "pub static {name}: [Sprite; {count}] = [{list}];")?;
    }
    Ok(())
}

fn write_layer(out: &mut String, name: &str, picture: &Picture) -> Outcome<()> {
    let width = u8::try_from(picture[0].len())
        .map_err(|_| format!("art/layers.txt: {name} is wider than 255 pixels"))?;
    writeln!(
        out,
        "pub static {name}: Layer = Layer {{ width: {width}, rows: &["
    )?;
    for row in picture {
        let mut runs = Vec::new();
        let mut start = 0;
        for run in row.chunk_by(|left, right| left == right) {
            if run[0] != 0 {
                runs.push([start, run.len(), run[0].into()]);
            }
            start += run.len();
        }
        writeln!(out, "&{runs:?},")?;
    }
    writeln!(out, "] }};")?;
    Ok(())
}
