//! `springtail level`, and the pictures that `reach` and `chart` share with it.

pub mod picture;
pub mod svg;

use std::path::PathBuf;

use springtail::collision::TileMap;
use springtail_levels::{emit_c, emit_rust, format_text_level};

use self::picture::Picture;
use crate::options::LevelOptions;
use crate::output::{FileKind, check_outputs, say, write_file};
use crate::status::{Failure, Status};

/// Print a level as a text level, or as Rust or C data for a ROM
///
/// In a text level, . or a space is empty, # solid, = one-way, / and \ are 45° slopes, ([ and ])
/// 2:1 slopes, H is a ladder, ^ a hazard, o a coin, G a goal and P the start. "@tile 16" sets the
/// tile size, "@platform X Y W H DX DY SECONDS [one-way]" adds a moving platform, and ; starts a
/// comment.
///
/// In Tiled and LDtk, a tile's class, true boolean property or IntGrid name says what it is: solid,
/// collision, wall, ground, dirt or stone; one-way or platform; ladder; hazard, kill or spike; goal,
/// win or exit; coin; slope-up or slope-down. The start is the object called player, spawn or start.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  springtail level cave.tmx --tile lava=hazard --svg cave.svg
  springtail level world.ldtk --level Top > top.txt
  springtail level cave.tmx --emit c > cave.h")]
pub struct Args {
    /// A text level, a Tiled map (.tmx, .tmj, .json) or an LDtk project (.ldtk)
    #[arg(value_name = "LEVEL")]
    path: PathBuf,

    /// Print source code instead
    #[arg(long, value_name = "LANGUAGE", ignore_case = true)]
    emit: Option<Language>,

    /// What the code calls the level [default: its own name]
    #[arg(long, requires = "emit")]
    name: Option<String>,

    /// Also draw the level
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,

    #[command(flatten)]
    options: LevelOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    /// One constant, a springtail::level::Level
    Rust,
    /// A header for C99 and C++
    C,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let file = args.options.load(&args.path)?;
    check_outputs(file.sources(), [(FileKind::Svg, &args.svg)])?;
    let level = file.level();
    if let Some(path) = &args.svg {
        let size = format!(
            "{} by {} tiles of {} px.",
            level.columns(),
            level.rows(),
            level.tile_size()
        );
        write_file(
            path,
            Picture::new(&level, [file.name(), &size], 0.0, &[])
                .svg
                .finish(),
        )?;
    }
    let name = args.name.as_deref().unwrap_or(file.name());
    let text = match args.emit {
        None => format_text_level(&level),
        Some(Language::Rust) => emit_rust(&level, name),
        Some(Language::C) => emit_c(&level, name),
    };
    say!("{}", text.trim_end());
    Ok(Status::Done)
}
