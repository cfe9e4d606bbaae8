//! Taking up a new tick rate, body size or number type in the middle of play.

use super::state::standing_at;
use super::{Controller, PreparedTuning};
use crate::Number;
use crate::collision::scene::{Scene, Through};
use crate::collision::sweep::Sweep;
use crate::collision::{Body, Platform, TileMap};
use crate::number::division::nearest_quotient;
use crate::number::grid::Grid;
use crate::number::speed::Speed;

impl<N: Number> Controller<N> {
    /// Takes up a tuning at once, as the next tick would, after any move of the platforms.
    pub(crate) fn adopt(
        &mut self,
        tuning: &PreparedTuning<N>,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
    ) {
        self.adopt_rate(tuning);
        let mut sweep = Sweep::new(&self.body, map, platforms);
        sweep.ride();
        self.body = sweep.body();
        self.adopt_size(tuning, &sweep.scene);
    }

    /// Mends the hair's breadth by which a change of number type may have left
    /// the body inside a platform, or above what it stood on.
    pub(crate) fn settle(
        &mut self,
        tuning: &PreparedTuning<N>,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
    ) {
        // 1/64 px: more than any two types' platforms differ by.
        let hair = 1 << (Grid::<N>::FRACTION - 6);
        let mut sweep = Sweep::new(&self.body, map, platforms);
        if self.is_grounded() {
            sweep.rise(hair);
        }
        let (x, y) = (sweep.pose.x, sweep.pose.y);
        for (dx, dy) in [(0, 0), (hair, 0), (-hair, 0), (0, hair), (0, -hair)] {
            let pose = sweep
                .scene
                .pose(x.shifted(x.limited(dx)), y.shifted(y.limited(dy)));
            if sweep.scene.is_clear(&pose) {
                self.body = Body::from_spans(pose.x, pose.y);
                break;
            }
        }
        self.adopt_size(tuning, &sweep.scene);
        if self.is_grounded() {
            let mut sweep = Sweep::new(&self.body, map, platforms);
            sweep.fall(3 * hair, Through::Nothing);
            self.body = sweep.body();
        }
    }

    #[inline]
    pub(super) fn adopt_rate(&mut self, tuning: &PreparedTuning<N>) {
        if self.rate != tuning.rate {
            self.change_rate(tuning.rate);
        }
    }

    /// Keeps speeds and times the same in seconds.
    #[cold]
    #[inline(never)]
    fn change_rate(&mut self, rate: u16) {
        for speed in [&mut self.vx, &mut self.vy, &mut self.drift] {
            *speed = speed.rescaled(self.rate.into(), rate.into());
        }
        self.lift = Speed::<N>::from_units(self.lift)
            .rescaled(self.rate.into(), rate.into())
            .split()
            .0;
        let mut timers = self.timers.to_array();
        for ticks in timers.iter_mut().filter(|ticks| **ticks > 0) {
            let scaled = u32::from(*ticks) * u32::from(rate);
            *ticks = nearest_quotient(scaled.into(), self.rate.into()).clamp(1, 0xffff) as u16;
        }
        self.timers = timers.into();
        self.rate = rate;
    }

    #[inline]
    pub(super) fn adopt_size<M: TileMap + ?Sized>(
        &mut self,
        tuning: &PreparedTuning<N>,
        scene: &Scene<'_, N, M>,
    ) {
        if self.body.x.length() != 2 * tuning.half_width || self.body.y.length() != tuning.height {
            self.resize(tuning, scene);
        }
    }

    /// Grows from the feet, stepping away from a wall if it must. With no room
    /// it keeps its size until there is, as one stands up after a crawl.
    #[cold]
    #[inline(never)]
    fn resize<M: TileMap + ?Sized>(&mut self, tuning: &PreparedTuning<N>, scene: &Scene<'_, N, M>) {
        let (x, feet) = (self.body.x, self.body.y.high);
        let growth = (tuning.half_width - x.length() / 2).max(0);
        let fits = |shift: i32| has_room(tuning, x.middle() + shift, feet, scene);
        let shift = if fits(0) {
            0
        } else {
            match (fits(growth), fits(-growth)) {
                (true, false) => growth,
                (false, true) => -growth,
                _ => return,
            }
        };
        let (half_width, height) = (tuning.half_width, tuning.height);
        if let Ok(body) = standing_at(x.middle() + shift, feet, half_width, height, "") {
            self.body = body;
        }
    }
}

/// Whether a body of the tuning's size can stand with the middle of its feet at a place.
#[inline(never)]
fn has_room<N: Number, M: TileMap + ?Sized>(
    tuning: &PreparedTuning<N>,
    x: i32,
    y: i32,
    scene: &Scene<'_, N, M>,
) -> bool {
    standing_at::<N>(x, y, tuning.half_width, tuning.height, "")
        .is_ok_and(|body| scene.is_clear(&scene.pose(body.x, body.y)))
}
