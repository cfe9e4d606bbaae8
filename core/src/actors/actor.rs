//! One actor's state, and what a game can read and change of it.

use core::fmt;

use super::rest::Rest;
use super::{Role, Settings};
use crate::collision::kinds::Kinds;
use crate::collision::scene::{Scene, Through};
use crate::collision::span::Span;
use crate::collision::{Body, Contacts, Hit, Outcome, Platform, Rect, Side, TileMap};
use crate::hash::state_of_fields;
use crate::number::division::nearest_quotient;
use crate::number::speed::{FRACTION, LIMIT, Speed};
use crate::{Decimal, Error, Number, Problem, Vec2};

/// A bounce that keeps all of the speed.
pub(super) const WHOLE_BOUNCE: u16 = 1000;

pub(super) const MAX_RATE: u16 = 1000;

/// A box with a velocity, which falls, walks slopes, rides platforms and feels materials.
///
/// It is 64 bytes with its settings, and `Copy`. To make many, copy one and [place](Self::set_body) it.
#[derive(Clone, Copy, PartialEq)]
// The bytes come first, within reach of Cortex-M0's short loads.
#[repr(C)]
pub struct Actor<N> {
    pub(super) role: Role,
    pub(super) contacts: Contacts,
    pub(super) crushed: bool,
    pub(super) fell: bool,
    pub(super) touched: u16,
    pub(super) rest: Rest,
    /// Quanta of movement, less than a grid unit, still to be made along x and y.
    pub(super) carry: [i16; 2],
    /// In thousandths.
    pub(super) bounce: u16,
    pub(super) rate: u16,
    pub(super) layers: u16,
    pub(super) mask: u16,
    /// The column and row of the tile that it rests on.
    pub(super) support: [u16; 2],
    /// Speeds, and their changes in a tick, are whole quanta of a [`Speed`] in every number type.
    pub(super) vx: i32,
    pub(super) vy: i32,
    pub(super) gravity: i32,
    pub(super) max_fall: i32,
    pub(super) friction: i32,
    pub(super) push_speed: i32,
    pub(super) body: Body<N>,
}

state_of_fields!(Actor<N: Number> {
    body, vx, vy, carry, contacts, crushed, fell, touched, rest, support,
    role, rate, gravity, max_fall, friction, bounce, push_speed, layers, mask
});

impl<N: Number> Actor<N> {
    /// A still actor that fills `bounds`.
    ///
    /// # Errors
    ///
    /// Names a setting that is outside its range, or as for [`Body::new`].
    pub fn new(settings: &Settings, bounds: Rect<N>) -> Result<Self, Error> {
        let rate = settings.tick_rate;
        if !(1..=MAX_RATE).contains(&rate) {
            return Err(Error::new("tick_rate", Problem::OutOfRange));
        }
        let (once, twice) = (u32::from(rate), u32::from(rate) * u32::from(rate));
        let bounce = settings.bounce.share("bounce")?.millionths() as u64;
        Ok(Self {
            role: settings.role,
            contacts: Contacts::NONE,
            crushed: false,
            fell: false,
            touched: 0,
            rest: Rest::Awake,
            carry: [0; 2],
            bounce: nearest_quotient(bounce * u64::from(WHOLE_BOUNCE), 1_000_000) as u16,
            rate,
            layers: settings.layers,
            mask: settings.mask,
            support: [0; 2],
            vx: 0,
            vy: 0,
            gravity: quanta(settings.gravity, twice, "gravity")?,
            max_fall: quanta(settings.max_fall, once, "max_fall")?,
            friction: quanta(settings.friction, twice, "friction")?,
            push_speed: quanta(settings.push_speed, once, "push_speed")?,
            body: Body::new(bounds)?,
        })
    }

    /// Where it is.
    #[must_use]
    pub fn bounds(&self) -> Rect<N> {
        self.body.bounds()
    }

    /// Its box, which can say what it [stands on](Body::ground) and what it is [inside](Body::medium).
    #[must_use]
    pub const fn body(&self) -> Body<N> {
        self.body
    }

    /// Puts it somewhere else, through anything, at any size. It keeps its velocity.
    pub const fn set_body(&mut self, body: Body<N>) {
        (self.body, self.contacts) = (body, Contacts::NONE);
        self.wake();
    }

    /// In pixels a second, y down. On the ground it is relative to what the actor stands on.
    #[must_use]
    pub fn velocity(&self) -> Vec2<N> {
        let per_second = |quanta| Speed::<N>::from_quanta(quanta).per_second(self.rate);
        Vec2::new(per_second(self.vx), per_second(self.vy))
    }

    /// Replaces its velocity, in pixels a second. It divides, so call it only for a change.
    pub fn set_velocity(&mut self, velocity: Vec2<N>) {
        let quanta = |speed| Speed::from_per_second(speed, self.rate).quanta();
        (self.vx, self.vy) = (quanta(velocity.x), quanta(velocity.y));
        self.wake();
    }

    /// How it moves.
    #[must_use]
    pub const fn role(&self) -> Role {
        self.role
    }

    /// The layers that it is on.
    #[must_use]
    pub const fn layers(&self) -> u16 {
        self.layers
    }

    /// Changes the layers that it is on, and those that it meets.
    pub const fn set_layers(&mut self, layers: u16, mask: u16) {
        (self.layers, self.mask) = (layers, mask);
    }

    /// What came of its last step. A shot notes only the tiles at the two ends of its move.
    #[must_use]
    pub const fn outcome(&self) -> Outcome {
        Outcome {
            contacts: self.contacts,
            crushed: self.crushed,
            fell: self.fell,
            touched: Kinds::from_bits(self.touched),
        }
    }

    #[inline(always)]
    pub(super) const fn set_outcome(&mut self, outcome: Outcome) {
        (self.contacts, self.touched) = (outcome.contacts, outcome.touched.bits());
        (self.crushed, self.fell) = (outcome.crushed, outcome.fell);
    }

    /// What stopped its last step, if it still touches that: a wall, or else a ceiling or a floor.
    #[must_use]
    pub fn hit(&self, map: &(impl TileMap + ?Sized), platforms: &[Platform<N>]) -> Option<Hit<N>> {
        let scene = Scene::between_ticks(map, platforms);
        let pose = scene.pose(self.body.x, self.body.y);
        let sides = &[
            Contacts::LEFT,
            Contacts::RIGHT,
            Contacts::CEILING,
            Contacts::FLOOR,
        ];
        let mut stopped = sides.iter().filter(|&&side| self.contacts.contains(side));
        stopped.find_map(|&side| scene.first_hit(&pose, side))
    }

    /// Whether it stands with its toes past a drop on one side. A slope down is no drop, and nor
    /// is a shallow gap that is too narrow to fall into.
    #[must_use]
    pub fn is_at_ledge(
        &self,
        side: Side,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
    ) -> bool {
        if !self.is_grounded() {
            return false;
        }
        let Body { x, y, .. } = self.body;
        let (low, stride) = match side {
            Side::Left => (x.low, -x.length()),
            Side::Right => (x.high - 1, x.length()),
        };
        let scene = Scene::between_ticks(map, platforms);
        let toes = scene.pose(Span { low, high: low + 1 }, y);
        // A slope holds a box by its heel, which leaves its toes up to its width in the air.
        match scene.floor(&toes, y.high + y.limited(x.length()), Through::Nothing) {
            None => true,
            Some(floor) if floor == y.high => false,
            Some(_) => {
                let (mut ahead, motion) = (self.body, (stride, 0));
                let outcome = ahead.nudge_by_units(motion, map, platforms);
                !outcome.contacts.contains(Contacts::FLOOR)
            }
        }
    }

    #[inline(always)]
    pub(super) const fn is_grounded(&self) -> bool {
        self.contacts.contains(Contacts::FLOOR)
    }
}

/// A setting divided by `ticks`, in quanta, limited. It is 0 only if the setting is.
#[inline(never)]
fn quanta(value: Decimal, ticks: u32, name: &'static str) -> Result<i32, Error> {
    let millionths = value.non_negative(name)?.millionths() as u64;
    // About 8.8 million, which leaves room in 64 bits for the fraction.
    if millionths >> 43 != 0 {
        return Err(Error::new(name, Problem::TooLarge));
    }
    let quanta = nearest_quotient(millionths << FRACTION, u64::from(ticks) * 1_000_000);
    Ok((quanta.min(LIMIT as u64) as i32).max(i32::from(millionths != 0)))
}

// Not derived, which would leave out `f32`: the state holds only integers.
impl<N: Number> Eq for Actor<N> {}

impl<N: Number> core::hash::Hash for Actor<N> {
    fn hash<H: core::hash::Hasher>(&self, hasher: &mut H) {
        hasher.write_u32(crate::hash::hash_of(self));
    }
}

impl<N: Number> fmt::Debug for Actor<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Actor")
            .field("role", &self.role)
            .field("bounds", &self.bounds())
            .field("velocity", &self.velocity())
            .field("contacts", &self.contacts)
            .field("crushed", &self.crushed)
            .finish_non_exhaustive()
    }
}

#[cfg(feature = "defmt")]
impl<N: Number> defmt::Format for Actor<N> {
    fn format(&self, f: defmt::Formatter<'_>) {
        let (bounds, velocity) = (self.bounds(), self.velocity());
        defmt::write!(
            f,
            "Actor({}, {}, velocity: {})",
            self.role,
            bounds,
            velocity
        );
    }
}
