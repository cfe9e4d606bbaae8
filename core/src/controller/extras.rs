//! The tick with a whole input and with hits.

use core::cell::Cell;

use super::{Controller, Encounter, Input, Manual, PreparedTuning, Report};
use crate::Number;
use crate::collision::scene::{Pose, Scene};
use crate::collision::{Body, Contacts, Material, Platform, TileMap};
use crate::number::speed::Speed;

/// What [`Controller::tick_with`] adds to a tick. The moves see it as `dyn`, so that a game
/// which never calls that links none of it.
pub(crate) trait Extras<N> {
    /// Whether the input is no more than buttons.
    fn is_plain(&self) -> bool;

    /// What is left to the game, and the thousandths of the run speed that are asked for.
    fn controls(&self) -> (Manual, i32);

    /// Combines the input's material with a tile's.
    fn add_material(&self, material: &mut Material);

    /// Notes a stop on one side, before it changes the speed.
    fn note_stop(&self, state: &Controller<N>, pose: &Pose, side: Contacts);
}

struct Recorder<'a, N> {
    input: &'a Input,
    /// Whether the input's material changes anything.
    has_material: bool,
    along_x: Cell<Option<Stop<N>>>,
    along_y: Cell<Option<Stop<N>>>,
    /// The body's own speed when it met a wall.
    lost: Cell<Speed<N>>,
}

/// Only copies: a stop is noted deep in a tick, where float routines would deepen the stack.
#[derive(Clone, Copy)]
struct Stop<N> {
    side: Contacts,
    body: Body<N>,
    /// Along its axis: the body's own speed, and that of its frame.
    own: Speed<N>,
    drift: Speed<N>,
    lift: i32,
}

impl<N: Number> Stop<N> {
    /// How fast the body was going toward that side.
    fn speed(&self) -> Speed<N> {
        let speed = (self.own + self.drift + Speed::from_units(-self.lift)).limited();
        let is_backward = self.side.intersects(Contacts::LEFT | Contacts::CEILING);
        (if is_backward { -speed } else { speed }).at_least(Speed::ZERO)
    }
}

impl<N: Number> Extras<N> for Recorder<'_, N> {
    fn is_plain(&self) -> bool {
        self.controls() == (Manual::NONE, Input::FULL_STICK.into()) && !self.has_material
    }

    fn controls(&self) -> (Manual, i32) {
        (self.input.manual, self.input.pace())
    }

    fn add_material(&self, material: &mut Material) {
        if self.has_material {
            material.combine(&self.input.material);
        }
    }

    fn note_stop(&self, state: &Controller<N>, pose: &Pose, side: Contacts) {
        let (axis, own, drift, lift) = if side.intersects(Contacts::LEFT | Contacts::RIGHT) {
            (&self.along_x, state.vx, state.drift, 0)
        } else {
            (&self.along_y, state.vy, Speed::ZERO, state.lift)
        };
        if side == Contacts::toward(state.vx.sign()) {
            self.lost.set(state.vx);
        }
        axis.set(Some(Stop {
            side,
            body: Body::from_spans(pose.x, pose.y),
            own,
            drift,
            lift,
        }));
    }
}

impl<N: Number> Controller<N> {
    /// Like [`tick`](Self::tick), with a whole [`Input`], and calls `on_encounter` with each
    /// thing that the body touches or is stopped by.
    pub fn tick_with(
        &mut self,
        tuning: &PreparedTuning<N>,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
        input: &Input,
        on_encounter: impl FnMut(Encounter<N>),
    ) -> Report {
        self.tick_noting_loss(tuning, map, platforms, input, on_encounter)
            .0
    }

    /// The same, with the sideways speed that a wall took from it, if one did.
    #[inline(always)]
    pub(crate) fn tick_noting_loss(
        &mut self,
        tuning: &PreparedTuning<N>,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
        input: &Input,
        mut on_encounter: impl FnMut(Encounter<N>),
    ) -> (Report, Speed<N>) {
        let recorder = Recorder {
            input,
            has_material: !input.material.is_default(),
            along_x: Cell::new(None),
            along_y: Cell::new(None),
            lost: Cell::new(Speed::ZERO),
        };
        let mut on_touch = |column, row, tile| on_encounter(Encounter::Touch { column, row, tile });
        let report = self.advance(
            tuning,
            map,
            platforms,
            input.held(),
            Some(&mut on_touch),
            Some(&recorder),
        );
        for stop in [&recorder.along_x, &recorder.along_y] {
            self.report_stop(stop, map, platforms, &mut on_encounter);
        }
        (report, recorder.lost.get())
    }

    /// Out of line, so that its room on the stack is not held during the moves.
    #[inline(never)]
    fn report_stop(
        &self,
        stop: &Cell<Option<Stop<N>>>,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
        on_encounter: &mut impl FnMut(Encounter<N>),
    ) {
        if let Some(stop) = stop.get() {
            let scene = Scene::between_ticks(map, platforms);
            let pose = scene.pose(stop.body.x, stop.body.y);
            let on_hit = |hit| on_encounter(Encounter::Hit(hit));
            scene.hits(&pose, stop.side, stop.speed().per_second(self.rate), on_hit);
        }
    }
}
