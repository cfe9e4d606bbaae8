//! What the stages of a step share.

use super::Ball;
use super::environment::Environment;
use super::pair::Pair;
use super::proxy::Proxy;
use super::solver::{self, Goal};
use crate::Number;

pub(super) struct Scene<'a, N: Number> {
    pub(super) environment: &'a Environment<N>,
    pub(super) balls: &'a mut [Ball<N>],
    /// From the lowest ball up.
    pub(super) proxies: &'a mut [Proxy<N>],
    /// The sleepers that are out of every awake ball's reach.
    pub(super) distant: &'a [Proxy<N>],
    /// In the order of their upper proxies.
    pub(super) pairs: &'a mut [Pair<N>],
}

impl<N: Number> Scene<'_, N> {
    #[inline(always)]
    pub(super) fn each_awake(&mut self, mut visit: impl FnMut(&mut Ball<N>, &mut Proxy<N>)) {
        for proxy in self.proxies.iter_mut() {
            if let Some(ball) = self.balls.get_mut(usize::from(proxy.ball))
                && !ball.asleep
            {
                visit(ball, proxy);
            }
        }
    }

    pub(super) fn solve(&mut self, goal: Goal) {
        solver::solve(self.proxies, self.pairs, goal, self.environment.down);
    }
}
