//! What stopped a box, what it stands on, and what it is beside or inside.

use core::ffi::c_void;

use springtail::collision::{Body, Contacts, Hit, Material, Obstacle, Outcome, Side};
use springtail::{Number, Vec2};

use crate::collision::Platforms;
use crate::export::{Answer, Argument, Maybe, Out};
use crate::level::{Map, Source};
use crate::material::RawMaterial;
use crate::status::{Checked, Status};
use crate::values::RawVec2;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct RawObstacle(u32);

constants!(
    /// The values of springtail_obstacle: what is in the way.
    #[prefix("OBSTACLE_")]
    impl RawObstacle {
        /// Nothing, in the answer to a question.
        const NONE: Self = Self(0);
        /// A tile of the level.
        const TILE: Self = Self(1);
        /// A platform.
        const PLATFORM: Self = Self(2);
        /// What lies beyond the level's left or right side.
        const BOUNDARY: Self = Self(3);
        /// Something that has no number of its own.
        const OTHER: Self = Self(4);
        /// An actor, which only a query sees.
        const ACTOR: Self = Self(5);
    }
);

structures!(
    /// One thing that stopped a box, or that it stands on or is beside.
    #[in_c(plain, hit)]
    struct RawHit<N> {
        obstacle: RawObstacle,
        /// The one SPRINGTAIL_CONTACT_ side of the box that met it.
        side: u32,
        /// A tile's place and its SPRINGTAIL_TILE_.
        column: u32,
        row: u32,
        tile: u32,
        /// A platform's index.
        platform: u32,
        /// The unit vector out of its surface, y down.
        normal: RawVec2<N>,
        /// The speed toward it before the stop: pixels a second for a controller, the length of
        /// the move for a box, and 0 in the answer to a question.
        speed: N,
        /// The SPRINGTAIL_PROPERTY_ID of its material.
        material_id: u32,
        material: RawMaterial,
        reserved: [u32; 4],
    }
);

/// Its kind; a tile's column, row and number; and a platform's index.
pub(crate) fn obstacle_parts(obstacle: Option<Obstacle>) -> (RawObstacle, u32, u32, u32, u32) {
    match obstacle {
        None => (RawObstacle::NONE, 0, 0, 0, 0),
        Some(Obstacle::Tile { column, row, tile }) => {
            (RawObstacle::TILE, column, row, tile as u32, 0)
        }
        Some(Obstacle::Platform(index)) => (RawObstacle::PLATFORM, 0, 0, 0, index as u32),
        Some(Obstacle::Boundary) => (RawObstacle::BOUNDARY, 0, 0, 0, 0),
        Some(Obstacle::Actor(_)) => (RawObstacle::ACTOR, 0, 0, 0, 0),
        Some(_) => (RawObstacle::OTHER, 0, 0, 0, 0),
    }
}

impl<N: Number> RawHit<N> {
    #[inline(always)]
    fn of(hit: Option<&Hit<N>>) -> Self {
        let (obstacle, column, row, tile, platform) = obstacle_parts(hit.map(|hit| hit.obstacle));
        let material = hit.map_or(&Material::DEFAULT, |hit| &hit.material);
        let mut raw = Self {
            obstacle,
            side: hit.map_or(Contacts::NONE, |hit| hit.side).bits().into(),
            column,
            row,
            tile,
            platform,
            normal: hit.map_or(Vec2::ZERO, |hit| hit.normal).into_raw(),
            speed: hit.map_or(N::ZERO, |hit| hit.speed),
            material_id: material.id().into(),
            material: RawMaterial::BLANK,
            reserved: [0; 4],
        };
        raw.material.set(material);
        raw
    }
}

impl<N: Number> Answer for Option<Hit<N>> {
    type Raw = RawHit<N>;

    fn into_raw(self) -> RawHit<N> {
        RawHit::of(self.as_ref())
    }
}

/// `springtail_fixed_hit_callback` and `springtail_float_hit_callback`. It may be null.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct HitCallback<N>(Option<unsafe extern "C" fn(*mut c_void, *const RawHit<N>)>);

impl<N: Number> HitCallback<N> {
    /// Out of line, so that C's larger hit is on the stack only while it is told.
    #[inline(never)]
    pub(crate) fn tell(self, context: *mut c_void, hit: &Hit<N>) {
        if let Some(callback) = self.0 {
            // SAFETY: C gave the two together.
            unsafe { callback(context, &RawHit::of(Some(hit))) }
        }
    }
}

impl<N> Argument for HitCallback<N> {
    type Raw = Self;

    unsafe fn accept(raw: Self) -> Result<Self, Status> {
        Ok(raw)
    }
}

functions!(
    /// Like box_move, and tells `on_hit` once of each thing that stops it. Here and below,
    /// `level`, `platforms`, `on_hit` and `outcome` may be null.
    fn box_move_with<N>(
        body: &mut Body<N>,
        motion: Vec2<N>,
        level: Option<&Source>,
        platforms: Option<&Platforms<N>>,
        on_hit: HitCallback<N>,
        context: *mut c_void,
        outcome: Maybe<Outcome>,
    ) -> Checked {
        let on_hit = |hit| on_hit.tell(context, &hit);
        let result = Map::change(level, body, |body, map| {
            Ok(body.move_with(motion, map, Platforms::or_none(platforms), on_hit))
        })?;
        outcome.put(|| result);
        Ok(())
    }

    /// What it stands on: the thing that it overlaps most, with the material that it feels.
    fn box_ground<N>(
        body: &Body<N>,
        level: Option<&Source>,
        platforms: Option<&Platforms<N>>,
        hit: Out<Option<Hit<N>>>,
    ) -> Checked {
        let map = Map::new(level);
        let ground = body.ground(&map, Platforms::or_none(platforms));
        map.check().map(|()| hit.put(ground))
    }

    /// The wall on its left (-1) or right (1), within `distance` pixels. At 0 it must touch.
    fn box_wall<N>(
        body: &Body<N>,
        side: Side,
        distance: N,
        level: Option<&Source>,
        platforms: Option<&Platforms<N>>,
        hit: Out<Option<Hit<N>>>,
    ) -> Checked {
        let map = Map::new(level);
        let wall = body.wall(side, distance, &map, Platforms::or_none(platforms));
        map.check().map(|()| hit.put(wall))
    }

    /// Fills `material` with the one at its middle, such as water.
    fn box_medium<N>(body: &Body<N>, level: Option<&Source>, material: Out<Material>) -> Checked {
        let map = Map::new(level);
        let medium = body.medium(&map);
        map.check().map(|()| material.put(medium))
    }
);

#[cfg(test)]
pub(crate) fn describe_callbacks(header: &mut crate::header::Header) {
    header.comment(&[" Hears of a hit, which lasts only until it returns."]);
    for number in ["fixed", "float"] {
        header.line(&format!(
            "typedef void (*springtail_{number}_hit_callback)("
        ));
        header.line(&format!(
            "    void *context, const springtail_{number}_hit *hit);"
        ));
    }
}
