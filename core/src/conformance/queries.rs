//! Rays, casts and overlaps.

use super::Probe;
use super::platformer::ROOM;
use crate::collision::{Body, CastHit, Platform, Query, Rect};
use crate::{Error, Number, Vec2};

algorithms! {
    "queries": queries, 8;
}

#[inline(never)]
fn note<N: Number>(probe: &mut Probe, hit: Option<CastHit<N>>) {
    probe.note(&hit.map(|hit| (hit.obstacle(), hit.point(), hit.normal(), hit.share())));
}

fn queries<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let platforms = [Platform::solid(Rect::from_ints(30, 21, 12, 3))?];
    let query = Query::new(&ROOM, &platforms);
    for _ in 0..3 {
        // Whole pixels often meet the corners and seams of 7 px tiles.
        let [x, y, dx, dy] = [80, 35, 60, 40].map(|limit| probe.below(limit) as i32);
        let (from, body) = (
            Vec2::from_ints(x, y),
            Body::new(Rect::from_ints(x, y, 3, 4))?,
        );
        let anywhere = Vec2::new(probe.number(), N::from_int(dy));
        note(probe, query.ray(from, Vec2::from_ints(dx, 42)));
        note(probe, query.ray(from, anywhere));
        note(probe, query.cast(body, Vec2::from_ints(dx - 30, dy - 10)));
        query.overlaps(body, |obstacle| probe.note(&obstacle));
    }
    Ok(())
}
