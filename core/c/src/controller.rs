//! The platformer controller.

use core::ffi::c_void;

use springtail::collision::{Side, Tile};
use springtail::controller::{Buttons, Controller, PreparedTuning, Refusal, Report};
use springtail::{Number, Vec2};

use crate::collision::Platforms;
use crate::export::{Answer, Argument, Flag, Maybe, Out};
use crate::level::{Map, Source};
use crate::status::{Checked, Explained, Status};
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
        reserved: [u32; 4],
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
            reserved: [0; 4],
        }
    }
}

impl Argument for Buttons {
    type Raw = u32;

    unsafe fn accept(bits: u32) -> Result<Self, Status> {
        let buttons = bits.try_into().ok().and_then(Self::from_bits);
        buttons.ok_or(Status::OUT_OF_RANGE)
    }
}

/// `springtail_touch_callback`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct TouchCallback(Option<unsafe extern "C" fn(*mut c_void, u32, u32, u8)>);

impl TouchCallback {
    pub(crate) const NONE: Self = Self(None);

    #[inline]
    pub(crate) fn with(self, context: *mut c_void) -> impl FnMut(u32, u32, Tile) {
        move |column, row, tile| {
            if let Some(callback) = self.0 {
                // SAFETY: C gave the two together.
                unsafe { callback(context, column, row, tile as u8) }
            }
        }
    }
}

impl Argument for TouchCallback {
    type Raw = Self;

    unsafe fn accept(raw: Self) -> Result<Self, Status> {
        raw.0.map(|_| raw).ok_or(Status::NULL_POINTER)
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

    /// Reads it.
    fn controller_get<N>(controller: &Controller<N>, pose: Out<Pose<N>>) -> Checked {
        pose.put(Pose::of(controller));
        Ok(())
    }

    /// Replaces its velocity, in pixels a second: a bounce, a gust, a knock.
    fn controller_set_velocity<N>(controller: &mut Controller<N>, velocity: Vec2<N>) -> Checked {
        controller.set_velocity(velocity);
        Ok(())
    }

    /// Turns it left (-1) or right (1), which aims a dash that is given no direction.
    fn controller_set_facing<N>(controller: &mut Controller<N>, facing: i32) -> Checked {
        controller.set_facing(match facing {
            -1 => Side::Left,
            1 => Side::Right,
            _ => return Err(Status::OUT_OF_RANGE.about("facing")),
        });
        Ok(())
    }

    /// Ignores left and right for up to 65,535 ticks, so that a knock is not steered out of.
    fn controller_lock_steering<N>(controller: &mut Controller<N>, ticks: u32) -> Checked {
        let ticks = (ticks.try_into()).map_err(|_| Status::OUT_OF_RANGE.about("ticks"))?;
        controller.lock_steering(ticks);
        Ok(())
    }

    /// Gives back its air jumps and dashes, as landing does.
    fn controller_refill<N>(controller: &mut Controller<N>) -> Checked {
        controller.refill();
        Ok(())
    }

    /// Puts the middle of its feet at `position`, in the air, keeping its velocity.
    fn controller_teleport<N>(controller: &mut Controller<N>, position: Vec2<N>) -> Checked {
        Ok(controller.teleport(position)?)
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
pub(crate) fn describe_bits(header: &mut crate::header::Header) {
    use springtail::controller::Events;

    header.comment(&[" The buttons held during a tick. The controller finds the presses itself."]);
    for (button, name) in Buttons::NAMED {
        header.bit(&format!("BUTTON_{name}"), button.bits());
    }
    header.comment(&[" What happened in a tick. The endings are goal, hazard, crush and fell."]);
    for (event, name) in Events::NAMED {
        header.bit(&format!("EVENT_{name}"), event.bits());
    }
    header.bit("EVENT_ENDINGS", Events::ENDINGS.bits());
    header.comment(&[" Hears of a tile that a character overlaps, perhaps more than once."]);
    header.line("typedef void (*springtail_touch_callback)(");
    header.line("    void *context, uint32_t column, uint32_t row, uint8_t tile);");
}
