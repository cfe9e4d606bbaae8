//! The table of tuning fields, which files, menus and the docs all read.

use core::fmt;
use core::ops::RangeInclusive;

use crate::hash::state_of_variant;
use crate::number::division::remainder;
use crate::{Decimal, Error, Problem};

/// What a [`Field`] is measured in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Unit {
    /// Whole ticks a second.
    Hertz,
    /// Pixels.
    Pixels,
    /// Pixels a second.
    Speed,
    /// Pixels a second, each second.
    Acceleration,
    /// Seconds, rounded to the nearest tick.
    Seconds,
    /// A share of something else.
    Ratio,
    /// A whole number.
    Count,
    /// The position of a name in [`Field::choices`].
    Choice,
}

impl Unit {
    /// Its symbol in ASCII, such as `px/s`; empty for a pure number.
    #[must_use]
    pub const fn symbol(self) -> &'static str {
        match self {
            Self::Hertz => "Hz",
            Self::Pixels => "px",
            Self::Speed => "px/s",
            Self::Acceleration => "px/s^2",
            Self::Seconds => "s",
            Self::Ratio | Self::Count | Self::Choice => "",
        }
    }

    /// Whether it takes only whole numbers.
    #[must_use]
    pub const fn is_whole(self) -> bool {
        matches!(self, Self::Hertz | Self::Count | Self::Choice)
    }
}

/// Ranges are kept in thousandths, which halves the table in flash.
const fn thousandths(value: f64) -> i32 {
    (value * 1000.0 + 0.5) as i32
}

const fn from_thousandths(value: i32) -> Decimal {
    Decimal::from_millionths(value as i64 * 1000)
}

macro_rules! fields {
    ($(
        $field:ident = $id:literal, $key:literal, $unit:ident, $default:literal,
        $least:literal ..= $most:literal, $doc:literal;
    )+) => {
        /// One value of a [`Tuning`](super::Tuning).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[repr(u8)]
        #[non_exhaustive]
        pub enum Field {
            $(
                #[doc = concat!(
                    "`", $key, "`: ", $doc, " In [`Unit::", stringify!($unit), "`], from ",
                    stringify!($least), " to ", stringify!($most), "; ", stringify!($default),
                    " by default."
                )]
                $field = $id,
            )+
        }

        pub(super) const COUNT: usize = [$($id),+].len();
        pub(super) const DEFAULTS: [Decimal; COUNT] = [$(Decimal::new($default as f64)),+];
        const KEYS: [&str; COUNT] = [$($key),+];
        const DOCS: [&str; COUNT] = [$($doc),+];
        const UNITS: [Unit; COUNT] = [$(Unit::$unit),+];
        const RANGES: [[i32; 2]; COUNT] =
            [$([thousandths($least as f64), thousandths($most as f64)]),+];

        impl Field {
            /// Every field, in the order of their ids.
            pub const ALL: &'static [Self] = &[$(Self::$field),+];
        }
    };
}

state_of_variant!(Field);

fields! {
    TickRate = 0, "tick_rate", Hertz, 60, 1..=1000,
        "Ticks a second.";
    BodyWidth = 1, "body.width", Pixels, 6, 0.1..=512,
        "Width of the collision box.";
    BodyHeight = 2, "body.height", Pixels, 8, 0.1..=512,
        "Height of the collision box.";
    RunSpeed = 3, "run.speed", Speed, 90, 0..=100000,
        "Top running speed.";
    RunAcceleration = 4, "run.acceleration", Acceleration, 1000, 0.1..=1000000,
        "How fast a run builds up.";
    RunDeceleration = 5, "run.deceleration", Acceleration, 1000, 0.1..=1000000,
        "How fast a run stops.";
    RunAirControl = 6, "run.air_control", Ratio, 0.65, 0..=4,
        "Share of both that applies in the air.";
    JumpHeight = 7, "jump.height", Pixels, 28, 0.1..=10000,
        "Peak of a held jump.";
    JumpTimeUp = 8, "jump.time_up", Seconds, 0.35, 0.001..=10,
        "The whole held rise, sustain included.";
    JumpTimeDown = 9, "jump.time_down", Seconds, 0.25, 0.001..=10,
        "A plain fall from that peak, which sets fall gravity.";
    JumpRelease = 10, "jump.release", Choice, 0, 0..=3,
        "How letting go early cuts a jump.";
    JumpKeep = 11, "jump.keep", Ratio, 0.5, 0..=1,
        "Share of the speed (scale) or of the launch (clamp) that a cut keeps.";
    JumpCoyote = 12, "jump.coyote", Seconds, 0.1, 0..=10,
        "How long after walking off a ledge a jump still works.";
    JumpBuffer = 13, "jump.buffer", Seconds, 0.1, 0..=10,
        "How long a press waits for the landing.";
    JumpAirJumps = 14, "jump.air_jumps", Count, 0, 0..=255,
        "Extra jumps between landings.";
    JumpMaxFall = 15, "jump.max_fall", Speed, 240, 0.1..=100000,
        "Top fall speed.";
    JumpCornerCorrection = 16, "jump.corner_correction", Pixels, 2, 0..=256,
        "The most by which a head may clip a corner and slide round it.";
    JumpSustain = 17, "jump.sustain", Seconds, 0, 0..=10,
        "How long a held jump keeps its launch speed; less than time_up.";
    JumpApexGravity = 18, "jump.apex_gravity", Ratio, 1, 0.05..=1,
        "Share of gravity near the peak of a held jump; 1 is off.";
    JumpApexSpeed = 19, "jump.apex_speed", Speed, 40, 0..=100000,
        "The vertical speed below which apex gravity applies.";
    WallSlideSpeed = 20, "wall.slide_speed", Speed, 0, 0..=100000,
        "Top fall speed while pushing into a wall; 0 is off.";
    WallJumpSpeed = 21, "wall.jump_speed", Speed, 0, 0..=100000,
        "Sideways speed of a wall jump; 0 is off.";
    WallJumpLock = 22, "wall.jump_lock", Seconds, 0.16, 0..=10,
        "How long steering is ignored after a wall jump.";
    WallReach = 23, "wall.reach", Pixels, 2, 0..=256,
        "How far from a wall a wall jump still works.";
    DashSpeed = 24, "dash.speed", Speed, 0, 0..=100000,
        "Speed of a dash, in any of eight directions; 0 is off.";
    DashTime = 25, "dash.time", Seconds, 0.15, 0.001..=10,
        "How long a dash lasts.";
    DashCooldown = 26, "dash.cooldown", Seconds, 0.2, 0..=10,
        "Least time from the start of one dash to the next.";
    DashCount = 27, "dash.count", Count, 1, 1..=255,
        "Dashes between landings.";
    LadderSpeedRatio = 28, "ladder.speed_ratio", Ratio, 0.5, 0..=4,
        "Climbing speed, as a share of the run speed.";
    RunTurn = 29, "run.turn", Acceleration, 0, 0..=1000000,
        "How fast it skids while moving against the held direction; 0 is off.";
    RunAirBraking = 30, "run.air_braking", Ratio, 1, 0..=4,
        "Share of the air deceleration with no direction held; 0 keeps momentum.";
    RunOverspeedBraking = 31, "run.overspeed_braking", Ratio, 1, 0..=4,
        "Share of the deceleration above top speed, while holding that way.";
    JumpRunBonus = 32, "jump.run_bonus", Pixels, 0, 0..=10000,
        "Extra height of a held jump at full run speed, and in proportion below.";
    JumpSideBoost = 33, "jump.side_boost", Speed, 0, 0..=100000,
        "Speed added in the held direction at take-off.";
    JumpFastFall = 34, "jump.fast_fall", Speed, 0, 0..=100000,
        "Top fall speed while down is held; 0 is off.";
    JumpLaunch = 35, "jump.launch", Speed, 0, 0..=100000,
        "Launch speed, in place of the height; 0 is off.";
    JumpGravity = 36, "jump.gravity", Acceleration, 0, 0..=1000000,
        "Gravity, in place of time_up; 0 is off.";
    JumpFallGravity = 37, "jump.fall_gravity", Acceleration, 0, 0..=1000000,
        "Gravity while falling, in place of time_down; 0 is off.";
    JumpStepper = 38, "jump.stepper", Choice, 2, 0..=2,
        "How gravity is stepped, when launch or gravity is given.";
    DashEndSpeed = 39, "dash.end_speed", Speed, 0, 0..=100000,
        "Speed at the end of a dash; 0 is the run speed.";
    BodyStepHeight = 40, "body.step_height", Pixels, 0, 0..=256,
        "The highest stair that it walks up and down.";
    BodyHurtInset = 41, "body.hurt_inset", Pixels, 0, 0..=256,
        "Taken off each side of the box, for hazards only.";
}

impl Field {
    /// Its number in replays and in C, fixed for ever.
    #[must_use]
    pub const fn id(self) -> u8 {
        self as u8
    }

    /// The field with this [`id`](Self::id).
    #[must_use]
    pub const fn from_id(id: u8) -> Option<Self> {
        if (id as usize) < Self::ALL.len() {
            Some(Self::ALL[id as usize])
        } else {
            None
        }
    }

    /// Its key in a tuning file, such as `jump.height`.
    #[must_use]
    pub const fn key(self) -> &'static str {
        KEYS[self as usize]
    }

    /// The field with exactly this [`key`](Self::key).
    #[must_use]
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|field| field.key() == key)
    }

    /// One sentence that says what it does.
    #[must_use]
    pub const fn doc(self) -> &'static str {
        DOCS[self as usize]
    }

    /// What it is measured in.
    #[must_use]
    pub const fn unit(self) -> Unit {
        UNITS[self as usize]
    }

    /// The values that it takes. A number type may refuse the extremes.
    #[must_use]
    pub const fn range(self) -> RangeInclusive<Decimal> {
        let [least, most] = RANGES[self as usize];
        from_thousandths(least)..=from_thousandths(most)
    }

    /// The names of its values 0, 1 and so on; empty unless its unit is [`Unit::Choice`].
    #[must_use]
    pub const fn choices(self) -> &'static [&'static str] {
        match self {
            Self::JumpRelease => &["scale", "clamp", "gravity", "none"],
            Self::JumpStepper => &["explicit", "semi-implicit", "midpoint"],
            _ => &[],
        }
    }

    /// A change that can just be felt: one press in a menu.
    #[must_use]
    pub const fn step(self) -> Decimal {
        from_thousandths(match self.unit() {
            Unit::Pixels | Unit::Count | Unit::Choice => 1000,
            Unit::Hertz | Unit::Speed => 5000,
            Unit::Acceleration => 50_000,
            Unit::Seconds => 10,
            Unit::Ratio => 50,
        })
    }

    /// The value that turns its move or assist off, if there is one.
    #[must_use]
    pub const fn off(self) -> Option<Decimal> {
        match self {
            Self::JumpApexGravity => Some(Decimal::ONE),
            Self::JumpCoyote
            | Self::JumpBuffer
            | Self::JumpAirJumps
            | Self::JumpCornerCorrection
            | Self::JumpSustain
            | Self::WallSlideSpeed
            | Self::WallJumpSpeed
            | Self::DashSpeed
            | Self::RunTurn
            | Self::JumpRunBonus
            | Self::JumpSideBoost
            | Self::JumpFastFall
            | Self::JumpLaunch
            | Self::JumpGravity
            | Self::JumpFallGravity
            | Self::DashEndSpeed
            | Self::BodyStepHeight
            | Self::BodyHurtInset => Some(Decimal::ZERO),
            _ => None,
        }
    }

    /// Checks a value by itself, without regard to other fields or a number type.
    ///
    /// # Errors
    ///
    /// If it is not finite, is outside [`range`](Self::range), or should be whole and is not.
    pub fn check(self, value: Decimal) -> Result<(), Error> {
        value.non_negative(self.key())?;
        // A whole field's range fits 32 bits.
        let whole = || remainder(value.millionths() as u32, 1_000_000) == 0;
        if self.range().contains(&value) && (!self.unit().is_whole() || whole()) {
            Ok(())
        } else {
            Err(self.error(Problem::OutOfRange))
        }
    }

    pub(crate) const fn error(self, problem: Problem) -> Error {
        Error::new(self.key(), problem)
    }
}

/// Prints its key.
impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key())
    }
}
