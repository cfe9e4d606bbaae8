//! When a box that moves in a straight line meets one convex shape.
//!
//! They overlap while each of a few gaps is negative: one for each side, and one for a slope.
//! Each gap changes steadily, so it is negative for a range of the way, and the box is inside
//! for the part that all the ranges share. A ray is a box of no size.

use crate::collision::Obstacle;
use crate::collision::slope::Slope;
use crate::collision::span::Span;
use crate::number::share::Share;

/// Where a box starts, and where its top left ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Path {
    pub(super) x: Span,
    pub(super) y: Span,
    pub(super) end_x: i32,
    pub(super) end_y: i32,
}

/// Something that can block.
pub(super) struct Shape {
    pub(super) x: Span,
    pub(super) y: Span,
    pub(super) slope: Option<Slope>,
    pub(super) one_way: bool,
    /// Whether its top and its bottom are against another solid.
    pub(super) covered: [bool; 2],
    pub(super) obstacle: Obstacle,
}

/// The surface by which a shape is entered, as the direction out of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Face(pub(super) i8, pub(super) i8);

impl Face {
    /// None: the path starts inside.
    pub(super) const INSIDE: Self = Self(0, 0);
    pub(super) const LEFT: Self = Self(-1, 0);
    pub(super) const RIGHT: Self = Self(1, 0);
    pub(super) const TOP: Self = Self(0, -1);
    pub(super) const BOTTOM: Self = Self(0, 1);
}

/// The part of a path that is in contact with a shape.
pub(super) struct Contact {
    pub(super) from: Share,
    pub(super) to: Share,
    pub(super) face: Face,
    /// Whether it goes in, and does not merely touch.
    pub(super) enters: bool,
}

impl Path {
    pub(super) fn motion(&self) -> (i64, i64) {
        (
            i64::from(self.end_x) - i64::from(self.x.low),
            i64::from(self.end_y) - i64::from(self.y.low),
        )
    }

    /// The box round all of it.
    pub(super) fn bounds(&self) -> (Span, Span) {
        let swept = |span: Span, end: i32| {
            span.union(Span {
                low: end,
                high: end + span.length(),
            })
        };
        (swept(self.x, self.end_x), swept(self.y, self.end_y))
    }

    #[inline(never)]
    pub(super) fn contact(&self, shape: &Shape) -> Option<Contact> {
        let (dx, dy) = self.motion();
        let mut contact = Contact {
            from: Share::NONE,
            to: Share::ALL,
            face: Face::INSIDE,
            enters: true,
        };
        let above = gap(self.y.high, shape.y.low);
        if shape.one_way {
            self.narrow_across(shape, &mut contact)?;
            let is_ray = self.x.length() == 0;
            let landing = Share {
                part: u64::try_from(above).ok()?,
                whole: u64::try_from(dy).ok().filter(|&dy| dy > 0)?,
            };
            // A ray is caught by the very ends too, so that it cannot slip between two.
            let is_over = if is_ray {
                landing <= contact.to
            } else {
                contact.enters && landing < contact.to
            };
            return (is_over && contact.from <= landing && landing < Share::ALL).then_some(
                Contact {
                    from: landing,
                    to: landing,
                    face: Face::TOP,
                    enters: true,
                },
            );
        }
        // Of two faces that are met at once, the later one here is given.
        let is_covered = shape.covered[usize::from(dy < 0)];
        if !is_covered {
            self.narrow_across(shape, &mut contact)?;
        }
        contact.narrow(above, -dy, Face::TOP)?;
        contact.narrow(gap(shape.y.high, self.y.low), dy, Face::BOTTOM)?;
        if is_covered {
            self.narrow_across(shape, &mut contact)?;
        }
        if let Some(slope) = shape.slope {
            let (run, sign) = if slope.rises_right {
                (gap(shape.x.low, self.x.high), 1)
            } else {
                (gap(self.x.low, shape.x.high), -1)
            };
            // Its tip, and then its surface, scaled so that a 2:1 slope is in whole units too.
            let clearance = gap(self.y.high, shape.y.high);
            contact.narrow(
                clearance - i64::from(slope.height(shape.x.length())),
                -dy,
                Face::TOP,
            )?;
            let scale = 1 << slope.gentleness;
            contact.narrow(
                (clearance - i64::from(slope.base)) * scale - run,
                -dy * scale - dx * sign,
                Face(-sign as i8, -scale as i8),
            )?;
        }
        contact.enters &= contact.from < contact.to;
        Some(contact)
    }

    #[inline(always)]
    fn narrow_across(&self, shape: &Shape, contact: &mut Contact) -> Option<()> {
        let dx = gap(self.x.low, self.end_x);
        contact.narrow(gap(self.x.high, shape.x.low), -dx, Face::LEFT)?;
        contact.narrow(gap(shape.x.high, self.x.low), dx, Face::RIGHT)
    }

    /// Which side of its line a shape that it only touches is on.
    #[inline(never)]
    pub(super) fn has_on_its_right(&self, shape: &Shape) -> bool {
        // A point that is within every shape: just inside a bottom corner, the high end's for a slope.
        let x = if shape.slope.is_some_and(|slope| slope.rises_right) {
            shape.x.high
        } else {
            shape.x.low
        };
        let inward = if x == shape.x.low { 1 } else { -1 };
        let (dx, dy) = self.motion();
        // In eighths of a unit, as a box may be only one unit across.
        let across = i128::from(8 * (i64::from(x) - i64::from(self.x.low)) + inward);
        let down = i128::from(8 * (i64::from(shape.y.high) - i64::from(self.y.low)) - 1);
        i128::from(dx) * down > i128::from(dy) * across
    }
}

fn gap(from: i32, to: i32) -> i64 {
    i64::from(to) - i64::from(from)
}

impl Contact {
    /// Keeps the part for which `gap + change × share` is not positive, if there is any.
    #[inline(never)]
    fn narrow(&mut self, gap: i64, change: i64, face: Face) -> Option<()> {
        let crossing = Share {
            part: gap.unsigned_abs(),
            whole: change.unsigned_abs(),
        };
        if gap > 0 && gap + change > 0 {
            return None;
        } else if change == 0 {
            self.enters &= gap < 0;
        } else if change > 0 {
            if gap + change > 0 {
                self.to = self.to.min(crossing);
            }
        } else if gap >= 0 && crossing >= self.from {
            (self.from, self.face) = (crossing, face);
        }
        (self.from <= self.to).then_some(())
    }
}
