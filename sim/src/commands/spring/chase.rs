//! One kind of spring on its way to the goal.

use std::{array, iter};

use springtail::{Decimal, Number, Particle, Problem, Time, angle};

use super::mover::{Mover, Point};
use super::{Args, Kind, MOST_PARTS};
use crate::motion::{MOST_TICKS, refused};
use crate::status::Failure;

pub struct Chase<N: Number> {
    start: Sample<N>,
    rate: f64,
    pub kind: Kind,
    /// How many parts of each point are the user's.
    pub parts: usize,
    pub goal: Point<N>,
    pub tolerance: Option<N>,
    pub ticks: u32,
}

#[derive(Clone, Copy)]
pub struct Sample<N: Number> {
    pub tick: u32,
    pub x: Point<N>,
    /// In units a second.
    pub v: Point<f64>,
    pub mover: Mover<N>,
}

impl<N: Number> Chase<N> {
    pub fn new(args: &Args, kind: Kind) -> Result<Self, Failure> {
        // Spare parts rest at 1, which suits a scale spring too.
        let x = point(&args.from, 1.0, "--from")?;
        let goal = point(&args.to, 1.0, "--to")?;
        let v = point(
            args.velocity.as_deref().unwrap_or_default(),
            0.0,
            "--velocity",
        )?;
        if args.velocity.is_some() && !kind.can_start_moving() {
            return Err(kind.has_no_use_for("--velocity"));
        }
        if kind == Kind::Scale && goal.iter().any(|&part| part <= N::ZERO) {
            return Err(refused("--to", Problem::NotPositive, N::KIND));
        }
        let (option, pace) = if kind.has_deadline() {
            ("--duration", args.duration)
        } else {
            ("--halflife", args.halflife)
        };
        let pace = pace.ok_or_else(|| kind.needs(option))?;
        let speed = match kind {
            Kind::Cruise => args.speed.ok_or_else(|| kind.needs("--speed"))?,
            _ => 0.0,
        };
        let start = Particle::new(x, v);
        let mover = Mover::new(
            kind,
            start,
            Time::seconds(pace),
            Decimal::new(speed),
            args.rate.dt(),
        );
        let mover = mover.map_err(|error| {
            let option = match error.parameter() {
                "speed" => "--speed",
                "position" => "--from",
                _ => option,
            };
            refused(option, error.problem(), N::KIND)
        })?;

        let mut chase = Self {
            start: Sample {
                tick: 0,
                x,
                v: v.map(N::as_f64),
                mover,
            },
            rate: args.rate.rate,
            kind,
            parts: args.from.len(),
            goal,
            tolerance: args
                .tolerance
                .map(|it| held(it, "--tolerance"))
                .transpose()?,
            ticks: 0,
        };
        let (ticks, span) = match kind {
            Kind::Timed | Kind::Blend => ((pace * chase.rate).ceil(), "the duration is"),
            Kind::Cruise => {
                let seconds = chase.length(chase.gap(x)) / speed + 10.0 * pace;
                (seconds * chase.rate, "the trip and ten half-lives are")
            }
            _ => (10.0 * pace * chase.rate, "ten half-lives are"),
        };
        chase.ticks = args.ticks.unwrap_or(ticks.round().max(1.0) as u32);
        if chase.ticks > MOST_TICKS {
            return Err(Failure::new(format!(
                "{span} over {MOST_TICKS} ticks; give --ticks, or lower {option} or --rate"
            )));
        }
        Ok(chase)
    }

    /// The start, then the state after each tick.
    pub fn samples(&self) -> impl Iterator<Item = Sample<N>> {
        iter::successors(Some(self.start), |before| {
            (before.tick < self.ticks).then(|| self.after(before))
        })
    }

    fn after(&self, before: &Sample<N>) -> Sample<N> {
        let (tick, mut mover) = (before.tick + 1, before.mover);
        mover.step(self.goal);
        let (x, v) = mover.motion(self.goal);
        let v = array::from_fn(|part| match v {
            Some(v) => v[part].as_f64(),
            None => (x[part].as_f64() - before.x[part].as_f64()) * self.rate,
        });
        Sample { tick, x, v, mover }
    }

    /// How far `x` is past the goal; for an angle, the shorter way round.
    pub fn gap(&self, x: Point<N>) -> Point<f64> {
        array::from_fn(|part| match self.kind {
            Kind::Angle => -angle::between(x[part], self.goal[part]).as_f64(),
            _ => x[part].as_f64() - self.goal[part].as_f64(),
        })
    }

    pub fn length(&self, point: Point<f64>) -> f64 {
        point[..self.parts].iter().copied().fold(0.0, f64::hypot)
    }

    pub fn saturates(&self) -> bool {
        let is_most = |v: &f64| v.abs() >= N::MAX.as_f64();
        self.start.mover.motion(self.goal).1.is_some()
            && self.samples().any(|sample| sample.v.iter().any(is_most))
    }
}

fn point<N: Number>(given: &[f64], spare: f64, option: &str) -> Result<Point<N>, Failure> {
    let mut point = [N::nearest(spare); MOST_PARTS];
    for (part, &value) in point.iter_mut().zip(given) {
        *part = held(value, option)?;
    }
    Ok(point)
}

fn held<N: Number>(value: f64, option: &str) -> Result<N, Failure> {
    if value.abs() > N::MAX.as_f64() {
        return Err(refused(option, Problem::TooLarge, N::KIND));
    }
    Ok(N::nearest(value))
}
