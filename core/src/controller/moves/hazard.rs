//! A smaller box for hazards, so that a near miss is a miss.

use super::prelude::*;
use crate::collision::Tile;
use crate::collision::kinds::Kinds;
use crate::collision::span::Span;

/// If the whole box touched a hazard, goes over its path again with the smaller one.
///
/// `corner` is where its feet were when it turned from moving along x to moving along y.
#[inline]
pub(in crate::controller) fn judge<N: Number, M: TileMap + ?Sized>(
    state: &Controller<N>,
    tick: &mut Tick<'_, N, M>,
    corner: i32,
) {
    if tick.sweep.touched.has(Tile::Hazard) && tick.tuning.hurt_inset != 0 {
        retrace(state, tick, corner);
    }
}

#[inline(never)]
fn retrace<N: Number, M: TileMap + ?Sized>(
    state: &Controller<N>,
    tick: &mut Tick<'_, N, M>,
    corner: i32,
) {
    let (start, sweep) = (&state.body, &mut tick.sweep);
    let (x, y) = (sweep.pose.x, sweep.pose.y);
    let corner = Span {
        low: corner - y.length(),
        high: corner,
    };
    // Something of the box is always left.
    let inset = |path: Span, size: Span| {
        let inset = tick.tuning.hurt_inset.min((size.length() - 1) / 2);
        Span {
            low: path.low + inset,
            high: path.high - inset,
        }
    };
    let others = sweep.touched.without(Tile::Hazard);
    (sweep.touched, sweep.reported) = (Kinds::NONE, Kinds::NONE.with(Tile::Hazard));
    for (across, along) in [
        (start.x.union(x), start.y.union(corner)),
        (x, corner.union(y)),
    ] {
        let path = sweep.scene.pose(inset(across, x), inset(along, y));
        sweep.touch(path.columns, path.rows);
    }
    sweep.touched = if sweep.touched.has(Tile::Hazard) {
        others.with(Tile::Hazard)
    } else {
        others
    };
}
