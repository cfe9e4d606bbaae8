//! One jump as one stepper flies it.

use std::iter;

use springtail::jump::{Jump, JumpShape};
use springtail::stepper::{Stepper, sampling_loss};
use springtail::{Decimal, Number, NumberKind, Particle, Time, YAxis};

use super::Args;
use crate::motion::{MOST_TICKS, refused};
use crate::status::Failure;

pub struct Flight<'a, N: Number> {
    args: &'a Args,
    shape: JumpShape,
    stepper: Stepper,
    pub jump: Jump<N>,
    pub stepped_peak: N,
}

/// The highest tick, and the two reasons why it is not at the height.
pub struct Peak<N> {
    pub tick: u32,
    pub drift: N,
    pub sampling_loss: N,
}

impl<'a, N: Number> Flight<'a, N> {
    pub fn new(args: &'a Args, stepper: Stepper) -> Result<Self, Failure> {
        let rise = JumpShape::from_time_up(Decimal::new(args.height), Time::seconds(args.time_up));
        let fall = args.time_down.map(Time::seconds);
        let shape = fall.map_or(rise, |time_down| rise.with_time_down(time_down));
        let jump = Jump::new(shape, YAxis::Up).map_err(|error| {
            let option = format!("--{}", error.parameter().replace('_', "-"));
            refused(&option, error.problem(), N::KIND)
        })?;
        if args.expected_ticks() > u64::from(MOST_TICKS) {
            return Err(Failure::new(format!(
                "the jump lasts over {MOST_TICKS} ticks; lower --rate, --time-up or --time-down"
            )));
        }
        let stepped_peak = jump.stepped_peak(stepper, args.rate.dt()).map_err(|_| {
            Failure::new(format!(
                "with {} steps the peak is too high for {}; raise --rate, or try --number f32",
                stepper.name(),
                N::KIND
            ))
        })?;
        Ok(Self {
            args,
            shape,
            stepper,
            jump,
            stepped_peak,
        })
    }

    /// Each tick and its height, from the launch to the first that is back at or below the ground.
    pub fn heights(&self) -> impl Iterator<Item = (u32, N)> {
        let (dt, ground) = (self.args.rate.dt(), self.rounding());
        let launched = (0, Particle::new(N::ZERO, self.jump.launch()));
        iter::successors(Some(launched), move |&(tick, mut body)| {
            if body.velocity() <= N::ZERO && body.position().as_f64() <= ground {
                return None;
            }
            let gravity = self.jump.gravity_at(body.velocity());
            self.stepper.step(&mut body, gravity, dt).ok()?;
            Some((tick + 1, body))
        })
        .map(|(tick, body)| (tick, body.position()))
    }

    pub fn peak(&self) -> Result<Peak<N>, Failure> {
        let apex_tick = self.args.time_up * self.args.rate.rate;
        // Where two ticks tie for highest, this picks the one at the apex.
        let tick = match self.stepper {
            Stepper::Explicit => (apex_tick - 1e-6).ceil(),
            Stepper::SemiImplicit => (apex_tick + 1e-6).floor(),
            _ => apex_tick.round(),
        } as u32;
        let offset = Time::seconds((self.args.rate.time_of(tick) - self.args.time_up).abs());
        let gravity = self.jump.gravity();
        Ok(Peak {
            tick,
            drift: self.stepper.drift(gravity, self.args.rate.dt(), tick)?,
            sampling_loss: sampling_loss(gravity, offset)?,
        })
    }

    /// The launch that peaks at the height, if the plain one does not.
    pub fn corrected_launch(&self) -> Option<N> {
        let miss = (self.stepped_peak.as_f64() - self.args.height).abs();
        let shape = self.shape.with_stepper(self.stepper, self.args.rate.dt());
        let corrected = Jump::<N>::new(shape, YAxis::Up).ok()?;
        (miss > self.rounding()).then(|| corrected.launch())
    }

    /// A height that is only rounding. Without it, a landing due on a tick could be a tick late.
    fn rounding(&self) -> f64 {
        let step = match N::KIND {
            NumberKind::F32 => 0.0,
            _ => N::from_raw(1).as_f64(),
        };
        let airtime = self.args.time_up + self.args.time_down();
        let rounding = step * (1.0 + airtime).powi(2) / 2.0 + 2e-6 * self.args.height;
        rounding.min(self.args.height / 100.0)
    }
}

impl Args {
    /// About how many ticks it is in the air.
    pub(super) fn expected_ticks(&self) -> u64 {
        ((self.time_up + self.time_down()) * self.rate.rate) as u64
    }
}
