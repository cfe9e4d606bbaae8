//! One tick: the moves, in order.

use super::effects::Effects;
use super::extras::Extras;
use super::moves::{dash, gravity, hazard, jump, ladder, ride, run, travel, wall};
use super::{Buttons, Controller, Events, PreparedTuning, Report};
use crate::Number;
use crate::collision::kinds::Kinds;
use crate::collision::sweep::{OnTouch, Sweep};
use crate::collision::{Contacts, Platform, Tile, TileMap};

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
    pub(super) tuning: &'a PreparedTuning<N>,
    /// `None` on a plain tick, with only buttons and no material near.
    pub(super) effects: Option<&'a Effects<N>>,
    pub(super) extras: Option<&'a dyn Extras<N>>,
    pub(super) sweep: Sweep<'a, N, M>,
}

impl<N: Number, M: TileMap + ?Sized> Tick<'_, N, M> {
    /// Notes that the body is being stopped on one side.
    #[inline]
    pub(super) fn note_stop(&self, state: &Controller<N>, side: Contacts) {
        if let Some(extras) = self.extras {
            extras.note_stop(state, &self.sweep.pose, side);
        }
    }

    /// How far the body has been raised so far, by platforms and slopes.
    #[inline]
    pub(super) fn lifted(&self) -> i32 {
        let (first, now) = (self.sweep.scene.first_feet, self.sweep.pose.y.high);
        if now < first {
            first.saturating_sub(now)
        } else {
            0
        }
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

    pub(crate) fn advance<M: TileMap + ?Sized>(
        &mut self,
        tuning: &PreparedTuning<N>,
        map: &M,
        platforms: &[Platform<N>],
        buttons: Buttons,
        on_touch: OnTouch<'_>,
        extras: Option<&dyn Extras<N>>,
    ) -> Report {
        self.adopt_rate(tuning);
        let axis =
            |less, more| i32::from(buttons.contains(more)) - i32::from(buttons.contains(less));
        let held = buttons & (Buttons::JUMP | Buttons::DASH);
        let effects;
        let tick = &mut Tick {
            sweep: Sweep::not_begun(&self.body, map, platforms, on_touch.map(|told| told as _)),
            held,
            pressed: held.without(self.held),
            report: Report::default(),
            sideways: axis(Buttons::LEFT, Buttons::RIGHT),
            vertical: axis(Buttons::UP, Buttons::DOWN),
            carrier: None,
            tuning,
            effects: None,
            extras,
        };
        self.held = held;
        tick.sweep.reported = tuning.reported;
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
        let corner = tick.sweep.pose.y.high;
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
