//! What happened in a tick.

use core::fmt;

use crate::collision::{Contacts, Hit, Tile};
use crate::flags::flag_set;
use crate::hash::{State, Visitor, state_of_fields};

flag_set! {
    /// What happened in one tick.
    Events(u32) {
        /// It jumped from the ground or a ladder, or in coyote time.
        JUMP = 0, "jump";
        /// It spent an air jump.
        AIR_JUMP = 1, "air-jump";
        /// It jumped off a wall.
        WALL_JUMP = 2, "wall-jump";
        /// It began a dash.
        DASH = 3, "dash";
        /// It came down on something.
        LAND = 4, "land";
        /// Its head hit something.
        BONK = 5, "bonk";
        /// It touched a goal, and no hazard.
        GOAL = 6, "goal";
        /// It touched a hazard.
        HAZARD = 7, "hazard";
        /// It is squeezed against a solid, or was put inside one.
        CRUSH = 8, "crush";
        /// It is wholly below the level.
        FELL = 9, "fell";
        /// It touched a coin, and no hazard.
        COIN = 10, "coin";
        /// It dropped through a one-way platform, or off a ladder.
        DROP = 11, "drop";
        /// It took hold of a ladder.
        GRAB = 12, "grab";
        /// Its head slid round a corner.
        CORNER = 13, "corner";
        /// It landed on a material that launched it.
        BOUNCE = 14, "bounce";
    }
}

impl Events {
    /// Those that end a run: goal, hazard, crush and fell. The controller only
    /// reports them, and carries on if it is ticked again.
    pub const ENDINGS: Self = Self::GOAL
        .union(Self::HAZARD)
        .union(Self::CRUSH)
        .union(Self::FELL);
}

/// Why a press did nothing on its tick.
///
/// A refused jump still waits in the buffer, and may happen on landing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Refusal {
    /// Jump was pressed too long after walking off a ledge.
    CoyoteEnded {
        /// 1 on the first tick that is too late.
        ticks_ago: u16,
    },
    /// Jump was pressed in the air, and the tuning has no air jumps.
    InTheAir,
    /// Jump was pressed in the air, and every air jump is spent.
    NoAirJumpsLeft,
    /// Dash was pressed, and the tuning has no dash.
    DashOff,
    /// Dash was pressed too soon after the last one.
    DashCoolingDown {
        /// 1 if the next tick would have done.
        ticks_left: u16,
    },
    /// Dash was pressed, and every dash is spent until it lands.
    NoDashesLeft,
    /// Dash was pressed with no direction, before the body had faced either way.
    NoDirection,
}

impl State for Refusal {
    fn visit(&self, visitor: &mut impl Visitor) {
        let (reason, ticks): (u8, u16) = match *self {
            Self::CoyoteEnded { ticks_ago } => (0, ticks_ago),
            Self::InTheAir => (1, 0),
            Self::NoAirJumpsLeft => (2, 0),
            Self::DashOff => (3, 0),
            Self::DashCoolingDown { ticks_left } => (4, ticks_left),
            Self::NoDashesLeft => (5, 0),
            Self::NoDirection => (6, 0),
        };
        visitor.field("reason", &reason);
        visitor.field("ticks", &ticks);
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (before, ticks, after) = match *self {
            Self::CoyoteEnded { ticks_ago } => ("coyote time ended ", ticks_ago, " ago"),
            Self::DashCoolingDown { ticks_left } => ("the dash is ready in ", ticks_left, ""),
            Self::InTheAir => return f.write_str("not on the ground"),
            Self::NoAirJumpsLeft => return f.write_str("no air jumps left"),
            Self::DashOff => return f.write_str("the tuning has no dash"),
            Self::NoDashesLeft => return f.write_str("no dashes left"),
            Self::NoDirection => return f.write_str("no direction to dash in"),
        };
        let unit = if ticks == 1 { "tick" } else { "ticks" };
        write!(f, "{before}{ticks} {unit}{after}")
    }
}

/// The outcome of one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Report {
    /// What happened.
    pub events: Events,
    /// The sides on which the body was stopped or is held.
    pub contacts: Contacts,
    /// Why a press did nothing. If both were refused, the jump's reason.
    pub refusal: Option<Refusal>,
}

state_of_fields!(Report {
    events,
    contacts,
    refusal
});

/// Something that a body met during a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Encounter<N> {
    /// It was stopped by a wall or a ceiling, or landed. Each thing is reported once, and
    /// on each side the most overlapped comes first.
    Hit(Hit<N>),
    /// It overlapped a coin, a goal or a hazard. A tile may be reported more than once.
    Touch {
        /// The tile's column.
        column: u32,
        /// The tile's row.
        row: u32,
        /// Its kind.
        tile: Tile,
    },
}
