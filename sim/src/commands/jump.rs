//! `springtail jump`.

mod flight;
mod picture;

use std::path::PathBuf;

use springtail::Number;
use springtail::stepper::Stepper;

use self::flight::Flight;
use crate::motion::{RateOption, briefly, exactly, finite, rounded};
use crate::options::{NumberOption, one_of, with_number};
use crate::output::{FileKind, Lines, check_outputs, count, write_and_note};
use crate::status::{Failure, Status};

/// Solve a jump for its launch and gravity, and see how a stepper flies it
///
/// It shows the plain formulas: the launch is 2H/T for every stepper, times are not rounded to
/// ticks, and up is positive. The stepped peak is the height, plus the stepper's drift, less the
/// sampling loss from the highest tick missing the apex.
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP, allow_negative_numbers = true)]
pub struct Args {
    /// How high it goes, in any unit, such as pixels
    #[arg(long, value_name = "H", value_parser = finite)]
    height: f64,

    /// Seconds from the ground to the apex
    #[arg(long, value_name = "SECONDS", value_parser = finite)]
    time_up: f64,

    /// Seconds from the apex back to the ground [default: the time up]
    #[arg(long, value_name = "SECONDS", value_parser = finite)]
    time_down: Option<f64>,

    /// How each tick is taken
    #[arg(long, default_value = "midpoint", ignore_case = true)]
    #[arg(value_parser = one_of(Stepper::ALL, Stepper::name))]
    stepper: Stepper,

    #[command(flatten)]
    rate: RateOption,

    #[command(flatten)]
    number: NumberOption,

    /// Print tick,height,exact in place of the summary, up to the first tick at or below the ground
    #[arg(long)]
    csv: bool,

    /// Plot all three steppers against the exact parabola
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

const AFTER_HELP: &str = "\
Examples:
  springtail jump --height 28 --time-up 0.35 --time-down 0.25
  springtail jump --height 2 --time-up 0.4 --rate 10 --stepper semi-implicit --svg jump.svg";

pub fn run(args: Args) -> Result<Status, Failure> {
    check_outputs([], [(FileKind::Svg, &args.svg)])?;
    with_number!(args.number.number, N => run_in::<N>(&args))?;
    Ok(Status::Done)
}

fn run_in<N: Number>(args: &Args) -> Result<(), Failure> {
    let flight = Flight::<N>::new(args, args.stepper)?;
    let picture = args.svg.as_ref().map(|_| picture::draw::<N>(args));
    let picture = picture.transpose()?;
    if args.csv {
        print_table(args, &flight);
    } else {
        print_summary(args, &flight)?;
    }
    if let Some((path, picture)) = args.svg.as_ref().zip(picture) {
        write_and_note(path, picture)?;
    }
    Ok(())
}

fn print_table<N: Number>(args: &Args, flight: &Flight<N>) {
    let mut csv = Lines::new();
    csv.line("tick,height,exact");
    for (tick, height) in flight.heights() {
        let exact = rounded(args.exact_height(args.rate.time_of(tick)), 9);
        csv.line(format_args!("{tick},{},{exact}", exactly(height)));
    }
}

fn print_summary<N: Number>(args: &Args, flight: &Flight<N>) -> Result<(), Failure> {
    let (jump, peak) = (flight.jump, flight.peak()?);
    let mut out = Lines::new();
    out.line(format_args!(
        "{}, with {} steps\n",
        args.title(),
        args.stepper.name()
    ));
    let mut row = |name: &str, value: N, remark: &str| {
        out.line(format!("{name:<14}{:>12}  {remark}", briefly(value.as_f64())).trim_end());
    };
    row("launch", jump.launch(), "a second");
    row("gravity", jump.gravity(), "a second squared");
    if args.time_down.is_some() {
        row("fall gravity", jump.fall_gravity(), "a second squared");
    }
    row(
        "stepped peak",
        flight.stepped_peak,
        &format!("on tick {}", peak.tick),
    );
    row("drift", peak.drift, "");
    row("sampling loss", peak.sampling_loss, "");

    let airborne = flight.heights().last().map_or(0, |(tick, _)| tick);
    out.line(format_args!(
        "\nIt lands after {}.",
        count(airborne, "tick")
    ));
    if let Some(launch) = flight.corrected_launch() {
        let (launch, height) = (briefly(launch.as_f64()), briefly(args.height));
        out.line(format_args!("A launch of {launch} would peak at {height}."));
    }
    Ok(())
}

impl Args {
    fn time_down(&self) -> f64 {
        self.time_down.unwrap_or(self.time_up)
    }

    /// On two half parabolas that meet at the apex.
    fn exact_height(&self, time: f64) -> f64 {
        let half = if time < self.time_up {
            self.time_up
        } else {
            self.time_down()
        };
        self.height * (1.0 - ((time - self.time_up) / half).powi(2))
    }

    fn title(&self) -> String {
        let [height, up, down, rate] =
            [self.height, self.time_up, self.time_down(), self.rate.rate].map(briefly);
        let number = self.number.number;
        format!("A jump of {height}, {up} s up and {down} s down, at {rate} Hz in {number}")
    }
}
