//! One step of a world, stage by stage.

use heapless::vec::VecView;

use super::direction::length_bound;
use super::environment::Environment;
use super::pair::{self, Found, Pair, PairStore};
use super::proxy::{self, Proxy};
use super::rules::{is_shorter, line_of_centres};
use super::scene::Scene;
use super::{Ball, Contact, guard, impact, sleep, travel};
use crate::planar::Planar;
use crate::{Number, Time};

pub(super) fn advance<N: Number>(
    environment: &Environment<N>,
    balls: &mut [Ball<N>],
    proxies: &mut VecView<Proxy<N>>,
    pairs: &mut PairStore<N>,
    on_contact: &mut dyn FnMut(Contact<N>),
) {
    proxy::fill(proxies, balls, environment);
    let (proxies, distant) = sleep::gather(environment, balls, proxies);
    proxy::sort(proxies, proxy::exchange);
    let Found { pairs, paired } = pair::find(environment, balls, proxies, pairs);
    let crowded = paired < proxies.len();
    let scene = &mut Scene {
        environment,
        balls,
        proxies,
        distant,
        pairs,
    };
    sleep::find_support(scene);
    if !crowded {
        sleep::put_to_sleep(scene);
    }
    travel::plan(scene);
    guard::secure(scene);
    travel::make(scene);
    if scene.pairs.iter().any(Pair::is_penetrating) {
        travel::separate(scene);
    }
    impact::resolve(scene, on_contact);
    settle(scene);
    if crowded {
        separate_unpaired(scene, paired, on_contact);
    }
}

/// Damps the velocities and counts the resting time.
fn settle<N: Number>(scene: &mut Scene<'_, N>) {
    let Environment { rules, springy, .. } = scene.environment;
    scene.each_awake(|ball, proxy| {
        rules.damp(ball);
        let is_slow = is_shorter(ball.velocity(), rules.quiet_speed);
        // A wedged ball has a velocity that takes it nowhere. If that lasts, it is taken away.
        let is_wedged = !is_slow
            && !proxy.springy
            && !proxy.throttled
            && is_shorter(proxy.mean_velocity, rules.quiet_speed);
        if is_wedged
            && !springy
            && proxy.supported
            && ball.resting > Time::ZERO
            && !is_shorter(proxy.arrival, rules.quiet_speed)
        {
            ball.stop();
        }
        let (velocity, quiet) = (ball.velocity(), is_slow || is_wedged);
        // A pile's small shifts lift a ball now and then, which must not restart its time.
        if proxy.supported || !quiet {
            rules.count_rest(ball, quiet);
        }
        // One that gains speed is starting to roll, however short the steps are.
        if proxy.supported
            && is_shorter(velocity, rules.rest_speed)
            && length_bound(velocity) <= length_bound(proxy.arrival)
        {
            ball.stop();
        }
    });
}

/// Parts the balls from proxy `paired` up, which found no room for their pairs, two at a time.
#[cold]
fn separate_unpaired<N: Number>(
    scene: &mut Scene<'_, N>,
    paired: usize,
    on_contact: &mut dyn FnMut(Contact<N>),
) {
    let Environment { rules, walls, .. } = scene.environment;
    for (place, upper) in scene.proxies.iter().enumerate().skip(paired) {
        for lower in scene.proxies.iter().take(place) {
            let both = [lower.ball, upper.ball].map(usize::from);
            if lower.bounds.intersects(&upper.bounds)
                && let Ok([below, above]) = scene.balls.get_disjoint_mut(both)
                && let Some(speed) = rules.collide(below, above)
            {
                let offset = Planar::of(above.position() - below.position());
                let normal = line_of_centres(offset).1.rounded();
                on_contact(Contact::between(lower.ball, upper.ball, normal, speed));
            }
        }
    }
    scene.each_awake(|ball, _| {
        rules.confine(ball, walls);
    });
}
