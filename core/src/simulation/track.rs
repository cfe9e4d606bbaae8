//! The path of a shuttle, tick by tick.

use crate::collision::Platform;
use crate::collision::span::Span;
use crate::level::Shuttle;
use crate::number::division::{nearest_quotient, quotient, remainder};
use crate::number::grid::{Grid, within_reach};
use crate::{Decimal, Error, Number, Problem};

/// Where a shuttle is at each tick of its round trip.
///
/// Its steps are exact sums, so the place is a function of the phase alone. It never
/// drifts, and a snapshot need hold only the clock.
#[derive(Clone, Copy, Debug)]
// Not a platform's size: Thumb code for a loop over both would then share an index, and be slower.
#[repr(C)]
pub(super) struct Track {
    /// The clock at which it next turns round.
    pub(super) turn_at: u32,
    /// Ticks each way, from 1.
    leg: u16,
    /// Whether it travels along x, and along y.
    moves: [bool; 2],
    x: Axis,
    y: Axis,
}

/// The travel along one axis.
#[derive(Clone, Copy, Debug)]
struct Axis {
    /// A tick's step the way that it is now going: grid units, rounded down,
    whole: i32,
    /// and 65,536ths of one.
    part: u16,
    /// The 65,536ths of a unit that are still to be moved.
    carry: u16,
}

impl Axis {
    /// The axis, and the platform's span on it at the start.
    fn new<N: Number>(
        [start, length, travel]: [Decimal; 3],
        [start_name, length_name, travel_name]: [&'static str; 3],
        ticks: u32,
    ) -> Result<(Self, Span), Error> {
        let low = Grid::<N>::from_decimal(start, start_name)?;
        let end = start
            .millionths()
            .saturating_add(length.positive(length_name)?.millionths());
        let high = Grid::<N>::from_decimal(Decimal::from_millionths(end), length_name)?;
        let span = Span::new(low, high, length_name)?;
        let travel = Grid::<N>::from_decimal(travel, travel_name)?;
        for edge in [low, high] {
            within_reach(edge.saturating_add(travel), travel_name)?;
        }
        // Rounded up, so that the last tick arrives exactly.
        let length = u64::from(travel.unsigned_abs()) << 16;
        let step = quotient(length + u64::from(ticks - 1), ticks.into());
        let mut axis = Self {
            whole: (step >> 16) as i32,
            part: step as u16,
            carry: 0,
        };
        if travel < 0 {
            axis.turn();
        }
        axis.carry = axis.first_carry();
        Ok((axis, span))
    }

    /// In 65,536ths of a grid unit.
    #[inline]
    fn step(&self) -> i64 {
        i64::from(self.whole) << 16 | i64::from(self.part)
    }

    /// The carry at the start, which rounds places toward the start whichever way it sets out.
    #[inline]
    fn first_carry(&self) -> u16 {
        if self.whole < 0 { u16::MAX } else { 0 }
    }

    #[inline]
    fn turn(&mut self) {
        self.whole = -self.whole - i32::from(self.part != 0);
        self.part = self.part.wrapping_neg();
    }

    /// Moves a span by a step, and notes how far that was.
    #[inline(always)]
    fn advance(&mut self, span: &mut Span, moved: &mut i32) {
        let sum = i32::from(self.carry) + i32::from(self.part);
        let step = self.whole + (sum >> 16);
        (*span, *moved, self.carry) = (span.shifted(step), step, sum as u16);
    }

    /// The same, from one number of steps out from the start to another. It must be outward bound.
    #[inline(never)]
    fn seek(&mut self, [from, to]: [u16; 2], span: &mut Span, moved: &mut i32) {
        let sum = |steps| self.step() * i64::from(steps) + i64::from(self.first_carry());
        (*moved, self.carry) = (((sum(to) >> 16) - (sum(from) >> 16)) as i32, sum(to) as u16);
        *span = span.shifted(*moved);
    }
}

impl Track {
    /// The track, and its platform at the start.
    pub(super) fn new<N: Number>(
        shuttle: &Shuttle,
        rate: u16,
    ) -> Result<(Self, Platform<N>), Error> {
        const SECONDS: &str = "platform.seconds";
        let millionths = shuttle.seconds.positive(SECONDS)?.millionths().min(1 << 40) as u64;
        let ticks = nearest_quotient(millionths * u64::from(rate), 1_000_000).max(1);
        let leg = u16::try_from(ticks).map_err(|_| Error::new(SECONDS, Problem::OutOfRange))?;
        let ticks = u32::from(leg);
        let (x, x_span) = Axis::new::<N>(
            [shuttle.x, shuttle.width, shuttle.dx],
            ["platform.x", "platform.width", "platform.dx"],
            ticks,
        )?;
        let (y, y_span) = Axis::new::<N>(
            [shuttle.y, shuttle.height, shuttle.dy],
            ["platform.y", "platform.height", "platform.dy"],
            ticks,
        )?;
        let track = Self {
            turn_at: ticks,
            leg,
            moves: [x.step() != 0, y.step() != 0],
            x,
            y,
        };
        Ok((track, Platform::from_spans(x_span, y_span, shuttle.one_way)))
    }

    /// The ticks after which it is back where it began: 1 if it stays still.
    pub(super) fn period(&self) -> u32 {
        if self.moves == [false; 2] {
            1
        } else {
            2 * u32::from(self.leg)
        }
    }

    /// Moves each platform a tick along its track, the way that it is going.
    #[inline(never)]
    pub(super) fn advance_all<N: Number>(tracks: &mut [Self], platforms: &mut [Platform<N>]) {
        for (track, platform) in tracks.iter_mut().zip(platforms) {
            if track.moves[0] {
                track.x.advance(&mut platform.x, &mut platform.dx);
                if !track.moves[1] {
                    continue;
                }
            }
            track.y.advance(&mut platform.y, &mut platform.dy);
        }
    }

    /// Turns round if that is due at `clock`.
    #[inline]
    pub(super) fn turn_if_due(&mut self, clock: u32) {
        if self.turn_at == clock {
            self.turn();
            self.turn_at = clock.saturating_add(self.leg.into());
        }
    }

    /// For when the clock returns to 0 at the end of a round trip.
    pub(super) fn rewind(&mut self) {
        self.turn_at = self.leg.into();
    }

    /// Moves the platform from where it is at one clock to where it is at another.
    pub(super) fn seek<N: Number>(&mut self, clocks: [u32; 2], platform: &mut Platform<N>) {
        let leg = u32::from(self.leg);
        let [from, to] = clocks.map(|clock| remainder(clock, 2 * leg));
        let steps_out = [from, to].map(|phase| phase.min(2 * leg - phase) as u16);
        if from >= leg {
            self.turn();
        }
        self.x.seek(steps_out, &mut platform.x, &mut platform.dx);
        self.y.seek(steps_out, &mut platform.y, &mut platform.dy);
        let mut left = 2 * leg - to;
        if to >= leg {
            self.turn();
        } else {
            left -= leg;
        }
        self.turn_at = clocks[1].saturating_add(left);
    }

    #[inline(never)]
    fn turn(&mut self) {
        self.x.turn();
        self.y.turn();
    }
}
