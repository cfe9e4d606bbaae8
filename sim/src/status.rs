//! How a command ends, and the exit status for each ending.

use std::{fmt, path::Path, process::ExitCode};

/// The answer of a command that could do its work. The worse answer is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Exit status 0.
    Done,
    /// Exit status 3: a search ended with no answer.
    OutOfBudget,
    /// Exit status 1: a desync, a difference, or no way to the goal.
    CheckFailed,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(match status {
            Status::Done => 0,
            Status::CheckFailed => 1,
            Status::OutOfBudget => 3,
        })
    }
}

/// Bad usage or input: exit status 2. Its message names the file, the place and the cure.
#[derive(Debug)]
pub struct Failure(String);

impl Failure {
    pub fn new(message: impl fmt::Display) -> Self {
        Self(message.to_string())
    }

    /// A failure whose message starts with the file's name.
    pub fn in_file(path: &Path, message: impl fmt::Display) -> Self {
        Self(format!("{}: {message}", path.display()))
    }
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::new(error)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl From<Failure> for ExitCode {
    fn from(_: Failure) -> Self {
        Self::from(2)
    }
}
