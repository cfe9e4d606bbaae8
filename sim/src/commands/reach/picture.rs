//! The level with its route, or with how far the search got.

use springtail::collision::TileMap;
use springtail::controller::Events;
use springtail::level::Level;
use springtail_levels::LevelFile;
use springtail_sim::analysis::reach::{Explored, Finding, Outcome, Survey, Target, Way};

use super::{goal, rooms, words};
use crate::commands::level::picture::{Picture, Swatch};
use crate::commands::level::svg::{BLUE, INK, ORANGE, text_width};
use crate::status::Status;

const STOOD: &str = "#74c0fc";
const GREEN: &str = "#237a35";
const RED: &str = "#c92a2a";
const AMBER: &str = "#b36b00";
const TAKE_OFFS: Events = Events::JUMP
    .union(Events::AIR_JUMP)
    .union(Events::WALL_JUMP)
    .union(Events::DASH);

pub fn draw(name: &str, level: &Level<'_>, targets: &[Target], finding: &Finding) -> String {
    let [answer, detail] = words::sentences(finding, level.tile_size());
    let (title, subtitle) = match finding.outcome {
        Outcome::Reached(_) => (format!("{name}: {answer}"), detail),
        _ => (
            name.to_owned(),
            answer[..1].to_uppercase() + &answer[1..] + ".",
        ),
    };
    let heading = [title.as_str(), subtitle.as_str()];
    let marks = Vec::from_iter(targets.first().map(|_| (Swatch::Box(GREEN), "--goal")));
    let mut picture = match &finding.outcome {
        Outcome::Reached(way) => route(level, heading, marks, way),
        Outcome::CutOff(explored) => extent(level, heading, marks, explored, "joined to the start"),
        Outcome::NoWay(explored, _) | Outcome::Undecided(explored) => {
            extent(level, heading, marks, explored, "stood or climbed here")
        }
    };
    for target in targets {
        outline(&mut picture, target, GREEN, 0.3);
    }
    picture.svg.finish()
}

pub fn draw_rooms(file: &LevelFile, survey: &Survey, total: &str) -> String {
    let colour = |status| match status {
        Status::Done => GREEN,
        Status::CheckFailed => RED,
        Status::OutOfBudget => AMBER,
    };
    let statuses = [Status::Done, Status::CheckFailed, Status::OutOfBudget];
    let mut legend = statuses
        .map(|it| (Swatch::Box(colour(it)), rooms::result(it)))
        .to_vec();
    legend.push((Swatch::Dot(STOOD), "stood or climbed here"));
    let level = file.level();
    let mut picture = Picture::new(&level, [file.name(), total], 0.0, &legend);
    let mut stood = survey.explored.stood.clone();
    // A dot would hide the start.
    if let Some((column, row)) = level.start() {
        stood[(row * level.columns() + column) as usize] = false;
    }
    dot_tiles(&mut picture, &level, &stood);
    for (room, entry) in file.rooms().iter().zip(&survey.entries) {
        let (target, status) = (goal::room(room), rooms::status(entry));
        let shade = if status == Status::Done { 0.0 } else { 0.25 };
        outline(&mut picture, &target, colour(status), shade);
        let [left, top] = picture.place(target.least);
        let lines = [room.name.as_str(), rooms::result(status)];
        let width = lines.map(text_width).into_iter().fold(0.0, f64::max) + 12.0;
        let fill = format!("fill=\"{}\" opacity=\"0.75\"", colour(status));
        picture.svg.rect([left, top], [width, 34.0], &fill);
        for (line, down) in lines.into_iter().zip([15.0, 29.0]) {
            picture
                .svg
                .text([left + 5.0, top + down], line, "white", "");
        }
    }
    picture.svg.finish()
}

/// Just inside the box, so that neighbours' outlines do not cover each other.
fn outline(picture: &mut Picture, target: &Target, colour: &str, shade: f64) {
    let [least, most] = [target.least, target.most].map(|corner| picture.place(corner));
    let size = [0, 1].map(|axis| (most[axis] - least[axis] - 3.0).max(3.0));
    let style = format!(
        "fill=\"{colour}\" fill-opacity=\"{shade}\" stroke=\"{colour}\" stroke-width=\"3\""
    );
    picture.svg.rect(least.map(|edge| edge + 1.5), size, &style);
}

fn ring(picture: &mut Picture, place: [f64; 2]) {
    let style = format!("fill=\"none\" stroke=\"{ORANGE}\" stroke-width=\"3\"");
    picture.svg.circle(picture.place(place), 10.0, &style);
}

fn route(
    level: &Level<'_>,
    heading: [&str; 2],
    mut legend: Vec<(Swatch, &str)>,
    way: &Way,
) -> Picture {
    legend.extend([
        (Swatch::Line(BLUE), "route of the feet"),
        (Swatch::Dot(INK), "jump or dash"),
    ]);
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

fn extent(
    level: &Level<'_>,
    heading: [&str; 2],
    mut legend: Vec<(Swatch, &str)>,
    explored: &Explored,
    dots: &'static str,
) -> Picture {
    legend.extend([
        (Swatch::Dot(STOOD), dots),
        (Swatch::Ring(ORANGE), "closest to the goal"),
    ]);
    let mut picture = Picture::new(level, heading, -explored.closest[1], &legend);
    dot_tiles(&mut picture, level, &explored.stood);
    ring(&mut picture, explored.closest);
    picture
}

fn dot_tiles(picture: &mut Picture, level: &Level<'_>, stood: &[bool]) {
    let (columns, tile_size) = (level.columns() as usize, f64::from(level.tile_size()));
    for (index, _) in stood.iter().enumerate().filter(|(_, stood)| **stood) {
        let middle =
            [index % columns, index / columns].map(|tiles| (tiles as f64 + 0.5) * tile_size);
        picture
            .svg
            .circle(picture.place(middle), 3.5, &format!("fill=\"{STOOD}\""));
    }
}
