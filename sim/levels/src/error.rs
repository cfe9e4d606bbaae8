//! The error for a file that cannot be read.

use std::fmt;
use std::path::{Path, PathBuf};

/// Why a file was refused: where, what is wrong and, where there is one, the cure.
///
/// ```
/// let error = springtail_levels::parse_script("30 right\n5 jmup").unwrap_err();
/// assert_eq!(error.line(), Some(2));
/// assert!(error.to_string().starts_with("line 2: unknown button \"jmup\""));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    path: Option<PathBuf>,
    line: Option<usize>,
    message: String,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self {
            path: None,
            line: None,
            message: message.into(),
        }
    }

    /// Adds the line, unless the error already has a place.
    pub(crate) fn on_line(mut self, line: usize) -> Self {
        if self.path.is_none() {
            self.line.get_or_insert(line);
        }
        self
    }

    /// Adds the line of `text` that holds the byte at `offset`.
    pub(crate) fn at(self, text: &str, offset: usize) -> Self {
        let before = text.bytes().take(offset);
        self.on_line(1 + before.filter(|&byte| byte == b'\n').count())
    }

    /// Adds the file, unless the error is in another one that this file refers to.
    pub(crate) fn in_file(mut self, path: &Path) -> Self {
        self.path.get_or_insert_with(|| path.to_owned());
        self
    }

    /// Adds a remark to the message.
    pub(crate) fn remarking(mut self, remark: &str) -> Self {
        self.message = format!("{} ({remark})", self.message);
        self
    }

    /// The file at fault, if the text came from one. For a map, it may be a tileset.
    #[must_use]
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The line at fault, from 1, if there is one.
    #[must_use]
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(path) = &self.path {
            write!(f, "{}: ", crate::words::printable(&path.to_string_lossy()))?;
        }
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.message)
    }
}

/// The same as `Display`, since this is what a build script's `unwrap` prints.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

/// Returns an [`Error`] with a formatted message.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::Error::new(format!($($message)*)))
    };
}
pub(crate) use refuse;
