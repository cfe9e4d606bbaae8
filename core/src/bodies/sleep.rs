//! Waking, support, and islands that fall asleep together.

use super::environment::Environment;
use super::pair::Pair;
use super::proxy::{Proxy, exchange, slop};
use super::scene::Scene;
use super::{Ball, island};
use crate::{Number, Vec2};

/// Wakes each sleeper that an awake ball touches or will hit. Then it parts the proxies
/// into those that can take part in the step, and the distant sleepers.
pub(super) fn gather<'a, N: Number>(
    environment: &Environment<N>,
    balls: &mut [Ball<N>],
    proxies: &'a mut [Proxy<N>],
) -> (&'a mut [Proxy<N>], &'a mut [Proxy<N>]) {
    let mut gathered = 0;
    for place in 0..proxies.len() {
        if proxies.get(place).is_some_and(|proxy| !proxy.asleep) {
            promote(proxies, place, &mut gathered);
        }
    }
    // The awake proxies are a queue, which grows as sleepers wake.
    let (mut next, mut pair) = (0, Pair::BLANK);
    while next < gathered {
        let sleepers = gathered..proxies.len();
        for place in sleepers {
            if let Ok([waker, proxy]) = proxies.get_disjoint_mut([next, place])
                && waker.bounds.intersects(&proxy.bounds)
                && let Ok([mover, sleeper]) =
                    balls.get_disjoint_mut([waker.ball, proxy.ball].map(usize::from))
                && pair.measure(mover, sleeper, waker.reach.plus(proxy.reach), environment)
            {
                let closing = pair.normal.dot(mover.velocity()).plus(environment.pull);
                if pair.is_touching() || closing.real() * environment.seconds > pair.gap.real() {
                    sleeper.wake();
                    proxy.measure(sleeper, environment);
                    promote(proxies, place, &mut gathered);
                } else {
                    proxy.within_reach = true;
                }
            }
        }
        next += 1;
    }
    for place in next..proxies.len() {
        if proxies.get(place).is_some_and(|proxy| proxy.within_reach) {
            promote(proxies, place, &mut gathered);
        }
    }
    proxies.split_at_mut_checked(gathered).unwrap_or_default()
}

/// Moves the proxy at `place` to the end of those that are gathered.
fn promote<N: Number>(proxies: &mut [Proxy<N>], place: usize, gathered: &mut usize) {
    if let Some([first_left, .., proxy]) = proxies.get_mut(*gathered..=place) {
        exchange(first_left, proxy);
    }
    *gathered += 1;
}

/// Marks the supported balls, and the pairs that can bear weight.
pub(super) fn find_support<N: Number>(scene: &mut Scene<'_, N>) {
    let environment = scene.environment;
    scene.each_awake(|ball, proxy| proxy.supported = is_grounded(ball, environment));
    // Pairs run from the bottom up, so one pass carries support to the top.
    for pair in scene.pairs.iter_mut() {
        if let Some([lower, upper]) = pair.ends(scene.proxies) {
            pair.bears = lower.supported && lower.depth > upper.depth;
            upper.supported |= pair.bears && pair.is_touching();
            if pair.is_penetrating() {
                (pair.jammed, upper.penetrating) = (lower.supported, true);
            }
        }
    }
}

/// Whether it is supported without the help of another ball.
fn is_grounded<N: Number>(ball: &Ball<N>, environment: &Environment<N>) -> bool {
    let (gravity, centre, slop) = (environment.gravity, ball.position(), slop(ball));
    let [across, along] = environment.walls.room(ball.radius());
    let axes = [(gravity.x, centre.x, across), (gravity.y, centre.y, along)];
    gravity == Vec2::ZERO
        || axes.into_iter().any(|(pull, at, interval)| {
            (pull > N::ZERO && at.plus(slop) >= interval.most)
                || (pull < N::ZERO && at.minus(slop) <= interval.least)
        })
}

/// Holds still each island whose balls have all rested for the sleep time. Rid
/// of its weight, it can work off any overlap, and then it sleeps.
pub(super) fn put_to_sleep<N: Number>(scene: &mut Scene<'_, N>) {
    let (balls, sleep_time) = (&mut *scene.balls, scene.environment.rules.sleep_time);
    if balls
        .iter()
        .all(|ball| ball.asleep || ball.resting < sleep_time)
    {
        return;
    }
    island::label(scene.proxies, scene.pairs, |_| true);
    island::each(
        scene.proxies,
        |_| true,
        |mut island| {
            let mut is_settled = true;
            for proxy in island.members().filter(|proxy| !proxy.asleep) {
                if balls
                    .get(usize::from(proxy.ball))
                    .is_none_or(|ball| ball.resting < sleep_time)
                {
                    return;
                }
                is_settled &= proxy.supported && !proxy.penetrating;
            }
            for proxy in island
                .members()
                .filter(|proxy| proxy.supported && !proxy.asleep)
            {
                if let Some(ball) = balls.get_mut(usize::from(proxy.ball)) {
                    ball.stop();
                    (ball.asleep, proxy.asleep) = (is_settled, is_settled);
                    (proxy.held, proxy.arrival) = (true, Vec2::ZERO);
                }
            }
        },
    );
}
