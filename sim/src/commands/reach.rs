//! `springtail reach`.

mod picture;
mod rooms;
mod summary;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use springtail::Decimal;
use springtail::collision::{Tile, TileMap};
use springtail::controller::{Buttons, Tuning};
use springtail::level::Level;
use springtail_levels::{LevelFile, format_script};
use springtail_sim::analysis::reach::{self, Finding, Goal, Limits, Outcome, Progress, Target};
use springtail_sim::wording::{goal, reach as words};

use self::summary::Row;
use crate::options::{LevelOptions, NumberOption, TuningOption, with_number};
use crate::output::{FileKind, check_outputs, count, note, say, write_file};
use crate::recording::record;
use crate::status::{Failure, Status};
use crate::table::printable;

/// Search for a way from a level's start to its goal
///
/// The real controller plays the level, and a forgiving route is preferred to a fast one. Its
/// tightest timing is given as a window: the ticks on which that press or release can be made, with
/// the goal still reached. Given several levels, it prints a table.
///
/// With --world and no goal, it finds which rooms can be entered, and "a way" means into them all.
#[derive(clap::Args)]
#[command(after_help = "\
Exit status: 0 there is a way; 1 solids cut the goal off, or no way was found after trying every
state at the resolution that is printed; 2 bad usage or input; 3 the budget ran out first. With
several levels, 2 comes before 1, and 1 before 3.

Examples:
  springtail reach cave.tmx --svg route.svg --record route.replay
  springtail reach levels/*.txt --tuning game.toml
  springtail reach world.ldtk --all-levels --csv
  springtail reach world.ldtk --world --svg rooms.svg --record replays
  springtail reach cave.tmx --goal chest")]
pub struct Args {
    /// Text levels, Tiled maps (.tmx, .tmj, .json) or LDtk projects (.ldtk)
    #[arg(value_name = "LEVEL", required = true)]
    paths: Vec<PathBuf>,

    /// Look for a way to this entity, room or tile instead of the level's own goal
    #[arg(long, value_name = "NAME|COLUMN,ROW", allow_hyphen_values = true)]
    goal: Option<String>,

    /// Save the route as a replay, for `verify`. For a world's rooms, name a folder
    #[arg(long, value_name = "REPLAY")]
    record: Option<PathBuf>,

    /// Save the route as an input script, for `run --inputs`. For a world's rooms, name a folder
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,

    /// Draw the route, or with none, where the player can get to
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,

    /// Print a CSV row for each level
    #[arg(long)]
    csv: bool,

    /// The most states to try in each level; a million take about 30 MB
    #[arg(long, value_name = "STATES", default_value_t = words::DEFAULT_BUDGET)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=4_000_000_000))]
    budget: u64,

    /// Merge states this close in the finest search [default: 1 for tiles of 8 or 16; or 2
    /// or 4 where that would take more than a few seconds]
    #[arg(long, value_name = "PIXELS", value_parser = words::resolution)]
    resolution: Option<Decimal>,

    #[command(flatten)]
    tuning: TuningOption,

    #[command(flatten)]
    number: NumberOption,

    #[command(flatten)]
    options: LevelOptions,

    /// Search every level of each LDtk project
    #[arg(
        long,
        conflicts_with_all = ["level_name", "world"],
        help_heading = "Tiled and LDtk files"
    )]
    all_levels: bool,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let is_several = args.paths.len() > 1 || args.all_levels;
    if is_several && args.outputs().iter().any(|(_, path)| path.is_some()) {
        return Err(Failure::new(
            "--record, --script and --svg each hold one level; give only that level",
        ));
    }
    let tuning = args.tuning.load()?;
    if is_several {
        args.several(&tuning)
    } else {
        args.one(&tuning)
    }
}

impl Args {
    fn outputs(&self) -> [(FileKind, &Option<PathBuf>); 3] {
        [
            (FileKind::Replay, &self.record),
            (FileKind::Script, &self.script),
            (FileKind::Svg, &self.svg),
        ]
    }

    fn one(&self, tuning: &Tuning) -> Result<Status, Failure> {
        let path = &self.paths[0];
        let (file, name) = (self.options.load(path)?, label(path, None));
        let level = file.level();
        if !file.rooms().is_empty() && self.goal.is_none() && !level.tiles().contains(&Tile::Goal) {
            return rooms::run(self, &name, &file, tuning);
        }
        check_outputs(
            file.sources().iter().chain(&self.tuning.tuning),
            self.outputs(),
        )?;
        let targets = self.targets(&name, &file)?;
        let finding = self.search(&name, &file, tuning, &targets)?;

        if let Outcome::Reached(way) = &finding.outcome {
            self.save_route(&level, tuning, &way.buttons, [&self.record, &self.script])?;
        } else {
            for path in self.record.iter().chain(&self.script) {
                note!(
                    "note: {} was not written, as there is no route",
                    path.display()
                );
            }
        }
        if let Some(path) = &self.svg {
            write_file(path, picture::draw(file.name(), &level, &targets, &finding))?;
        }
        if self.csv {
            summary::print_csv(&[Row::new(name, &finding, level.tile_size())]);
        } else {
            let [answer, detail] = words::sentences(&finding, level.tile_size());
            say!("{name}: {answer}.\n{detail}");
        }
        Ok(status(&finding))
    }

    /// A level that cannot be searched gets a row too, so that it does not hide the others.
    fn several(&self, tuning: &Tuning) -> Result<Status, Failure> {
        let mut rows = Vec::new();
        let mut worst = Status::Done;
        let mut refused = 0_usize;
        let mut add = |name: String, file: Result<LevelFile, Failure>| {
            let found = file.and_then(|file| {
                let targets = self.targets(&name, &file)?;
                Ok((
                    self.search(&name, &file, tuning, &targets)?,
                    file.level().tile_size(),
                ))
            });
            rows.push(match found {
                Ok((finding, tile_size)) => {
                    worst = worst.max(status(&finding));
                    Row::new(name, &finding, tile_size)
                }
                Err(failure) => {
                    note!("error: {failure}");
                    refused += 1;
                    Row::refused(name)
                }
            });
        };
        for path in &self.paths {
            if self.all_levels {
                self.options
                    .load_each(path, |name, file| add(label(path, name), file));
            } else {
                add(label(path, None), self.options.load(path));
            }
        }
        if self.csv {
            summary::print_csv(&rows);
        } else {
            summary::print_table(&rows);
        }
        match refused {
            0 => Ok(worst),
            _ => Err(Failure::new(format!(
                "{} could not be searched",
                count(refused, "level")
            ))),
        }
    }

    fn save_route(
        &self,
        level: &Level<'_>,
        tuning: &Tuning,
        buttons: &[Buttons],
        [replay, script]: [&Option<PathBuf>; 2],
    ) -> Result<(), Failure> {
        let buttons = buttons.iter().copied();
        if let Some(path) = script {
            write_file(path, format_script(&buttons.clone().collect()))?;
        }
        if let Some(path) = replay {
            let bytes = with_number!(self.number.number, N => record::<N>(level, tuning, buttons))?;
            write_file(path, bytes)?;
        }
        Ok(())
    }

    fn limits(&self) -> Limits {
        Limits {
            budget: self.budget,
            resolution: self.resolution,
        }
    }

    /// None for the level's own goal tiles.
    fn targets(&self, name: &str, file: &LevelFile) -> Result<Vec<Target>, Failure> {
        let targets = goal::targets(file, self.goal.as_deref());
        let targets = targets.map_err(|problem| Failure::new(format!("{name}: {problem}")))?;
        if targets.len() > 1 {
            note!(
                "note: {name}: --goal names {} places, and any of them will do",
                targets.len()
            );
        }
        Ok(targets)
    }

    fn search(
        &self,
        name: &str,
        file: &LevelFile,
        tuning: &Tuning,
        targets: &[Target],
    ) -> Result<Finding, Failure> {
        let (level, number) = (file.level(), self.number.number);
        let goal = if targets.is_empty() {
            Goal::Tiles
        } else {
            Goal::Targets(targets)
        };
        let progress = progress_bar(name, self.budget);
        with_number!(number, N => reach::search::<N>(level, tuning, goal, &self.limits(), progress))
            .map_err(|error| self.tuning.refused_with(Path::new(name), error, number))
    }
}

fn status(finding: &Finding) -> Status {
    match finding.outcome {
        Outcome::Reached(_) => Status::Done,
        Outcome::CutOff(_) | Outcome::NoWay(..) => Status::CheckFailed,
        Outcome::Undecided(_) => Status::OutOfBudget,
    }
}

fn label(path: &Path, level: Option<&str>) -> String {
    let path = path.display();
    printable(&level.map_or(path.to_string(), |level| format!("{path}:{level}")))
}

/// It shows only on a terminal, and is gone when it is dropped.
fn progress_bar(name: &str, budget: u64) -> impl FnMut(Progress) -> ControlFlow<()> + use<> {
    let template = "{spinner} {prefix} [{bar:24}] {human_pos} of {human_len} states {wide_msg}";
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(budget)
        .with_style(style.progress_chars("=> "))
        .with_prefix(name.to_owned())
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(100));
    move |progress| {
        bar.set_position(progress.states);
        if progress.has_route {
            bar.set_message("looking for a forgiving route");
        }
        ControlFlow::Continue(())
    }
}
