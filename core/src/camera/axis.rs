//! How a camera follows along one axis.

use crate::hash::{State, Visitor};
use crate::number::Real;
use crate::spring::Spring;
use crate::{Decimal, Error, Number, Particle, Problem, Time};

#[derive(Clone, Copy, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(bound = "")
)]
pub(super) struct Axis<N: Number> {
    centre: Particle<N>,
    #[cfg_attr(feature = "serde", serde(with = "crate::stored::number"))]
    anchor: N,
    #[cfg_attr(feature = "serde", serde(with = "crate::stored::number"))]
    pub(super) half_view: N,
    #[cfg_attr(feature = "serde", serde(with = "crate::stored::number"))]
    half_dead_zone: N,
    /// How many ticks of the anchor's movement the spring aims ahead.
    #[cfg_attr(feature = "serde", serde(with = "crate::stored::number"))]
    lead: N,
    /// The bounds of the centre.
    #[cfg_attr(feature = "serde", serde(with = "crate::stored::number"))]
    least: N,
    #[cfg_attr(feature = "serde", serde(with = "crate::stored::number"))]
    most: N,
    /// Whether those are no longer the map's, and so are state.
    has_own_bounds: bool,
    #[cfg_attr(feature = "serde", serde(with = "crate::stored::number"))]
    offset: N,
    /// Whether the anchor's next move is a leap, and not the target's own movement.
    starts_pan: bool,
}

/// One axis of a [`Framing`](super::Framing), with the names of its fields.
pub(super) struct AxisFraming {
    pub(super) view: (Decimal, &'static str),
    pub(super) dead_zone: (Decimal, &'static str),
    pub(super) lead: (Decimal, &'static str),
}

/// The least and the greatest centre of a view that stays within `length` of `start`.
fn centres<N: Number>(start: N, length: N, half_view: N) -> (N, N) {
    let (least, most) = (start.plus(half_view), start.plus(length).minus(half_view));
    if least <= most {
        return (least, most);
    }
    let middle = N::from_exact(start.exact() + length.exact().shifted(-1));
    (middle, middle)
}

impl<N: Number> Axis<N> {
    pub(super) fn new(
        framing: AxisFraming,
        lag_ticks: Real,
        map_pixels: u32,
    ) -> Result<Self, Error> {
        let half = |(length, name): (Decimal, &'static str)| {
            let half = Decimal::from_millionths(length.non_negative(name)?.millionths() / 2);
            N::from_decimal(half).ok_or(Error::new(name, Problem::TooLarge))
        };
        let (view, view_name) = framing.view;
        let half_view = half((view.positive(view_name)?, view_name))?;
        let half_map = half((Decimal::from_int(map_pixels as i32), "level"))?;
        let (share, share_name) = framing.lead;
        let share = Real::from_decimal(share.non_negative(share_name)?);
        let (least, most) = if map_pixels == 0 {
            (N::MAX.negated(), N::MAX)
        } else {
            centres(N::ZERO, half_map.plus(half_map), half_view)
        };
        Ok(Self {
            centre: Particle::default(),
            anchor: N::ZERO,
            half_view,
            half_dead_zone: half(framing.dead_zone)?,
            lead: N::fitted(share * lag_ticks, share_name)?,
            least,
            most,
            has_own_bounds: false,
            offset: N::ZERO,
            starts_pan: false,
        })
    }

    pub(super) fn centre(&self) -> N {
        self.centre.position()
    }

    #[inline(always)]
    pub(super) fn follow(&mut self, spring: &Spring<N>, half_life: &Time, target: N) {
        if self.starts_pan {
            self.start_pan(half_life, target);
        }
        self.chase(spring, target);
    }

    fn chase(&mut self, spring: &Spring<N>, target: N) {
        let (anchor_before, centre_before) = (self.anchor, self.centre());
        self.drag_anchor(self.aim(target));
        let goal = if self.lead.to_raw() == 0 || self.anchor.to_raw() == anchor_before.to_raw() {
            self.anchor.plus(N::ZERO)
        } else {
            let lead = self.anchor.minus(anchor_before).times(self.lead);
            self.bounded(self.anchor.plus(lead))
        };
        spring.step(&mut self.centre, goal);
        if self.centre() < self.least || self.centre() > self.most {
            self.stop_leaving(centre_before);
        }
    }

    pub(super) fn snap_to(&mut self, target: N) {
        self.rest_at(self.aim(target));
        self.starts_pan = false;
    }

    pub(super) fn cut_to(&mut self, place: N) {
        self.rest_at(place.sanitized_or(self.anchor));
        self.starts_pan = true;
    }

    /// From a start and a length.
    pub(super) fn set_bounds(&mut self, bounds: Option<(N, N)>) {
        let (least, most) = match bounds {
            Some((start, length)) => centres(start, length, self.half_view),
            None => (N::MAX.negated(), N::MAX),
        };
        if (least, most) == (self.least, self.most) {
            return;
        }
        // An anchor that neither bound holds stays with the target, and keeps its lead.
        let anchor = self.anchor;
        let was_held = anchor == self.least || anchor == self.most;
        (self.least, self.most, self.has_own_bounds) = (least, most, true);
        self.anchor = self.bounded(anchor);
        self.starts_pan |= was_held || self.anchor != anchor;
    }

    pub(super) fn set_offset(&mut self, offset: N) {
        if offset != self.offset {
            // The anchor goes along now, or the change would be taken for the target's speed.
            self.anchor = self.bounded(self.anchor.plus(offset.minus(self.offset)));
            // Adding zero turns −0 into 0.
            self.offset = offset.plus(N::ZERO);
        }
    }

    pub(super) fn translate(&mut self, by: N) {
        self.centre.update(by, |axis, by| {
            axis.position.move_to(axis.position.value().plus(by))
        });
        for place in [&mut self.anchor, &mut self.least, &mut self.most] {
            *place = place.plus(by);
        }
        self.has_own_bounds = true;
    }

    /// Whether the methods above could have left it so.
    #[cfg(feature = "serde")]
    pub(super) fn is_consistent(&self) -> bool {
        let sizes = [self.half_view, self.half_dead_zone, self.lead];
        let is_inside = |place| self.least <= place && place <= self.most;
        sizes.iter().all(|&size| size >= N::ZERO)
            && is_inside(self.anchor)
            && (self.has_own_bounds || is_inside(self.centre()))
    }

    #[inline(always)]
    fn bounded(&self, centre: N) -> N {
        centre.held_between(self.least, self.most)
    }

    /// The target plus the offset. A NaN target leaves the anchor where it is.
    #[inline(always)]
    fn aim(&self, target: N) -> N {
        if self.offset.to_raw() == 0 {
            target.sanitized_or(self.anchor)
        } else {
            target
                .sanitized_or(self.anchor.minus(self.offset))
                .plus(self.offset)
        }
    }

    #[inline(always)]
    fn drag_anchor(&mut self, aim: N) {
        // Only the edge of the dead zone that it moves toward can drag it.
        self.anchor = self.bounded(if aim > self.anchor {
            let edge = aim.minus(self.half_dead_zone);
            if edge > self.anchor {
                edge
            } else {
                self.anchor
            }
        } else {
            let edge = aim.plus(self.half_dead_zone);
            if edge < self.anchor {
                edge
            } else {
                self.anchor
            }
        });
    }

    fn rest_at(&mut self, place: N) {
        self.anchor = self.bounded(place);
        self.centre = Particle::at(self.anchor);
    }

    /// Lets the anchor leap with no lead, and takes off any speed that would carry the view past it.
    #[cold]
    #[inline(never)]
    fn start_pan(&mut self, half_life: &Time, target: N) {
        self.starts_pan = false;
        self.drag_anchor(self.aim(target));
        // A critical spring overshoots only from a speed above y·gap, where y = 2·ln 2/h.
        let gap = self.anchor.minus(self.centre());
        let safe = N::from_exact(gap.exact() * Real::LN_2.shifted(1) / Real::from_time(*half_life));
        let velocity = self.centre.velocity();
        if (gap >= N::ZERO && velocity > safe) || (gap <= N::ZERO && velocity < safe) {
            self.centre.set_velocity(safe);
        }
    }

    /// Momentum must not take the view out of bounds, nor further out while it pans in.
    #[cold]
    #[inline(never)]
    fn stop_leaving(&mut self, before: N) {
        let least = if before < self.least {
            before
        } else {
            self.least
        };
        let most = if before > self.most {
            before
        } else {
            self.most
        };
        let held = self.centre().held_between(least, most);
        if held != self.centre() {
            self.centre = Particle::at(held);
        }
    }
}

impl<N: Number> State for Axis<N> {
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.field("centre", &self.centre);
        visitor.field("anchor", &self.anchor);
        // Left out until they are used, so that stored hashes hold.
        if self.has_own_bounds || self.starts_pan || self.offset != N::ZERO {
            visitor.field("bounds", &[self.least, self.most]);
            visitor.field("offset", &self.offset);
            visitor.field("starts_pan", &self.starts_pan);
        }
    }
}
