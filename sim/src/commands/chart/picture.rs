//! The chart as a side view: one take-off ledge, and each far ledge at its widest gap.

use springtail_sim::analysis::chart::Row;

use crate::commands::level::svg::{BLUE, FAINT_INK, GRID, GROUND, INK, ORANGE, SKY, Svg};

/// The plot's top left in the picture, and the room right of it and below it.
const CORNER: [f64; 2] = [76.0, 62.0];
const BEYOND: [f64; 2] = [24.0, 84.0];
const LARGEST_PLOT: [f64; 2] = [860.0, 560.0];
const LEAST_WIDTH: f64 = 640.0;
/// The picture's pixels that an axis label needs.
const LABEL_ROOM: f64 = 34.0;

/// From the chart's pixels, with y up, to the picture's.
struct Frame {
    least: [f64; 2],
    most: [f64; 2],
    scale: f64,
}

impl Frame {
    fn round(rows: &[Row], tile: f64) -> Self {
        let [mut right, mut top, mut bottom] = [0.0_f64; 3];
        for &[x, y] in rows.iter().flat_map(|row| &row.widest.path) {
            [right, top, bottom] = [right.max(x), top.max(y), bottom.min(y)];
        }
        let spare = (right.max(top - bottom) / 8.0).max(1.0);
        let tiles = |length: f64| (length / tile).ceil() * tile;
        let least = [-tiles(spare), -tiles(spare / 2.0 - bottom)];
        let most = [tiles(right + 1.5 * spare), tiles(top + spare / 4.0)];
        let [along, up] = [0, 1].map(|axis| LARGEST_PLOT[axis] / (most[axis] - least[axis]));
        Self {
            least,
            most,
            scale: along.min(up),
        }
    }

    fn place(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [
            CORNER[0] + (x - self.least[0]) * self.scale,
            CORNER[1] + (self.most[1] - y) * self.scale,
        ]
    }

    fn size(&self) -> [f64; 2] {
        [0, 1].map(|axis| (self.most[axis] - self.least[axis]) * self.scale)
    }

    /// Multiples of the tile size along an axis, far enough apart to be labelled.
    fn marks(&self, axis: usize, tile: f64) -> impl Iterator<Item = f64> {
        let step = tile
            * (LABEL_ROOM / (tile * self.scale))
                .max(1.0)
                .log2()
                .ceil()
                .exp2();
        let range = (self.least[axis] / step).ceil() as i32..=(self.most[axis] / step) as i32;
        range.map(move |steps| f64::from(steps) * step)
    }
}

pub fn draw(rows: &[Row], tile_size: u16, subtitle: &str) -> String {
    let tile = f64::from(tile_size);
    let frame = Frame::round(rows, tile);
    let [width, height] = frame.size();
    let title = "The widest gap for each ledge height";
    let size = [
        (CORNER[0] + width + BEYOND[0]).max(LEAST_WIDTH),
        CORNER[1] + height + BEYOND[1],
    ];
    let mut svg = Svg::new(size, [title, subtitle]);
    draw_axes(&mut svg, &frame, tile);

    let [left, top] = frame.place([frame.least[0], 0.0]);
    let [right, bottom] = frame.place([0.0, frame.least[1]]);
    svg.rect(
        [left, top],
        [right - left, bottom - top],
        &format!("fill=\"{GROUND}\""),
    );
    draw_ledges(&mut svg, &frame, rows);

    let y = size[1] - 16.0;
    svg.rect([16.0, y - 7.0], [18.0, 6.0], &format!("fill=\"{GROUND}\""));
    svg.text([40.0, y], "furthest ledge, with every move", INK, "");
    svg.line(
        [[270.0, y - 4.0], [288.0, y - 4.0]],
        BLUE,
        "stroke-width=\"2\"",
    );
    svg.text([294.0, y], "flight of the feet", INK, "");
    svg.circle([426.0, y - 4.0], 4.0, &format!("fill=\"{ORANGE}\""));
    svg.text([436.0, y], "plain jump from the edge", INK, "");
    svg.finish()
}

fn draw_axes(svg: &mut Svg, frame: &Frame, tile: f64) {
    let [width, height] = frame.size();
    let [left, top] = CORNER;
    svg.rect(CORNER, [width, height], &format!("fill=\"{SKY}\""));
    let (middle, end) = ("text-anchor=\"middle\"", "text-anchor=\"end\"");
    for mark in frame.marks(0, tile).filter(|&mark| mark >= 0.0) {
        let [x, _] = frame.place([mark, 0.0]);
        svg.line([[x, top], [x, top + height]], GRID, "");
        svg.text(
            [x, top + height + 18.0],
            &mark.to_string(),
            FAINT_INK,
            middle,
        );
    }
    for mark in frame.marks(1, tile) {
        let [_, y] = frame.place([0.0, mark]);
        svg.line([[left, y], [left + width, y]], GRID, "");
        svg.text([left - 8.0, y + 4.0], &mark.to_string(), FAINT_INK, end);
    }
    svg.text(
        [left + width / 2.0, top + height + 40.0],
        "gap (px)",
        INK,
        middle,
    );
    let turned = format!(
        "{middle} transform=\"translate(24 {:.0}) rotate(-90)\"",
        top + height / 2.0
    );
    svg.text([0.0, 0.0], "ledge height (px)", INK, &turned);
}

fn draw_ledges(svg: &mut Svg, frame: &Frame, rows: &[Row]) {
    let corner = |row: &Row, gap: u32| frame.place([gap.into(), row.height.into()]);
    let plain = rows.iter().filter_map(|row| Some(corner(row, row.plain?)));
    svg.line(plain.clone(), ORANGE, "stroke-dasharray=\"4 4\"");
    let mut last_label = f64::MIN;
    for row in rows {
        let [x, y] = corner(row, row.widest.gap);
        svg.rect([x, y], [28.0, 5.0], &format!("fill=\"{GROUND}\""));
        if y - last_label >= 14.0 {
            last_label = y;
            let path = row.widest.path.iter().map(|&feet| frame.place(feet));
            svg.line(path, BLUE, "stroke-width=\"1.5\" opacity=\"0.6\"");
            svg.text(
                [x + 33.0, y + 7.0],
                &format!("{} px", row.widest.gap),
                INK,
                "",
            );
        }
    }
    plain.for_each(|point| svg.circle(point, 3.5, &format!("fill=\"{ORANGE}\"")));
}
