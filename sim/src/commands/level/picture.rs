//! A level as a picture, which `reach` then draws its route on.

use std::fmt::Write;

use springtail::collision::{Material, Tile, TileMap};
use springtail::level::{Level, Shuttle};

use super::materials;
use super::svg::{BLUE, GRID, GROUND, INK, MARGIN, SKY, Svg, text_width};

const HEADING: f64 = 58.0;
const LEGEND_LINE: f64 = 22.0;
const LEAST_WIDTH: f64 = 720.0;
const PLATFORM: &str = "#7048e8";

/// What a legend shows beside a label.
#[derive(Clone, Copy)]
pub enum Swatch {
    Tile(Tile),
    Box(&'static str),
    Frame(&'static str),
    /// A material, and its number in the level.
    Material(Material, usize),
    Line(&'static str),
    Ring(&'static str),
    Dot(&'static str),
}

pub struct Picture {
    pub svg: Svg,
    /// Where the level's top left is, and the picture's pixels for one of the level's.
    origin: [f64; 2],
    scale: f64,
}

impl Picture {
    /// Draws the level under two lines of heading, with `headroom` of its pixels above its top.
    pub fn new(
        level: &Level<'_>,
        [title, subtitle]: [&str; 2],
        headroom: f64,
        more_legend: &[(Swatch, &str)],
    ) -> Self {
        let tile_size = f64::from(level.tile_size());
        let [columns, rows] = [level.columns(), level.rows()].map(f64::from);
        let side = (1100.0 / columns)
            .min(800.0 / rows)
            .floor()
            .clamp(8.0, 40.0);
        let scale = side / tile_size;
        let headroom = (headroom / tile_size).ceil().clamp(0.0, 16.0) * side;
        let sky = [columns * side, rows * side + headroom];
        let width = (sky[0].max(text_width(subtitle)) + 2.0 * MARGIN).max(LEAST_WIDTH);
        let materials = materials::legend(level);
        let materials = materials
            .iter()
            .map(|(swatch, label)| (*swatch, label.as_str()));
        let legend = lay_out(
            legend(level)
                .chain(materials)
                .chain(more_legend.iter().copied()),
            width,
        );
        let legend_top = HEADING + sky[1] + LEGEND_LINE;
        let height = legend_top + legend.last().map_or(0.0, |entry| entry.0[1]) + MARGIN;

        let mut svg = Svg::new([width, height], [title, subtitle]);
        svg.rect([MARGIN, HEADING], sky, &format!("fill=\"{SKY}\""));
        for ([x, y], swatch, label) in legend {
            draw_swatch(&mut svg, [x, legend_top + y - 5.0], swatch);
            svg.text([x + 20.0, legend_top + y], label, INK, "");
        }
        let origin = [MARGIN, HEADING + headroom];
        draw_tiles(&mut svg, level, origin, side);
        materials::draw(&mut svg, level, origin, side);
        let mut picture = Self { svg, origin, scale };
        level
            .platforms()
            .iter()
            .for_each(|platform| picture.draw_platform(platform));
        if let Some((column, row)) = level.start() {
            let corner = [f64::from(column) + 0.2, f64::from(row) + 0.1];
            let corner = picture.place(corner.map(|tiles| tiles * tile_size));
            let style = format!("rx=\"2\" fill=\"{BLUE}\"");
            picture.svg.rect(corner, [0.6 * side, 0.9 * side], &style);
        }
        picture
    }

    /// Where a point of the level is in the picture.
    pub fn place(&self, point: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| self.origin[axis] + point[axis] * self.scale)
    }

    fn draw_platform(&mut self, it: &Shuttle) {
        let [x, y, dx, dy] = [it.x, it.y, it.dx, it.dy].map(|length| length.as_f64());
        let size = [it.width, it.height].map(|length| length.as_f64() * self.scale);
        let ends = [self.place([x, y]), self.place([x + dx, y + dy])];
        let dashed = "stroke-dasharray=\"4 3\"";
        let middles = ends.map(|[x, y]| [x + size[0] / 2.0, y + size[1] / 2.0]);
        self.svg.line(middles, PLATFORM, dashed);
        self.svg.rect(
            ends[1],
            size,
            &format!("fill=\"none\" stroke=\"{PLATFORM}\" {dashed}"),
        );
        let opacity = if it.one_way { 0.5 } else { 1.0 };
        self.svg.rect(
            ends[0],
            size,
            &format!("fill=\"{PLATFORM}\" opacity=\"{opacity}\""),
        );
    }
}

fn legend<'a>(level: &Level<'_>) -> impl Iterator<Item = (Swatch, &'a str)> + use<'a> {
    let named = [
        (Tile::Solid, "solid"),
        (Tile::OneWay, "one-way"),
        (Tile::Ladder, "ladder"),
        (Tile::Hazard, "hazard"),
        (Tile::Coin, "coin"),
        (Tile::Goal, "goal"),
    ];
    let present = named
        .into_iter()
        .filter(|(tile, _)| level.tiles().contains(tile));
    let mut entries: Vec<_> = present
        .map(|(tile, name)| (Swatch::Tile(tile), name))
        .collect();
    if !level.platforms().is_empty() {
        entries.push((Swatch::Box(PLATFORM), "moving platform"));
    }
    entries.extend(level.start().map(|_| (Swatch::Box(BLUE), "start")));
    entries.into_iter()
}

/// Flows the entries into lines.
fn lay_out<'a>(
    entries: impl Iterator<Item = (Swatch, &'a str)>,
    width: f64,
) -> Vec<([f64; 2], Swatch, &'a str)> {
    let [mut x, mut y] = [MARGIN, 0.0];
    let place = |(swatch, label): (Swatch, &'a str)| {
        let length = 38.0 + text_width(label);
        if x + length > width {
            [x, y] = [MARGIN, y + LEGEND_LINE];
        }
        x += length;
        ([x - length, y], swatch, label)
    };
    entries.map(place).collect()
}

fn draw_swatch(svg: &mut Svg, [x, y]: [f64; 2], swatch: Swatch) {
    match swatch {
        Swatch::Tile(tile) => {
            let (colour, outline) = shape(tile);
            svg.add(format_args!(
                "<path transform=\"translate({x} {}) scale(0.875)\" fill=\"{colour}\" d=\"M0 \
                 0{outline}\"/>",
                y - 7.0
            ));
        }
        Swatch::Box(colour) => svg.rect(
            [x + 2.0, y - 6.0],
            [10.0, 12.0],
            &format!("rx=\"2\" fill=\"{colour}\""),
        ),
        Swatch::Frame(colour) => {
            let style = format!(
                "fill=\"{colour}\" fill-opacity=\"0.15\" stroke=\"{colour}\" stroke-width=\"1.5\""
            );
            svg.rect([x + 1.0, y - 6.0], [12.0, 12.0], &style);
        }
        Swatch::Material(material, index) => {
            materials::draw_swatch(svg, [x, y - 7.0], &material, index)
        }
        Swatch::Line(colour) => svg.line([[x, y], [x + 14.0, y]], colour, "stroke-width=\"2.5\""),
        Swatch::Ring(colour) => {
            svg.circle(
                [x + 7.0, y],
                6.0,
                &format!("fill=\"none\" stroke=\"{colour}\" stroke-width=\"2.5\""),
            );
        }
        Swatch::Dot(colour) => svg.circle([x + 7.0, y], 4.0, &format!("fill=\"{colour}\"")),
    }
}

/// A tile's colour, and its outline from the top left of a square of 16.
pub fn shape(tile: Tile) -> (&'static str, String) {
    let (colour, outline) = match tile {
        Tile::OneWay => ("#a9743c", "h16v4h-16z"),
        Tile::Ladder => ("#a9743c", "m2 0h2v3h8v-3h2v16h-2v-3h-8v3h-2zm2 5v6h8v-6z"),
        Tile::Hazard => ("#e03131", "m0 16l4-15l4 15l4-15l4 15z"),
        Tile::Coin => ("#f2b705", "m4 8a4 4 0 0 0 8 0a4 4 0 0 0-8 0z"),
        Tile::Goal => ("#2f9e44", "m3 1h2l10 4.5l-10 4.5v6h-2z"),
        _ => {
            let (left, right) = tile.edge_heights();
            let [left, right] = [left, right].map(|halves| 8 * i32::from(halves));
            return (
                GROUND,
                format!("m0 16v{}l16 {}v{right}z", -left, left - right),
            );
        }
    };
    (colour, outline.to_owned())
}

/// One path for each colour, so that neighbours join with no seam.
fn draw_tiles(svg: &mut Svg, level: &Level<'_>, [x, y]: [f64; 2], side: f64) {
    let (columns, rows) = (level.columns(), level.rows());
    let mut grid = String::new();
    (0..=columns).for_each(|column| _ = write!(grid, "M{} 0v{}", 16 * column, 16 * rows));
    (0..=rows).for_each(|row| _ = write!(grid, "M0 {}h{}", 16 * row, 16 * columns));

    let shapes: Vec<_> = Tile::ALL.iter().map(|&tile| shape(tile)).collect();
    let mut paths = std::collections::BTreeMap::<_, String>::new();
    for (row, tiles) in level.tiles().chunks(columns as usize).enumerate() {
        let mut column = 0;
        for run in tiles.chunk_by(|&a, &b| a == b && a == Tile::Solid) {
            let (colour, outline) = &shapes[run[0] as usize];
            let (path, width) = (paths.entry(*colour).or_default(), 16 * run.len());
            let _ = match run[0] {
                Tile::Empty => Ok(()),
                Tile::Solid => write!(path, "M{column} {}h{width}v16h-{width}z", 16 * row),
                _ => write!(path, "M{column} {}{outline}", 16 * row),
            };
            column += width;
        }
    }
    svg.add(format_args!(
        "<g transform=\"translate({x} {y}) scale({})\">",
        side / 16.0
    ));
    svg.add(format_args!(
        "<path stroke=\"{GRID}\" stroke-width=\"{:.2}\" d=\"{grid}\"/>",
        16.0 / side
    ));
    for (colour, path) in paths.iter().filter(|(_, path)| !path.is_empty()) {
        svg.add(format_args!("<path fill=\"{colour}\" d=\"{path}\"/>"));
    }
    svg.add("</g>");
}
