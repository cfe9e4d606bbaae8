//! Shapes, and the moves that put them where an editor draws them.

use std::f64::consts::TAU;
use std::ops::Range;

use super::model::{FLIPPED_DIAGONALLY, FLIPPED_HORIZONTALLY, FLIPPED_VERTICALLY};

pub(crate) type Point = [f64; 2];

/// Far outside any level, and small enough that sums and products of coordinates are exact enough.
const FARTHEST: f64 = 1e12;

/// A coordinate without the noise of a rotation, so that an edge on the grid stays on it.
pub(crate) fn tidy(value: f64) -> f64 {
    let value = if value.is_nan() {
        0.0
    } else {
        value.clamp(-FARTHEST, FARTHEST)
    };
    // Adding zero turns -0 into 0.
    (value * 1e6).round() / 1e6 + 0.0
}

/// The least and the greatest corner of the box round some points.
pub(crate) fn bounds(points: &[Point]) -> (Point, Point) {
    let first = points.first().copied().unwrap_or_default();
    points.iter().fold((first, first), |(least, most), point| {
        (
            [0, 1].map(|axis| least[axis].min(point[axis])),
            [0, 1].map(|axis| most[axis].max(point[axis])),
        )
    })
}

/// A box of cells.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Area {
    pub origin: [i64; 2],
    pub size: [u64; 2],
}

impl Area {
    /// The box round all of them.
    pub(crate) fn round(areas: impl IntoIterator<Item = Self>) -> Self {
        let join = |a: Self, b: Self| {
            let origin = [0, 1].map(|axis| a.origin[axis].min(b.origin[axis]));
            let end = |axis| a.span(axis).end.max(b.span(axis).end);
            let size = [0, 1].map(|axis| end(axis).abs_diff(origin[axis]));
            Self { origin, size }
        };
        areas.into_iter().reduce(join).unwrap_or_default()
    }

    /// Its columns for axis 0, and its rows for axis 1.
    pub(crate) fn span(&self, axis: usize) -> Range<i64> {
        self.origin[axis]..self.origin[axis].saturating_add_unsigned(self.size[axis])
    }

    /// The part of a span of columns or rows that is inside.
    pub(crate) fn clip(&self, axis: usize, span: Range<i64>) -> Range<i64> {
        let own = self.span(axis);
        span.start.max(own.start)..span.end.min(own.end)
    }

    /// The column and row of a place, counted from the top left, if it is inside.
    pub(crate) fn local(&self, place: [i64; 2]) -> Option<[usize; 2]> {
        let along = |axis: usize| {
            let index = u64::try_from(place[axis].checked_sub(self.origin[axis])?).ok()?;
            (index < self.size[axis]).then_some(index as usize)
        };
        Some([along(0)?, along(1)?])
    }

    /// Where a place comes, row by row, if it is inside.
    pub(crate) fn index(&self, place: [i64; 2]) -> Option<usize> {
        self.local(place)
            .map(|[column, row]| row * self.size[0] as usize + column)
    }
}

/// Where a square of side 1 ends up: its top left corner, and its top and left sides.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    origin: Point,
    across: Point,
    down: Point,
}

impl Frame {
    /// An upright box.
    pub(crate) fn new(origin: Point, [width, height]: Point) -> Self {
        let [width, height] = [width, height].map(|length| length.clamp(-FARTHEST, FARTHEST));
        Self {
            origin,
            across: [width, 0.0],
            down: [0.0, height],
        }
    }

    /// The same, turned clockwise about (0, 0), which is then moved to `pivot`.
    pub(crate) fn turned(self, degrees: f64, pivot: Point) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let turn = |[x, y]: Point| [x * cos - y * sin, x * sin + y * cos];
        let [x, y] = turn(self.origin);
        Self {
            origin: [pivot[0] + x, pivot[1] + y],
            across: turn(self.across),
            down: turn(self.down),
        }
    }

    /// The same box, with what is drawn in it flipped as the flags of a tile's number say.
    pub(crate) fn flipped(mut self, flags: u32) -> Self {
        let mut flip = |flag: u32, side: &mut Point| {
            if flags & flag != 0 {
                self.origin = [0, 1].map(|axis| self.origin[axis] + side[axis]);
                *side = side.map(|length| -length);
            }
        };
        flip(FLIPPED_HORIZONTALLY, &mut self.across);
        flip(FLIPPED_VERTICALLY, &mut self.down);
        if flags & FLIPPED_DIAGONALLY != 0 {
            (self.across, self.down) = (self.down, self.across);
        }
        self
    }

    pub(crate) fn place(&self, [x, y]: Point) -> Point {
        [0, 1].map(|axis| tidy(self.origin[axis] + x * self.across[axis] + y * self.down[axis]))
    }

    pub(crate) fn corners(&self) -> [Point; 4] {
        [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(|corner| self.place(corner))
    }
}

#[derive(Clone)]
pub(crate) enum Outline {
    /// An upright box, by its least and greatest corner.
    Box([Point; 2]),
    Polygon(Vec<Point>),
    Line(Vec<Point>),
}

impl Outline {
    pub(crate) const UNIT: Self = Self::Box([[0.0, 0.0], [1.0, 1.0]]);

    /// The circle in a square of side 1.
    pub(crate) fn ellipse() -> Self {
        // The sides stay within a quarter of a percent of its width from the true curve.
        const SIDES: u32 = 32;
        let corner = |index| {
            let (sin, cos) = (TAU * f64::from(index) / f64::from(SIDES)).sin_cos();
            [0.5 + cos / 2.0, 0.5 + sin / 2.0]
        };
        Self::Polygon((0..SIDES).map(corner).collect())
    }

    /// In a square of side 1, what is a box with half circles for ends once it has this size.
    pub(crate) fn capsule(size: [f64; 2]) -> Self {
        let scale = size.map(|length| size[0].min(size[1]) / length);
        let pulled_apart = |point: &Point| {
            [0, 1].map(|axis| {
                let side = point[axis].round();
                side + (point[axis] - side) * scale[axis]
            })
        };
        Self::Polygon(Self::ellipse().points().iter().map(pulled_apart).collect())
    }

    pub(crate) fn points(&self) -> &[Point] {
        match self {
            Self::Box(corners) => corners,
            Self::Polygon(points) | Self::Line(points) => points,
        }
    }

    pub(crate) fn mapped(&self, frame: &Frame) -> Self {
        let place = |points: &[Point]| {
            points
                .iter()
                .map(|&point| frame.place(point))
                .collect::<Vec<_>>()
        };
        match self {
            &Self::Box([[left, top], [right, bottom]]) => {
                let corners = place(&[[left, top], [right, top], [right, bottom], [left, bottom]]);
                let is_upright =
                    |side: &[Point]| side[0][0] == side[1][0] || side[0][1] == side[1][1];
                if corners.windows(2).all(is_upright) {
                    Self::Box(bounds(&corners).into())
                } else {
                    Self::Polygon(corners)
                }
            }
            Self::Polygon(points) => Self::Polygon(place(points)),
            Self::Line(points) => Self::Line(place(points)),
        }
    }

    /// From pixels to tiles of this size, or to a picture of side 1.
    pub(crate) fn divided(mut self, by: Point) -> Self {
        let points = match &mut self {
            Self::Box(corners) => corners.as_mut_slice(),
            Self::Polygon(points) | Self::Line(points) => points,
        };
        for point in points {
            *point = [0, 1].map(|axis| point[axis] / by[axis]);
        }
        self
    }
}
