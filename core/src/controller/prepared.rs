//! A tuning turned into ticks and grid units, so that a tick needs no division.

use super::arc::Wanted;
use super::{Field, Release, Tuning};
use crate::number::division::{nearest_quotient, quotient};
use crate::number::grid::Grid;
use crate::number::speed::{self, Speed};
use crate::{Error, Number, Problem};

const MILLION: u64 = 1_000_000;

/// 1/√2, as a share of 65,536.
const DIAGONAL: u32 = 46_341;

/// A held jump aims 1/128 px high: the middle of the 1/64 px that it promises.
const JUMP_MARGIN: u64 = 1 << (speed::FRACTION - 7);

/// A jump so slow that rounding its gravity loses more than this is refused.
const MAX_BOOST: u64 = 4 << speed::FRACTION;

/// A [`Tuning`], checked and solved for one number type by [`Tuning::prepare`].
///
/// Any number of controllers can share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PreparedTuning<N> {
    pub(super) rate: u16,
    pub(super) half_width: i32,
    pub(super) height: i32,
    pub(super) run: Run<N>,
    pub(super) gravity: Gravity<N>,
    pub(super) jump: Jump<N>,
    pub(super) wall: Wall<N>,
    pub(super) dash: Dash<N>,
    pub(super) climb_speed: Speed<N>,
    /// In grid units.
    pub(super) corner_correction: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Run<N> {
    pub(super) speed: Speed<N>,
    pub(super) ground: Grip<N>,
    pub(super) air: Grip<N>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Grip<N> {
    pub(super) acceleration: Speed<N>,
    pub(super) deceleration: Speed<N>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Gravity<N> {
    pub(super) rise: Pull<N>,
    pub(super) fall: Pull<N>,
    pub(super) max_fall: Speed<N>,
}

/// Gravity on one half of a jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pull<N> {
    pub(super) plain: Speed<N>,
    pub(super) apex: Speed<N>,
    pub(super) apex_speed: Speed<N>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Jump<N> {
    pub(super) launch: Speed<N>,
    pub(super) boost: Speed<N>,
    /// A share of 65,536.
    pub(super) keep: u32,
    pub(super) release: Release,
    pub(super) air_jumps: u8,
    pub(super) sustain: u16,
    pub(super) coyote: u16,
    pub(super) buffer: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Wall<N> {
    pub(super) slide_speed: Speed<N>,
    pub(super) jump_speed: Speed<N>,
    /// In grid units.
    pub(super) reach: i32,
    pub(super) lock: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Dash<N> {
    pub(super) speed: Speed<N>,
    pub(super) diagonal: Speed<N>,
    pub(super) ticks: u16,
    pub(super) cooldown: u16,
    pub(super) count: u8,
}

impl<N> PreparedTuning<N> {
    /// Ticks a second.
    #[must_use]
    pub const fn tick_rate(&self) -> u16 {
        self.rate
    }
}

impl Tuning {
    /// Checks it and solves it for one number type.
    ///
    /// # Errors
    ///
    /// Names the first key that is outside its [range](Field::range), that gives a
    /// speed beyond the number type or beyond 1,000 px a tick, or that contradicts
    /// another (`jump.sustain` must be shorter than `jump.time_up`).
    pub fn prepare<N: Number>(&self) -> Result<PreparedTuning<N>, Error> {
        for &field in Field::ALL {
            field.check(self.get(field))?;
        }
        let mut reader = Reader::new::<N>(self);
        let (jump, gravity) = reader.jump_and_gravity();
        let dash_speed = Speed::from_quanta(reader.speed(Field::DashSpeed));
        let run_speed = reader.speed(Field::RunSpeed);
        let climb_speed = reader.share(run_speed as u64, Field::LadderSpeedRatio);
        let prepared = PreparedTuning {
            rate: reader.rate as u16,
            half_width: reader.scaled(Field::BodyWidth, Grid::<N>::FRACTION - 1, 1) as i32,
            height: reader.length::<N>(Field::BodyHeight),
            run: reader.run(run_speed),
            gravity,
            jump,
            wall: Wall {
                slide_speed: Speed::from_quanta(reader.speed(Field::WallSlideSpeed)),
                jump_speed: Speed::from_quanta(reader.speed(Field::WallJumpSpeed)),
                reach: reader.length::<N>(Field::WallReach),
                lock: reader.ticks(Field::WallJumpLock),
            },
            dash: Dash {
                speed: dash_speed,
                diagonal: dash_speed.scaled(DIAGONAL),
                ticks: reader.ticks(Field::DashTime).max(1),
                cooldown: reader.ticks(Field::DashCooldown),
                count: reader.whole(Field::DashCount) as u8,
            },
            climb_speed: Speed::from_quanta(reader.fitted(climb_speed, Field::LadderSpeedRatio)),
            corner_correction: reader.length::<N>(Field::JumpCornerCorrection),
        };
        match reader.refused {
            Some((field, problem)) => Err(field.error(problem)),
            None => Ok(prepared),
        }
    }
}

/// Reads fields that are known to be in range, and notes the first that is refused.
struct Reader<'a> {
    tuning: &'a Tuning,
    rate: u32,
    /// In quanta: the most that a tick allows and that the number type can report.
    top_speed: u64,
    refused: Option<(Field, Problem)>,
}

impl<'a> Reader<'a> {
    fn new<N: Number>(tuning: &'a Tuning) -> Self {
        let rate = quotient(tuning.get(Field::TickRate).millionths() as u64, MILLION);
        let largest = (i32::MAX as u64 >> Grid::<N>::FRACTION) << speed::FRACTION;
        Self {
            tuning,
            rate: rate as u32,
            top_speed: quotient(largest, rate).min(speed::LIMIT as u64),
            refused: None,
        }
    }

    fn refuse(&mut self, field: Field, problem: Problem) {
        self.refused = self.refused.or(Some((field, problem)));
    }

    fn millionths(&self, field: Field) -> u64 {
        self.tuning.get(field).millionths() as u64
    }

    /// A field times 2 to the power of `shift`, over `divisor`.
    #[inline(never)]
    fn scaled(&self, field: Field, shift: u32, divisor: u32) -> u64 {
        nearest_quotient(
            self.millionths(field) << shift,
            u64::from(divisor) * MILLION,
        )
    }

    /// `amount` times a field.
    #[inline(never)]
    fn share(&self, amount: u64, field: Field) -> u64 {
        nearest_quotient(amount * self.millionths(field), MILLION)
    }

    fn whole(&self, field: Field) -> u32 {
        self.scaled(field, 0, 1) as u32
    }

    fn length<N: Number>(&self, field: Field) -> i32 {
        self.scaled(field, Grid::<N>::FRACTION, 1) as i32
    }

    fn ticks(&self, field: Field) -> u16 {
        self.share(u64::from(self.rate), field) as u16
    }

    #[inline(never)]
    fn fitted(&mut self, quanta: u64, field: Field) -> i32 {
        if quanta > self.top_speed {
            self.refuse(field, Problem::TooLarge);
            return 0;
        }
        quanta as i32
    }

    #[inline(never)]
    fn speed(&mut self, field: Field) -> i32 {
        self.fitted(self.scaled(field, speed::FRACTION, self.rate), field)
    }

    /// On the ground and in the air. One that reaches any speed in a tick need be no larger.
    #[inline(never)]
    fn acceleration(&self, field: Field) -> [i32; 2] {
        let limit = speed::LIMIT as u64;
        let ground = self
            .scaled(field, speed::FRACTION, self.rate * self.rate)
            .clamp(1, limit);
        [
            ground as i32,
            self.share(ground, Field::RunAirControl).min(limit) as i32,
        ]
    }

    fn run<N: Number>(&self, speed: i32) -> Run<N> {
        let [ground_gain, air_gain] = self.acceleration(Field::RunAcceleration);
        let [ground_loss, air_loss] = self.acceleration(Field::RunDeceleration);
        let grip = |gain, loss| Grip {
            acceleration: Speed::from_quanta(gain),
            deceleration: Speed::from_quanta(loss),
        };
        Run {
            speed: Speed::from_quanta(speed),
            ground: grip(ground_gain, ground_loss),
            air: grip(air_gain, air_loss),
        }
    }

    fn jump_and_gravity<N: Number>(&mut self) -> (Jump<N>, Gravity<N>) {
        if self.millionths(Field::JumpSustain) >= self.millionths(Field::JumpTimeUp) {
            self.refuse(Field::JumpSustain, Problem::Inconsistent);
        }
        let ticks = self.ticks(Field::JumpTimeUp).max(1);
        let sustain = self.ticks(Field::JumpSustain).min(ticks - 1);
        let apex_speed = self.speed(Field::JumpApexSpeed);
        let height = self.scaled(Field::JumpHeight, speed::FRACTION, 1) + JUMP_MARGIN;
        let arc = Wanted {
            height,
            ticks: ticks.into(),
            sustain: sustain.into(),
            apex_share: self.millionths(Field::JumpApexGravity),
            apex_speed: apex_speed as u64,
        }
        .solve();
        if arc.apex_gravity == 0 || arc.boost > MAX_BOOST {
            self.refuse(Field::JumpTimeUp, Problem::TooLarge);
        }
        // Rounded well up, so that the fall takes no tick longer than was asked.
        let ticks_down = u32::from(self.ticks(Field::JumpTimeDown).max(1));
        let fall = quotient(2 * height, u64::from(ticks_down * ticks_down)) + 2;
        let fall = fall.min(speed::LIMIT as u64);

        // Gravity that stops any rise in a tick need be no stronger.
        let capped = |quanta: u64| Speed::from_quanta(quanta.min(speed::LIMIT as u64) as i32);
        let jump = Jump {
            launch: Speed::from_quanta(self.fitted(arc.launch, Field::JumpHeight)),
            boost: capped(arc.boost),
            keep: self.scaled(Field::JumpKeep, 16, 1) as u32,
            release: match self.whole(Field::JumpRelease) {
                0 => Release::Scale,
                1 => Release::Clamp,
                2 => Release::Gravity,
                _ => Release::None,
            },
            air_jumps: self.whole(Field::JumpAirJumps) as u8,
            sustain,
            coyote: self.ticks(Field::JumpCoyote),
            buffer: self.ticks(Field::JumpBuffer),
        };
        let gravity = Gravity {
            rise: Pull {
                plain: capped(arc.gravity),
                apex: capped(arc.apex_gravity),
                apex_speed: capped(arc.apex_speed),
            },
            fall: Pull {
                plain: capped(fall),
                apex: capped(self.share(fall, Field::JumpApexGravity).max(1)),
                apex_speed: Speed::from_quanta(apex_speed),
            },
            max_fall: Speed::from_quanta(self.speed(Field::JumpMaxFall)),
        };
        (jump, gravity)
    }
}
