//! Taking up a new tick rate or body size in the middle of play.

use super::state::standing_at;
use super::{Controller, PreparedTuning};
use crate::Number;
use crate::collision::grid::nearest_quotient;
use crate::collision::scene::Scene;
use crate::collision::sweep::Sweep;
use crate::collision::{Platform, TileMap};

impl<N: Number> Controller<N> {
    /// Takes up a tuning at once, as the next tick would, after any move of the platforms.
    pub(crate) fn adopt(
        &mut self,
        tuning: &PreparedTuning<N>,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
    ) {
        self.adopt_rate(tuning);
        let ignore = &mut |_, _, _| {};
        let mut sweep = Sweep::new(&self.body, map, platforms, ignore);
        sweep.ride();
        self.body = sweep.body();
        self.adopt_size(tuning, &sweep.scene);
    }

    #[inline]
    pub(super) fn adopt_rate(&mut self, tuning: &PreparedTuning<N>) {
        if self.rate != tuning.rate {
            self.change_rate(tuning.rate);
        }
    }

    /// Keeps speeds and times the same in seconds.
    #[cold]
    fn change_rate(&mut self, rate: u16) {
        for speed in [&mut self.vx, &mut self.vy, &mut self.drift] {
            *speed = speed.rescaled(self.rate, rate);
        }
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
    fn resize<M: TileMap + ?Sized>(&mut self, tuning: &PreparedTuning<N>, scene: &Scene<'_, N, M>) {
        let (x, feet) = (self.body.x, self.body.y.high);
        let fit = |shift: i32| {
            let middle = x.middle() + shift;
            let body = standing_at(middle, feet, tuning.half_width, tuning.height, "").ok()?;
            scene.is_clear(&scene.pose(body.x, body.y)).then_some(body)
        };
        let growth = (tuning.half_width - x.length() / 2).max(0);
        if let Some(body) = fit(0).or_else(|| fit(growth).xor(fit(-growth))) {
            self.body = body;
        }
    }
}
