//! One step of a world, stage by stage.

use super::direction::length_bound;
use super::environment::Environment;
use super::pair::{self, Found, Pair};
use super::proxy::{self, Proxy, axes};
use super::rules::{is_shorter, line_of_centres};
use super::solver::{self, Motion};
use super::walls::Interval;
use super::{Ball, Contact, sleep};
use crate::Number;
use crate::number::Accumulator;
use crate::number::ratio::{greater, rank};
use crate::planar::Planar;

const VELOCITY_SWEEPS: u32 = 4;
const DISPLACEMENT_SWEEPS: u32 = 2;
const REBOUND_SWEEPS: u32 = 1;

pub(super) fn advance<N: Number>(
    environment: &Environment<N>,
    balls: &mut [Ball<N>],
    proxies: &mut [Proxy<N>],
    pairs: &mut [Pair<N>],
    on_contact: &mut dyn FnMut(Contact<N>),
) {
    let proxies = sleep::gather_awake(environment, balls, proxies);
    proxy::sort(proxies);
    let Found { pairs, paired } = pair::find(environment, balls, proxies, pairs);
    sleep::find_support(environment, balls, proxies, pairs);
    let crowded = paired < proxies.len();
    if !crowded {
        sleep::put_to_sleep(environment, balls, proxies, pairs);
    }
    let mut step = Step {
        environment,
        balls,
        proxies,
        pairs,
        on_contact,
    };
    step.brake();
    step.travel();
    step.rebound();
    step.settle();
    if crowded {
        step.separate_unpaired(paired);
    }
}

struct Step<'a, N: Number> {
    environment: &'a Environment<N>,
    balls: &'a mut [Ball<N>],
    proxies: &'a mut [Proxy<N>],
    pairs: &'a mut [Pair<N>],
    on_contact: &'a mut dyn FnMut(Contact<N>),
}

impl<N: Number> Step<'_, N> {
    /// Applies gravity, then slows whatever would cross a wall or a pair, so that it just arrives.
    fn brake(&mut self) {
        let Environment {
            rules,
            walls,
            gravity,
            rate,
            ..
        } = self.environment;
        let speed_over = |distance: N| match rank(distance) {
            ..=0 => N::ZERO,
            _ => N::from_real(distance.real() * *rate),
        };
        each_awake(self.balls, self.proxies, |ball, proxy| {
            if !proxy.held {
                rules.accelerate(ball, *gravity);
            }
            proxy.motion = ball.velocity();
            proxy.origin = ball.position();
            let near = proxy.reach.plus(ball.radius());
            let limit = |room: N| {
                if room > near {
                    N::MAX
                } else {
                    speed_over(room)
                }
            };
            proxy.limit(walls.room(ball.radius()), |interval, at| Interval {
                least: limit(at.minus(interval.least)).negated(),
                most: limit(interval.most.minus(at)),
            });
        });
        for pair in self.pairs.iter_mut() {
            pair.allowance = speed_over(pair.gap);
        }
        self.solve(VELOCITY_SWEEPS, Motion::Velocity);
    }

    /// Moves the balls, and undoes any overlap without touching their velocities.
    fn travel(&mut self) {
        let Environment { rules, walls, .. } = self.environment;
        each_awake(self.balls, self.proxies, |ball, proxy| {
            let room = walls.room(ball.radius());
            ball.motion.set_velocity(proxy.motion);
            rules.travel(ball);
            // Rounding must not leave a braked ball short of its wall.
            for (axis, position) in ball.positions().into_iter().enumerate() {
                let (velocity, limit) = (axes(proxy.motion)[axis], proxy.limits[axis]);
                if proxy.blocked[axis] && velocity == limit.most {
                    *position = Accumulator::new(room[axis].most);
                } else if proxy.blocked[axis] && velocity == limit.least {
                    *position = Accumulator::new(room[axis].least);
                }
            }
            proxy.motion = ball.position() - proxy.origin;
            proxy.limit(room, |interval, at| Interval {
                least: interval.least.minus(at),
                most: interval.most.minus(at),
            });
        });
        for pair in self.pairs.iter_mut() {
            pair.allowance = pair.gap.plus(pair.slop);
        }
        self.solve(DISPLACEMENT_SWEEPS, Motion::Displacement);
    }

    /// Turns the balls back from what they met, and reports it.
    fn rebound(&mut self) {
        let Environment { rules, walls, .. } = self.environment;
        each_awake(self.balls, self.proxies, |ball, proxy| {
            let room = walls.room(ball.radius());
            arrive(ball, proxy, room);
            proxy.motion = ball.velocity();
            for (axis, interval) in room.into_iter().enumerate() {
                let (at, velocity) = (axes(ball.position())[axis], axes(proxy.motion)[axis]);
                let (arrival, blocked) = (axes(proxy.arrival)[axis], proxy.blocked[axis]);
                // The fastest that it may now go toward a wall. `outward` turns speeds that way.
                let mut limit_toward = |wall: N, outward: fn(N) -> N| {
                    if at != wall {
                        return N::MAX;
                    }
                    if !blocked && outward(velocity) <= N::ZERO {
                        return N::ZERO;
                    }
                    let speed = greater(outward(arrival), N::ZERO);
                    let inward = outward(N::from_int(-1));
                    (self.on_contact)(Contact::on_wall(proxy.ball, axis, inward, speed));
                    if interval.least == interval.most {
                        return N::ZERO;
                    }
                    rules.reflected(speed)
                };
                proxy.limits[axis] = Interval {
                    least: limit_toward(interval.least, N::negated).negated(),
                    most: limit_toward(interval.most, N::sanitized),
                };
            }
        });
        for pair in self.pairs.iter_mut() {
            pair.allowance = if rank(pair.gap) > 0 { N::MAX } else { N::ZERO };
            if pair.pressed
                && let Some([lower, upper]) = pair.ends(self.proxies)
            {
                let closing = pair.normal.dot(lower.arrival - upper.arrival);
                let speed = greater(closing, N::ZERO);
                let normal = pair.normal.times(N::from_int(1));
                (self.on_contact)(Contact::between(lower.ball, upper.ball, normal, speed));
                pair.allowance = if speed > rules.rest_speed {
                    rules.reflected(speed)
                } else {
                    N::ZERO
                };
            }
        }
        self.solve(REBOUND_SWEEPS, Motion::Velocity);
    }

    /// Damps the velocities and counts the resting time.
    fn settle(&mut self) {
        let Environment {
            rules,
            quiet_travel,
            ..
        } = self.environment;
        each_awake(self.balls, self.proxies, |ball, proxy| {
            ball.motion.set_velocity(proxy.motion);
            rules.damp(ball);
            let velocity = ball.velocity();
            // A wedged ball can keep a velocity that takes it nowhere.
            let quiet = is_shorter(velocity, rules.quiet_speed)
                || is_shorter(ball.position() - proxy.origin, *quiet_travel);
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

    /// Parts the balls from proxy `paired` up, which found no room for their pairs, pair by pair.
    #[cold]
    fn separate_unpaired(&mut self, paired: usize) {
        let Environment { rules, walls, .. } = self.environment;
        for (place, upper) in self.proxies.iter().enumerate().skip(paired) {
            for lower in self.proxies.iter().take(place) {
                let pair = [lower.ball, upper.ball].map(usize::from);
                if lower.bounds.intersects(&upper.bounds)
                    && let Ok([below, above]) = self.balls.get_disjoint_mut(pair)
                    && let Some(speed) = rules.collide(below, above)
                {
                    let offset = Planar::of(above.position() - below.position());
                    let normal = line_of_centres(offset).1.rounded();
                    (self.on_contact)(Contact::between(lower.ball, upper.ball, normal, speed));
                }
            }
        }
        each_awake(self.balls, self.proxies, |ball, _| {
            rules.confine(ball, walls);
        });
    }

    fn solve(&mut self, sweeps: u32, motion: Motion) {
        if solver::relax(self.proxies, self.pairs, sweeps) {
            solver::propagate_shock(self.proxies, self.pairs, motion, self.environment.down);
        }
    }
}

/// Takes on the solved displacement. An axis that the solver left alone keeps its remainder.
fn arrive<N: Number>(ball: &mut Ball<N>, proxy: &Proxy<N>, room: [Interval<N>; 2]) {
    for (axis, position) in ball.positions().into_iter().enumerate() {
        let (origin, moved) = (axes(proxy.origin)[axis], axes(proxy.motion)[axis]);
        let (limit, interval) = (proxy.limits[axis], room[axis]);
        position.set(
            interval.nearest(if moved == position.value().minus(origin) {
                position.value()
            } else if moved == limit.least {
                interval.least
            } else if moved == limit.most {
                interval.most
            } else {
                origin.plus(moved)
            }),
        );
    }
}

#[inline(always)]
fn each_awake<N: Number>(
    balls: &mut [Ball<N>],
    proxies: &mut [Proxy<N>],
    mut visit: impl FnMut(&mut Ball<N>, &mut Proxy<N>),
) {
    for proxy in proxies {
        if let Some(ball) = balls.get_mut(usize::from(proxy.ball))
            && !ball.asleep
        {
            visit(ball, proxy);
        }
    }
}
