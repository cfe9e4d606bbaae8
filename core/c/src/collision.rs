//! Boxes that tiles and platforms stop.

use springtail::Number;
use springtail::Vec2;
use springtail::collision::{Body, Outcome, Platform, Rect, Tile};
use springtail::hash::{State, Visitor};
use springtail::level::Level;

use crate::export::{Answer, Flag, Maybe, Out};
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

/// Collision needs its platforms side by side, which an array of padded C structures is not.
pub(crate) struct Platforms<N>(heapless::Vec<Platform<N>, { Level::MAX_PLATFORMS }>);

impl<N: Number> Platforms<N> {
    pub(crate) fn or_none(platforms: Option<&Self>) -> &[Platform<N>] {
        platforms.map_or(&[], |platforms| &platforms.0)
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
        let (map, mut moved) = (Map::new(level), *body);
        let result = moved.move_by(motion, &map, Platforms::or_none(platforms));
        map.check()?;
        *body = moved;
        outcome.put(|| result);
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
