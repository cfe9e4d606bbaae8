//! A row of panels in SVG, each with a level and where the player was.

use springtail::Number;
use springtail::collision::{Rect, Tile, TileMap};
use springtail::level::Level;

/// The picture's pixels to one of the game's.
const SCALE: u32 = 3;
const GAP: u32 = 16;
/// Room for two lines of caption.
const FOOT: u32 = 40;
const LEAST_WIDTH: u32 = 140;
const TICKS_A_BOX: usize = 4;

/// The player's box on each tick: left, top, width and height.
#[derive(Default)]
pub struct Trail(Vec<[f64; 4]>);

impl Trail {
    pub fn push<N: Number>(&mut self, bounds: Rect<N>) {
        self.0
            .push([bounds.x, bounds.y, bounds.width, bounds.height].map(N::as_f64));
    }

    /// How far above its start it got.
    pub fn rise(&self) -> f64 {
        let rises = self.0.iter().map(|place| self.0[0][1] - place[1]);
        rises.fold(0.0, f64::max)
    }

    fn svg(&self) -> String {
        let outlines = self.0.iter().step_by(TICKS_A_BOX).map(|&place| {
            rect(place, "fill='#d9480f' fill-opacity='.08' stroke='#d9480f' stroke-opacity='.6' stroke-width='.3'")
        });
        let last = self.0.last().map(|&place| rect(place, "fill='#d9480f'"));
        outlines.chain(last).collect()
    }
}

pub fn rect([x, y, width, height]: [f64; 4], style: &str) -> String {
    format!("<rect x='{x:.1}' y='{y:.1}' width='{width}' height='{height}' {style}/>\n")
}

fn tiles(level: &Level) -> String {
    let mut svg = String::new();
    for (row, column) in
        (0..level.rows()).flat_map(|row| (0..level.columns()).map(move |column| (row, column)))
    {
        let (x, y) = (f64::from(column * 8), f64::from(row * 8));
        let square = |style| rect([x, y, 8.0, 8.0], style);
        svg += &match (level.tile(column, row), level.material(column, row)) {
            (Tile::Solid, None) => square("fill='#697586'"),
            (Tile::Solid, _) => square("fill='#e0b060' stroke='#8a6420' stroke-width='.3'"),
            (Tile::Ladder, _) => format!(
                "<path d='M{x} {y}m1 0v8m6 0v-8m0 2h-6m0 4h6' fill='none' stroke='#8a6420' stroke-width='.6'/>\n"
            ),
            (_, Some(_)) => square("fill='#a5d8ff'"),
            _ => continue,
        };
    }
    svg
}

#[derive(Default)]
pub struct Strip {
    body: String,
    width: u32,
    height: u32,
}

impl Strip {
    /// Adds a panel, for a level of 8 px tiles. `marks` is further SVG, in the level's pixels.
    pub fn panel(&mut self, level: &Level, trail: &Trail, marks: &str, caption: &str) {
        let (columns, rows) = (level.columns() * 8, level.rows() * 8);
        let (width, height) = (columns * SCALE, rows * SCALE);
        let room = width.max(LEAST_WIDTH);
        let middle = self.width + GAP + room / 2;
        self.body += &format!(
            "<g transform='translate({} {GAP}) scale({SCALE})'>\n{}{}{marks}{}</g>\n",
            middle - width / 2,
            rect([0, 0, columns, rows].map(f64::from), "fill='#f1f3f5'"),
            tiles(level),
            trail.svg(),
        );
        for (y, line) in (height + GAP + 18..).step_by(16).zip(caption.lines()) {
            self.body += &format!("<text x='{middle}' y='{y}'>{line}</text>\n");
        }
        (self.width, self.height) = (self.width + GAP + room, self.height.max(height));
    }

    pub fn svg(&self) -> String {
        let (width, height) = (self.width + GAP, self.height + GAP + FOOT);
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
             font-family='sans-serif' font-size='12' text-anchor='middle'>\n{}{}</svg>\n",
            rect([0, 0, width, height].map(f64::from), "fill='white'"),
            self.body,
        )
    }
}
