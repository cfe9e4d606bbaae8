//! The milestones on the way to the goal.

use springtail::Number;

use super::{Args, Chase, Kind, listed};
use crate::motion::briefly;
use crate::output::{Lines, count};

/// So that a damper that is due half way on a tick is not a rounding error short.
const HALF: f64 = 0.500_01;

pub fn print<N: Number>(args: &Args, chase: &Chase<N>) {
    let Some(start) = chase.samples().next() else {
        return;
    };
    let distance = chase.length(chase.gap(start.x));
    let (mut half_way, mut nearly, mut settled, mut at_rest) = (None, None, None, None);
    let (mut fastest, mut last) = (start, start);
    for sample in chase.samples() {
        let gap = chase.length(chase.gap(sample.x));
        let speed = chase.length(sample.v);
        let is_settled = |tolerance| sample.mover.is_settled(chase.goal, tolerance);
        // Each is the tick since which it has held.
        let since = |tick: Option<u32>, holds: bool| holds.then(|| tick.unwrap_or(sample.tick));
        half_way = since(half_way, gap <= distance * HALF);
        nearly = since(nearly, gap <= distance / 100.0);
        settled = since(settled, chase.tolerance.is_some_and(is_settled));
        at_rest = since(at_rest, gap == 0.0 && speed == 0.0);
        if speed > chase.length(fastest.v) {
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
    let shown = |point: &[f64]| listed(&point[..chase.parts]);
    let (change, rate, steady) = match chase.kind {
        Kind::Velocity => ("change", "peak accel", "steady"),
        _ => ("travel", "peak speed", "exact rest"),
    };
    row(change, shown(&chase.gap(start.x).map(|gap| -gap)));
    row(
        rate,
        format!(
            "{} a second, on {}",
            briefly(chase.length(fastest.v)),
            when(Some(fastest.tick))
        ),
    );
    row("half way", when(half_way));
    row("within 1%", when(nearly));
    if chase.tolerance.is_some() {
        row("settled", when(settled));
    }
    row(steady, when(at_rest));
    let x = shown(&last.x.map(N::as_f64));
    let place = match last.mover.carried() {
        Some(carried) => format!("{}, moving at {x}", shown(&carried.map(N::as_f64))),
        None => x,
    };
    out.line(format_args!(
        "\nAfter {} it is at {place}.",
        count(last.tick, "tick")
    ));
}
