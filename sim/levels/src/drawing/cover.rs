//! How much of a cell a shape covers, and which tile that looks like.
//!
//! A cell is probed along five upright lines, at 32 heights on each. That is enough to tell
//! every slope from every other, and the covers of several shapes join by a bitwise or.

use std::sync::LazyLock;

use springtail::collision::Tile;

use super::geometry::{Area, Outline, Point};
use super::raster::{Budget, SLIVER};
use crate::Error;

/// Across the cell. The outer two are more than a sliver from its sides.
const PROBES: [f64; 5] = [0.14, 0.32, 0.5, 0.68, 0.86];
const HEIGHTS: u32 = u32::BITS;

/// For each probe, bit `n` is the point `n / 32` of the way down.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Cover([u32; PROBES.len()]);

/// Each solid or slope, what must be covered to be within a sliver of it, and what must not.
static TEMPLATES: LazyLock<Vec<(Tile, Cover, Cover)>> = LazyLock::new(|| {
    let template = |&tile: &Tile| {
        let (left, right) = tile.edge_heights();
        let [left, right] = [left, right].map(|halves| 1.0 - f64::from(halves) / 2.0);
        let points = |is_in: fn(f64, f64) -> bool| {
            Cover(PROBES.map(|x| {
                let surface = left + (right - left) * x;
                let bits =
                    (0..HEIGHTS).filter(|&bit| is_in(f64::from(bit) / f64::from(HEIGHTS), surface));
                bits.map(|bit| 1 << bit).sum()
            }))
        };
        let inside = points(|y, surface| surface + SLIVER <= y && y < 1.0 - SLIVER);
        (tile, inside, points(|y, surface| y < surface - SLIVER))
    };
    let blocks = Tile::ALL
        .iter()
        .filter(|tile| tile.edge_heights() != (0, 0));
    blocks.map(template).collect()
});

impl Cover {
    pub(super) fn holds_middle(self) -> bool {
        self.0[PROBES.len() / 2] >> (HEIGHTS / 2) & 1 == 1
    }

    /// Whether it covers no more than a sliver at the top or the bottom.
    pub(super) fn is_slight(self) -> bool {
        self.0
            .iter()
            .all(|bits| f64::from(bits.count_ones()) <= SLIVER * f64::from(HEIGHTS))
    }

    /// The solid or slope that it is, within a sliver.
    pub(super) fn tile(self) -> Option<Tile> {
        let fits = |(_, inside, outside): &&(Tile, Cover, Cover)| {
            (0..PROBES.len())
                .all(|at| !self.0[at] & inside.0[at] == 0 && self.0[at] & outside.0[at] == 0)
        };
        TEMPLATES.iter().find(fits).map(|&(tile, ..)| tile)
    }
}

/// A covered stretch of one probe: its number and its two heights, counted from the area's corner.
type Stretch = (u32, [u32; 2]);

/// Calls `each` for the cells of the area that the boxes and polygons cover any of.
pub(super) fn scan(
    outlines: &[Outline],
    area: Area,
    budget: &mut Budget,
    mut each: impl FnMut([i64; 2], Cover),
) -> Result<(), Error> {
    let mut stretches = Vec::new();
    for outline in outlines {
        match outline {
            &Outline::Box([[left, top], [right, bottom]]) => {
                let corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
                add_stretches(&corners, area, budget, &mut stretches)?;
            }
            Outline::Polygon(corners) => add_stretches(corners, area, budget, &mut stretches)?,
            Outline::Line(_) => {}
        }
    }
    stretches.sort_unstable();
    let probes = PROBES.len() as u32;
    let rows = |&(_, [top, bottom]): &Stretch| top / HEIGHTS..bottom.div_ceil(HEIGHTS);
    let mut covers = Vec::new();
    for column in stretches.chunk_by(|a, b| a.0 / probes == b.0 / probes) {
        let first = column.iter().map(|it| rows(it).start).min().unwrap_or(0);
        let end = column.iter().map(|it| rows(it).end).max().unwrap_or(0);
        let probed: usize = column.iter().map(|it| rows(it).len()).sum();
        budget.spend_cells((first..end).len().max(probed / PROBES.len()))?;
        covers.clear();
        covers.resize((first..end).len(), Cover::default());
        for stretch @ &(probe, heights) in column {
            for row in rows(stretch) {
                let above =
                    |height: u32| (1_u64 << height.saturating_sub(row * HEIGHTS).min(HEIGHTS)) - 1;
                let bits = above(heights[1]) & !above(heights[0]);
                covers[(row - first) as usize].0[(probe % probes) as usize] |= bits as u32;
            }
        }
        let x = area.origin[0] + i64::from(column[0].0 / probes);
        for (y, &cover) in (area.origin[1] + i64::from(first)..).zip(&covers) {
            if cover != Cover::default() {
                each([x, y], cover);
            }
        }
    }
    Ok(())
}

/// Inside is where a probe has crossed an odd number of sides.
fn add_stretches(
    corners: &[Point],
    area: Area,
    budget: &mut Budget,
    stretches: &mut Vec<Stretch>,
) -> Result<(), Error> {
    let mut crossings = Vec::new();
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let (left, right) = (from[0].min(to[0]), from[0].max(to[0]));
        let columns = area.clip(0, left.floor() as i64..right.ceil() as i64);
        budget.spend_outline(columns.size_hint().0)?;
        for column in columns {
            let first = (column - area.origin[0]) as u32 * PROBES.len() as u32;
            for (probe, x) in (first..).zip(PROBES.map(|x| column as f64 + x)) {
                if left <= x && x < right {
                    let y = from[1] + (to[1] - from[1]) * (x - from[0]) / (to[0] - from[0]);
                    let y = (y - area.origin[1] as f64).clamp(0.0, area.size[1] as f64);
                    crossings.push((probe, (y * f64::from(HEIGHTS) - 1e-6).ceil() as u32));
                }
            }
        }
    }
    crossings.sort_unstable();
    let pairs = crossings
        .chunks_exact(2)
        .filter(|pair| pair[0].1 < pair[1].1);
    stretches.extend(pairs.map(|pair| (pair[0].0, [pair[0].1, pair[1].1])));
    Ok(())
}
