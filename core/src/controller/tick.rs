//! One tick: the moves, in order.

use core::cell::Cell;

use super::effects::Effects;
use super::moves::{dash, gravity, hazard, jump, ladder, ride, run, travel, wall};
use super::{Buttons, Controller, Encounter, Events, Input, PreparedTuning, Report};
use crate::Number;
use crate::collision::kinds::Kinds;
use crate::collision::scene::Scene;
use crate::collision::sweep::{OnTouch, Sweep};
use crate::collision::{Body, Contacts, Platform, Tile, TileMap};
use crate::number::speed::Speed;

/// What the moves share during one tick.
#[repr(C)]
pub(super) struct Tick<'a, N, M: ?Sized> {
    pub(super) held: Buttons,
    /// Jump and dash, if they went down on this tick.
    pub(super) pressed: Buttons,
    pub(super) report: Report,
    /// −1 for left and 1 for right.
    pub(super) sideways: i32,
    /// −1 for up and 1 for down.
    pub(super) vertical: i32,
    /// The platform that carried the body on this tick.
    pub(super) carrier: Option<&'a Platform<N>>,
    /// Where the feet were before anything moved them.
    pub(super) first_feet: i32,
    pub(super) tuning: &'a PreparedTuning<N>,
    /// `None` on a plain tick, with only buttons and no material near.
    pub(super) effects: Option<&'a Effects<N>>,
    pub(super) extras: Option<&'a Extras<'a, N>>,
    pub(super) sweep: Sweep<'a, N, M>,
}

/// What only [`Controller::tick_with`] gives and wants.
pub(crate) struct Extras<'a, N> {
    pub(super) input: &'a Input,
    /// The stop along x, and the one along y.
    stops: [Cell<Option<Stop<N>>>; 2],
}

#[derive(Clone, Copy)]
struct Stop<N> {
    side: Contacts,
    body: Body<N>,
    speed: Speed<N>,
}

impl<N: Number, M: TileMap + ?Sized> Tick<'_, N, M> {
    /// Notes that the body was stopped on one side, at the speed that `speed` gives.
    #[inline]
    pub(super) fn note_stop(&self, side: Contacts, speed: impl FnOnce() -> Speed<N>) {
        if let Some(Extras {
            stops: [along_x, along_y],
            ..
        }) = self.extras
        {
            let axis = if side.intersects(Contacts::LEFT | Contacts::RIGHT) {
                along_x
            } else {
                along_y
            };
            let (body, speed) = (self.sweep.body(), speed().at_least(Speed::ZERO));
            axis.set(Some(Stop { side, body, speed }));
        }
    }

    /// How far the body has been raised so far, by platforms and slopes.
    #[inline]
    pub(super) fn lifted(&self) -> i32 {
        self.first_feet
            .saturating_sub(self.sweep.pose.y.high)
            .max(0)
    }
}

impl<N: Number> Controller<N> {
    /// Advances by one tick. Move the platforms first.
    ///
    /// It cannot fail. Its cost grows with the tiles crossed and the platforms given.
    pub fn tick(
        &mut self,
        tuning: &PreparedTuning<N>,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
        buttons: Buttons,
    ) -> Report {
        self.advance(tuning, map, platforms, buttons, None, None)
    }

    /// Like [`tick`](Self::tick), and calls `on_touch` with the column, row and kind
    /// of each coin, goal and hazard that the body overlaps on its way, perhaps
    /// more than once each.
    pub fn tick_touching(
        &mut self,
        tuning: &PreparedTuning<N>,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
        buttons: Buttons,
        mut on_touch: impl FnMut(u32, u32, Tile),
    ) -> Report {
        self.advance(tuning, map, platforms, buttons, Some(&mut on_touch), None)
    }

    /// Like [`tick`](Self::tick), with a whole [`Input`], and calls `on_encounter` with each
    /// thing that the body touches or is stopped by.
    pub fn tick_with(
        &mut self,
        tuning: &PreparedTuning<N>,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
        input: &Input,
        mut on_encounter: impl FnMut(Encounter<N>),
    ) -> Report {
        let extras = Extras {
            input,
            stops: Default::default(),
        };
        let mut on_touch = |column, row, tile| on_encounter(Encounter::Touch { column, row, tile });
        let report = self.advance(
            tuning,
            map,
            platforms,
            input.held(),
            Some(&mut on_touch),
            Some(&extras),
        );
        let scene = Scene::between_ticks(map, platforms);
        for Stop { side, body, speed } in extras.stops.iter().filter_map(Cell::get) {
            let on_hit = &mut |hit| on_encounter(Encounter::Hit(hit));
            scene.hits(
                &scene.pose(body.x, body.y),
                side,
                speed.per_second(self.rate),
                on_hit,
            );
        }
        report
    }

    pub(crate) fn advance<M: TileMap + ?Sized>(
        &mut self,
        tuning: &PreparedTuning<N>,
        map: &M,
        platforms: &[Platform<N>],
        buttons: Buttons,
        on_touch: OnTouch<'_>,
        extras: Option<&Extras<'_, N>>,
    ) -> Report {
        self.adopt_rate(tuning);
        let axis =
            |less, more| i32::from(buttons.contains(more)) - i32::from(buttons.contains(less));
        let held = buttons & (Buttons::JUMP | Buttons::DASH);
        let effects;
        let tick = &mut Tick {
            held,
            pressed: held.without(self.held),
            report: Report::default(),
            sideways: axis(Buttons::LEFT, Buttons::RIGHT),
            vertical: axis(Buttons::UP, Buttons::DOWN),
            carrier: None,
            first_feet: self.body.y.high,
            tuning,
            effects: None,
            extras,
            sweep: Sweep::not_begun(&self.body, map, platforms, on_touch.map(|told| told as _)),
        };
        self.held = held;
        hazard::set_aside(tick);
        tick.sweep.begin();

        ride::follow_platforms(self, tick);
        if extras.is_some() || map.has_materials() {
            effects = Effects::find(self, tick);
            tick.effects = effects.as_ref();
            ride::follow_conveyor(self, tick);
        }
        dash::update(self, tick);
        ladder::take_hold(self, tick);
        jump::update(self, tick);
        let dx = run::steer(self, tick);
        travel::along_x(self, tick, dx);
        let corner = tick.sweep.pose.y;
        wall::slide(self, tick);
        let dy = gravity::pull(self, tick);
        travel::along_y(self, tick, dy);
        ride::end_frame(self, tick);
        hazard::judge(self, tick, corner);

        tick.report.events |= touches(&tick.sweep);
        self.body = tick.sweep.body();
        self.adopt_size(tuning, &tick.sweep.scene);
        tick.report
    }
}

#[inline]
fn touches<N: Number>(sweep: &Sweep<'_, N, impl TileMap + ?Sized>) -> Events {
    let when = |happened, event| if happened { event } else { Events::NONE };
    let tiles = if !sweep.touched.meets(Kinds::REPORTED) {
        Events::NONE
    } else if sweep.touched.has(Tile::Hazard) {
        Events::HAZARD
    } else {
        when(sweep.touched.has(Tile::Goal), Events::GOAL)
            | when(sweep.touched.has(Tile::Coin), Events::COIN)
    };
    tiles | when(sweep.crushed, Events::CRUSH) | when(sweep.has_fallen(), Events::FELL)
}
