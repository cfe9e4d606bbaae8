//! What must hold of any tick of a set, worked out in `f64`.

use springtail::collision::Contacts;

use crate::random::generate::Barriers;
use crate::random::model::Area;

/// One box's tick.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub from: Area,
    pub to: Area,
}

/// Whether two boxes that go straight must meet, and by which side if that is clear.
/// `None` if it is too close to call.
pub fn meeting(one: Move, other: Move, margin: f64) -> Option<Option<Option<Contacts>>> {
    const CLOSE: f64 = 1e-9;
    // The range of times in which a gap that changes steadily is negative.
    let closed = |start: f64, end: f64| {
        let (start, end) = (start - margin, end - margin);
        match (start < 0.0, end < 0.0) {
            (true, true) => (-1.0, 1.0),
            (false, false) => (2.0, -2.0),
            (true, false) => (-1.0, start / (start - end)),
            (false, true) => (start / (start - end), 1.0),
        }
    };
    let gap = |of: fn(Area, Area) -> f64| closed(of(one.from, other.from), of(one.to, other.to));
    let mut gaps = [
        (gap(|a, b| b.top - a.bottom), Contacts::FLOOR),
        (gap(|a, b| a.top - b.bottom), Contacts::CEILING),
        (gap(|a, b| b.left - a.right), Contacts::RIGHT),
        (gap(|a, b| a.left - b.right), Contacts::LEFT),
    ];
    let leave = gaps.iter().map(|((_, to), _)| *to).fold(1.0, f64::min);
    if gaps.iter().any(|((from, _), _)| *from > leave + CLOSE) {
        return Some(None);
    }
    gaps.sort_by(|a, b| b.0.0.total_cmp(&a.0.0));
    let [((enter, _), side), ((runner_up, _), _), ..] = gaps;
    (enter < leave - CLOSE).then(|| {
        Some(if enter < 0.0 {
            Some(Contacts::NONE)
        } else {
            (enter > runner_up + CLOSE).then_some(side)
        })
    })
}

/// Whether a box has crossed a row or a column of solid tiles.
pub fn crosses(barriers: Barriers, tile: f64, height: f64, Move { from, to }: Move) -> bool {
    let past_row = barriers.row.is_some_and(|row| {
        let bottom = f64::from(row + 1) * tile;
        (from.bottom <= bottom) != (to.bottom <= bottom)
    });
    // A wall ends at the top and the bottom of the map, and a fast box may go round it.
    let is_beside = |area: Area| area.top > 2.0 * tile && area.bottom < height - tile;
    let past_column = barriers.column.is_some_and(|column| {
        let (left, right) = (f64::from(column) * tile, f64::from(column + 1) * tile);
        (from.right <= left && to.left >= right) || (from.left >= right && to.right <= left)
    });
    past_row || (past_column && is_beside(from) && is_beside(to))
}

/// Whether two boxes have changed sides along one axis, and stayed level on the other.
pub fn pass_through(one: Move, other: Move) -> bool {
    let swap = |low: fn(Area) -> f64, high: fn(Area) -> f64| {
        let before = |a: Move, b: Move| high(a.from) <= low(b.from) && low(a.to) >= high(b.to);
        before(one, other) || before(other, one)
    };
    let keep = |edge: fn(Area) -> f64| [one, other].iter().all(|m| edge(m.from) == edge(m.to));
    (one.to.shares_y(other.to) && keep(|a| a.top) && swap(|a| a.left, |a| a.right))
        || (one.to.shares_x(other.to) && keep(|a| a.left) && swap(|a| a.top, |a| a.bottom))
}
