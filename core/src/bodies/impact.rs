//! The second half of a step: what contacts do to velocities. Here a proxy's motion is its velocity.

use super::proxy::axes;
use super::scene::Scene;
use super::solver::Goal;
use super::walls::Interval;
use super::{Contact, energy};
use crate::Number;
use crate::number::Scalar;
use crate::number::ratio::{greater, rank};

/// Stops each contact closing, turns the balls back from what they hit, and reports it.
pub(super) fn resolve<N: Number>(scene: &mut Scene<'_, N>, on_contact: &mut dyn FnMut(Contact<N>)) {
    meet_walls(scene, on_contact);
    meet_balls(scene, on_contact);
    if scene.proxies.iter().any(|proxy| proxy.springy) {
        release_rows(scene);
    } else if !scene.proxies.iter().any(|proxy| proxy.stalled) {
        // What braked the moves is needed again, so the solve starts from it.
        scene.each_awake(|_, proxy| proxy.motion += proxy.braking);
    }
    scene.solve(Goal::Stop);
    let mut any_rebound = false;
    scene.each_awake(|ball, proxy| {
        ball.motion.set_velocity(proxy.motion);
        proxy.solved = rank(proxy.impact) == 0;
        any_rebound |= !proxy.solved;
        for (limit, rebound) in proxy.limits.iter_mut().zip(proxy.wall_rebound) {
            match rank(rebound) {
                ..0 => limit.most = rebound,
                0 => {}
                1.. => limit.least = rebound,
            }
        }
    });
    if any_rebound {
        for pair in scene.pairs.iter_mut().filter(|pair| rank(pair.rebound) > 0) {
            pair.allowance = pair.rebound.negated();
        }
        scene.solve(Goal::Rebound);
    }
    energy::balance(scene);
}

fn meet_walls<N: Number>(scene: &mut Scene<'_, N>, on_contact: &mut dyn FnMut(Contact<N>)) {
    let environment = scene.environment;
    scene.each_awake(|ball, proxy| {
        proxy.motion = ball.velocity();
        for (axis, room) in environment
            .walls
            .room(ball.radius())
            .into_iter()
            .enumerate()
        {
            let at = axes(ball.position())[axis];
            if at != room.least && at != room.most {
                proxy.limits[axis] = Interval::unlimited();
                continue;
            }
            // The fastest that it may now go toward a wall. `outward` turns speeds that way.
            let mut limit_toward = |wall: N, outward: fn(N) -> N| {
                if at != wall {
                    return N::MAX;
                }
                let toward = |vector| outward(axes(vector)[axis]);
                let (velocity, arrival) = (toward(proxy.motion), toward(proxy.arrival));
                let is_closing = rank(velocity) > 0;
                if is_closing || proxy.blocked[axis] {
                    let speed = if is_closing {
                        speed_after_falling(
                            arrival,
                            velocity.minus(arrival),
                            toward(proxy.mean_velocity),
                        )
                    } else {
                        N::ZERO
                    };
                    on_contact(Contact::on_wall(
                        proxy.ball,
                        axis,
                        outward(N::from_int(-1)),
                        speed,
                    ));
                    if room.least != room.most
                        && let Some(rebound) = environment.rebound(speed)
                    {
                        proxy.wall_rebound[axis] = outward(rebound).negated();
                        proxy.strike(speed, rebound);
                    }
                }
                N::ZERO
            };
            proxy.limits[axis] = Interval {
                least: limit_toward(room.least, N::negated).negated(),
                most: limit_toward(room.most, N::sanitized),
            };
        }
    });
}

fn meet_balls<N: Number>(scene: &mut Scene<'_, N>, on_contact: &mut dyn FnMut(Contact<N>)) {
    let environment = scene.environment;
    for pair in scene.pairs.iter_mut() {
        let Some([lower, upper]) = pair.ends(scene.proxies) else {
            continue;
        };
        // A sleeper that was reached wakes in the next step, and takes its impact then.
        let is_met = (pair.pressed || pair.is_touching()) && !lower.asleep && !upper.asleep;
        pair.allowance = if is_met { N::ZERO } else { N::MAX };
        if !is_met {
            continue;
        }
        let mut speed = pair.normal.dot(lower.arrival - upper.arrival);
        // Balls whose moves were cut short can be closing unpressed, and must not lose their bounce.
        let is_impact = pair.pressed || (environment.springy && rank(speed) > 0);
        if !is_impact {
            continue;
        }
        if pair.bears && !upper.supported && rank(speed) > 0 {
            let [kick, mean] = [environment.kick, upper.mean_velocity - lower.mean_velocity]
                .map(|vector| pair.normal.dot(vector).negated());
            speed = speed_after_falling(speed, kick, mean);
        }
        let speed = greater(speed, N::ZERO);
        let normal = pair.normal.times(N::from_int(1));
        on_contact(Contact::between(lower.ball, upper.ball, normal, speed));
        if let Some(rebound) = environment.rebound(speed) {
            pair.rebound = rebound;
            lower.strike(speed, rebound);
            upper.strike(speed, rebound);
        }
    }
}

/// Lets a springy impact run along a row one ball a step, as in Newton's cradle. Taken all
/// at once, it would send the whole row off together.
fn release_rows<N: Number>(scene: &mut Scene<'_, N>) {
    for pair in scene
        .pairs
        .iter_mut()
        .filter(|pair| !pair.bears && rank(pair.rebound) == 0)
    {
        if let Some([lower, upper]) = pair.ends(scene.proxies)
            && (lower.springy || upper.springy)
        {
            pair.allowance = N::MAX;
        }
    }
}

/// The speed on contact, from s² = v² + 2·g·d, given v, g·Δ and d/Δ.
fn speed_after_falling<N: Number>(arrival: N, kick: N, mean: N) -> N {
    if rank(kick) == 0 || rank(mean) == 0 {
        return arrival.magnitude();
    }
    let work = kick.real() * mean.real();
    N::from_real((arrival.real() * arrival.real() + work + work).sqrt())
}
