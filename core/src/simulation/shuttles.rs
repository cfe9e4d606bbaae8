//! A level's moving platforms, on one clock.

use heapless::Vec;

use super::track::Track;
use crate::collision::Platform;
use crate::level::{Layout, Level};
use crate::number::division::{quotient, remainder};
use crate::{Error, Number, Problem};

#[derive(Clone, Debug)]
#[repr(C)]
pub(super) struct Shuttles<N: Number> {
    pub(super) clock: u32,
    /// Where the clock returns to 0: the platforms' common period, if 32 bits hold it.
    period: u32,
    /// The next clock at which a platform turns round, or the clock returns to 0.
    due: u32,
    tracks: Vec<Track, { Level::MAX_PLATFORMS }>,
    pub(super) platforms: Vec<Platform<N>, { Level::MAX_PLATFORMS }>,
}

impl<N: Number> Shuttles<N> {
    // Not a constant, which would put its empty room in flash.
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self {
            clock: 0,
            period: 1,
            due: u32::MAX,
            platforms: Vec::new(),
            tracks: Vec::new(),
        }
    }

    /// Adds a level's platforms, at their starts.
    pub(super) fn load(&mut self, level: &impl Layout, rate: u16) -> Result<(), Error> {
        for shuttle in level.shuttles() {
            let (track, platform) = Track::new(&shuttle, rate)?;
            self.period = common_multiple(self.period, track.period());
            self.due = self.due.min(track.turn_at);
            if self.tracks.push(track).is_err() || self.platforms.push(platform).is_err() {
                return Err(Error::new("platform", Problem::Full));
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn advance(&mut self) {
        // With a period of 1, no platform moves.
        if self.period == 1 {
            return;
        }
        if self.clock + 1 == self.due {
            return self.advance_and_turn();
        }
        self.clock += 1;
        Track::advance_all(&mut self.tracks, &mut self.platforms);
    }

    #[cold]
    #[inline(never)]
    fn advance_and_turn(&mut self) {
        let clock = self.clock + 1;
        if clock == u32::MAX {
            return self.seek(0);
        }
        Track::advance_all(&mut self.tracks, &mut self.platforms);
        let is_round_over = clock == self.period;
        (self.clock, self.due) = (if is_round_over { 0 } else { clock }, self.period);
        for track in &mut self.tracks {
            track.turn_if_due(clock);
            if is_round_over {
                track.rewind();
            }
            self.due = self.due.min(track.turn_at);
        }
    }

    /// Moves the platforms to where they are at `clock`.
    #[inline(never)]
    pub(super) fn seek(&mut self, clock: u32) {
        let clocks = [self.clock, remainder(clock, self.period)];
        (self.clock, self.due) = (clocks[1], self.period);
        for (track, platform) in self.tracks.iter_mut().zip(&mut self.platforms) {
            track.seek(clocks, platform);
            self.due = self.due.min(track.turn_at);
        }
    }

    /// Puts them there at rest, so that they carry and push nothing on the way.
    pub(super) fn place(&mut self, clock: u32) {
        self.seek(clock);
        for platform in &mut self.platforms {
            platform.move_by_units(0, 0);
        }
    }
}

/// The least common multiple, saturating.
fn common_multiple(a: u32, b: u32) -> u32 {
    let (mut divisor, mut next) = (a, b);
    while next != 0 {
        (divisor, next) = (next, remainder(divisor, next));
    }
    a.saturating_mul(quotient(b.into(), divisor.into()) as u32)
}
