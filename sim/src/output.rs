//! Standard streams that survive a closed pipe, and files written whole or not at all.

mod kind;

use std::{
    collections::HashSet,
    fmt, fs,
    io::{self, BufWriter, Write},
    iter,
    path::{Path, PathBuf},
    sync::OnceLock,
};

pub use springtail_sim::wording::count;

pub use self::kind::FileKind;
use crate::status::Failure;

/// As on Linux. It ends a circle of links.
const MOST_LINKS: usize = 40;
#[cfg(unix)]
const OWNER_WRITES: u32 = 0o200;

/// `println!` that never panics.
macro_rules! say {
    () => { $crate::output::say!("") };
    ($($text:tt)*) => { $crate::output::Lines::new().line(format_args!($($text)*)) };
}

/// `eprintln!` that never panics, for errors, notes and progress.
macro_rules! note {
    ($($text:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stderr(), $($text)*);
    }};
}

pub(crate) use {note, say};

static STDOUT_ERROR: OnceLock<io::Error> = OnceLock::new();

/// Buffered standard output, for tables. It is flushed when dropped.
///
/// After a failed write the rest is discarded and the command carries on, so
/// that `| head` changes neither the files it writes nor its exit status.
pub struct Lines(BufWriter<io::Stdout>);

impl Lines {
    pub fn new() -> Self {
        Self(BufWriter::new(io::stdout()))
    }

    pub fn line(&mut self, text: impl fmt::Display) {
        self.attempt(|out| writeln!(out, "{text}"));
    }

    fn attempt(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        if STDOUT_ERROR.get().is_none()
            && let Err(error) = write(&mut self.0)
        {
            let _ = STDOUT_ERROR.set(error);
        }
    }
}

impl Drop for Lines {
    fn drop(&mut self) {
        self.attempt(|out| out.flush());
    }
}

/// Fails if standard output was lost for any reason but its reader leaving.
pub fn finish() -> Result<(), Failure> {
    match STDOUT_ERROR.get() {
        Some(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Failure::new(format!(
            "cannot write to standard output: {error}"
        ))),
        _ => Ok(()),
    }
}

/// Checks, before any work, that each output that is asked for can be written, and that it replaces
/// no input, no other output and no file of another kind.
pub fn check_outputs<'a>(
    inputs: impl IntoIterator<Item = &'a PathBuf>,
    outputs: impl IntoIterator<Item = (FileKind, &'a Option<PathBuf>)>,
) -> Result<(), Failure> {
    let mut taken: HashSet<_> = inputs.into_iter().map(|path| resolve(path)).collect();
    for (kind, path) in outputs {
        let Some(path) = path.as_ref().filter(|path| !is_stream(path)) else {
            continue;
        };
        let target = resolve(path);
        if !taken.insert(target.clone()) {
            let message = "this command already reads or writes that file; choose another name";
            return Err(Failure::in_file(path, message));
        }
        temporary_beside(&target).map_err(|error| cannot_write(path, &error))?;
        if target.exists() {
            kind.may_replace(&target).map_err(|problem| {
                Failure::in_file(
                    path,
                    format!("{problem}; choose another name, or delete it first"),
                )
            })?;
        }
    }
    Ok(())
}

/// Writes a file whole. On failure, whatever was at `path` is still there.
pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Failure> {
    let result = if is_standard_output(path) {
        let mut out = io::stdout();
        out.write_all(contents.as_ref()).and_then(|()| out.flush())
    } else if is_stream(path) {
        fs::write(path, contents)
    } else {
        replace(&resolve(path), contents.as_ref())
    };
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(cannot_write(path, &error)),
        _ => Ok(()),
    }
}

/// Writes the file, and says so where it cannot get into a table on standard output.
pub fn write_and_note(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Failure> {
    write_file(path, contents)?;
    note!("Wrote {}", path.display());
    Ok(())
}

fn replace(target: &Path, contents: &[u8]) -> io::Result<()> {
    let mut file = temporary_beside(target)?;
    file.as_file_mut().write_all(contents)?;
    if let Ok(old) = fs::metadata(target) {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    file.persist(target)?;
    Ok(())
}

fn temporary_beside(target: &Path) -> io::Result<tempfile::NamedTempFile> {
    if target.is_dir() {
        return Err(io::Error::other("it is a folder; name a file"));
    }
    if is_read_only(target) {
        return Err(io::Error::other(
            "it is read-only; choose another name, or make it writable",
        ));
    }
    // Made by `File::create_new`, it gets the usual permissions, not a secret's.
    tempfile::Builder::new()
        .prefix(".springtail")
        .make_in(folder_of(target), |path| fs::File::create_new(path))
}

/// A pipe or device, such as /dev/stdout, is written to and never replaced.
pub fn is_stream(path: &Path) -> bool {
    is_standard_output(path)
        || fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// It may lead to a log that the shell is appending to, which opening it again would empty.
fn is_standard_output(path: &Path) -> bool {
    path == Path::new("/dev/stdout")
}

/// Replacing a file needs only its folder's permission, and root needs none, so this asks the file.
fn is_read_only(path: &Path) -> bool {
    let Ok(permissions) = fs::metadata(path).map(|found| found.permissions()) else {
        return false;
    };
    #[cfg(unix)]
    let is_marked = std::os::unix::fs::PermissionsExt::mode(&permissions) & OWNER_WRITES == 0;
    #[cfg(not(unix))]
    let is_marked = permissions.readonly();
    let opened = fs::File::options().write(true).open(path);
    is_marked || opened.is_err_and(|error| error.kind() == io::ErrorKind::PermissionDenied)
}

/// The file that `path` names after links are followed, whether or not it exists yet.
fn resolve(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let chain = iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS);
    let path = chain.last().unwrap_or_default();
    fs::canonicalize(&path).unwrap_or_else(|_| {
        match (fs::canonicalize(folder_of(&path)), path.file_name()) {
            (Ok(folder), Some(name)) => folder.join(name),
            _ => path.clone(),
        }
    })
}

fn folder_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|folder| *folder != Path::new(""));
    parent.unwrap_or(Path::new("."))
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    if error.kind() == io::ErrorKind::NotFound {
        let folder = folder_of(path).display();
        Failure::in_file(path, format!("there is no folder {folder}; make it first"))
    } else {
        Failure::in_file(path, format!("cannot write it: {error}"))
    }
}
