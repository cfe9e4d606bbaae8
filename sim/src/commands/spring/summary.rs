//! The milestones on the way to the goal.

use springtail::Number;

use super::{Args, Chase};
use crate::motion::briefly;
use crate::output::{Lines, count};

/// So that a damper that is due half way on a tick is not a rounding error short.
const HALF: f64 = 0.500_01;

pub fn print<N: Number>(args: &Args, chase: &Chase<N>) {
    let Some(start) = chase.samples().next() else {
        return;
    };
    let distance = chase.gap(start.x).abs();
    let (mut half_way, mut nearly, mut at_rest) = (None, None, None);
    let (mut fastest, mut last) = (start, start);
    for sample in chase.samples() {
        let gap = chase.gap(sample.x).abs();
        // Each is the tick since which it has held.
        let since = |tick: Option<u32>, holds: bool| holds.then(|| tick.unwrap_or(sample.tick));
        half_way = since(half_way, gap <= distance * HALF);
        nearly = since(nearly, gap <= distance / 100.0);
        at_rest = since(at_rest, gap == 0.0 && sample.v == 0.0);
        if sample.v.abs() > fastest.v.abs() {
            fastest = sample;
        }
        last = sample;
    }

    let when = |tick: Option<u32>| match tick {
        Some(tick) => format!("tick {tick} ({} s)", briefly(args.rate.time_of(tick))),
        None => "not yet; raise --ticks".to_owned(),
    };
    let mut out = Lines::new();
    out.line(format_args!(
        "{}, by the {}\n",
        args.title(),
        args.kind.noun()
    ));
    let mut row = |name: &str, text: String| out.line(format_args!("{name:<12}{text}"));
    row("travel", briefly(-chase.gap(start.x)));
    row(
        "peak speed",
        format!(
            "{} a second, on {}",
            briefly(fastest.v.abs()),
            when(Some(fastest.tick))
        ),
    );
    row("half way", when(half_way));
    row("within 1%", when(nearly));
    row("exact rest", when(at_rest));
    out.line(format_args!(
        "\nAfter {} it is at {}.",
        count(last.tick, "tick"),
        briefly(last.x.as_f64())
    ));
}
