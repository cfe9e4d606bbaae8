//! Reads `pins.txt` while compiling.
//!
//! After a deliberate change to a result, write the file afresh, and give the reason in the commit:
//!
//! ```text
//! cargo run -p springtail --features conformance --example conformance > core/src/conformance/pins.txt
//! ```

use crate::NumberKind;

const TABLE: &[u8] = include_bytes!("pins.txt");

/// The hash in the column of `kind`, on the line that starts with `name`; zero if there is none.
pub(super) const fn of(name: &str, kind: NumberKind) -> u32 {
    let mut at = 0;
    while at < TABLE.len() {
        if has_word_at(at, name.as_bytes()) {
            return hashes_from(at + name.len())[kind as usize];
        }
        while at < TABLE.len() && TABLE[at] != b'\n' {
            at += 1;
        }
        at += 1;
    }
    0
}

const fn has_word_at(at: usize, word: &[u8]) -> bool {
    if at + word.len() >= TABLE.len() {
        return false;
    }
    let mut index = 0;
    while index < word.len() && TABLE[at + index] == word[index] {
        index += 1;
    }
    index == word.len() && TABLE[at + index] == b' '
}

const fn hashes_from(mut at: usize) -> [u32; 3] {
    let mut hashes = [0; 3];
    let mut digits = 0;
    while digits < 24 {
        if let Some(digit) = (TABLE[at] as char).to_digit(16) {
            hashes[digits / 8] = hashes[digits / 8] << 4 | digit;
            digits += 1;
        }
        at += 1;
    }
    hashes
}
