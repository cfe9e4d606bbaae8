//! The path of a shuttle, tick by tick.

use crate::collision::Platform;
use crate::collision::span::Span;
use crate::level::Shuttle;
use crate::number::division::{nearest_quotient, quotient, remainder};
use crate::number::grid::{Grid, within_reach};
use crate::{Decimal, Error, Number, Problem};

/// Where a shuttle is at each tick of its round trip.
///
/// The place is a function of the phase alone, so it never drifts, and a
/// snapshot need hold only the clock.
#[derive(Clone, Copy, Debug)]
pub(super) struct Track {
    /// Ticks there and back, with from 1 to 65,535 each way.
    round_trip: u32,
    /// From 0 up to `round_trip`.
    phase: u32,
    x: Axis,
    y: Axis,
}

/// The travel along one axis.
#[derive(Clone, Copy, Debug)]
struct Axis {
    /// −1, 0 or 1.
    sign: i16,
    start: i32,
    /// The grid units covered in a tick,
    whole: u32,
    /// and the 65,536ths of one.
    part: u16,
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
        let whole = quotient(travel.unsigned_abs().into(), ticks.into()) as u32;
        // Rounded up, so that the last tick arrives exactly.
        let rest = travel.unsigned_abs() - whole * ticks;
        let part = quotient(((rest << 16) + (ticks - 1)).into(), ticks.into());
        let axis = Self {
            sign: travel.signum() as i16,
            start: low,
            whole,
            part: part as u16,
        };
        Ok((axis, span))
    }

    /// Moves a span to where it is `ticks` from the start, and notes how far that was.
    #[inline(always)]
    fn place(&self, ticks: u32, span: &mut Span, moved: &mut i32) {
        if self.sign != 0 {
            let distance = self.whole * ticks + ((u32::from(self.part) * ticks) >> 16);
            *moved = self.start + i32::from(self.sign) * distance as i32 - span.low;
            *span = span.shifted(*moved);
        }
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
        let ticks = u16::try_from(ticks).map_err(|_| Error::new(SECONDS, Problem::OutOfRange))?;
        let ticks = u32::from(ticks);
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
            round_trip: 2 * ticks,
            phase: 0,
            x,
            y,
        };
        Ok((track, Platform::from_spans(x_span, y_span, shuttle.one_way)))
    }

    /// The ticks after which it is back where it began: 1 if it stays still.
    pub(super) fn period(&self) -> u32 {
        if self.x.sign == 0 && self.y.sign == 0 {
            1
        } else {
            self.round_trip
        }
    }

    #[inline]
    pub(super) fn advance<N: Number>(&mut self, platform: &mut Platform<N>) {
        let next = self.phase + 1;
        self.go_to(if next == self.round_trip { 0 } else { next }, platform);
    }

    pub(super) fn seek<N: Number>(&mut self, clock: u32, platform: &mut Platform<N>) {
        self.go_to(remainder(clock, self.round_trip), platform);
    }

    #[inline]
    fn go_to<N: Number>(&mut self, phase: u32, platform: &mut Platform<N>) {
        self.phase = phase;
        let out = phase.min(self.round_trip - phase);
        self.x.place(out, &mut platform.x, &mut platform.dx);
        self.y.place(out, &mut platform.y, &mut platform.dy);
    }
}
