//! Text from files, however they were saved.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::error::refuse;
use crate::{Error, limits};

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Reads a text file of at most `limit` bytes.
pub(crate) fn read_text(path: &Path, limit: usize) -> Result<String, Error> {
    let text = match read_at_most(path, limit) {
        Ok(Some(bytes)) => decode(bytes),
        Ok(None) => Err(too_large(limit)),
        Err(error) => Err(unreadable(&error)),
    };
    text.map_err(|error| error.in_file(path))
}

fn unreadable(error: &io::Error) -> Error {
    Error::new(format!("cannot read it: {error}"))
}

pub(crate) fn too_large(limit: usize) -> Error {
    let size = match limit >> 20 {
        0 => format!("{} KiB", limit >> 10),
        mebibytes => format!("{mebibytes} MiB"),
    };
    Error::new(format!(
        "the file is too large: the limit is {size}; check that it is the right file, or split it"
    ))
}

fn read_at_most(path: &Path, limit: usize) -> io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    // A pipe has no length, so the read is bounded as well.
    let length = file.metadata()?.len();
    if length > limit as u64 {
        return Ok(None);
    }
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= limit).then_some(bytes))
}

/// Decodes UTF-8, the UTF-16 that Notepad and PowerShell write, or failing those Latin-1.
fn decode(bytes: Vec<u8>) -> Result<String, Error> {
    let text = match bytes.as_slice() {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0x7f, 0, ..] => utf16(&bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] => utf16(&bytes, u16::from_be_bytes),
        _ if bytes.contains(&0) => refuse!("this is a binary file, where text was expected"),
        _ => String::from_utf8(bytes).unwrap_or_else(|error| {
            let bytes = error.as_bytes();
            let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
            bytes.iter().copied().map(char::from).collect()
        }),
    };
    if text.contains('\0') {
        refuse!("this is a binary file, where text was expected; save it as UTF-8");
    }
    Ok(text)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    char::decode_utf16(units)
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

/// The text without a byte-order mark, or the end-of-file mark that DOS tools append.
pub(crate) fn unmarked(text: &str) -> &str {
    text.trim_start_matches(BYTE_ORDER_MARK)
        .trim_end_matches('\u{1a}')
}

/// The lines and their numbers. LF, CRLF, a lone CR and CRLF converted twice each end one.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = unmarked(text)
        .split('\n')
        .flat_map(|line| line.trim_end_matches('\r').split('\r'));
    // Files that were joined together have a mark on a later line.
    (1..).zip(lines.map(|line| line.trim_start_matches(BYTE_ORDER_MARK)))
}

/// The files that make up one level, which share its limits.
#[derive(Default)]
pub(crate) struct Sources {
    paths: Vec<PathBuf>,
    bytes: usize,
    items: usize,
}

impl Sources {
    pub(crate) fn read(&mut self, path: &Path) -> Result<String, Error> {
        let room = limits::FILE_BYTES - self.bytes;
        let read = match read_at_most(path, room) {
            Ok(Some(bytes)) => {
                self.bytes += bytes.len();
                self.paths.push(path.to_owned());
                decode(bytes)
            }
            Ok(None) => Err(too_large(limits::FILE_BYTES)),
            Err(error) => Err(unreadable(&error)),
        };
        read.map_err(|error| error.in_file(path))
    }

    /// Finds the `what` (a tileset, say) that the file `from` refers to.
    pub(crate) fn locate(
        &self,
        from: &Path,
        reference: &str,
        what: &str,
    ) -> Result<PathBuf, Error> {
        if self.paths.len() > limits::FILES {
            refuse!(
                "it refers to too many files: the limit is {}",
                limits::FILES
            );
        }
        let folder = from.parent().unwrap_or(Path::new(""));
        let path = folder.join(reference.trim().replace('\\', "/"));
        // Opening anything else, such as a pipe, could wait for ever.
        if !path.is_file() {
            refuse!(
                "its {what} is missing: there is no file {}; put it there, or correct the path",
                crate::words::printable(&path.to_string_lossy())
            );
        }
        Ok(path)
    }

    /// Counts one layer, object, property or the like.
    pub(crate) fn count_item(&mut self) -> Result<(), Error> {
        self.items += 1;
        if self.items > limits::ITEMS {
            refuse!(
                "too many layers, chunks, objects and properties: the limit is {}; split the map",
                limits::ITEMS
            );
        }
        Ok(())
    }

    pub(crate) fn into_paths(self) -> Vec<PathBuf> {
        self.paths
    }
}
