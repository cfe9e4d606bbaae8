//! `springtail spring`.

mod chase;
mod picture;
mod summary;

use std::path::PathBuf;

use springtail::Number;

use self::chase::{Chase, Kind};
use crate::motion::{MOST_TICKS, RateOption, briefly, exactly, finite};
use crate::options::{NumberOption, one_of, with_number};
use crate::output::{FileKind, Lines, check_outputs, note, write_and_note};
use crate::status::{Failure, Status};

/// See how a spring or a damper moves from rest to a goal
///
/// A damper starts at full speed, a spring gently and a double spring more gently still. An angle
/// spring turns the shorter way round, in radians; from its first tick on, x lies within half a turn
/// of the goal.
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP, allow_negative_numbers = true)]
pub struct Args {
    /// Seconds in which a damper halves the gap; a spring is half way after 1.21 of them
    #[arg(long, alias = "half-life", value_name = "SECONDS", value_parser = finite)]
    halflife: f64,

    /// Where it starts
    #[arg(long, value_name = "X", value_parser = finite)]
    from: f64,

    /// Its goal
    #[arg(long, value_name = "G", value_parser = finite)]
    to: f64,

    /// What moves it
    #[arg(long, default_value = "spring", ignore_case = true)]
    #[arg(value_parser = one_of(Kind::ALL, Kind::name))]
    kind: Kind,

    /// How many ticks to run, up to 10000000 [default: ten half-lives]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(..=i64::from(MOST_TICKS)))]
    ticks: Option<u32>,

    #[command(flatten)]
    rate: RateOption,

    #[command(flatten)]
    number: NumberOption,

    /// Print tick,x,v in place of the summary. v is per second; a damper's is that of its last step
    #[arg(long)]
    csv: bool,

    /// Plot the position and the velocity, with the other kinds for comparison
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

const AFTER_HELP: &str = "\
Examples:
  springtail spring --halflife 0.2 --from 0 --to 400 --svg spring.svg
  springtail spring --halflife 0.12 --from 3 --to -3 --kind angle --ticks 30 --csv";

pub fn run(args: Args) -> Result<Status, Failure> {
    check_outputs([], [(FileKind::Svg, &args.svg)])?;
    with_number!(args.number.number, N => run_in::<N>(&args))?;
    Ok(Status::Done)
}

fn run_in<N: Number>(args: &Args) -> Result<(), Failure> {
    let chase = Chase::<N>::new(args, args.kind)?;
    let picture = args.svg.as_ref().map(|_| picture::draw::<N>(args));
    let picture = picture.transpose()?;
    if args.csv {
        print_table(&chase);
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

fn print_table<N: Number>(chase: &Chase<N>) {
    let mut csv = Lines::new();
    csv.line("tick,x,v");
    for sample in chase.samples() {
        let (tick, x, v) = (sample.tick, exactly(sample.x), sample.v);
        // A damper's speed is worked out here, and can be more than the number type holds.
        match N::nearest(v) {
            held if held.as_f64() == v => csv.line(format_args!("{tick},{x},{}", exactly(held))),
            _ => csv.line(format_args!("{tick},{x},{v}")),
        }
    }
}

impl Args {
    fn title(&self) -> String {
        let [from, to, half_life, rate] =
            [self.from, self.to, self.halflife, self.rate.rate].map(briefly);
        let number = self.number.number;
        format!("From {from} to {to} with a half-life of {half_life} s, at {rate} Hz in {number}")
    }
}
