//! The files that make up one level, wherever they are kept.

use std::collections::{BTreeSet, HashSet};
use std::io;
use std::path::{Component, Path, PathBuf};

use crate::error::refuse;
use crate::{Error, limits, source, words};

/// Gives the bytes of a file that a level refers to, if there are no more than so many.
pub(crate) type Resolver<'a> = &'a mut dyn FnMut(&Path, usize) -> io::Result<Vec<u8>>;

/// The resolver for levels on disk.
pub(crate) fn from_disk(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    // Opening anything else, such as a pipe, could wait for ever.
    if !path.is_file() {
        return Err(io::ErrorKind::NotFound.into());
    }
    source::read_at_most(path, limit)
}

/// The path with `.` and `folder/..` taken out, so that one file has one name.
pub(crate) fn normalised(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if plain.file_name().is_some() => drop(plain.pop()),
            part => plain.push(part),
        }
    }
    plain
}

/// Where a file is that the file `from` refers to.
pub(crate) fn beside(from: &Path, reference: &str) -> PathBuf {
    let folder = from.parent().unwrap_or(Path::new(""));
    folder.join(reference.trim().replace('\\', "/"))
}

/// What has been read of one level. Its files share the limits.
pub(crate) struct Sources<'a> {
    resolver: Resolver<'a>,
    paths: Vec<PathBuf>,
    bytes: usize,
    items: usize,
    kept: usize,
    malformed: BTreeSet<&'static str>,
}

impl<'a> Sources<'a> {
    pub(crate) fn new(resolver: Resolver<'a>) -> Self {
        Self {
            resolver,
            paths: Vec::new(),
            bytes: 0,
            items: 0,
            kept: 0,
            malformed: BTreeSet::new(),
        }
    }

    /// Counts a file that was read, and decodes it.
    pub(crate) fn add(&mut self, path: &Path, bytes: io::Result<Vec<u8>>) -> Result<String, Error> {
        let bytes = bytes.map_err(|error| source::unreadable(&error, limits::FILE_BYTES));
        let text = bytes.and_then(|bytes| {
            self.bytes += bytes.len();
            self.paths.push(path.to_owned());
            source::decode(bytes)
        });
        text.map_err(|error| error.in_file(path))
    }

    /// The text of a file that the level refers to, if there is such a file.
    pub(crate) fn find(&mut self, path: &Path) -> Result<Option<String>, Error> {
        if self.paths.len() > limits::FILES {
            refuse!(
                "it refers to too many files: the limit is {}",
                limits::FILES
            );
        }
        match (self.resolver)(path, limits::FILE_BYTES - self.bytes) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            bytes => self.add(path, bytes).map(Some),
        }
    }

    /// The text of a `what` (a tileset, say) that the level cannot do without.
    pub(crate) fn require(&mut self, path: &Path, what: &str) -> Result<String, Error> {
        self.find(path)?.ok_or_else(|| {
            Error::new(format!(
                "its {what} is missing: there is no file {}; put it there, or correct the path",
                words::printable(&path.to_string_lossy())
            ))
        })
    }

    /// Counts one layer, object, point, property or the like.
    pub(crate) fn count_item(&mut self) -> Result<(), Error> {
        self.items += 1;
        if self.items > limits::ITEMS {
            refuse!(
                "too many layers, chunks, objects, points and properties: the limit is {}; \
                 split the map",
                limits::ITEMS
            );
        }
        Ok(())
    }

    /// Counts memory that may be many times what the file takes to describe it.
    pub(crate) fn count_kept(&mut self, bytes: usize) -> Result<(), Error> {
        self.kept += bytes;
        if self.kept > limits::KEPT_BYTES {
            refuse!(
                "its properties, points and tiles take too much memory: the limit is {} MiB, \
                 with a copy for each object that inherits them; split the map",
                limits::KEPT_BYTES >> 20
            );
        }
        Ok(())
    }

    /// Passes on a detail that a level can do without, and records its key if it could not be read.
    pub(crate) fn detail<T>(&mut self, key: &'static str, read: Option<T>) -> Option<T> {
        self.malformed.extend(read.is_none().then_some(key));
        read
    }

    pub(crate) fn note_on_malformed(&self) -> Option<String> {
        (!self.malformed.is_empty()).then(|| {
            format!(
                "some values of these are not what the editor writes, and are left out: {}; \
                 correct them, or save the file again from the editor",
                words::listed(&self.malformed)
            )
        })
    }

    /// A copy to read one level with, as the levels of a project do not share the limits.
    pub(crate) fn branch(&mut self) -> Sources<'_> {
        Sources {
            resolver: self.resolver,
            paths: self.paths.clone(),
            malformed: self.malformed.clone(),
            ..*self
        }
    }

    pub(crate) fn into_paths(mut self) -> Vec<PathBuf> {
        let mut seen = HashSet::new();
        self.paths.retain(|path| seen.insert(path.clone()));
        self.paths
    }
}
