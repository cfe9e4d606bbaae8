//! Position and velocity over time.

use springtail::Number;

use super::chase::Sample;
use super::{Args, Chase, Kind, MOST_PARTS};
use crate::plot::{self, Colour, Corner, Line, Panel, Pen};
use crate::status::Failure;

/// The kinds that a plot of one number compares, when the options describe them.
const COMPARED: [(Kind, Colour); 5] = [
    (Kind::Damper, plot::ORANGE),
    (Kind::Spring, plot::BLUE),
    (Kind::Double, plot::GREEN),
    (Kind::Timed, plot::PINK),
    (Kind::Cruise, plot::YELLOW),
];
const OF_PARTS: [Colour; MOST_PARTS] = [plot::ORANGE, plot::GREEN, plot::BLUE, plot::PINK];

pub fn draw<N: Number>(args: &Args, chosen: &Chase<N>) -> Result<String, Failure> {
    let (mut positions, mut velocities) = (Vec::new(), Vec::new());
    let mut add = |chase: &Chase<N>, part: usize, label: String, colour: Colour| {
        let samples = plot::thinned(chase.samples(), chase.ticks.into());
        let line = |value: &dyn Fn(&Sample<N>) -> f64| Line {
            label: label.clone(),
            colour,
            pen: if chase.kind == args.kind {
                Pen::Bold
            } else {
                Pen::Thin
            },
            points: samples
                .iter()
                .map(|it| (args.rate.time_of(it.tick), value(it)))
                .collect(),
        };
        // By way of the gap, an angle's start is drawn on the same turn as the rest.
        positions.push(line(&|it| {
            chase.goal[part].as_f64() + chase.gap(it.x)[part]
        }));
        velocities.push(line(&|it| it.v[part]));
    };
    if chosen.parts > 1 {
        for (part, &colour) in OF_PARTS[..chosen.parts].iter().enumerate() {
            add(chosen, part, format!("part {}", part + 1), colour);
        }
    } else if matches!(args.kind, Kind::Angle | Kind::Velocity) {
        add(chosen, 0, args.kind.noun(), plot::BLUE);
    } else {
        for (kind, colour) in COMPARED {
            if let Ok(mut chase) = Chase::new(args, kind) {
                chase.ticks = chosen.ticks;
                add(&chase, 0, kind.noun(), colour);
            }
        }
        if COMPARED.iter().all(|&(kind, _)| kind != args.kind) {
            add(chosen, 0, args.kind.noun(), plot::SKY);
        }
    }

    let (start, end) = (positions[0].points[0], args.rate.time_of(chosen.ticks));
    if let [goal] = args.to[..] {
        positions.push(Line {
            label: "goal".to_owned(),
            colour: plot::GREY,
            pen: Pen::Dashed,
            points: vec![(0.0, goal), (end, goal)],
        });
    }
    let (position, velocity) = match args.kind {
        Kind::Angle => ("angle (radians)", "velocity (radians a second)"),
        Kind::Velocity => ("velocity (a second)", "acceleration (a second squared)"),
        _ => ("position", "velocity (a second)"),
    };
    let away_from_goal = if start.1 < args.to[0] {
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
