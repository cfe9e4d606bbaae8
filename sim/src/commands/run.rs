//! `springtail run`.

use std::path::PathBuf;

use springtail::controller::{Events, Field, Input, Refusal, Report, Tuning};
use springtail::{Number, level::Level};
use springtail_firmware::{Game, NoLog};
use springtail_levels::{StickScript, read_stick_script};

use crate::film::{self, Film};
use crate::motion::exactly;
use crate::options::{LevelOptions, NumberOption, TuningOption, with_number};
use crate::output::{FileKind, Lines, check_outputs, count, note, say, write_and_note};
use crate::recording::Recorder;
use crate::status::{Failure, Status};

/// Run an input script through a level, to its end or the first goal, hazard, crush or fall
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// A text level (.txt), a Tiled map (.tmx, .tmj, .json) or an LDtk project (.ldtk)
    level: PathBuf,

    /// The script: on each line a count of ticks, then the buttons and stick held during them
    #[arg(long, value_name = "FILE")]
    inputs: PathBuf,

    /// Print a row for every tick instead of the summary
    #[arg(long)]
    csv: bool,

    /// Save the run as a replay, for `verify` and `diff`
    #[arg(long, value_name = "REPLAY")]
    record: Option<PathBuf>,

    /// Save the run as an animation, as the game draws it
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,

    #[command(flatten)]
    tuning: TuningOption,

    #[command(flatten)]
    number: NumberOption,

    #[command(flatten)]
    editors: LevelOptions,
}

const AFTER_HELP: &str = "\
Example:
  springtail run level.txt --inputs script.txt --record run.replay

  level.txt      script.txt
  .P.......G     12 right        # left, right, up, down, jump, dash
  ####..####     20 right jump
                 60 stick=0.5    # an analog stick, from -1 to 1

In the CSV, x and y are the middle of the feet, in pixels from the level's top left; vx and vy are
per second, with y down. Tick 0 is the state before any input.";

const CSV_HEADER: &str = "tick,x,y,vx,vy,grounded,events,hash,buttons,refusal";
const MOST_REFUSALS: usize = 5;

pub fn run(args: Args) -> Result<Status, Failure> {
    let file = args.editors.load(&args.level)?;
    let tuning = args.tuning.load()?;
    let script = read_stick_script(&args.inputs)?;
    let inputs = [&args.level, &args.inputs]
        .into_iter()
        .chain(file.sources());
    check_outputs(
        inputs.chain(&args.tuning.tuning),
        [(FileKind::Replay, &args.record), (FileKind::Gif, &args.gif)],
    )?;
    with_number!(args.number.number, N => run_in::<N>(&args, &file.level(), &tuning, &script))
}

fn run_in<N: Number>(
    args: &Args,
    level: &Level<'_>,
    tuning: &Tuning,
    script: &StickScript,
) -> Result<Status, Failure> {
    let refused = |error| args.tuning.refused_with(&args.level, error, N::KIND);
    let mut recorder = Recorder::<N>::new(level, tuning).map_err(refused)?;
    let mut csv = args.csv.then(Lines::new);
    if let Some(csv) = &mut csv {
        csv.line(CSV_HEADER);
        write_row(csv, &recorder, &Input::default(), Report::default());
    }
    let mut tally = Tally::default();
    for input in script.inputs() {
        let report = recorder.tick(&input);
        tally.add(recorder.ticks(), report);
        if let Some(csv) = &mut csv {
            write_row(csv, &recorder, &input, report);
        }
        if report.events.intersects(Events::ENDINGS) {
            break;
        }
    }
    drop(csv);
    let rate = tuning.get(Field::TickRate).as_f64();
    if !args.csv {
        tally.print(&recorder, rate);
    }

    let inputs = script.inputs().take(recorder.ticks() as usize);
    let gif = args.gif.as_ref().map(|_| {
        let game = Game::with_level(*level, tuning, N::KIND).map_err(refused)?;
        animate(game, rate as u32, inputs)
    });
    let files = [
        (&args.record, Some(recorder.finish())),
        (&args.gif, gif.transpose()?),
    ];
    for file in files {
        if let (Some(path), Some(contents)) = file {
            write_and_note(path, contents)?;
        }
    }
    Ok(Status::Done)
}

fn write_row<N: Number>(csv: &mut Lines, run: &Recorder<'_, N>, input: &Input, report: Report) {
    let player = run.simulation().player();
    let (position, velocity) = (player.position(), player.velocity());
    let [x, y, vx, vy] = [position.x, position.y, velocity.x, velocity.y].map(exactly);
    csv.line(format_args!(
        "{},{x},{y},{vx},{vy},{},{},{:08x},{},{}",
        run.ticks(),
        u8::from(player.is_grounded()),
        report.events,
        run.simulation().hash(),
        as_in_a_script(input),
        report.refusal.map(|it| it.to_string()).unwrap_or_default(),
    ));
}

fn as_in_a_script(input: &Input) -> String {
    let stick = f64::from(input.stick) / f64::from(Input::FULL_STICK);
    match input.stick {
        0 => input.buttons.to_string(),
        _ if input.buttons.is_empty() => format!("stick={stick}"),
        _ => format!("stick={stick} {}", input.buttons),
    }
}

fn animate(
    mut game: Game<'_>,
    tick_rate: u32,
    inputs: impl Iterator<Item = Input>,
) -> Result<Vec<u8>, Failure> {
    let mut film = Film::new(tick_rate)?;
    for input in inputs {
        if film.is_full() {
            note!("note: the GIF shows only the first {} s", film::LONGEST);
            break;
        }
        film.tick(&game)?;
        game.tick_input(&input, &mut NoLog);
    }
    film.linger(&game)?;
    film.finish()
}

/// What the summary says of a run.
#[derive(Default)]
struct Tally {
    /// On how many ticks each of [`Events::NAMED`] happened.
    events: [u64; Events::NAMED.len()],
    ending: Events,
    first_refusals: Vec<(u64, Refusal)>,
    refusals: usize,
}

impl Tally {
    fn add(&mut self, tick: u64, report: Report) {
        self.ending = report.events & Events::ENDINGS;
        // A coin is reported for as long as it is touched, so its count would mislead.
        let moves = report.events.without(Events::ENDINGS | Events::COIN);
        for (total, (event, _)) in self.events.iter_mut().zip(Events::NAMED) {
            *total += u64::from(moves.contains(*event));
        }
        if let Some(refusal) = report.refusal {
            self.refusals += 1;
            if self.refusals <= MOST_REFUSALS {
                self.first_refusals.push((tick, refusal));
            }
        }
    }

    fn print<N: Number>(&self, run: &Recorder<'_, N>, tick_rate: f64) {
        let (length, seconds) = (count(run.ticks(), "tick"), run.ticks() as f64 / tick_rate);
        let ending = if self.ending.is_empty() {
            "the script ran out".to_owned()
        } else {
            format!("ended by {}", self.ending)
        };
        say!("{length} ({seconds:.2} s) in {}, {ending}", N::KIND);
        let position = run.simulation().player().position();
        let (x, y, hash) = (
            exactly(position.x),
            exactly(position.y),
            run.simulation().hash(),
        );
        say!("  feet at ({x}, {y}), hash {hash:08x}");

        let totals = self.events.iter().zip(Events::NAMED);
        let totals: Vec<_> = totals
            .filter(|(total, _)| **total > 0)
            .map(|(total, (_, name))| format!("{total} {name}"))
            .collect();
        if !totals.is_empty() {
            say!("  events: {}", totals.join(", "));
        }
        for (tick, refusal) in &self.first_refusals {
            say!("  press refused at tick {tick}: {refusal}");
        }
        if self.refusals > MOST_REFUSALS {
            say!(
                "  and {} more, which --csv lists",
                self.refusals - MOST_REFUSALS
            );
        }
    }
}
