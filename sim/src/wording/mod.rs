//! What the command says, so that the playground can say the same.
//!
//! It is public only for those two, and may change in any release.

pub mod chart;
pub mod goal;
pub mod reach;
pub mod refusal;

/// "1 tick", "2 ticks".
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    match number.try_into().unwrap_or(u64::MAX) {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

/// A name from a file, with its control characters escaped so that it stays on its line.
pub fn printable(name: &str) -> String {
    let escape = |c: char| match c.is_control() {
        true => c.escape_default().to_string(),
        false => c.to_string(),
    };
    name.chars().map(escape).collect()
}
