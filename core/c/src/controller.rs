//! The platformer controller.

use core::ffi::c_void;

use springtail::collision::{Body, Side, Tile};
use springtail::controller::{Buttons, Controller, PreparedTuning, Refusal, Report};
use springtail::{Number, Vec2};

use crate::collision::Platforms;
use crate::export::{Answer, Flag, Maybe, Out};
use crate::hit::HitCallback;
use crate::input::{Given, TouchCallback, on_encounter};
use crate::level::{Map, Source};
use crate::status::{Checked, Explained};
use crate::values::{RawRect, RawVec2};

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct RawRefusal(u32);

constants!(
    /// The values of springtail_refusal: why a press did nothing on its tick.
    #[prefix("REFUSAL_")]
    impl RawRefusal {
        /// No press was refused.
        const NONE: Self = Self(0);
        /// Jump came refusal_ticks too late after a ledge.
        const COYOTE_ENDED: Self = Self(1);
        /// Jump in the air, and the tuning has no air jumps.
        const IN_THE_AIR: Self = Self(2);
        /// Jump in the air, and every air jump is spent.
        const NO_AIR_JUMPS_LEFT: Self = Self(3);
        /// The tuning has no dash.
        const DASH_OFF: Self = Self(4);
        /// Dash came refusal_ticks too soon.
        const DASH_COOLING_DOWN: Self = Self(5);
        /// Every dash is spent until it lands.
        const NO_DASHES_LEFT: Self = Self(6);
        /// Dash with no direction, before facing any.
        const NO_DIRECTION: Self = Self(7);
        /// A reason that has no number of its own.
        const OTHER: Self = Self(8);
    }
);

structures!(
    /// The outcome of one tick.
    #[in_c(plain, report)]
    struct RawReport {
        /// SPRINGTAIL_EVENT_ bits.
        events: u32,
        /// SPRINGTAIL_CONTACT_ bits.
        contacts: u32,
        /// If both presses were refused, the jump's reason.
        refusal: RawRefusal,
        refusal_ticks: u32,
        reserved: [u32; 4],
    }

    /// What a game needs to draw a character.
    #[in_c(plain, pose)]
    struct Pose<N> {
        /// The middle of its feet, in pixels from the level's top left.
        position: RawVec2<N>,
        /// In pixels a second, y down. On the ground, relative to what it stands on.
        velocity: RawVec2<N>,
        /// Its collision box.
        bounds: RawRect<N>,
        /// -1 for left, 1 for right, and 0 until it first steers.
        facing: i32,
        grounded: Flag,
        climbing: Flag,
        wall_sliding: Flag,
        dashing: Flag,
        /// A press of jump is in the buffer.
        jump_waiting: Flag,
        reserved: [u8; 15],
    }
);

impl Answer for Report {
    type Raw = RawReport;

    #[inline]
    fn into_raw(self) -> RawReport {
        let (refusal, ticks) = match self.refusal {
            None => (RawRefusal::NONE, 0),
            Some(Refusal::CoyoteEnded { ticks_ago }) => (RawRefusal::COYOTE_ENDED, ticks_ago),
            Some(Refusal::InTheAir) => (RawRefusal::IN_THE_AIR, 0),
            Some(Refusal::NoAirJumpsLeft) => (RawRefusal::NO_AIR_JUMPS_LEFT, 0),
            Some(Refusal::DashOff) => (RawRefusal::DASH_OFF, 0),
            Some(Refusal::DashCoolingDown { ticks_left }) => {
                (RawRefusal::DASH_COOLING_DOWN, ticks_left)
            }
            Some(Refusal::NoDashesLeft) => (RawRefusal::NO_DASHES_LEFT, 0),
            Some(Refusal::NoDirection) => (RawRefusal::NO_DIRECTION, 0),
            Some(_) => (RawRefusal::OTHER, 0),
        };
        RawReport {
            events: self.events.bits(),
            contacts: self.contacts.bits().into(),
            refusal,
            refusal_ticks: ticks.into(),
            reserved: [0; 4],
        }
    }
}

impl<N: Number> Pose<N> {
    pub(crate) fn of(controller: &Controller<N>) -> Self {
        Self {
            position: controller.position().into_raw(),
            velocity: controller.velocity().into_raw(),
            bounds: controller.bounds().into_raw(),
            facing: match controller.facing() {
                Some(Side::Left) => -1,
                None => 0,
                Some(Side::Right) => 1,
            },
            grounded: controller.is_grounded().into(),
            climbing: controller.is_climbing().into(),
            wall_sliding: controller.is_wall_sliding().into(),
            dashing: controller.is_dashing().into(),
            jump_waiting: controller.is_jump_waiting().into(),
            reserved: [0; 15],
        }
    }
}

opaque!(
    /// One character that runs and jumps, among platforms that you move yourself.
    #[bytes(128, hashed)]
    type controller<N> = Controller<N>;
);

functions!(
    /// A character at rest with the middle of its feet at `position`. Here and in a tick,
    /// `level` and `platforms` may be null.
    fn controller_init<N>(
        controller: Out<Controller<N>>,
        tuning: &PreparedTuning<N>,
        position: Vec2<N>,
        level: Option<&Source>,
        platforms: Option<&Platforms<N>>,
    ) -> Explained {
        let map = Map::new(level);
        let placed = Controller::new(tuning, position, &map, Platforms::or_none(platforms))?;
        map.check()?;
        controller.put(placed);
        Ok(())
    }

    /// Advances by one tick, with these SPRINGTAIL_BUTTON_ bits held. Move the platforms
    /// first. `report` may be null.
    fn controller_tick<N>(
        controller: &mut Controller<N>,
        tuning: &PreparedTuning<N>,
        level: Option<&Source>,
        platforms: Option<&Platforms<N>>,
        buttons: Buttons,
        report: Maybe<Report>,
    ) -> Checked {
        let on_touch = TouchCallback::NONE.with(core::ptr::null_mut());
        tick(
            controller, tuning, level, platforms, buttons, on_touch, report,
        )
    }

    /// The same, and tells `on_touch` of each coin, goal and hazard on the way.
    fn controller_tick_touching<N>(
        controller: &mut Controller<N>,
        tuning: &PreparedTuning<N>,
        level: Option<&Source>,
        platforms: Option<&Platforms<N>>,
        buttons: Buttons,
        on_touch: TouchCallback,
        context: *mut c_void,
        report: Maybe<Report>,
    ) -> Checked {
        let on_touch = on_touch.with(context);
        tick(
            controller, tuning, level, platforms, buttons, on_touch, report,
        )
    }

    /// The same with a whole input, and tells `on_hit` once of each thing that stops it: on each
    /// side, the most overlapped first. Either callback may be null.
    fn controller_tick_with<N>(
        controller: &mut Controller<N>,
        tuning: &PreparedTuning<N>,
        level: Option<&Source>,
        platforms: Option<&Platforms<N>>,
        input: Given<'_>,
        on_touch: Option<TouchCallback>,
        on_hit: HitCallback<N>,
        context: *mut c_void,
        report: Maybe<Report>,
    ) -> Checked {
        let on_encounter = on_encounter(on_touch, on_hit, context);
        let platforms = Platforms::or_none(platforms);
        let result = Map::change(level, controller, |controller, map| {
            Ok(controller.tick_with(tuning, map, platforms, &input.input(), on_encounter))
        })?;
        report.put(|| result);
        Ok(())
    }

    /// Reads it.
    fn controller_get<N>(controller: &Controller<N>, pose: Out<Pose<N>>) -> Checked {
        pose.put(Pose::of(controller));
        Ok(())
    }

    /// Fills `body` with a copy of its box, to ask what it stands on, is beside or is inside.
    fn controller_get_box<N>(controller: &Controller<N>, body: Out<Body<N>>) -> Checked {
        body.put(controller.body());
        Ok(())
    }
);

fn tick<N: Number>(
    controller: &mut Controller<N>,
    tuning: &PreparedTuning<N>,
    level: Option<&Source>,
    platforms: Option<&Platforms<N>>,
    buttons: Buttons,
    on_touch: impl FnMut(u32, u32, Tile),
    report: Maybe<Report>,
) -> Checked {
    let (map, before) = (Map::new(level), *controller);
    let platforms = Platforms::or_none(platforms);
    let result = controller.tick_touching(tuning, &map, platforms, buttons, on_touch);
    map.check().inspect_err(|_| *controller = before)?;
    report.put(|| result);
    Ok(())
}

#[cfg(test)]
pub(crate) fn describe_events(header: &mut crate::header::Header) {
    use springtail::controller::Events;

    header.comment(&[" What happened in a tick. The endings are goal, hazard, crush and fell."]);
    for (event, name) in Events::NAMED {
        header.bit(&format!("EVENT_{name}"), event.bits());
    }
    header.bit("EVENT_ENDINGS", Events::ENDINGS.bits());
}
