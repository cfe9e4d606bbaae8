//! Reading a level of any format, from a file or from bytes.

use std::io;
use std::path::{Path, PathBuf};

use crate::error::refuse;
use crate::ldtk::{self, Project};
use crate::sources::{self, Resolver, Sources};
use crate::{Error, LevelFile, Options, Start, limits, settings, source, text_level, tiled, words};

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Text,
    Tiled,
    Ldtk,
}

impl Format {
    /// Goes by the content, as a text level starts with these brackets only if it defines them.
    fn of(path: &Path, text: &str) -> Result<Self, Error> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        Ok(
            match (text.trim_start().chars().next(), extension.to_str()) {
                (None, _) => refuse!("the file is empty, so it holds no level"),
                (_, Some("ldtk" | "ldtkl")) => Self::Ldtk,
                (_, Some("tmx" | "tmj")) => Self::Tiled,
                (Some('<' | '{'), _) if text_level::definitions(text).next().is_some() => {
                    Self::Text
                }
                (Some('<'), _) => Self::Tiled,
                (Some('{'), _) if ldtk::recognises(text) => Self::Ldtk,
                (Some('{'), _) | (_, Some("json")) => Self::Tiled,
                _ => Self::Text,
            },
        )
    }
}

/// Reads a text level, a Tiled map (`.tmx`, `.tmj`, `.json`) or a level of an LDtk project.
///
/// The [settings](crate::settings_path) beside an editor's file are used too.
///
/// # Errors
///
/// If a file cannot be read, is malformed or is past a [limit](crate#limits), or
/// if an option names something that is not there.
pub fn read_level(path: impl AsRef<Path>, options: &Options) -> Result<LevelFile, Error> {
    let path = path.as_ref();
    let bytes = source::read_at_most(path, limits::FILE_BYTES);
    read(path, bytes, options, &mut sources::from_disk)
}

/// Reads a level as [`read_level`] does, with no file system.
///
/// `path` names the level in messages, and places the files that it refers to, such as
/// tilesets and settings. `resolve` gives the bytes of each, or `None` if there is no such file. The paths
/// that it is asked for have `.` and `folder/..` taken out.
///
/// ```
/// use springtail_levels::{Options, parse_level};
///
/// let map = br#"<map width="2" height="1" tilewidth="8" tileheight="8">
///     <tileset firstgid="1" source="../art/cave.tsx"/>
///     <layer><data encoding="csv">0,1</data></layer></map>"#;
/// let tileset = br#"<tileset><tile id="0" type="solid"/></tileset>"#;
/// let file = parse_level("maps/cave.tmx", map, &Options::new(), |path| {
///     (path.as_os_str() == "art/cave.tsx").then(|| tileset.to_vec())
/// })?;
/// assert_eq!(springtail_levels::format_text_level(&file.level()), "@tile 8\n.#\n");
/// # Ok::<(), springtail_levels::Error>(())
/// ```
///
/// # Errors
///
/// As [`read_level`].
pub fn parse_level(
    path: impl AsRef<Path>,
    bytes: &[u8],
    options: &Options,
    mut resolve: impl FnMut(&Path) -> Option<Vec<u8>>,
) -> Result<LevelFile, Error> {
    let path = path.as_ref();
    let bytes = source::at_most(bytes, limits::FILE_BYTES).map(<[u8]>::to_vec);
    let mut resolver = |path: &Path, limit| {
        let bytes = resolve(&sources::normalised(path)).ok_or(io::ErrorKind::NotFound)?;
        source::at_most(bytes, limit)
    };
    read(path, bytes, options, &mut resolver)
}

/// The levels of an LDtk project, for [`Options::with_level`]. Other files have none.
///
/// # Errors
///
/// If the file cannot be read, or is a malformed project.
pub fn read_level_names(path: impl AsRef<Path>) -> Result<Vec<String>, Error> {
    let path = path.as_ref();
    let mut resolver = sources::from_disk;
    let mut sources = Sources::new(&mut resolver);
    let text = sources.add(path, source::read_at_most(path, limits::FILE_BYTES))?;
    let text = source::unmarked(&text);
    let names = Format::of(path, text).and_then(|format| match format {
        Format::Ldtk => Ok(Project::open(path, text, &mut sources)?
            .level_names()
            .map(str::to_owned)
            .collect()),
        Format::Text | Format::Tiled => Ok(Vec::new()),
    });
    names.map_err(|error| error.in_file(path))
}

/// Calls `each` with the name of each level of an LDtk project and the outcome of reading it, for
/// one reading of the project. [`Options::with_level`] and [`Options::with_world`] play no part.
///
/// Any other file is one level, which has no name here.
///
/// # Errors
///
/// If the file cannot be read, or it or its settings are malformed as a whole.
pub fn for_each_level(
    path: impl AsRef<Path>,
    options: &Options,
    mut each: impl FnMut(Option<&str>, Result<LevelFile, Error>),
) -> Result<(), Error> {
    let path = path.as_ref();
    let mut resolver = sources::from_disk;
    let mut sources = Sources::new(&mut resolver);
    let text = sources.add(path, source::read_at_most(path, limits::FILE_BYTES))?;
    let mut reading = Reading::new(path, &text, options, &mut sources)?;
    (reading.options.level, reading.options.world) = (None, None);
    if reading.format != Format::Ldtk {
        each(None, reading.chosen_level(sources));
        return Ok(());
    }
    let project =
        Project::open(path, reading.text, &mut sources).map_err(|error| error.in_file(path))?;
    for (index, name) in project.level_names().enumerate() {
        let read = |sources: &mut Sources, notes: &mut _| {
            project.read(index, &reading.options, sources, notes)
        };
        each(Some(name), reading.level(sources.branch(), read));
    }
    Ok(())
}

fn read(
    path: &Path,
    bytes: io::Result<Vec<u8>>,
    options: &Options,
    resolver: Resolver<'_>,
) -> Result<LevelFile, Error> {
    let mut sources = Sources::new(resolver);
    let text = sources.add(path, bytes)?;
    Reading::new(path, &text, options, &mut sources)?.chosen_level(sources)
}

/// A file whose format and options are known.
struct Reading<'a> {
    path: &'a Path,
    text: &'a str,
    format: Format,
    options: Options,
    /// The file that gave some of the options.
    settings: Option<PathBuf>,
}

impl<'a> Reading<'a> {
    fn new(
        path: &'a Path,
        text: &'a str,
        options: &Options,
        sources: &mut Sources,
    ) -> Result<Self, Error> {
        let text = source::unmarked(text);
        let format = Format::of(path, text).map_err(|error| error.in_file(path))?;
        let (saved, settings) = match format {
            // A text level says all of it itself, and is often printed from a map of the same name.
            Format::Text => (None, None),
            Format::Tiled | Format::Ldtk => settings::read(path, sources)?.unzip(),
        };
        let options = options.over(saved.unwrap_or_default());
        Ok(Self {
            path,
            text,
            format,
            options,
            settings,
        })
    }

    fn chosen_level(&self, sources: Sources<'_>) -> Result<LevelFile, Error> {
        let Self {
            path,
            text,
            options,
            ..
        } = self;
        self.level(sources, |sources, notes| match self.format {
            Format::Text => text_level::parse(text),
            Format::Tiled => {
                tiled::read(path, text, options, sources, notes)?.into_level(options, notes)
            }
            Format::Ldtk => {
                let project = Project::open(path, text, sources)?;
                project.read(project.choose(options, notes)?, options, sources, notes)
            }
        })
    }

    /// Calls `read`, and does what is the same for every format.
    fn level(
        &self,
        mut sources: Sources<'_>,
        read: impl FnOnce(&mut Sources, &mut Vec<String>) -> Result<LevelFile, Error>,
    ) -> Result<LevelFile, Error> {
        let mut notes = Vec::new();
        let file = read(&mut sources, &mut notes).and_then(|mut file| {
            match (&self.options.start, self.format) {
                (Some(Start::Tile(column, row)), _) => file.set_start(*column, *row)?,
                (Some(Start::Object(_)), Format::Text) => {
                    refuse!("a text level has no objects, so --start must be COLUMN,ROW")
                }
                _ => {}
            }
            Ok(file)
        });
        let mut file = file.map_err(|error| self.placed(error))?;
        notes.extend(sources.note_on_malformed());
        notes.extend(self.idle_options().map(str::to_owned));
        file.sources = sources.into_paths();
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        Ok(file.noting(notes).named(&stem).checking_start())
    }

    /// Says where an error is, and where options came from that the user may have forgotten.
    fn placed(&self, error: Error) -> Error {
        let error = error.in_file(self.path);
        match self.settings.as_ref().filter(|_| error.line().is_none()) {
            Some(path) => error.remarking(&format!(
                "with the options in {}",
                words::printable(&path.to_string_lossy())
            )),
            None => error,
        }
    }

    fn idle_options(&self) -> impl Iterator<Item = &'static str> {
        let (options, is_ldtk) = (&self.options, self.format == Format::Ldtk);
        let has_rules = !(options.layers.is_empty() && options.tiles.is_empty());
        [
            (options.level.is_some() && !is_ldtk)
                .then_some("--level has no effect: only an LDtk file holds several levels"),
            (options.is_world() && !is_ldtk)
                .then_some("--world has no effect: only an LDtk file holds several levels"),
            (has_rules && self.format == Format::Text)
                .then_some("--layer and --tile have no effect on a text level"),
        ]
        .into_iter()
        .flatten()
    }
}
