//! The three steppers against the exact parabola.

use springtail::Number;
use springtail::stepper::Stepper;

use super::{Args, Flight};
use crate::motion::briefly;
use crate::plot::{self, Corner, Line, Panel, Pen};
use crate::status::Failure;

/// For each half of the exact curve.
const SEGMENTS: u32 = 60;

pub fn draw<N: Number>(args: &Args) -> Result<String, Failure> {
    let mut lines = Vec::new();
    for (&stepper, colour) in Stepper::ALL
        .iter()
        .zip([plot::ORANGE, plot::BLUE, plot::GREEN])
    {
        let flight = Flight::<N>::new(args, stepper)?;
        let heights = flight.heights();
        let points = heights.map(|(tick, height)| (args.rate.time_of(tick), height.as_f64()));
        let peak = briefly(flight.stepped_peak.as_f64());
        lines.push(Line {
            label: format!("{}, peak {peak}", stepper.name()),
            colour,
            pen: if stepper == args.stepper {
                Pen::Bold
            } else {
                Pen::Thin
            },
            points: plot::thinned(points, args.expected_ticks()),
        });
    }
    lines.push(exact(args));
    let panel = Panel {
        y_label: "height",
        lines,
        legend: Some(Corner::LowerMiddle),
    };
    plot::svg(&args.title(), &[panel])
}

fn exact(args: &Args) -> Line {
    let times = (0..=2 * SEGMENTS).map(|index| {
        let halves = f64::from(index) / f64::from(SEGMENTS);
        args.time_up * halves.min(1.0) + args.time_down() * (halves - 1.0).max(0.0)
    });
    Line {
        label: format!("exact, peak {}", briefly(args.height)),
        colour: plot::GREY,
        pen: Pen::Dashed,
        points: times.map(|time| (time, args.exact_height(time))).collect(),
    }
}
