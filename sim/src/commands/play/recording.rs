//! The replay of a session, which is whole on disk after every frame.
//!
//! Saving at the end is not enough: Xlib ends the process at once if its window or its server goes.

use std::{
    fs::File,
    io::{Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use springtail_firmware::{Game, Log, Refused};

use crate::output::{is_stream, note, say, write_and_note, write_file};
use crate::status::Failure;

pub struct Recording {
    /// None if no replay is wanted.
    path: Option<PathBuf>,
    /// The replay so far, with no ending.
    bytes: Vec<u8>,
    disk: Disk,
}

enum Disk {
    Untouched,
    /// It holds this many of the bytes, and then an ending.
    Open(File, usize),
    /// It cannot be kept up to date, so it is written only at the end.
    Deferred,
}

impl Recording {
    pub fn new(path: Option<PathBuf>) -> Self {
        let is_file = path.as_ref().is_some_and(|path| !is_stream(path));
        Self {
            path,
            bytes: Vec::new(),
            disk: if is_file {
                Disk::Untouched
            } else {
                Disk::Deferred
            },
        }
    }

    /// Brings the file up to date. An earlier recording there stays until there is play to save.
    pub fn save(&mut self, game: &Game<'_>) {
        if self.bytes.is_empty() || matches!(self.disk, Disk::Deferred) {
            return;
        }
        let Some(path) = self.path.clone() else {
            return;
        };
        let length = self.bytes.len();
        self.end(game);
        let saved = self.update(&path, length);
        self.bytes.truncate(length);
        if let Err(failure) = saved {
            note!("note: the recording will be saved only at the end: {failure}");
            self.disk = Disk::Deferred;
        }
    }

    pub fn finish(mut self, game: &Game<'_>) -> Result<(), Failure> {
        self.end(game);
        self.path
            .map_or(Ok(()), |path| write_and_note(&path, self.bytes))
    }

    /// Appends what would end the replay now. A copy is finished, so that the game records on.
    fn end(&mut self, game: &Game<'_>) {
        // It is refused only if no replay is wanted.
        let _ = game.clone().finish_log(self);
    }

    /// Writes over the old ending. The new one starts at `length`.
    fn update(&mut self, path: &Path, length: usize) -> Result<(), Failure> {
        if let Disk::Open(file, written) = &mut self.disk {
            file.seek(SeekFrom::Start(*written as u64))?;
            file.write_all(&self.bytes[*written..])?;
            file.set_len(self.bytes.len() as u64)?;
            *written = length;
        } else {
            write_file(path, &self.bytes)?;
            self.disk = Disk::Open(File::options().write(true).open(path)?, length);
        }
        Ok(())
    }
}

impl Log for Recording {
    fn replay(&mut self, bytes: &[u8]) -> Result<(), Refused> {
        self.path.as_ref().ok_or(Refused)?;
        self.bytes.extend_from_slice(bytes);
        Ok(())
    }

    fn tuning(&mut self, toml: &str) {
        say!("{toml}");
    }
}
