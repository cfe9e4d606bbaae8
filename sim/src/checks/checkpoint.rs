//! The fields at a recording's checkpoints.

use springtail::game::{Part, Reader, Step};
use springtail::hash::{Hasher, Key, Visitor};

use super::Fields;
use super::fields::Lister;

/// Two bytes of a recording can stand for a path of thousands, so a listing needs a limit.
const MOST_LISTED_BYTES: usize = 256 << 20;
/// About what a row takes besides its path.
const ROW_BYTES: usize = 128;

/// The first whole checkpoint of a game's recording at or after `tick`, and its own tick.
pub(crate) fn checkpoint_from(recording: &[u8], tick: u64) -> Option<(u64, Fields)> {
    let mut reader = Reader::new(recording).ok()?;
    let mut listing = Listing::default();
    loop {
        let now = reader.ticks();
        match reader.step().ok()? {
            Step::Checkpoint(Part::End) if now >= tick => return Some((now, listing.finish())),
            Step::Checkpoint(part) if now >= tick => listing.add(part),
            Step::End => return None,
            _ => {}
        }
    }
}

#[derive(Default)]
struct Listing {
    lister: Lister,
    bytes: usize,
    /// Of the values beyond the limit.
    rest: Option<Hasher>,
}

impl Listing {
    fn add(&mut self, part: Part<'_>) {
        match part {
            Part::Begin => *self = Self::default(),
            Part::Field(name) => self.lister.enter_field(&printable(name)),
            Part::Index(index) => self.lister.enter(Key::Index(index as usize)),
            Part::Value(value) if self.bytes < MOST_LISTED_BYTES => {
                self.bytes += self.lister.path.len() + ROW_BYTES;
                self.lister.value(value);
            }
            Part::Value(value) => self.rest.get_or_insert_default().value(value),
            Part::Leave => self.lister.leave(),
            _ => {}
        }
    }

    fn finish(mut self) -> Fields {
        if let Some(rest) = self.rest {
            self.lister.path.clear();
            self.lister
                .field("(the hash of fields too many to list)", &rest.finish());
        }
        self.lister.fields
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
