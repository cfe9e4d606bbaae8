//! Whether two boxes overlapped on their ways, each taken as a straight line at a steady speed.

use crate::collision::span::Span;
use crate::collision::{Body, Contacts};
use crate::number::division::quotient;

/// One box's way through a tick.
#[derive(Clone, Copy)]
pub(super) struct Path<'a, N> {
    pub(super) start: &'a Body<N>,
    pub(super) end: &'a Body<N>,
}

/// How two paths came together.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    /// The first one's side that met the other, or none if they began overlapping.
    pub(super) side: Contacts,
    /// They met this far into the tick: a distance, out of a whole one.
    when: (u32, u32),
}

/// On one axis they overlap from `enter / speed` of the tick to `leave / speed`.
struct Window {
    /// `None` if they overlap from the start.
    enter: Option<u32>,
    leave: u32,
    speed: u32,
    /// The first one gains on the other towards larger coordinates.
    is_forward: bool,
}

impl Crossing {
    pub(super) const FROM_THE_START: Self = Self {
        side: Contacts::NONE,
        when: (0, 1),
    };

    /// A number that grows with the time of the meeting.
    pub(super) fn time(&self) -> u64 {
        quotient(u64::from(self.when.0) << 31, self.when.1.into())
    }
}

impl<N> Path<'_, N> {
    /// With `margin` at 1 unit, touching counts too.
    #[inline(never)]
    pub(super) fn crossing(self, other: Self, margin: i32) -> Option<Crossing> {
        let (one, two) = (self, other);
        let y = Window::of([one.start.y, one.end.y], [two.start.y, two.end.y], margin)?;
        let x = Window::of([one.start.x, one.end.x], [two.start.x, two.end.x], margin)?;
        if !x.opens_within(&y) || !y.opens_within(&x) {
            return None;
        }
        // They met on the axis that closed last. Corner to corner, that counts as vertical.
        let is_sideways = match (x.enter, y.enter) {
            (Some(along_x), Some(along_y)) => product(along_x, y.speed) > product(along_y, x.speed),
            (along_x, _) => along_x.is_some(),
        };
        let (window, back, forth) = if is_sideways {
            (x, Contacts::LEFT, Contacts::RIGHT)
        } else {
            (y, Contacts::CEILING, Contacts::FLOOR)
        };
        Some(Crossing {
            side: match window.enter {
                None => Contacts::NONE,
                Some(_) if window.is_forward => forth,
                Some(_) => back,
            },
            when: (window.enter.unwrap_or(0), window.speed),
        })
    }
}

impl Window {
    /// From the spans of two boxes at the start and the end, unless they never overlap.
    #[inline(always)]
    fn of(one: [Span; 2], other: [Span; 2], margin: i32) -> Option<Self> {
        // A box that changes size is taken to have had its new size, and its far edge to have stayed.
        let motion = |[start, end]: [Span; 2]| {
            let (low, high) = (
                end.low.saturating_sub(start.low).max(-i32::MAX),
                end.high.saturating_sub(start.high).max(-i32::MAX),
            );
            low.min(high.max(0)).max(high.min(0))
        };
        let (own, others) = (motion(one), motion(other));
        let (is_forward, speed) = (own >= others, own.abs_diff(others));
        let (behind, ahead) = if is_forward {
            (one[1], other[1])
        } else {
            (other[1], one[1])
        };
        // Measured at the end: how far the one behind has got into the other, and has left to go.
        let entered = i64::from(behind.high + margin) - i64::from(ahead.low);
        let remaining = i64::from(ahead.high + margin) - i64::from(behind.low);
        let leave = i64::from(speed) + remaining.min(i64::from(speed == 0));
        (entered > 0 && leave > 0).then(|| Self {
            enter: u32::try_from(i64::from(speed) - entered).ok(),
            leave: leave as u32,
            speed,
            is_forward,
        })
    }

    /// Whether it opens before the other closes.
    #[inline(always)]
    fn opens_within(&self, other: &Self) -> bool {
        (self.enter)
            .is_none_or(|enter| product(enter, other.speed) < product(other.leave, self.speed))
    }
}

#[inline(never)]
fn product(one: u32, other: u32) -> u64 {
    u64::from(one) * u64::from(other)
}
