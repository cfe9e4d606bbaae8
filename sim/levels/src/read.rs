//! Reading a level of any format, from a file or from bytes.

use std::io;
use std::path::Path;

use crate::error::refuse;
use crate::sources::{self, Resolver, Sources};
use crate::{Error, LevelFile, Options, ldtk, limits, parse_text_level, source, tiled};

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Text,
    Tiled,
    Ldtk,
}

impl Format {
    /// Goes by the content, as no text level starts with a bracket of these kinds.
    fn of(path: &Path, text: &str) -> Result<Self, Error> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        Ok(
            match (text.trim_start().chars().next(), extension.to_str()) {
                (None, _) => refuse!("the file is empty, so it holds no level"),
                (_, Some("ldtk" | "ldtkl")) => Self::Ldtk,
                (Some('<'), _) | (_, Some("tmx" | "tmj")) => Self::Tiled,
                (Some('{'), _) if ldtk::recognises(text) => Self::Ldtk,
                (Some('{'), _) | (_, Some("json")) => Self::Tiled,
                _ => Self::Text,
            },
        )
    }
}

/// Reads a text level, a Tiled map (`.tmx`, `.tmj`, `.json`) or a level of an LDtk project.
///
/// # Errors
///
/// If a file cannot be read, is malformed or is past a [limit](crate#limits), or
/// if an option names something that is not there.
pub fn read_level(path: impl AsRef<Path>, options: &Options) -> Result<LevelFile, Error> {
    let path = path.as_ref();
    let bytes = source::read_at_most(path, limits::FILE_BYTES);
    read(path, bytes, options, &mut sources::from_disk).map_err(|error| error.in_file(path))
}

/// Reads a level as [`read_level`] does, with no file system.
///
/// `path` names the level in messages, and places the files that it refers to, such as
/// tilesets. `resolve` gives the bytes of each, or `None` if there is no such file. The paths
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
    read(path, bytes, options, &mut resolver).map_err(|error| error.in_file(path))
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
        Format::Ldtk => ldtk::level_names(text, &mut sources),
        Format::Text | Format::Tiled => Ok(Vec::new()),
    });
    names.map_err(|error| error.in_file(path))
}

fn read(
    path: &Path,
    bytes: io::Result<Vec<u8>>,
    options: &Options,
    resolver: Resolver<'_>,
) -> Result<LevelFile, Error> {
    let mut sources = Sources::new(resolver);
    let mut notes = Vec::new();
    let text = sources.add(path, bytes)?;
    let text = source::unmarked(&text);
    let format = Format::of(path, text)?;
    let mut file = match format {
        Format::Text => parse_text_level(text),
        Format::Tiled => tiled::read(path, text, options, &mut sources, &mut notes),
        Format::Ldtk => ldtk::read(path, text, options, &mut sources, &mut notes),
    }?;
    if format != Format::Ldtk && options.level.is_some() {
        notes.push("--level has no effect: only an LDtk file holds several levels".to_owned());
    }
    if format == Format::Text && !(options.layers.is_empty() && options.tiles.is_empty()) {
        notes.push("--layer and --tile have no effect on a text level".to_owned());
    }
    file.sources = sources.into_paths();
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    Ok(file.noting(notes).named(&stem))
}
