//! Text from files, however they were saved.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use springtail::replay::Reader;

use crate::Error;
use crate::error::refuse;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Reads a text file of at most `limit` bytes.
pub(crate) fn read_text(path: &Path, limit: usize) -> Result<String, Error> {
    let bytes = read_at_most(path, limit).map_err(|error| unreadable(&error, limit));
    bytes.and_then(decode).map_err(|error| error.in_file(path))
}

pub(crate) fn unreadable(error: &io::Error, limit: usize) -> Error {
    match error.kind() {
        io::ErrorKind::FileTooLarge => too_large(limit),
        _ => Error::new(format!("cannot read it: {error}")),
    }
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

pub(crate) fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    // A pipe has no length, so the read is bounded as well.
    let length = file.metadata()?.len();
    if length > limit as u64 {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    at_most(bytes, limit)
}

pub(crate) fn at_most<B: AsRef<[u8]>>(bytes: B, limit: usize) -> io::Result<B> {
    if bytes.as_ref().len() > limit {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}

/// Decodes UTF-8, the UTF-16 that Notepad and PowerShell write, or failing those Latin-1.
pub(crate) fn decode(bytes: Vec<u8>) -> Result<String, Error> {
    let text = match bytes.as_slice() {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0x7f, 0, ..] => utf16(&bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] => utf16(&bytes, u16::from_be_bytes),
        all if Reader::new(all).is_ok() => refuse!(
            "this is a replay or a game's recording, where text was expected; \
             `springtail verify` and `springtail diff` read those"
        ),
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
