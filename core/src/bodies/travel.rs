//! The first half of a step: how far each ball goes. Here a proxy's motion is its mean velocity.

use super::Ball;
use super::direction::{length_bound, scaled};
use super::environment::Environment;
use super::pair::Pair;
use super::proxy::{Proxy, axes};
use super::scene::Scene;
use super::solver::Goal;
use super::walls::Interval;
use crate::number::Accumulator;
use crate::number::ratio::{Ratio, greater, rank};
use crate::{Number, Vec2};

/// Applies gravity, then slows whatever would cross a wall or a ball, so that it just arrives.
pub(super) fn plan<N: Number>(scene: &mut Scene<'_, N>) {
    let environment = scene.environment;
    scene.each_awake(|ball, proxy| {
        proxy.motion = fall(ball, proxy, environment);
        proxy.mean_velocity = proxy.motion;
        let near = proxy.reach.plus(ball.radius());
        let mut limit = |room: N| {
            proxy.in_contact |= rank(room) <= rank(proxy.reach);
            match rank(room) {
                ..=0 => N::ZERO,
                beyond if beyond > rank(near) => N::MAX,
                _ => environment.speed_over(room),
            }
        };
        let room = environment.walls.room(ball.radius());
        for (axis, at) in axes(ball.position()).into_iter().enumerate() {
            proxy.limits[axis] = Interval {
                least: limit(at.minus(room[axis].least)).negated(),
                most: limit(room[axis].most.minus(at)),
            };
        }
    });
    for pair in scene.pairs.iter_mut() {
        if let Some(ends) = pair.ends(scene.proxies) {
            pair.allowance = allowance(pair, ends, environment);
        }
    }
    scene.solve(Goal::Travel);
    for proxy in scene.proxies.iter_mut() {
        proxy.braking = proxy.motion - proxy.mean_velocity;
    }
}

/// Adds gravity to a ball's velocity, and gives its mean velocity if it meets nothing.
#[inline(always)]
fn fall<N: Number>(ball: &mut Ball<N>, proxy: &Proxy<N>, environment: &Environment<N>) -> Vec2<N> {
    if proxy.throttled && !proxy.held {
        let speed = length_bound(proxy.arrival).plus(environment.pull);
        let time = Ratio::quotient(proxy.top_speed, speed);
        environment
            .rules
            .accelerate(ball, scaled(environment.gravity, time));
        return scaled(
            proxy.arrival + scaled(ball.velocity() - proxy.arrival, Ratio::HALF),
            time,
        );
    }
    if !proxy.held {
        environment.rules.accelerate(ball, environment.gravity);
    }
    let [x, y] = ball.velocities();
    let mean = |velocity, axis| {
        environment
            .mean_velocity(velocity, axis, proxy.held)
            .value()
    };
    Vec2::new(mean(*x, 0), mean(*y, 1))
}

/// How fast a pair may close.
fn allowance<N: Number>(
    pair: &Pair<N>,
    ends: [&mut Proxy<N>; 2],
    environment: &Environment<N>,
) -> N {
    if rank(pair.gap) > 0 {
        return environment.speed_over(pair.gap);
    }
    // Easing a shallow overlap back leaves room for the solver's next error. It may lift
    // balls, so it goes at no more than half of their own speed, which can pay for that.
    let eased = pair.gap.plus(Ratio::HALF.of(pair.slop));
    if rank(eased) >= 0 || pair.is_penetrating() {
        return N::ZERO;
    }
    let speed = greater(length_bound(ends[0].arrival), length_bound(ends[1].arrival));
    greater(
        environment.speed_over(eased),
        Ratio::HALF.of(speed).negated(),
    )
}

/// Makes the planned moves.
pub(super) fn make<N: Number>(scene: &mut Scene<'_, N>) {
    let environment = scene.environment;
    scene.each_awake(|ball, proxy| {
        let room = environment.walls.room(ball.radius());
        let velocities = [ball.motion.axes[0].velocity, ball.motion.axes[1].velocity];
        for (axis, position) in ball.positions().into_iter().enumerate() {
            let planned = axes(proxy.motion)[axis];
            // An axis that the solver left alone keeps its remainder.
            let mean = if !proxy.throttled && rank(planned) == rank(axes(proxy.mean_velocity)[axis])
            {
                environment.mean_velocity(velocities[axis], axis, proxy.held)
            } else {
                Accumulator::new(planned)
            };
            position.add(N::scaled_finely(mean, environment.rules.dt_gain));
            position.set(room[axis].nearest(position.value()));
            // Rounding must not leave a braked ball short of its wall.
            if proxy.blocked[axis] && planned == proxy.limits[axis].most {
                *position = Accumulator::new(room[axis].most);
            } else if proxy.blocked[axis] && planned == proxy.limits[axis].least {
                *position = Accumulator::new(room[axis].least);
            }
        }
        if environment.springy {
            let cut = length_bound(proxy.motion - proxy.mean_velocity);
            let cut = greater(cut, length_bound(proxy.braking));
            proxy.stalled = rank(Ratio::power_of_half(2).of(cut)) > rank(environment.pull);
        }
        proxy.mean_velocity = proxy.motion;
    });
}

/// Undoes the deep overlaps that the game has made, without touching any velocity.
#[cold]
pub(super) fn separate<N: Number>(scene: &mut Scene<'_, N>) {
    let environment = scene.environment;
    for pair in scene.pairs.iter_mut() {
        if let Some([lower, upper]) = pair.ends(scene.proxies) {
            let closing = pair.normal.dot(lower.motion - upper.motion);
            let closed = N::from_real(closing.real() * environment.seconds);
            pair.allowance = pair.gap.plus(pair.slop).minus(closed);
        }
    }
    let room = |ball: &Ball<N>| environment.walls.room(ball.radius());
    scene.each_awake(|ball, proxy| {
        proxy.motion = Vec2::ZERO;
        proxy.limits = [0, 1].map(|axis| {
            let (at, room) = (axes(ball.position())[axis], room(ball)[axis]);
            Interval {
                least: room.least.minus(at),
                most: room.most.minus(at),
            }
        });
    });
    scene.solve(Goal::Separate);
    scene.each_awake(|ball, proxy| {
        let room = room(ball);
        for (axis, position) in ball.positions().into_iter().enumerate() {
            position.set(room[axis].nearest(position.value().plus(axes(proxy.motion)[axis])));
        }
    });
}
