//! `springtail level`, and the pictures that `reach` and `chart` share with it.

mod entities;
mod materials;
pub mod picture;
pub mod svg;

use std::path::PathBuf;

use springtail::collision::TileMap;
use springtail_levels::{
    LevelFile, emit_c, emit_entities_c, emit_entities_rust, emit_rust, format_text_level,
};

use self::entities::Kinds;
use self::picture::Picture;
use crate::options::LevelOptions;
use crate::output::{FileKind, check_outputs, say, write_file};
use crate::status::{Failure, Status};

/// Print a level as a text level, or as Rust or C data for a ROM
///
/// In a text level, . or a space is empty, # solid, = one-way, / and \ are 45° slopes, ([ and ])
/// 2:1 slopes, H is a ladder, ^ a hazard, o a coin, G a goal and P the start. "@tile 16" sets the
/// tile size, "@platform X Y W H DX DY SECONDS [one-way]" adds a moving platform, "@define i solid
/// grip=0.1" makes i a tile with a material, and ; starts a comment. A material's properties are grip,
/// conveyor, bounce, gravity, max_fall, wind=X,Y and id.
///
/// In Tiled and LDtk, a tile's class, property or IntGrid name says what it is: solid, collision,
/// wall, ground, dirt or stone; one-way or platform; ladder; hazard, kill, spike or lethal; goal, win
/// or exit; coin; slope-up or slope-down. If no tile has such a name, the layers' names are used.
/// The start is the object called player, start or spawn. A note tells of every guess. Options that
/// cave.tmx always needs can be saved in cave.springtail.toml, as in layer = "World" or
/// tile.lava = "hazard".
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  springtail level cave.tmx --tile lava=hazard --svg cave.svg
  springtail level world.ldtk --level Top > top.txt
  springtail level world.ldtk --world --entities > things.csv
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

    /// Print the map's objects and entities as CSV; with --emit, add them and each layer's tile
    /// numbers to the code
    #[arg(long)]
    entities: bool,

    /// Also draw the level, with its entities and materials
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
    if let Some(path) = &args.svg {
        write_file(path, draw(&file))?;
    }
    let (level, name) = (file.level(), args.name.as_deref().unwrap_or(file.name()));
    let text = match (args.emit, args.entities) {
        (None, true) => {
            entities::print_csv(file.entities());
            return Ok(Status::Done);
        }
        (None, false) => format_text_level(&level),
        (Some(Language::Rust), false) => emit_rust(&level, name),
        (Some(Language::Rust), true) => {
            emit_rust(&level, name) + "\n" + &emit_entities_rust(name, &[(name, &file)])
        }
        (Some(Language::C), false) => emit_c(&level, name),
        (Some(Language::C), true) => emit_c(&level, name) + "\n" + &emit_entities_c(&file, name),
    };
    say!("{}", text.trim_end());
    Ok(Status::Done)
}

fn draw(file: &LevelFile) -> String {
    let level = file.level();
    let size = format!(
        "{} by {} tiles of {} px.",
        level.columns(),
        level.rows(),
        level.tile_size()
    );
    let kinds = Kinds::new(file.entities());
    let legend: Vec<_> = kinds.legend().collect();
    let legend: Vec<_> = legend
        .iter()
        .map(|(swatch, label)| (*swatch, label.as_str()))
        .collect();
    let mut picture = Picture::new(&level, [file.name(), &size], 0.0, &legend);
    entities::draw_rooms(&mut picture, file);
    kinds.draw(&mut picture, file);
    picture.svg.finish()
}
