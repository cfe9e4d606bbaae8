//! Boxes that tiles and platforms stop.

use springtail::Number;
use springtail::Vec2;
use springtail::collision::{Body, Outcome, Platform, Rect, Side, Tile};
use springtail::hash::{State, Visitor};
use springtail::level::Level;

use crate::export::{Answer, Argument, Flag, Maybe, Out};
use crate::level::{Map, Source};
use crate::status::{Checked, Explained, Status};

structures!(
    /// What came of a box's move.
    #[in_c(plain, outcome)]
    struct RawOutcome {
        /// The SPRINGTAIL_CONTACT_ sides on which it was stopped or is held.
        contacts: u32,
        /// 1 << SPRINGTAIL_TILE_ for each kind that it overlapped on the way.
        touched: u32,
        /// It is squeezed against a solid, or began inside one.
        crushed: Flag,
        /// It is wholly below the level.
        fell: Flag,
        reserved: [u8; 6],
    }
);

impl Answer for Outcome {
    type Raw = RawOutcome;

    fn into_raw(self) -> RawOutcome {
        let touched = Tile::ALL.iter().filter(|&&tile| self.touched(tile));
        RawOutcome {
            contacts: self.contacts.bits().into(),
            touched: touched.fold(0, |bits, &tile| bits | 1 << tile as u8),
            crushed: self.crushed.into(),
            fell: self.fell.into(),
            reserved: [0; 6],
        }
    }
}

/// -1 for left and 1 for right.
impl Argument for Side {
    type Raw = i32;

    unsafe fn accept(sign: i32) -> Result<Self, Status> {
        match sign {
            -1 => Ok(Self::Left),
            1 => Ok(Self::Right),
            _ => Err(Status::OUT_OF_RANGE),
        }
    }
}

/// Collision needs its platforms side by side, which an array of padded C structures is not.
pub(crate) struct Platforms<N>(heapless::Vec<Platform<N>, { Level::MAX_PLATFORMS }>);

impl<N: Number> Platforms<N> {
    /// Replaces them all. A simulation has no more than fit.
    pub(crate) fn copy(&mut self, platforms: &[Platform<N>]) {
        self.0.clear();
        let _ = self.0.extend_from_slice(platforms);
    }

    pub(crate) fn or_none(platforms: Option<&Self>) -> &[Platform<N>] {
        platforms.map_or(&[], |platforms| &platforms.0)
    }

    /// Takes as many as fit.
    pub(crate) fn replace(&mut self, platforms: &[Platform<N>]) {
        self.0.clear();
        for &platform in platforms {
            let _ = self.0.push(platform);
        }
    }
}

impl<N: Number> State for Platforms<N> {
    fn visit(&self, visitor: &mut impl Visitor) {
        self.0.as_slice().visit(visitor);
    }
}

opaque!(
    /// A box that tiles and platforms stop: an enemy, a crate, a shot. It has no velocity
    /// of its own. To ask "what if", move a copy.
    #[bytes(40, hashed)]
    type box<N> = Body<N>;

    /// Up to SPRINGTAIL_MAX_PLATFORMS boxes that you move, and that stop, carry and push others.
    #[bytes(1536, hashed)]
    type platforms<N> = Platforms<N>;
);

functions!(
    /// A box that fills `bounds`.
    fn box_init<N>(body: Out<Body<N>>, bounds: Rect<N>) -> Explained {
        body.put(Body::new(bounds)?);
        Ok(())
    }

    /// Where it is.
    fn box_get<N>(body: &Body<N>, bounds: Out<Rect<N>>) -> Checked {
        bounds.put(body.bounds());
        Ok(())
    }

    /// Makes one tick's move of `motion` pixels, y down: along x, following slopes, and then
    /// along y. Nothing tunnels at any speed. `level`, `platforms` and `outcome` may be null.
    fn box_move<N>(
        body: &mut Body<N>,
        motion: Vec2<N>,
        level: Option<&Source>,
        platforms: Option<&Platforms<N>>,
        outcome: Maybe<Outcome>,
    ) -> Checked {
        let result = Map::change(level, body, |body, map| {
            Ok(body.move_by(motion, map, Platforms::or_none(platforms)))
        })?;
        outcome.put(|| result);
        Ok(())
    }

    /// A further move within a tick: the same, but platforms do not carry or push it again.
    fn box_nudge<N>(
        body: &mut Body<N>,
        motion: Vec2<N>,
        level: Option<&Source>,
        platforms: Option<&Platforms<N>>,
        outcome: Maybe<Outcome>,
    ) -> Checked {
        let result = Map::change(level, body, |body, map| {
            Ok(body.nudge(motion, map, Platforms::or_none(platforms)))
        })?;
        outcome.put(|| result);
        Ok(())
    }

    /// Moves it out of the solids that it is inside, by the shortest way. If that is longer than
    /// `limit` pixels, or 1,024, it fails with SPRINGTAIL_BLOCKED. `level`, `platforms` and
    /// `moved` may be null.
    fn box_push_out<N>(
        body: &mut Body<N>,
        limit: N,
        level: Option<&Source>,
        platforms: Option<&Platforms<N>>,
        moved: Maybe<Vec2<N>>,
    ) -> Checked {
        let way = Map::change(level, body, |body, map| {
            body.push_out(limit, map, Platforms::or_none(platforms))
        })?;
        moved.put(|| way);
        Ok(())
    }

    /// An empty set.
    fn platforms_init<N>(platforms: Out<Platforms<N>>) -> Checked {
        platforms.put(Platforms(heapless::Vec::new()));
        Ok(())
    }

    /// Adds one, solid or one-way. They are numbered from 0 in the order they were added.
    fn platforms_add<N>(platforms: &mut Platforms<N>, bounds: Rect<N>, one_way: bool) -> Explained {
        let platform = if one_way {
            Platform::one_way(bounds)?
        } else {
            Platform::solid(bounds)?
        };
        (platforms.0.push(platform)).map_err(|_| Status::FULL.about("platform"))
    }

    /// Makes one's move to a new top left. For a platform that ever moves, call it on every
    /// tick, before the boxes and controllers move. To stop it, give the same place again.
    fn platforms_move_to<N>(
        platforms: &mut Platforms<N>,
        index: usize,
        top_left: Vec2<N>,
    ) -> Checked {
        let platform = platforms.0.get_mut(index).ok_or(Status::NO_SUCH_INDEX)?;
        platform.move_to(top_left);
        Ok(())
    }

    /// Where one is.
    fn platforms_get<N>(platforms: &Platforms<N>, index: usize, bounds: Out<Rect<N>>) -> Checked {
        let platform = platforms.0.get(index).ok_or(Status::NO_SUCH_INDEX)?;
        bounds.put(platform.bounds());
        Ok(())
    }

    /// Whether two rectangles share any area. Touching is not overlapping.
    fn rect_overlaps<N>(one: Rect<N>, other: Rect<N>, overlaps: Out<bool>) -> Checked {
        overlaps.put(one.overlaps(&other));
        Ok(())
    }
);

#[cfg(test)]
pub(crate) fn describe_contacts(header: &mut crate::header::Header) {
    header.comment(&[" The sides on which something was stopped or is held, as bits."]);
    for (contact, name) in springtail::collision::Contacts::NAMED {
        header.bit(&format!("CONTACT_{name}"), contact.bits());
    }
}
