//! The level with its route, or with how far the search got.

use springtail::collision::TileMap;
use springtail::controller::Events;
use springtail::level::Level;
use springtail_sim::analysis::reach::{Explored, Finding, Outcome, Way};

use super::words;
use crate::commands::level::picture::{Picture, Swatch};
use crate::commands::level::svg::{BLUE, INK, ORANGE};

const STOOD: &str = "#74c0fc";
const TAKE_OFFS: Events = Events::JUMP
    .union(Events::AIR_JUMP)
    .union(Events::WALL_JUMP)
    .union(Events::DASH);

pub fn draw(name: &str, level: &Level<'_>, finding: &Finding) -> String {
    let [answer, detail] = words::sentences(finding, level.tile_size());
    let (title, subtitle) = match finding.outcome {
        Outcome::Reached(_) => (format!("{name}: {answer}"), detail),
        _ => (
            name.to_owned(),
            answer[..1].to_uppercase() + &answer[1..] + ".",
        ),
    };
    let heading = [title.as_str(), subtitle.as_str()];
    let picture = match &finding.outcome {
        Outcome::Reached(way) => route(level, heading, way),
        Outcome::CutOff(explored) => extent(level, heading, explored, "joined to the start"),
        Outcome::NoWay(explored, _) | Outcome::Undecided(explored) => {
            extent(level, heading, explored, "stood or climbed here")
        }
    };
    picture.svg.finish()
}

fn ring(picture: &mut Picture, place: [f64; 2]) {
    let style = format!("fill=\"none\" stroke=\"{ORANGE}\" stroke-width=\"3\"");
    picture.svg.circle(picture.place(place), 10.0, &style);
}

fn route(level: &Level<'_>, heading: [&str; 2], way: &Way) -> Picture {
    let mut legend = vec![
        (Swatch::Line(BLUE), "route of the feet"),
        (Swatch::Dot(INK), "jump or dash"),
    ];
    legend.extend(
        way.tightest
            .map(|_| (Swatch::Ring(ORANGE), "tightest timing")),
    );
    let headroom = way.path.iter().map(|[_, y]| -y).fold(0.0, f64::max);
    let mut picture = Picture::new(level, heading, headroom, &legend);
    let mut points: Vec<_> = way.path.iter().map(|&feet| picture.place(feet)).collect();
    let take_offs = points.iter().zip(&way.events);
    let take_offs: Vec<_> = take_offs
        .filter(|(_, events)| events.intersects(TAKE_OFFS))
        .map(|(&point, _)| point)
        .collect();
    points.dedup();
    picture.svg.line(
        points.iter().copied(),
        "white",
        "stroke-width=\"5\" opacity=\"0.8\"",
    );
    picture.svg.line(points, BLUE, "stroke-width=\"2.5\"");
    for point in take_offs {
        picture.svg.circle(
            point,
            4.5,
            &format!("fill=\"{INK}\" stroke=\"white\" stroke-width=\"1.5\""),
        );
    }
    if let Some(window) = way.tightest {
        ring(&mut picture, way.path[window.change.index]);
    }
    picture
}

fn extent(level: &Level<'_>, heading: [&str; 2], explored: &Explored, dots: &str) -> Picture {
    let legend = [
        (Swatch::Dot(STOOD), dots),
        (Swatch::Ring(ORANGE), "closest to the goal"),
    ];
    let mut picture = Picture::new(level, heading, -explored.closest[1], &legend);
    let (columns, tile_size) = (level.columns() as usize, f64::from(level.tile_size()));
    for (index, _) in explored
        .stood
        .iter()
        .enumerate()
        .filter(|(_, stood)| **stood)
    {
        let middle =
            [index % columns, index / columns].map(|tiles| (tiles as f64 + 0.5) * tile_size);
        picture
            .svg
            .circle(picture.place(middle), 3.5, &format!("fill=\"{STOOD}\""));
    }
    ring(&mut picture, explored.closest);
    picture
}
