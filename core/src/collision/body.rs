//! A box that moves by itself: collision without the controller.

use core::fmt;
use core::marker::PhantomData;

use super::kinds::Kinds;
use super::scene::{Scene, Through};
use super::span::Span;
use super::sweep::Sweep;
use super::{Contacts, Hit, Material, Platform, Rect, Side, Tile, TileMap};
use crate::hash::{State, Visitor, state_of_fields};
use crate::number::grid::Grid;
use crate::{Error, Number, Vec2};

/// A box that tiles and platforms stop: an enemy, a crate, a shot.
///
/// It has no velocity of its own. It is `Copy`, so to ask "what if", move a copy.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Body<N> {
    pub(crate) x: Span,
    pub(crate) y: Span,
    number: PhantomData<N>,
}

/// What came of a [`Body`]'s move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Outcome {
    /// The sides on which it was stopped or is held.
    pub contacts: Contacts,
    /// It is squeezed against a solid, or began inside one.
    pub crushed: bool,
    /// It is wholly below the map.
    pub fell: bool,
    pub(crate) touched: Kinds,
}

state_of_fields!(Outcome {
    contacts,
    crushed,
    fell,
    touched
});

impl Outcome {
    /// That of a move which ends within the map, and clear of every solid.
    #[inline(always)]
    pub(super) const fn unharmed(contacts: Contacts, touched: Kinds) -> Self {
        Self {
            contacts,
            crushed: false,
            fell: false,
            touched,
        }
    }

    /// Whether it overlapped a tile of this kind at any point of the move.
    #[must_use]
    pub const fn touched(&self, tile: Tile) -> bool {
        self.touched.has(tile)
    }
}

impl<N: Number> Body<N> {
    /// Fills a place that has no body yet.
    pub(crate) const NOWHERE: Self =
        Self::from_spans(Span { low: 0, high: 1 }, Span { low: 0, high: 1 });

    /// A body that fills `bounds`.
    ///
    /// # Errors
    ///
    /// If the box is empty, not finite, or [out of reach](super#limits).
    pub fn new(bounds: Rect<N>) -> Result<Self, Error> {
        let (x, y) = bounds.spans()?;
        Ok(Self::from_spans(x, y))
    }

    #[inline]
    pub(crate) const fn from_spans(x: Span, y: Span) -> Self {
        Self {
            x,
            y,
            number: PhantomData,
        }
    }

    /// Where it is.
    #[must_use]
    pub fn bounds(&self) -> Rect<N> {
        Rect::from_spans(self.x, self.y)
    }

    /// Makes one tick's move of `motion` pixels, y down.
    ///
    /// Moving platforms carry and push it first. It then goes along x, following
    /// slopes, and then along y, stopping flush with whatever is in the way. The
    /// cost grows with the tiles crossed and the platforms given.
    #[inline]
    pub fn move_by(
        &mut self,
        motion: Vec2<N>,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
    ) -> Outcome {
        let (dx, dy) = units(motion);
        if dy >= 0
            && let Some(touched) = self.walk_on_the_flat(dx, map, platforms)
        {
            return Outcome::unharmed(Contacts::FLOOR, touched);
        }
        self.other_move(dx, dy, map, platforms)
    }

    /// Out of line, so that a walk on the flat does not pay for its room on the stack.
    #[inline(never)]
    fn other_move(
        &mut self,
        dx: i32,
        dy: i32,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
    ) -> Outcome {
        match self.short_move(dx, dy, map, platforms) {
            Some(outcome) => outcome,
            None => self.general_move((dx, dy), map, platforms),
        }
    }

    #[inline(never)]
    fn general_move(
        &mut self,
        motion: (i32, i32),
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
    ) -> Outcome {
        let mut sweep = Sweep::not_begun(self, map, platforms, None);
        sweep.begin();
        sweep.ride();
        self.travel(&mut sweep, motion, |_, _, _| {})
    }

    /// Like [`move_by`](Self::move_by), and calls `on_hit` once for each thing that stops it.
    pub fn move_with(
        &mut self,
        motion: Vec2<N>,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
        mut on_hit: impl FnMut(Hit<N>),
    ) -> Outcome {
        let mut sweep = Sweep::not_begun(self, map, platforms, None);
        sweep.begin();
        sweep.ride();
        self.travel(&mut sweep, units(motion), |sweep, side, units| {
            sweep
                .scene
                .hits(&sweep.pose, side, Grid::pixels(units.abs()), &mut on_hit);
        })
    }

    /// A further move within a tick: like [`move_by`](Self::move_by), but platforms do not
    /// carry or push it again.
    pub fn nudge(
        &mut self,
        motion: Vec2<N>,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
    ) -> Outcome {
        self.nudge_by_units(units(motion), map, platforms)
    }

    pub(crate) fn nudge_by_units(
        &mut self,
        motion: (i32, i32),
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
    ) -> Outcome {
        let mut sweep = Sweep::not_begun(self, map, platforms, None);
        sweep.begin();
        sweep.scene = Scene::between_ticks(map, platforms);
        sweep.crushed |= sweep.scene.is_inside_platforms(&sweep.pose);
        self.travel(&mut sweep, motion, |_, _, _| {})
    }

    /// Goes along x and then y, telling `on_stop` of each side that is stopped, and of the move on that axis.
    #[inline(always)]
    fn travel<'a, M: TileMap + ?Sized>(
        &mut self,
        sweep: &mut Sweep<'a, N, M>,
        (dx, dy): (i32, i32),
        mut on_stop: impl FnMut(&Sweep<'a, N, M>, Contacts, i32),
    ) -> Outcome {
        let mut contacts = Contacts::NONE;
        if sweep.slide(dx, dy >= 0) {
            contacts |= Contacts::toward(dx);
            on_stop(sweep, contacts, dx);
        }
        let (stopped, side) = if dy < 0 {
            (sweep.rise(-dy) > 0, Contacts::CEILING)
        } else {
            (sweep.fall(dy, Through::Nothing), Contacts::FLOOR)
        };
        if stopped {
            contacts |= side;
            on_stop(sweep, side, dy);
        }
        *self = sweep.body();
        sweep.outcome(contacts)
    }

    /// What it stands on, if anything: the thing that it overlaps most, with the material that it feels underfoot.
    #[must_use]
    pub fn ground(
        &self,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
    ) -> Option<Hit<N>> {
        let scene = Scene::between_ticks(map, platforms);
        let pose = scene.pose(self.x, self.y);
        let hit = scene.first_hit(&pose, Contacts::FLOOR)?;
        Some(Hit {
            material: scene.underfoot(&pose),
            ..hit
        })
    }

    /// The wall on one side, if there is one within `distance` pixels. At 0 it must touch.
    #[must_use]
    pub fn wall(
        &self,
        side: Side,
        distance: N,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
    ) -> Option<Hit<N>> {
        let scene = Scene::between_ticks(map, platforms);
        let reach = Grid::units(distance).max(0).saturating_add(1);
        let reach = if side == Side::Left { -reach } else { reach };
        match scene.try_slide(scene.pose(self.x, self.y), reach) {
            (_, 0) => None,
            (pose, _) => scene.first_hit(&pose, Contacts::toward(reach)),
        }
    }

    /// The material at its middle, such as water.
    #[must_use]
    pub fn medium(&self, map: &(impl TileMap + ?Sized)) -> Material {
        let scene = Scene::<N, _>::between_ticks(map, &[]);
        scene.inside(&scene.pose(self.x, self.y), 0)
    }

    /// Left, right, top and bottom, on the grid.
    pub(crate) const fn edges(&self) -> [i32; 4] {
        [self.x.low, self.x.high, self.y.low, self.y.high]
    }

    pub(crate) fn from_edges(edges: [i32; 4], name: &'static str) -> Result<Self, Error> {
        let [left, right, top, bottom] = edges;
        Ok(Self::from_spans(
            Span::new(left, right, name)?,
            Span::new(top, bottom, name)?,
        ))
    }
}

#[inline(always)]
fn units<N: Number>(motion: Vec2<N>) -> (i32, i32) {
    (Grid::units(motion.x), Grid::units(motion.y))
}

/// Its edges, in units of the [grid](super#limits).
impl<N: Number> State for Body<N> {
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.field("left", &self.x.low);
        visitor.field("right", &self.x.high);
        visitor.field("top", &self.y.low);
        visitor.field("bottom", &self.y.high);
    }
}

impl<N: Number> fmt::Debug for Body<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Body").field(&self.bounds()).finish()
    }
}

#[cfg(feature = "defmt")]
impl<N: Number> defmt::Format for Body<N> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Body({})", self.bounds());
    }
}

/// As its left, right, top and bottom, in units of the [grid](super#limits).
#[cfg(feature = "serde")]
impl<N: Number> serde::Serialize for Body<N> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.edges().serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de, N: Number> serde::Deserialize<'de> for Body<N> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let edges = <[i32; 4]>::deserialize(deserializer)?;
        Self::from_edges(edges, "body").map_err(serde::de::Error::custom)
    }
}
