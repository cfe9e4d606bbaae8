//! For what is prepared from the game's own constants, and so cannot be refused.

use springtail::Error;

/// Like `unwrap`, whose `Debug` formatting would link 5 KB of Unicode tables and their code.
#[track_caller]
pub fn certain<T>(prepared: Result<T, Error>) -> T {
    match prepared {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}
