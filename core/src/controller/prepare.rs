//! Checking a tuning, and solving it for one number type.

use super::arc::{MARGIN, MAX_BOOST, Wanted};
use super::prepared::{Dash, Gravity, Grip, Jump, PreparedTuning, Pull, Run, Wall};
use super::rise::Rise;
use super::{Field, Release, Tuning};
use crate::collision::Tile;
use crate::collision::kinds::Kinds;
use crate::number::division::{nearest_quotient, quotient};
use crate::number::grid::Grid;
use crate::number::speed::{self, PerTick, Speed};
use crate::stepper::Stepper;
use crate::{Error, Number, Problem};

const MILLION: u64 = 1_000_000;

/// 1/√2, as a share of 65,536.
const DIAGONAL: u32 = 46_341;

/// A material slows a fall with a time constant of 1/20 s.
pub(crate) const BRAKING_PER_SECOND: u64 = 20;

impl Tuning {
    /// Checks it and solves it for one number type.
    ///
    /// # Errors
    ///
    /// Names the first key that is outside its [range](Field::range), that gives a
    /// speed beyond the number type or beyond 1,000 px a tick, or that contradicts
    /// another (`jump.sustain` must be shorter than `jump.time_up`).
    #[inline(never)]
    pub fn prepare<N: Number>(&self) -> Result<PreparedTuning<N>, Error> {
        for &field in Field::ALL {
            field.check(self.get(field))?;
        }
        let mut reader = Reader::new::<N>(self);
        let (jump, gravity) = reader.jump_and_gravity();
        let dash_speed = Speed::from_quanta(reader.speed(Field::DashSpeed));
        let run_speed = reader.speed(Field::RunSpeed);
        let climb_speed = reader.share(run_speed as u64, Field::LadderSpeedRatio);
        let hurt_inset = reader.length::<N>(Field::BodyHurtInset);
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
                end_speed: Speed::from_quanta(reader.speed(Field::DashEndSpeed)),
                ticks: reader.ticks(Field::DashTime).max(1),
                cooldown: reader.ticks(Field::DashCooldown),
                count: reader.whole(Field::DashCount) as u8,
            },
            climb_speed: Speed::from_quanta(reader.fitted(climb_speed, Field::LadderSpeedRatio)),
            corner_correction: reader.length::<N>(Field::JumpCornerCorrection),
            step_height: reader.length::<N>(Field::BodyStepHeight),
            hurt_inset,
            reported: match hurt_inset {
                0 => Kinds::REPORTED,
                _ => Kinds::REPORTED.without(Tile::Hazard),
            },
            per_tick: PerTick::new(reader.rate),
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

    #[inline(never)]
    fn whole(&self, field: Field) -> u32 {
        self.scaled(field, 0, 1) as u32
    }

    fn length<N: Number>(&self, field: Field) -> i32 {
        self.scaled(field, Grid::<N>::FRACTION, 1) as i32
    }

    #[inline(never)]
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

    /// In quanta, and 0 only if the field is. One that reaches any speed in a tick need be no larger.
    #[inline(never)]
    fn acceleration(&self, field: Field) -> u32 {
        let least = u64::from(self.millionths(field) != 0);
        let quanta = self.scaled(field, speed::FRACTION, self.rate * self.rate);
        capped(quanta.max(least))
    }

    /// A speed or an acceleration times a field.
    #[inline(never)]
    fn part(&self, quanta: u32, field: Field) -> u32 {
        capped(self.share(quanta.into(), field))
    }

    fn run<N: Number>(&self, speed: i32) -> Run<N> {
        let gain = self.acceleration(Field::RunAcceleration);
        let loss = self.acceleration(Field::RunDeceleration);
        let turn = match self.acceleration(Field::RunTurn) {
            // Turning round is then never slower than letting go.
            0 => gain.max(loss),
            turn => turn,
        };
        let in_air = |quanta| self.part(quanta, Field::RunAirControl);
        let grip = |gain, loss, coasting, turn| Grip {
            acceleration: per_tick(gain),
            deceleration: per_tick(loss),
            coasting: per_tick(coasting),
            turning: per_tick(turn),
            overspeed: per_tick(self.part(loss, Field::RunOverspeedBraking)),
        };
        let air_loss = in_air(loss);
        Run {
            speed: Speed::from_quanta(speed),
            ground: grip(gain, loss, loss, turn),
            air: grip(
                in_air(gain),
                air_loss,
                self.part(air_loss, Field::RunAirBraking),
                in_air(turn),
            ),
        }
    }

    fn jump_and_gravity<N: Number>(&mut self) -> (Jump<N>, Gravity<N>) {
        let apex_speed = self.speed(Field::JumpApexSpeed) as u32;
        let height = self.scaled(Field::JumpHeight, speed::FRACTION, 1) + MARGIN;
        let (launch, gravity) = (
            self.speed(Field::JumpLaunch) as u32,
            self.acceleration(Field::JumpGravity),
        );
        let is_ported = launch != 0 || gravity != 0;
        let (rise, launch, boost) = if is_ported {
            self.ported_rise(launch, gravity, apex_speed, height)
        } else {
            self.solved_rise(apex_speed, height)
        };
        let fall = match self.acceleration(Field::JumpFallGravity) {
            0 if is_ported => rise.gravity,
            0 => {
                // Rounded well up, so that the fall takes no tick longer than was asked.
                let ticks = u32::from(self.ticks(Field::JumpTimeDown).max(1));
                capped(quotient(2 * height, u64::from(ticks * ticks)) + 2)
            }
            fall => fall,
        };
        let jump = Jump {
            launch: per_tick(launch),
            boost: Speed::from_quanta(boost),
            side_boost: Speed::from_quanta(self.speed(Field::JumpSideBoost)),
            run_bonus: self.scaled(Field::JumpRunBonus, 16, 1) as u32,
            keep: self.scaled(Field::JumpKeep, 16, 1) as u32,
            release: match self.whole(Field::JumpRelease) {
                0 => Release::Scale,
                1 => Release::Clamp,
                2 => Release::Gravity,
                _ => Release::None,
            },
            air_jumps: self.whole(Field::JumpAirJumps) as u8,
            sustain: rise.sustain,
            coyote: self.ticks(Field::JumpCoyote),
            buffer: self.ticks(Field::JumpBuffer),
        };
        let max_fall = self.speed(Field::JumpMaxFall);
        let gravity = Gravity {
            rise: Pull {
                plain: per_tick(rise.gravity),
                apex: per_tick(rise.apex_gravity),
                apex_speed: per_tick(rise.apex_speed),
            },
            fall: Pull {
                plain: per_tick(fall),
                apex: per_tick(self.part(fall, Field::JumpApexGravity).max(1)),
                apex_speed: per_tick(apex_speed),
            },
            max_fall: Speed::from_quanta(max_fall),
            fast_fall: Speed::from_quanta(match self.speed(Field::JumpFastFall) {
                0 => max_fall,
                fast_fall => fast_fall,
            }),
            max_fall_thousandths: self.share(1000, Field::JumpMaxFall) as i32,
            excess_kept: quotient(
                u64::from(1000 * self.rate),
                u64::from(self.rate) + BRAKING_PER_SECOND,
            ) as i32,
            stepper: rise.stepper,
        };
        (jump, gravity)
    }

    /// The rise, its launch and its boost, from `jump.height` and `jump.time_up`.
    fn solved_rise(&mut self, apex_speed: u32, height: u64) -> (Rise, u32, i32) {
        let (ticks, sustain) = self.rise_ticks();
        let arc = Wanted {
            height,
            ticks: ticks.into(),
            sustain: sustain.into(),
            apex_share: self.millionths(Field::JumpApexGravity),
            apex_speed: apex_speed.into(),
        }
        .solve();
        if arc.apex_gravity == 0 || arc.boost > MAX_BOOST {
            self.refuse(Field::JumpTimeUp, Problem::TooLarge);
        }
        let rise = Rise {
            sustain,
            gravity: capped(arc.gravity),
            apex_gravity: capped(arc.apex_gravity),
            apex_speed: capped(arc.apex_speed),
            stepper: Stepper::Midpoint,
        };
        (
            rise,
            self.fitted(arc.launch, Field::JumpHeight) as u32,
            capped(arc.boost) as i32,
        )
    }

    /// The same from a game's own launch and gravity. A missing one is 0, and comes from the
    /// key that it would replace.
    fn ported_rise(
        &mut self,
        launch: u32,
        mut gravity: u32,
        apex_speed: u32,
        height: u64,
    ) -> (Rise, u32, i32) {
        let mut sustain = self.ticks(Field::JumpSustain);
        if gravity == 0 {
            let ticks;
            (ticks, sustain) = self.rise_ticks();
            gravity = (nearest_quotient(launch.into(), (ticks - sustain).into()) as u32).max(1);
        }
        let rise = Rise {
            sustain,
            gravity,
            apex_gravity: self.part(gravity, Field::JumpApexGravity).max(1),
            apex_speed,
            stepper: match self.whole(Field::JumpStepper) {
                0 => Stepper::Explicit,
                1 => Stepper::SemiImplicit,
                _ => Stepper::Midpoint,
            },
        };
        if launch != 0 {
            return (rise, launch, 0);
        }
        let (launch, boost) = rise.launch_for(height, gravity);
        (
            rise,
            self.fitted(launch.into(), Field::JumpHeight) as u32,
            boost,
        )
    }

    /// The ticks of the whole rise, and those of them that are sustained.
    #[inline(never)]
    fn rise_ticks(&mut self) -> (u16, u16) {
        if self.millionths(Field::JumpSustain) >= self.millionths(Field::JumpTimeUp) {
            self.refuse(Field::JumpSustain, Problem::Inconsistent);
        }
        let ticks = self.ticks(Field::JumpTimeUp).max(1);
        (ticks, self.ticks(Field::JumpSustain).min(ticks - 1))
    }
}

/// No speed or change of speed need be more than the limit.
#[inline(never)]
fn capped(quanta: u64) -> u32 {
    quanta.min(speed::LIMIT as u64) as u32
}

fn per_tick<N: Number>(quanta: u32) -> Speed<N> {
    Speed::from_quanta(quanta as i32)
}
