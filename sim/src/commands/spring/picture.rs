//! Position and velocity over time.

use springtail::Number;

use super::{Args, Chase, Kind};
use crate::plot::{self, Colour, Corner, Line, Panel, Pen};
use crate::status::Failure;

pub fn draw<N: Number>(args: &Args) -> Result<String, Failure> {
    let kinds: &[(Kind, Colour)] = match args.kind {
        Kind::Angle => &[(Kind::Angle, plot::BLUE)],
        _ => &[
            (Kind::Damper, plot::ORANGE),
            (Kind::Spring, plot::BLUE),
            (Kind::Double, plot::GREEN),
        ],
    };
    let (mut positions, mut velocities) = (Vec::new(), Vec::new());
    for &(kind, colour) in kinds {
        let chase = Chase::<N>::new(args, kind)?;
        let samples = plot::thinned(chase.samples(), chase.ticks.into());
        let line = |values: Vec<f64>| Line {
            label: kind.noun().to_owned(),
            colour,
            pen: if kind == args.kind {
                Pen::Bold
            } else {
                Pen::Thin
            },
            points: samples
                .iter()
                .map(|it| args.rate.time_of(it.tick))
                .zip(values)
                .collect(),
        };
        // By way of the gap, an angle's start is drawn on the same turn as the rest.
        let goal = chase.goal.as_f64();
        positions.push(line(
            samples.iter().map(|it| goal + chase.gap(it.x)).collect(),
        ));
        velocities.push(line(samples.iter().map(|it| it.v).collect()));
    }

    let (start, end) = (positions[0].points[0], positions[0].points.last().copied());
    positions.push(Line {
        label: "goal".to_owned(),
        colour: plot::GREY,
        pen: Pen::Dashed,
        points: vec![(0.0, args.to), (end.unwrap_or(start).0, args.to)],
    });
    let (position, velocity) = match args.kind {
        Kind::Angle => ("angle (radians)", "velocity (radians a second)"),
        _ => ("position", "velocity (a second)"),
    };
    let away_from_goal = if start.1 < args.to {
        Corner::LowerRight
    } else {
        Corner::UpperRight
    };
    let panels = [
        Panel {
            y_label: position,
            lines: positions,
            legend: Some(away_from_goal),
        },
        Panel {
            y_label: velocity,
            lines: velocities,
            legend: None,
        },
    ];
    plot::svg(&args.title(), &panels)
}
