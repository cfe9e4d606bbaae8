//! Materials on a level's picture: a tint for each, and a sign of what it does.

use std::fmt::Write;

use springtail::collision::{Material, Property, TileMap};
use springtail::level::Level;
use springtail_levels::format_material;

use super::picture::{Swatch, shape};
use super::svg::{INK, Svg};

/// An arrow to the right in a square of 16, as a line through these points from its middle.
const ARROW: [[f64; 2]; 5] = [[-4.0, 0.0], [4.0, 0.0], [1.0, -3.0], [4.0, 0.0], [1.0, 3.0]];

/// How a material is drawn: its colour, and the path of its sign from the top left of a square of 16.
fn look(material: &Material, index: usize) -> (&'static str, String) {
    let value = |property| material.get(property).as_f64();
    let arrow = |x: f64, y: f64| {
        let (sin, cos) = y.atan2(x).sin_cos();
        let points = ARROW.map(|[x, y]| [8.0 + x * cos - y * sin, 8.0 + x * sin + y * cos]);
        let steps = points
            .windows(2)
            .map(|it| format!("l{:.1} {:.1}", it[1][0] - it[0][0], it[1][1] - it[0][1]));
        format!(
            "m{:.1} {:.1}{}",
            points[0][0],
            points[0][1],
            steps.collect::<String>()
        )
    };
    let (colours, sign) = match material.changes().next() {
        Some((Property::Grip, _)) => (
            ["#66d9e8", "#3bc9db", "#22b8cf"],
            "m4 11l5-6m-1 6l4-5".to_owned(),
        ),
        Some((Property::Conveyor, _)) => (
            ["#ffc078", "#ffd8a8", "#ffa94d"],
            arrow(value(Property::Conveyor), 0.0),
        ),
        Some((Property::Bounce, _)) => (
            ["#faa2c1", "#fcc2d7", "#f783ac"],
            "m4 8l4-4l4 4m-8 4l4-4l4 4".to_owned(),
        ),
        Some((Property::Gravity | Property::MaxFall, _)) => (
            ["#74c0fc", "#a5d8ff", "#4dabf7"],
            "m3 8q2.5-3 5 0t5 0".to_owned(),
        ),
        Some((Property::WindX | Property::WindY, _)) => (
            ["#c0eb75", "#d8f5a2", "#a9e34b"],
            arrow(value(Property::WindX), value(Property::WindY)),
        ),
        _ => (["#d0bfff", "#e5dbff", "#b197fc"], "m7 7h2v2h-2z".to_owned()),
    };
    (colours[index % colours.len()], sign)
}

pub fn legend(level: &Level<'_>) -> Vec<(Swatch, String)> {
    let entry = |(index, material): (usize, &Material)| {
        (
            Swatch::Material(*material, index),
            format_material(material),
        )
    };
    level.materials().0.iter().enumerate().map(entry).collect()
}

fn add_paths(svg: &mut Svg, transform: &str, colour: &str, [floors, spaces, signs]: [&str; 3]) {
    svg.add(format_args!(
        "<g transform=\"{transform}\" fill=\"{colour}\"><path d=\"{floors}\"/>\
         <path fill-opacity=\"0.45\" d=\"{spaces}\"/>\
         <path fill=\"none\" stroke=\"{INK}\" stroke-opacity=\"0.6\" d=\"{signs}\"/></g>"
    ));
}

pub fn draw_swatch(svg: &mut Svg, [x, y]: [f64; 2], material: &Material, index: usize) {
    let (colour, sign) = look(material, index);
    add_paths(
        svg,
        &format!("translate({x} {y}) scale(0.875)"),
        colour,
        ["M0 0h16v16h-16z", "", &format!("M0 0{sign}")],
    );
}

/// A floor takes its material's colour, and any other tile is seen through it.
pub fn draw(svg: &mut Svg, level: &Level<'_>, [x, y]: [f64; 2], side: f64) {
    let (materials, made_of) = level.materials();
    let looks: Vec<_> = materials
        .iter()
        .enumerate()
        .map(|(index, it)| look(it, index))
        .collect();
    let mut paths = vec![[const { String::new() }; 3]; materials.len()];
    let columns = level.columns() as usize;
    for (place, (&tile, &number)) in level.tiles().iter().zip(made_of).enumerate() {
        let Some(index) = usize::from(number)
            .checked_sub(1)
            .filter(|&it| it < materials.len())
        else {
            continue;
        };
        let [floors, spaces, signs] = &mut paths[index];
        let corner = format!("M{} {}", 16 * (place % columns), 16 * (place / columns));
        let _ = match tile.edge_heights() {
            (0, 0) => write!(spaces, "{corner}h16v16h-16z"),
            _ => write!(floors, "{corner}{}", shape(tile).1),
        };
        let _ = write!(signs, "{corner}{}", looks[index].1);
    }
    let transform = format!("translate({x} {y}) scale({})", side / 16.0);
    for ((colour, _), paths) in looks.iter().zip(&paths) {
        add_paths(
            svg,
            &transform,
            colour,
            paths.each_ref().map(String::as_str),
        );
    }
}
