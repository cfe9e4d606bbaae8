//! Options that several commands share.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use springtail::NumberKind;
use springtail::controller::Tuning;
use springtail_levels::{
    LevelFile, Options, Start, TileRule, for_each_level, read_level, read_tuning,
};
pub(crate) use springtail_sim::with_number;
use springtail_sim::wording::refusal;

use crate::{output::note, status::Failure};

const EDITORS: &str = "Tiled and LDtk files";

/// A parser for one of `all` by its name, which `--help` lists.
pub fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(move |text| {
        let mut choices = all.iter().copied();
        let found = choices.find(|choice| name(*choice).eq_ignore_ascii_case(&text));
        found.ok_or("no such choice")
    })
}

#[derive(clap::Args)]
pub struct NumberOption {
    /// The number type to compute in
    #[arg(
        long,
        value_name = "TYPE",
        default_value = "i16f16",
        ignore_case = true
    )]
    #[arg(value_parser = one_of(NumberKind::ALL, NumberKind::name))]
    pub number: NumberKind,
}

impl Default for NumberOption {
    fn default() -> Self {
        Self {
            number: NumberKind::I16F16,
        }
    }
}

#[derive(clap::Args, Default)]
pub struct TuningOption {
    /// A TOML file of changes to the default tuning, such as "[jump]" and "height = 32"
    #[arg(long, value_name = "FILE")]
    pub tuning: Option<PathBuf>,
}

impl TuningOption {
    pub fn load(&self) -> Result<Tuning, Failure> {
        Ok(self
            .tuning
            .as_ref()
            .map_or(Ok(Tuning::DEFAULT), read_tuning)?)
    }

    /// Explains why the tuning cannot be prepared in `number`.
    pub fn refused(&self, error: springtail::Error, number: NumberKind) -> Failure {
        let message = refusal::of_tuning(error, number);
        match &self.tuning {
            Some(path) => Failure::in_file(path, message),
            None => Failure::new(message),
        }
    }

    /// Explains why no simulation can be made of this tuning and the level in the file `level`.
    pub fn refused_with(
        &self,
        level: &Path,
        error: springtail::Error,
        number: NumberKind,
    ) -> Failure {
        match refusal::of_level(error, number) {
            Some(message) => Failure::in_file(level, message),
            None => self.refused(error, number),
        }
    }
}

#[derive(clap::Args, Default)]
pub struct LevelOptions {
    /// Which level of an LDtk project to read [default: the first]
    #[arg(long = "level", value_name = "NAME", help_heading = EDITORS)]
    pub level_name: Option<String>,

    /// Read only this layer; may be repeated [default: all of them]
    #[arg(long = "layer", value_name = "NAME", help_heading = EDITORS)]
    layers: Vec<String>,

    /// What a class, property, IntGrid value, object or layer means; may be repeated. KIND is
    /// solid, one-way, ladder, hazard, coin, goal or empty, and then any material, as in
    /// 'ice=solid grip=0.1'. NAME may be a tile's number, as in 17 or TILESET:17, or '*' for every
    /// other tile
    #[arg(long = "tile", value_name = "NAME=KIND", help_heading = EDITORS)]
    tiles: Vec<TileRule>,

    /// Start at the object with this name or class, or in COLUMN,ROW counted from 0
    #[arg(long, value_name = "NAME|COLUMN,ROW", help_heading = EDITORS)]
    start: Option<Start>,

    /// Join an LDtk project's levels into one; --world=false overrides a map's settings
    #[arg(long, value_name = "BOOL", help_heading = EDITORS, hide_possible_values = true)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    pub world: Option<bool>,
}

impl LevelOptions {
    /// Reads the level, and prints the reader's notes on standard error.
    pub fn load(&self, path: &Path) -> Result<LevelFile, Failure> {
        let options = self
            .level_name
            .iter()
            .fold(self.options(), Options::with_level);
        Ok(noted(read_level(path, &options)?))
    }

    /// The same for every level in the file, which is parsed once. It calls `each` at least once.
    pub fn load_each(
        &self,
        path: &Path,
        mut each: impl FnMut(Option<&str>, Result<LevelFile, Failure>),
    ) {
        let mut is_empty = true;
        let read = for_each_level(path, &self.options(), |name, file| {
            is_empty = false;
            each(name, file.map(noted).map_err(Failure::from));
        });
        match read {
            Err(error) => each(None, Err(error.into())),
            Ok(()) if is_empty => each(None, self.load(path)),
            Ok(()) => {}
        }
    }

    /// All but `--level`, as the library takes them.
    fn options(&self) -> Options {
        let options = self.layers.iter().fold(Options::new(), Options::with_layer);
        let options = self.tiles.iter().cloned().fold(options, Options::with_tile);
        let options = self
            .start
            .iter()
            .cloned()
            .fold(options, Options::with_start);
        self.world.into_iter().fold(options, Options::with_world)
    }
}

fn noted(file: LevelFile) -> LevelFile {
    for text in file.notes() {
        note!("note: {text}");
    }
    file
}
