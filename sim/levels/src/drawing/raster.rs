//! The cells that a shape fills. Lengths are in tiles.

use std::ops::Range;

use springtail::collision::Tile;

use super::cover;
use super::geometry::{Area, Outline, Point, bounds};
use crate::error::refuse;
use crate::{Error, kinds, limits};

/// Less than this much of a tile is a slip of the hand.
pub(super) const SLIVER: f64 = 0.125;

/// The work that shapes have taken so far.
#[derive(Default)]
pub(super) struct Budget {
    cells: usize,
    outline: usize,
}

impl Budget {
    pub(super) fn spend_cells(&mut self, cells: usize) -> Result<(), Error> {
        self.cells = self.cells.saturating_add(cells);
        if self.cells > limits::COVERED_TILES {
            let limit = limits::COVERED_TILES;
            refuse!(
                "objects, large tiles and rooms cover too many tiles: the limit is {limit}; \
                 split the map"
            );
        }
        Ok(())
    }

    pub(super) fn spend_outline(&mut self, length: usize) -> Result<(), Error> {
        self.outline = self.outline.saturating_add(length);
        if self.outline > limits::OUTLINE {
            let limit = limits::OUTLINE;
            refuse!(
                "the outlines of its shapes are too long: the limit is {limit} corners and \
                 tiles; simplify them"
            );
        }
        Ok(())
    }
}

/// Fills cells with one kind of tile, by calling `paint`.
pub(super) struct Raster<'a, F> {
    pub tile: Tile,
    /// Cells that are far outside this are left out.
    pub area: Area,
    pub budget: &'a mut Budget,
    pub paint: F,
}

/// What came of filling a shape.
#[derive(Default)]
struct Filled {
    any: bool,
    /// It was further than a sliver from the tiles that it gave.
    rounded: bool,
}

/// The cells that a stretch gets `margin` or more into.
fn entered(from: f64, to: f64, margin: f64) -> Range<i64> {
    (from - 1.0 + margin).ceil() as i64..(to - margin).floor() as i64 + 1
}

/// The cells that a stretch runs through, less slivers unless they are all that there is.
/// A point on a boundary is in the cell after it.
fn run_through(from: f64, to: f64) -> Range<i64> {
    let first = from.floor() as i64;
    match entered(from, to, SLIVER) {
        cells if cells.is_empty() => first..(to.ceil() as i64).max(first + 1),
        cells => cells,
    }
}

/// The cells whose middles a stretch holds.
pub(super) fn middles(from: f64, to: f64) -> Range<i64> {
    (from - 0.5).ceil() as i64..(to - 0.5).ceil() as i64
}

fn snapped(value: f64) -> f64 {
    if (value - value.round()).abs() < SLIVER {
        value.round()
    } else {
        value
    }
}

impl<F: FnMut([i64; 2], Tile)> Raster<'_, F> {
    /// Fills the outlines as one shape, and says whether a floor's had to be rounded to whole tiles.
    pub(super) fn fill(&mut self, outlines: &[Outline]) -> Result<bool, Error> {
        let mut filled = Filled::default();
        if let [Outline::Box(corners)] = outlines {
            self.fill_box(*corners, &mut filled)?;
        } else {
            self.budget
                .spend_outline(outlines.iter().map(|it| it.points().len()).sum())?;
            self.fill_insides(outlines, &mut filled)?;
            for outline in outlines {
                match outline {
                    Outline::Line(points) => self.fill_line(points, &mut filled)?,
                    Outline::Box(corners) if !filled.any => {
                        self.fill_box(*corners, &mut Filled::default())?
                    }
                    Outline::Polygon(corners) => self.fill_sides(corners, &mut filled)?,
                    Outline::Box(_) => {}
                }
            }
        }
        Ok(filled.rounded && self.is_floor())
    }

    fn is_floor(&self) -> bool {
        kinds::is_floor(self.tile)
    }

    /// A shape just outside the level holds middles too, and so does not spill into it.
    fn surroundings(&self) -> Area {
        Area {
            origin: self.area.origin.map(|start| start - 1),
            size: self.area.size.map(|length| length + 2),
        }
    }

    pub(super) fn fill_cells(&mut self, [columns, rows]: [Range<i64>; 2]) -> Result<(), Error> {
        let (columns, rows) = (self.area.clip(0, columns), self.area.clip(1, rows));
        self.budget
            .spend_cells(columns.size_hint().0 * rows.size_hint().0)?;
        for row in rows.take_while(|_| !columns.is_empty()) {
            columns
                .clone()
                .for_each(|column| (self.paint)([column, row], self.tile));
        }
        Ok(())
    }

    fn fill_box(&mut self, [least, most]: [Point; 2], filled: &mut Filled) -> Result<(), Error> {
        if self.is_floor() && (least[0] == most[0]) != (least[1] == most[1]) {
            return self.fill_line(&[least, most], filled);
        }
        // Only the top of a one-way platform counts.
        let sides = [least[0], least[1], most[0], most[1]];
        let sides = &sides[..if self.tile == Tile::OneWay { 3 } else { 4 }];
        filled.rounded |= sides.iter().any(|&side| snapped(side).fract() != 0.0);
        let held = [0, 1].map(|axis| middles(least[axis], most[axis]));
        if self.is_floor() && !held.iter().any(Range::is_empty) {
            return self.fill_cells(held);
        }
        self.fill_cells([0, 1].map(|axis| run_through(least[axis], most[axis])))
    }

    fn fill_insides(&mut self, outlines: &[Outline], filled: &mut Filled) -> Result<(), Error> {
        cover::scan(
            outlines,
            self.surroundings(),
            self.budget,
            |place, cover| {
                let fitted = cover
                    .tile()
                    .filter(|&tile| self.tile == Tile::Solid || tile == Tile::Solid);
                filled.rounded |= fitted.is_none() && !cover.is_slight();
                let slope = fitted.filter(|&tile| tile != Tile::Solid);
                if let Some(tile) = slope.or(cover.holds_middle().then_some(self.tile)) {
                    filled.any = true;
                    (self.paint)(place, tile);
                }
            },
        )
    }

    /// A floor fills the cells along its sides only if it holds no middle. Anything else also
    /// fills those that it gets more than a sliver into.
    fn fill_sides(&mut self, corners: &[Point], filled: &mut Filled) -> Result<(), Error> {
        let sides = || corners.iter().zip(corners.iter().cycle().skip(1));
        let (mut any, area) = (filled.any, self.surroundings());
        for (&from, &to) in sides().take_while(|_| !kinds::is_floor(self.tile)) {
            trace([from, to], Some(SLIVER), area, self.budget, |place| {
                any = true;
                (self.paint)(place, self.tile);
            })?;
        }
        let (least, most) = bounds(corners);
        let within = [0, 1].map(|axis| run_through(least[axis], most[axis]));
        for (&from, &to) in sides().take_while(|_| !any) {
            filled.rounded = true;
            trace([from, to], None, area, self.budget, |place| {
                if (0..2).all(|axis| within[axis].contains(&place[axis])) {
                    (self.paint)(place, self.tile);
                }
            })?;
        }
        Ok(())
    }

    fn fill_line(&mut self, points: &[Point], filled: &mut Filled) -> Result<(), Error> {
        let level = self.area.span(0);
        for ends in points.windows(2) {
            let snap = |point: Point| {
                if self.is_floor() {
                    point.map(snapped)
                } else {
                    point
                }
            };
            let [from, to] = [snap(ends[0]), snap(ends[1])];
            let is_along = |side: i64| [from, to].iter().all(|end| snapped(end[0]) == side as f64);
            // The level's sides are walls already.
            if from == to || is_along(level.start) || is_along(level.end) {
                continue;
            }
            let is_on_boundary = from[1] == to[1] && from[1].fract() == 0.0;
            trace([from, to], None, self.area, self.budget, |place| {
                let slope = slope_under([from, to], place).filter(|_| self.tile == Tile::Solid);
                filled.rounded |= slope.is_none() && !is_on_boundary;
                (self.paint)(place, slope.unwrap_or(self.tile));
            })?;
        }
        Ok(())
    }
}

/// Calls `each` for the cells that a straight line runs through, with no gap. With a margin,
/// only for those that it gets that far into.
fn trace(
    [from, to]: [Point; 2],
    margin: Option<f64>,
    area: Area,
    budget: &mut Budget,
    mut each: impl FnMut([i64; 2]),
) -> Result<(), Error> {
    let cells = |a: f64, b: f64| match margin {
        Some(margin) => entered(a.min(b), a.max(b), margin),
        None => run_through(a.min(b), a.max(b)),
    };
    let along = usize::from((to[1] - from[1]).abs() > (to[0] - from[0]).abs());
    let across = 1 - along;
    let (first, last) = (from[along].min(to[along]), from[along].max(to[along]));
    let gradient = if first < last {
        (to[across] - from[across]) / (to[along] - from[along])
    } else {
        0.0
    };
    let at = |distance: f64| from[across] + (distance.clamp(first, last) - from[along]) * gradient;
    let steps = area.clip(along, cells(first, last));
    budget.spend_outline(steps.size_hint().0)?;
    let margin = margin.unwrap_or(0.0);
    for step in steps {
        for other in cells(at(step as f64 + margin), at(step as f64 + 1.0 - margin)) {
            each(if along == 0 {
                [step, other]
            } else {
                [other, step]
            });
        }
    }
    Ok(())
}

/// The slope whose surface a line is, within a sliver, all across a cell.
fn slope_under([from, to]: [Point; 2], [column, row]: [i64; 2]) -> Option<Tile> {
    let (left, right) = (column as f64, column as f64 + 1.0);
    if from[0].min(to[0]) > left || from[0].max(to[0]) < right {
        return None;
    }
    let height =
        |x: f64| (row + 1) as f64 - from[1] - (to[1] - from[1]) * (x - from[0]) / (to[0] - from[0]);
    let is_near = |x: f64, halves: u8| (height(x) - f64::from(halves) / 2.0).abs() <= SLIVER;
    let mut slopes = Tile::ALL
        .iter()
        .copied()
        .filter(|tile| tile.mirrored() != *tile);
    slopes
        .find(|tile| is_near(left, tile.edge_heights().0) && is_near(right, tile.edge_heights().1))
}
