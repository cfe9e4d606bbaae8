//! `springtail spring`.

mod chase;
mod kind;
mod mover;
mod picture;
mod summary;
mod table;

use std::path::PathBuf;

use springtail::Number;

use self::chase::Chase;
use self::kind::Kind;
use crate::motion::{MOST_TICKS, RateOption, briefly, finite};
use crate::options::{NumberOption, one_of, with_number};
use crate::output::{FileKind, check_outputs, count, note, write_and_note};
use crate::status::{Failure, Status};

/// Enough for a colour with its opacity.
const MOST_PARTS: usize = 4;

/// A number, or the parts of an array.
type Parts = Vec<f64>;

/// See how a spring or a damper moves to a goal
///
/// A damper starts at full speed, a spring gently and a double spring more gently still. A lean
/// spring takes a spring's path. An angle spring turns the shorter way round, in radians; from its
/// first tick on, x lies within half a turn of the goal. A timed spring and a dead blend arrive after
/// --duration, and a cruise spring keeps to --speed. A scale spring moves by ratios. For a velocity
/// spring, --from and --to are velocities.
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP, allow_negative_numbers = true)]
pub struct Args {
    /// Seconds in which a damper halves the gap; a spring is half way after 1.21 of them
    #[arg(long, alias = "half-life", value_name = "SECONDS", value_parser = finite)]
    #[arg(required_unless_present = "duration")]
    halflife: Option<f64>,

    /// Where it starts: a number, or up to four with commas between
    #[arg(long, value_name = "X", value_parser = parts, allow_hyphen_values = true)]
    from: Parts,

    /// Its goal
    #[arg(long, value_name = "G", value_parser = parts, allow_hyphen_values = true)]
    to: Parts,

    /// What moves it
    #[arg(long, default_value = "spring", ignore_case = true)]
    #[arg(value_parser = one_of(Kind::ALL, Kind::name))]
    kind: Kind,

    /// Seconds that a timed spring or a dead blend takes
    #[arg(long, value_name = "SECONDS", value_parser = finite)]
    duration: Option<f64>,

    /// A cruise spring's top speed, in units a second
    #[arg(long, value_name = "S", value_parser = finite)]
    speed: Option<f64>,

    /// Its velocity at the start, in units a second [default: at rest]
    #[arg(long, value_name = "V", value_parser = parts, allow_hyphen_values = true)]
    velocity: Option<Parts>,

    /// Say when it has settled: it is this near the goal, and cannot leave again
    #[arg(long, value_name = "DISTANCE", value_parser = finite, conflicts_with = "csv")]
    tolerance: Option<f64>,

    /// How many ticks to run, up to 10000000 [default: ten half-lives, or the duration]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(..=i64::from(MOST_TICKS)))]
    ticks: Option<u32>,

    #[command(flatten)]
    rate: RateOption,

    #[command(flatten)]
    number: NumberOption,

    /// Print tick,x,v in place of the summary. v is per second; a damper's or a lean spring's is that of its last step
    #[arg(long)]
    csv: bool,

    /// Plot the position and the velocity, beside the other kinds that the options describe
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

const AFTER_HELP: &str = "\
Examples:
  springtail spring --halflife 0.2 --from 0 --to 400 --svg spring.svg
  springtail spring --halflife 0.12 --from 3 --to -3 --kind angle --ticks 30 --csv
  springtail spring --kind timed --duration 0.5 --from 10 --velocity 40 --to 0
  springtail spring --halflife 0.1 --from 255,160,0 --to 0,64,255 --tolerance 0.5";

fn parts(text: &str) -> Result<Parts, &'static str> {
    let parts: Parts = text.split(',').map(finite).collect::<Result<_, _>>()?;
    Some(parts)
        .filter(|parts| parts.len() <= MOST_PARTS)
        .ok_or("expected up to four numbers")
}

pub fn run(args: Args) -> Result<Status, Failure> {
    args.check()?;
    check_outputs([], [(FileKind::Svg, &args.svg)])?;
    with_number!(args.number.number, N => run_in::<N>(&args))?;
    Ok(Status::Done)
}

fn run_in<N: Number>(args: &Args) -> Result<(), Failure> {
    let chase = Chase::<N>::new(args, args.kind)?;
    let picture = args.svg.as_ref().map(|_| picture::draw(args, &chase));
    let picture = picture.transpose()?;
    if args.csv {
        table::print(&chase);
    } else {
        summary::print(args, &chase);
    }
    if chase.saturates() {
        note!(
            "note: the speed reached the most that {} holds, so the motion is slower than the \
             spring's own; raise --halflife, or choose a wider --number",
            N::KIND
        );
    }
    if let Some((path, picture)) = args.svg.as_ref().zip(picture) {
        write_and_note(path, picture)?;
    }
    Ok(())
}

impl Args {
    fn check(&self) -> Result<(), Failure> {
        let (kind, parts) = (self.kind, self.from.len());
        let others = [
            ("--to", Some(&self.to)),
            ("--velocity", self.velocity.as_ref()),
        ];
        for (option, given) in others {
            if let Some(given) = given.filter(|given| given.len() != parts) {
                return Err(Failure::new(format!(
                    "{option} has {} and --from has {parts}; commas part an array, and a decimal takes a point",
                    count(given.len(), "number")
                )));
            }
        }
        if kind == Kind::Angle && parts > 1 {
            return Err(Failure::new("an angle is one number"));
        }
        // A plot uses these for the kinds that it compares.
        let settings = [
            ("--halflife", self.halflife, !kind.has_deadline()),
            ("--duration", self.duration, kind.has_deadline()),
            ("--speed", self.speed, kind == Kind::Cruise),
        ];
        for (option, given, is_used) in settings {
            if given.is_some() && !is_used && self.svg.is_none() {
                return Err(kind.has_no_use_for(option));
            }
        }
        Ok(())
    }

    fn title(&self) -> String {
        let pace = match (self.halflife, self.duration) {
            (Some(half_life), _) if !self.kind.has_deadline() => {
                format!("with a half-life of {} s", briefly(half_life))
            }
            (_, duration) => format!("in {} s", briefly(duration.unwrap_or_default())),
        };
        let [from, to] = [&self.from, &self.to].map(|parts| listed(parts));
        let (rate, number) = (briefly(self.rate.rate), self.number.number);
        format!("From {from} to {to} {pace}, at {rate} Hz in {number}")
    }
}

/// One number as it is, or several in brackets.
fn listed(parts: &[f64]) -> String {
    let parts: Vec<_> = parts.iter().copied().map(briefly).collect();
    match &parts[..] {
        [only] => only.clone(),
        _ => format!("({})", parts.join(", ")),
    }
}
