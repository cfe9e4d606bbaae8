//! Rays, box casts and overlaps.

use core::ffi::c_void;

use springtail::collision::{Body, CastHit, Obstacle, Query};
use springtail::{Number, Vec2};

use crate::actors::Actors;
use crate::collision::Platforms;
use crate::export::{Answer, Argument, Flag, Out};
use crate::hit::{RawObstacle, obstacle_parts};
use crate::level::{Map, Source};
use crate::status::{Checked, Failure, Status};
use crate::values::RawVec2;

structures!(
    /// Something that a query has come across.
    #[in_c(plain, obstacle_info)]
    struct RawObstacleInfo {
        /// An actor's handle.
        actor: u64,
        obstacle: RawObstacle,
        /// A tile's place and its SPRINGTAIL_TILE_.
        column: u32,
        row: u32,
        tile: u32,
        /// A platform's index.
        platform: u32,
        reserved: [u32; 3],
    }

    /// The first thing that a ray or a cast box meets. Its `info.obstacle` is NONE if there is none.
    #[in_c(plain, cast_hit)]
    struct RawCastHit<N> {
        info: RawObstacleInfo,
        /// Where they meet.
        point: RawVec2<N>,
        /// The unit vector out of its surface, y down, or zero for a start inside it.
        normal: RawVec2<N>,
        /// The part of the move that is free.
        motion: RawVec2<N>,
        /// The share of the way that was travelled, from 0 to 1.
        share: N,
        reserved: [u32; 3],
    }
);

impl RawObstacleInfo {
    fn of(obstacle: Option<Obstacle>) -> Self {
        let actor = match obstacle {
            Some(Obstacle::Actor(handle)) => handle.to_bits(),
            _ => 0,
        };
        let (obstacle, column, row, tile, platform) = obstacle_parts(obstacle);
        Self {
            actor,
            obstacle,
            column,
            row,
            tile,
            platform,
            reserved: [0; 3],
        }
    }
}

impl<N: Number> Answer for Option<CastHit<N>> {
    type Raw = RawCastHit<N>;

    #[inline(never)]
    fn into_raw(self) -> RawCastHit<N> {
        let vector =
            |read: fn(&CastHit<N>) -> Vec2<N>| self.as_ref().map_or(Vec2::ZERO, read).into_raw();
        RawCastHit {
            info: RawObstacleInfo::of(self.map(|hit| hit.obstacle())),
            point: vector(CastHit::point),
            normal: vector(CastHit::normal),
            motion: vector(CastHit::motion),
            share: self.map_or(N::ZERO, |hit| hit.share()),
            reserved: [0; 3],
        }
    }
}

/// `springtail_obstacle_callback`. It may be null.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct ObstacleCallback(
    Option<unsafe extern "C" fn(*mut c_void, *const RawObstacleInfo) -> Flag>,
);

impl ObstacleCallback {
    /// Its answer, which is yes if it is null.
    #[inline(never)]
    fn ask(self, context: *mut c_void, obstacle: Obstacle) -> bool {
        // SAFETY: C gave the two together.
        self.0.is_none_or(|callback| {
            unsafe { callback(context, &RawObstacleInfo::of(Some(obstacle))) }.into()
        })
    }
}

impl Argument for ObstacleCallback {
    type Raw = Self;

    unsafe fn accept(raw: Self) -> Result<Self, Status> {
        Ok(raw)
    }
}

/// Out of line, so that C's larger hit is not on the stack during the query.
#[inline(never)]
fn put<N: Number>(place: Out<Option<CastHit<N>>>, hit: &Option<CastHit<N>>) {
    place.put(*hit);
}

/// Asks a question, unless the level turns out to hold an unknown tile.
#[inline(always)]
fn ask<N: Number, T>(
    level: Option<&Source>,
    platforms: Option<&Platforms<N>>,
    actors: Option<&Actors<N>>,
    (filter, context): (ObstacleCallback, *mut c_void),
    question: impl FnOnce(&Query<'_, N, Map<'_>>) -> T,
) -> Result<T, Failure> {
    let (map, sees) = (Map::new(level), |obstacle| filter.ask(context, obstacle));
    let mut query = Query::new(&map, Platforms::or_none(platforms)).with_filter(&sees);
    if let Some(actors) = actors {
        query = query.with_actors(actors);
    }
    let answer = question(&query);
    map.check().map(|()| answer)
}

functions!(
    /// The first thing between two points. It may run along a surface, but never slips between
    /// two solids. Here and below it sees only what `filter` accepts, and `level`, `platforms`,
    /// `actors` and `filter` may be null.
    fn ray<N>(
        from: Vec2<N>,
        to: Vec2<N>,
        level: Option<&Source>,
        platforms: Option<&Platforms<N>>,
        actors: Option<&Actors<N>>,
        filter: ObstacleCallback,
        context: *mut c_void,
        hit: Out<Option<CastHit<N>>>,
    ) -> Checked {
        let mut found = None;
        ask(level, platforms, actors, (filter, context), |query| {
            found = query.ray(from, to);
        })
        .map(|()| put(hit, &found))
    }

    /// The first thing that a box would meet on a straight move. It moves nothing.
    fn box_cast<N>(
        body: &Body<N>,
        motion: Vec2<N>,
        level: Option<&Source>,
        platforms: Option<&Platforms<N>>,
        actors: Option<&Actors<N>>,
        filter: ObstacleCallback,
        context: *mut c_void,
        hit: Out<Option<CastHit<N>>>,
    ) -> Checked {
        let mut found = None;
        ask(level, platforms, actors, (filter, context), |query| {
            found = query.cast(*body, motion);
        })
        .map(|()| put(hit, &found))
    }

    /// Whether a box overlaps nothing solid.
    fn box_is_free<N>(
        body: &Body<N>,
        level: Option<&Source>,
        platforms: Option<&Platforms<N>>,
        actors: Option<&Actors<N>>,
        filter: ObstacleCallback,
        context: *mut c_void,
        is_free: Out<bool>,
    ) -> Checked {
        ask(level, platforms, actors, (filter, context), |query| {
            query.is_free(*body)
        })
        .map(|free| is_free.put(free))
    }

    /// Tells `visit` of each thing that a box overlaps, solid or not, until it returns false.
    fn box_overlaps<N>(
        body: &Body<N>,
        level: Option<&Source>,
        platforms: Option<&Platforms<N>>,
        actors: Option<&Actors<N>>,
        visit: ObstacleCallback,
        context: *mut c_void,
    ) -> Checked {
        let mut goes_on = true;
        ask(
            level,
            platforms,
            actors,
            (ObstacleCallback(None), context),
            |query| {
                query.overlaps(*body, |obstacle| {
                    goes_on = goes_on && visit.ask(context, obstacle)
                });
            },
        )
    }
);

#[cfg(test)]
pub(crate) fn describe_callbacks(header: &mut crate::header::Header) {
    header.comment(&[" Answers yes or no about an obstacle, which lasts only until it returns."]);
    header.line(
        "typedef bool (*springtail_obstacle_callback)(void *context, const springtail_obstacle_info *info);",
    );
}
