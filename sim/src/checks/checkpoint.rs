//! The fields at a recording's checkpoints.

use springtail::game::{Part, Reader, Step};
use springtail::hash::{Key, Visitor};

use super::Fields;
use super::fields::Lister;

/// The first whole checkpoint of a game's recording at or after `tick`, and its own tick.
pub(crate) fn checkpoint_from(recording: &[u8], tick: u64) -> Option<(u64, Fields)> {
    let mut reader = Reader::new(recording).ok()?;
    let mut lister = Lister::default();
    loop {
        let now = reader.ticks();
        match reader.step().ok()? {
            Step::Checkpoint(part) if now >= tick => match part {
                Part::Begin => lister = Lister::default(),
                Part::Field(name) => lister.enter_field(&printable(name)),
                Part::Index(index) => lister.enter(Key::Index(index as usize)),
                Part::Value(value) => lister.value(value),
                Part::Leave => lister.leave(),
                Part::End => return Some((now, lister.fields)),
                _ => {}
            },
            Step::End => return None,
            _ => {}
        }
    }
}

/// A name from a recording, with whatever could move or hide a terminal's text escaped.
pub(crate) fn printable(name: &[u8]) -> String {
    let mut text = String::new();
    for letter in String::from_utf8_lossy(name).chars() {
        if letter.is_ascii_graphic() || letter.is_alphanumeric() {
            text.push(letter);
        } else {
            text.extend(letter.escape_debug());
        }
    }
    text
}
