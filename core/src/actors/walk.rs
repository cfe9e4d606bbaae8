//! One actor's step, and what walls, ceilings and floors do to its velocity.

use super::forces::{Plan, limited, times};
use super::{Actor, Role};
use crate::Number;
use crate::collision::scene::{Scene, Through};
use crate::collision::sweep::Sweep;
use crate::collision::{Contacts, Outcome, Platform, Property, TileMap};
use crate::controller::launch_to_height;
use crate::number::division::quotient;
use crate::number::speed::Speed;

/// A rebound slower than this many ticks of gravity is dropped, so that bouncing ends.
const LEAST_REBOUND: i32 = 2;

impl<N: Number> Actor<N> {
    /// Advances by one tick, and returns its [`outcome`](Self::outcome). Move the platforms first.
    ///
    /// It cannot fail. Its cost grows with the tiles crossed and the platforms given.
    pub fn step(&mut self, map: &(impl TileMap + ?Sized), platforms: &[Platform<N>]) -> Outcome {
        if self.role != Role::Sensor {
            self.advance(map, platforms);
        }
        self.outcome()
    }

    #[inline(always)]
    pub(super) fn advance(&mut self, map: &(impl TileMap + ?Sized), platforms: &[Platform<N>]) {
        if self.rests_on(map, platforms) {
            return;
        }
        let still_at = (self.vx | self.vy == 0).then(|| self.stance());
        let plan = self.plan(map);
        let flies = self.role == Role::Shot && !self.is_sliding(&plan);
        if !(flies && self.fly(plan, map, platforms)) {
            let feet = self.body.y.high;
            match self.body.short_move(plan.dx, plan.dy, map, platforms) {
                Some(outcome) => self.respond(plan, feet, outcome, map, &[]),
                None => self.walk(plan, map, platforms),
            }
        }
        if still_at.is_some_and(|before| before == self.stance()) {
            self.rest_if_idle(plan, map);
        }
    }

    /// What the forces on it depend on: its place, and whether it is on the ground.
    #[inline(always)]
    pub(super) fn stance(&self) -> (i32, i32, bool) {
        (self.body.x.low, self.body.y.low, self.is_grounded())
    }

    /// For an actor whose step has left its stance as it was.
    #[inline(always)]
    pub(super) fn rest_if_idle(&mut self, plan: Plan, map: &(impl TileMap + ?Sized)) {
        let has_weight = self.is_grounded() && plan.dy >= 0;
        if self.vx | self.vy | plan.drift == 0 && (has_weight || plan.dy == 0) {
            self.try_rest(map);
        }
    }

    /// Whether a shot has stopped bouncing, and lies on a floor.
    fn is_sliding(&self, plan: &Plan) -> bool {
        self.is_grounded() && self.gravity != 0 && plan.first_vy == 0
    }

    /// The general move, with slopes and platforms.
    #[inline(never)]
    fn walk(&mut self, plan: Plan, map: &(impl TileMap + ?Sized), platforms: &[Platform<N>]) {
        let feet = self.body.y.high;
        let mut sweep = Sweep::not_begun(&self.body, map, platforms, None);
        sweep.begin();
        let carrier = sweep.ride();
        let mut contacts = Contacts::NONE;
        if sweep.slide(plan.dx, plan.dy >= 0) {
            contacts = Contacts::toward(plan.dx);
        }
        let mut dy = plan.dy;
        if dy < 0 && !self.is_grounded() {
            // A floor's push counts towards a rise. One that pushed by more has overtaken it.
            dy = (dy
                + feet
                    .saturating_sub(sweep.pose.y.high)
                    .clamp(0, i32::MAX >> 1))
            .min(0);
        }
        if dy >= 0 {
            if sweep.fall(dy, Through::Nothing) {
                contacts |= Contacts::FLOOR;
            }
        } else if sweep.rise(-dy) > 0 {
            contacts |= Contacts::CEILING;
        }
        self.body = sweep.body();
        if let Some(carrier) = carrier {
            self.leave_floor(contacts, carrier.dy);
        }
        self.respond(plan, feet, sweep.outcome(contacts), map, platforms);
    }

    /// If it has left a floor that moves down by `dy`, it takes that speed with it.
    pub(super) fn leave_floor(&mut self, contacts: Contacts, dy: i32) {
        if self.is_grounded() && !contacts.contains(Contacts::FLOOR) {
            self.vy = limited(self.vy + Speed::<N>::limited_units(dy) * Self::UNIT);
        }
    }

    /// Takes the outcome of a move that began with the feet at `feet`.
    #[inline(always)]
    pub(super) fn respond(
        &mut self,
        plan: Plan,
        feet: i32,
        outcome: Outcome,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
    ) {
        let was_grounded = self.is_grounded();
        self.set_outcome(outcome);
        if !self.contacts.without(Contacts::FLOOR).is_empty() {
            self.rebound();
        }
        if self.is_grounded() {
            self.carry[1] = 0;
            self.vy = if was_grounded && plan.first_vy == 0 {
                0
            } else {
                self.land(plan, feet, map, platforms)
            };
        }
    }

    /// Stops or bounces at a wall or a ceiling.
    #[inline(never)]
    fn rebound(&mut self) {
        let (bounce, contacts) = (i32::from(self.bounce), self.contacts);
        if contacts.contains(Contacts::toward(self.vx)) {
            self.vx = times(-self.vx, bounce);
        }
        if contacts.contains(Contacts::CEILING) && self.vy < 0 {
            self.vy = times(-self.vy, bounce);
        }
    }

    /// Its vertical speed after a landing, as seen from the floor.
    #[inline(never)]
    pub(super) fn land(
        &self,
        plan: Plan,
        feet: i32,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
    ) -> i32 {
        let mut rebound = 0;
        if self.bounce != 0 {
            let impact = self.speed_at_impact(plan, feet) - self.floor_speed(platforms);
            rebound = self.unless_spent(times(limited(impact).max(0), self.bounce.into()));
        }
        -rebound.max(self.spring(map))
    }

    /// The vertical speed where a move from `feet` was cut short. That at the end of the
    /// tick is faster, and would feed the bounce for ever.
    pub(super) fn speed_at_impact(&self, plan: Plan, feet: i32) -> i32 {
        let whole = plan.dy.unsigned_abs();
        let made = self.body.y.high.abs_diff(feet).min(whole);
        let gain = self.vy.abs_diff(plan.first_vy);
        let gained = quotient(u64::from(gain) * u64::from(made), whole.into()) as i32;
        plan.first_vy + gained * (self.vy - plan.first_vy).signum()
    }

    /// The downward speed of the platform underfoot: of several, the one that rises most.
    pub(super) fn floor_speed(&self, platforms: &[Platform<N>]) -> i32 {
        let (x, feet) = (self.body.x, self.body.y.high);
        let under = platforms
            .iter()
            .filter(|each| each.y.low == feet && each.x.overlaps(x));
        let dy = under.map(|each| each.dy).min().unwrap_or(0);
        Speed::<N>::limited_units(dy) * Self::UNIT
    }

    /// A speed off a floor, or 0 if gravity would undo it at once.
    pub(super) fn unless_spent(&self, rebound: i32) -> i32 {
        if rebound / LEAST_REBOUND < self.gravity {
            0
        } else {
            rebound
        }
    }

    /// The speed at which the floor's material launches it.
    #[inline(never)]
    pub(super) fn spring(&self, map: &(impl TileMap + ?Sized)) -> i32 {
        if !map.has_materials() || self.gravity == 0 {
            return 0;
        }
        let scene = Scene::<N, _>::between_ticks(map, &[]);
        let floor = scene.underfoot(&scene.pose(self.body.x, self.body.y));
        match floor.thousandths(Property::Bounce) {
            0 => 0,
            height => launch_to_height(height, self.gravity),
        }
    }
}
