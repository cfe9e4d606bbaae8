//! Waking, support, and islands that fall asleep together.

use super::Ball;
use super::environment::Environment;
use super::pair::Pair;
use super::proxy::{Proxy, slop};
use crate::{Number, Vec2};

/// Gives every awake ball a proxy, after waking each sleeper that one of them touches or will hit.
pub(super) fn gather_awake<'a, N: Number>(
    environment: &Environment<N>,
    balls: &mut [Ball<N>],
    room: &'a mut [Proxy<N>],
) -> &'a mut [Proxy<N>] {
    let proxies = room.get_mut(..balls.len()).unwrap_or_default();
    let mut awake = 0;
    for (index, ball) in balls.iter().enumerate() {
        if let Some(proxy) = proxies.get_mut(index) {
            *proxy = Proxy::new(index, ball, environment);
        }
        if !ball.asleep {
            promote(proxies, index, &mut awake);
        }
    }
    // The awake proxies are a queue, which grows as sleepers wake.
    let mut next = 0;
    while next < awake
        && let Some(&waker) = proxies.get(next)
    {
        let sleepers = awake..proxies.len();
        for place in sleepers {
            if let Some(proxy) = proxies.get_mut(place)
                && waker.bounds.intersects(&proxy.bounds)
                && let Some(&mover) = balls.get(usize::from(waker.ball))
                && let Some(sleeper) = balls.get_mut(usize::from(proxy.ball))
                && disturbs(&mover, waker.reach, sleeper, environment)
            {
                sleeper.wake();
                *proxy = Proxy::new(proxy.ball.into(), sleeper, environment);
                promote(proxies, place, &mut awake);
            }
        }
        next += 1;
    }
    proxies.get_mut(..awake).unwrap_or_default()
}

/// Moves the proxy at `place` to the end of the awake ones.
fn promote<N: Number>(proxies: &mut [Proxy<N>], place: usize, awake: &mut usize) {
    if let Some([first_sleeper, .., proxy]) = proxies.get_mut(*awake..=place) {
        core::mem::swap(first_sleeper, proxy);
    }
    *awake += 1;
}

fn disturbs<N: Number>(
    mover: &Ball<N>,
    reach: N,
    sleeper: &Ball<N>,
    environment: &Environment<N>,
) -> bool {
    Pair::between(mover, sleeper, reach, environment).is_some_and(|pair| {
        let closing = pair.normal.dot(mover.velocity()).real();
        pair.is_touching() || closing * environment.seconds > pair.gap.real()
    })
}

/// Marks the supported balls, and the pairs that can bear weight.
pub(super) fn find_support<N: Number>(
    environment: &Environment<N>,
    balls: &[Ball<N>],
    proxies: &mut [Proxy<N>],
    pairs: &mut [Pair<N>],
) {
    for proxy in proxies.iter_mut() {
        let ball = balls.get(usize::from(proxy.ball));
        proxy.supported = ball.is_some_and(|ball| is_grounded(ball, environment));
    }
    // Links run from the bottom up, so one pass carries support to the top.
    for pair in pairs {
        if let Some([lower, upper]) = pair.ends(proxies) {
            pair.bears = lower.supported && lower.depth > upper.depth;
            pair.jammed = lower.supported && pair.is_penetrating();
            upper.supported |= pair.bears && pair.is_touching();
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
pub(super) fn put_to_sleep<N: Number>(
    environment: &Environment<N>,
    balls: &mut [Ball<N>],
    proxies: &mut [Proxy<N>],
    pairs: &[Pair<N>],
) {
    let mut any_drowsy = false;
    for (index, proxy) in proxies.iter_mut().enumerate() {
        let rested = |ball: &Ball<N>| ball.resting >= environment.rules.sleep_time;
        proxy.island = index as u16;
        proxy.unsettled = !proxy.supported;
        proxy.drowsy = balls.get(usize::from(proxy.ball)).is_some_and(rested);
        any_drowsy |= proxy.drowsy;
    }
    if !any_drowsy {
        return;
    }
    for pair in pairs {
        join(proxies, pair);
    }
    for index in 0..proxies.len() {
        if let Some((_, island)) = island_of(proxies, index as u16)
            && let Some(proxy) = proxies.get_mut(index)
            && let Some(ball) = balls.get_mut(usize::from(proxy.ball))
        {
            proxy.held = island.drowsy && proxy.supported;
            if proxy.held {
                ball.stop();
                ball.asleep = !island.unsettled;
                proxy.arrival = Vec2::ZERO;
            }
        }
    }
}

/// Makes one island of a pair's two, whose flags stand in its lowest proxy.
fn join<N: Number>(proxies: &mut [Proxy<N>], pair: &Pair<N>) -> Option<()> {
    let (first, a) = island_of(proxies, pair.lower)?;
    let (second, b) = island_of(proxies, pair.upper)?;
    let lowest = first.min(second);
    for member in [first, second, pair.lower, pair.upper] {
        proxies.get_mut(usize::from(member))?.island = lowest;
    }
    let island = proxies.get_mut(usize::from(lowest))?;
    island.drowsy = a.drowsy && b.drowsy;
    island.unsettled = a.unsettled || b.unsettled || pair.is_penetrating();
    Some(())
}

struct Island {
    drowsy: bool,
    unsettled: bool,
}

fn island_of<N: Number>(proxies: &[Proxy<N>], mut index: u16) -> Option<(u16, Island)> {
    loop {
        let proxy = proxies.get(usize::from(index))?;
        if proxy.island >= index {
            let (drowsy, unsettled) = (proxy.drowsy, proxy.unsettled);
            return Some((index, Island { drowsy, unsettled }));
        }
        index = proxy.island;
    }
}
