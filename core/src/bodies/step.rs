//! One step of a world, stage by stage.

use super::link::{self, Found, Link};
use super::ratio::{greater, rank};
use super::rules::{is_shorter, line_of_centres};
use super::slot::{self, Slot, axes, rough_length};
use super::solver::{self, Motion};
use super::walls::Span;
use super::world::Surroundings;
use super::{Ball, Contact, sleep};
use crate::number::Accumulator;
use crate::planar::Planar;
use crate::{Number, Vec2};

const VELOCITY_SWEEPS: u32 = 4;
const DISPLACEMENT_SWEEPS: u32 = 2;
const REBOUND_SWEEPS: u32 = 1;

pub(super) fn advance<N: Number>(
    surroundings: &Surroundings<N>,
    balls: &mut [Ball<N>],
    slots: &mut [Slot<N>],
    links: &mut [Link<N>],
    on_contact: &mut dyn FnMut(Contact<N>),
) {
    let slots = sleep::gather_awake(surroundings, balls, slots);
    slot::sort(slots);
    let Found { links, linked } = link::find(surroundings, balls, slots, links);
    sleep::find_support(surroundings, balls, slots, links);
    let crowded = linked < slots.len();
    if !crowded {
        sleep::lull(surroundings, balls, slots, links);
    }
    let mut step = Step {
        surroundings,
        balls,
        slots,
        links,
        on_contact,
    };
    step.brake();
    step.travel();
    step.rebound();
    step.settle();
    if crowded {
        step.jostle(linked);
    }
}

struct Step<'a, N: Number> {
    surroundings: &'a Surroundings<N>,
    balls: &'a mut [Ball<N>],
    slots: &'a mut [Slot<N>],
    links: &'a mut [Link<N>],
    on_contact: &'a mut dyn FnMut(Contact<N>),
}

impl<N: Number> Step<'_, N> {
    /// Applies gravity, then slows whatever would cross a wall or a link, so that it just arrives.
    fn brake(&mut self) {
        let Surroundings {
            rules,
            walls,
            gravity,
            rate,
            ..
        } = self.surroundings;
        let speed_over = |distance: N| match rank(distance) {
            ..=0 => N::ZERO,
            _ => N::from_real(distance.real() * *rate),
        };
        each_awake(self.balls, self.slots, |ball, slot| {
            if !slot.held {
                rules.accelerate(ball, *gravity);
            }
            slot.motion = ball.velocity();
            slot.origin = ball.position();
            let near = slot.stride.plus(ball.radius());
            let limit = |room: N| {
                if room > near {
                    N::MAX
                } else {
                    speed_over(room)
                }
            };
            slot.limit(walls.room(ball.radius()), |span, at| Span {
                least: limit(at.minus(span.least)).negated(),
                most: limit(span.most.minus(at)),
            });
        });
        for link in self.links.iter_mut() {
            link.allowance = speed_over(link.gap);
        }
        self.solve(VELOCITY_SWEEPS, Motion::Velocity);
    }

    /// Moves the balls, and undoes any overlap without touching their velocities.
    fn travel(&mut self) {
        let Surroundings { rules, walls, .. } = self.surroundings;
        each_awake(self.balls, self.slots, |ball, slot| {
            let room = walls.room(ball.radius());
            ball.motion.set_velocity(slot.motion);
            rules.travel(ball);
            // Rounding must not leave a braked ball short of its wall.
            for (axis, position) in ball.positions().into_iter().enumerate() {
                let (velocity, limit) = (axes(slot.motion)[axis], slot.limits[axis]);
                if slot.blocked[axis] && velocity == limit.most {
                    *position = Accumulator::new(room[axis].most);
                } else if slot.blocked[axis] && velocity == limit.least {
                    *position = Accumulator::new(room[axis].least);
                }
            }
            slot.motion = ball.position() - slot.origin;
            slot.limit(room, |span, at| Span {
                least: span.least.minus(at),
                most: span.most.minus(at),
            });
        });
        for link in self.links.iter_mut() {
            link.allowance = link.gap.plus(link.slack);
        }
        self.solve(DISPLACEMENT_SWEEPS, Motion::Displacement);
    }

    /// Turns the balls back from what they met, and reports it.
    fn rebound(&mut self) {
        let Surroundings { rules, walls, .. } = self.surroundings;
        each_awake(self.balls, self.slots, |ball, slot| {
            let room = walls.room(ball.radius());
            arrive(ball, slot, room);
            slot.motion = ball.velocity();
            for (axis, span) in room.into_iter().enumerate() {
                let (at, velocity) = (axes(ball.position())[axis], axes(slot.motion)[axis]);
                let (arrival, blocked) = (axes(slot.arrival)[axis], slot.blocked[axis]);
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
                    (self.on_contact)(Contact::on_wall(slot.ball, axis, inward, speed));
                    if span.least == span.most {
                        return N::ZERO;
                    }
                    rules.reflected(speed)
                };
                slot.limits[axis] = Span {
                    least: limit_toward(span.least, N::negated).negated(),
                    most: limit_toward(span.most, N::sanitized),
                };
            }
        });
        for link in self.links.iter_mut() {
            link.allowance = if rank(link.gap) > 0 { N::MAX } else { N::ZERO };
            if link.pressed
                && let Some([lower, upper]) = link.ends(self.slots)
            {
                let closing = link.normal.part_of(lower.arrival - upper.arrival);
                let speed = greater(closing, N::ZERO);
                let normal = link.normal.times(N::from_int(1));
                (self.on_contact)(Contact::between(lower.ball, upper.ball, normal, speed));
                link.allowance = if speed > rules.rest_speed {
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
        let Surroundings {
            rules,
            quiet_travel,
            ..
        } = self.surroundings;
        each_awake(self.balls, self.slots, |ball, slot| {
            ball.motion.set_velocity(slot.motion);
            rules.damp(ball);
            let velocity = ball.velocity();
            // A wedged ball can keep a velocity that takes it nowhere.
            let quiet = is_shorter(velocity, rules.quiet_speed)
                || is_shorter(ball.position() - slot.origin, *quiet_travel);
            // A pile's small shifts lift a ball now and then, which must not restart its time.
            if slot.supported || !quiet {
                rules.count_rest(ball, quiet);
            }
            // One that gains speed is starting to roll, however short the steps are.
            if slot.supported
                && is_shorter(velocity, rules.rest_speed)
                && rough_length(velocity) <= rough_length(slot.arrival)
            {
                ball.stop();
            }
        });
    }

    /// Parts the balls from slot `linked` up, which found no room for their links, pair by pair.
    #[cold]
    fn jostle(&mut self, linked: usize) {
        let Surroundings { rules, walls, .. } = self.surroundings;
        for (place, upper) in self.slots.iter().enumerate().skip(linked) {
            for lower in self.slots.iter().take(place) {
                let pair = [lower.ball, upper.ball].map(usize::from);
                if lower.bounds.meets(&upper.bounds)
                    && let Ok([below, above]) = self.balls.get_disjoint_mut(pair)
                    && let Some(speed) = rules.collide(below, above)
                {
                    let offset = Planar::of(above.position() - below.position());
                    let normal = line_of_centres(offset).1.rounded();
                    (self.on_contact)(Contact::between(lower.ball, upper.ball, normal, speed));
                }
            }
        }
        each_awake(self.balls, self.slots, |ball, _| {
            rules.confine(ball, walls);
        });
    }

    fn solve(&mut self, sweeps: u32, motion: Motion) {
        if solver::share(self.slots, self.links, sweeps) {
            solver::climb(self.slots, self.links, motion, self.surroundings.down);
        }
    }
}

/// Takes on the solved displacement. An axis that the solver left alone keeps its remainder.
fn arrive<N: Number>(ball: &mut Ball<N>, slot: &Slot<N>, room: [Span<N>; 2]) {
    for (axis, position) in ball.positions().into_iter().enumerate() {
        let (origin, moved) = (axes(slot.origin)[axis], axes(slot.motion)[axis]);
        let (limit, span) = (slot.limits[axis], room[axis]);
        position.set(span.nearest(if moved == position.value().minus(origin) {
            position.value()
        } else if moved == limit.least {
            span.least
        } else if moved == limit.most {
            span.most
        } else {
            origin.plus(moved)
        }));
    }
}

#[inline(always)]
fn each_awake<N: Number>(
    balls: &mut [Ball<N>],
    slots: &mut [Slot<N>],
    mut visit: impl FnMut(&mut Ball<N>, &mut Slot<N>),
) {
    for slot in slots {
        if let Some(ball) = balls.get_mut(usize::from(slot.ball))
            && !ball.asleep
        {
            visit(ball, slot);
        }
    }
}

impl<N: Number> Contact<N> {
    fn on_wall(ball: u16, axis: usize, inward: N, speed: N) -> Self {
        Self {
            ball: ball.into(),
            other: None,
            normal: match axis {
                0 => Vec2::new(inward, N::ZERO),
                _ => Vec2::new(N::ZERO, inward),
            },
            speed,
        }
    }

    /// `normal` points from the first toward the second.
    fn between(first: u16, second: u16, normal: Vec2<N>, speed: N) -> Self {
        Self {
            ball: first.min(second).into(),
            other: Some(first.max(second).into()),
            normal: if first < second { -normal } else { normal },
            speed,
        }
    }
}
