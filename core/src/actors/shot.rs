//! A shot's flight: along the true diagonal, as far as the first thing in the way.

use super::Actor;
use super::forces::{Plan, times};
use crate::Number;
use crate::collision::scene::{Scene, Through};
use crate::collision::sweep::Sweep;
use crate::collision::{Body, Contacts, Outcome, Platform, Query, TileMap};
use crate::number::division::quotient;
use crate::number::speed::LIMIT;

/// A cast rounds each axis away from a slope, which leaves the box up to this many units above it.
const HAIR: i32 = 2;

impl<N: Number> Actor<N> {
    /// It goes no further on the tick of a hit, so each tick's path is one straight line.
    ///
    /// Returns `false`, having changed nothing, if only wind presses it against what it touches.
    #[inline(never)]
    pub(super) fn fly(
        &mut self,
        plan: Plan,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
    ) -> bool {
        let mut body = self.body;
        let (before, floor_dy) = ride(&mut body, map, platforms);
        let (dx, dy, normal) = cast(body, plan, map, platforms);
        let (nx, ny) = normal.unwrap_or((0, 0));
        let is_leaving = dot(self.vx, self.vy, (nx, ny)) >= 0 && (nx, ny) != (0, 0);
        if is_leaving && (dx, dy) == (0, 0) {
            return false;
        }

        let feet = body.y.high;
        self.body = Body::from_spans(body.x.shifted(dx), body.y.shifted(dy));
        let contacts = match (nx, ny) {
            (0, 0) => Contacts::NONE,
            (_, 0) => Contacts::toward(-nx),
            (_, 1..) => Contacts::CEILING,
            _ => Contacts::FLOOR,
        };
        let outcome = arrive(&mut self.body, contacts, before, map, platforms);
        self.leave_floor(contacts, floor_dy);
        if nx != 0 && ny != 0 && !(plan.dx == 0 && is_in_a_groove(self.body, map)) {
            self.set_outcome(outcome);
            self.glance(plan, feet, (nx, ny), map);
        } else {
            self.respond(plan, feet, outcome, map, platforms);
        }
        if normal.is_some() && (self.bounce == 0 || contacts.is_empty()) {
            // Only a spring sends it on.
            let launch = if ny < 0 { -self.spring(map) } else { 0 };
            (self.vx, self.vy, self.carry) = (0, launch, [0; 2]);
        }
        true
    }

    /// Bounces off a slope: with its normal n, v − (1 + bounce)·(v·n)·n / n².
    #[inline(never)]
    fn glance(
        &mut self,
        plan: Plan,
        feet: i32,
        (nx, ny): (i32, i32),
        map: &(impl TileMap + ?Sized),
    ) {
        let vy = self.speed_at_impact(plan, feet);
        let into = (-dot(self.vx, vy, (nx, ny))).max(0) as u64;
        let stop = quotient(into, (nx * nx + ny * ny) as u64) as i32;
        let rebound = times(stop, self.bounce.into());
        let changed = |speed: i32, part: i32| {
            let change = (i64::from(stop) + i64::from(rebound)) * i64::from(part);
            (i64::from(speed) + change).clamp((-LIMIT).into(), LIMIT.into()) as i32
        };
        (self.vx, self.vy, self.carry[1]) = (changed(self.vx, nx), changed(vy, ny), 0);
        match self.spring(map) {
            0 if self.gravity != 0 && self.unless_spent(rebound) == 0 => self.vy = 0,
            0 => {}
            launch => self.vy = self.vy.min(-launch),
        }
    }
}

fn dot(vx: i32, vy: i32, (nx, ny): (i32, i32)) -> i64 {
    i64::from(vx) * i64::from(nx) + i64::from(vy) * i64::from(ny)
}

/// Whether a box is on slopes that face both ways, which together are as a flat floor.
#[inline(never)]
fn is_in_a_groove<N: Number>(body: Body<N>, map: &(impl TileMap + ?Sized)) -> bool {
    let scene = Scene::<N, _>::between_ticks(map, &[]);
    let (pose, mut faces) = (scene.pose(body.x, body.y), [false; 2]);
    let row = scene.row_under(&pose);
    for column in pose.columns.each() {
        let (left, right) = scene.tile(column, row).edge_heights();
        faces[usize::from(left < right)] |= left != right && scene.is_held_by(&pose, column, row);
    }
    faces[0] && faces[1]
}

/// Lets platforms carry and push a box. Returns what came of that, and how far its floor sank.
#[inline(never)]
fn ride<N: Number>(
    body: &mut Body<N>,
    map: &(impl TileMap + ?Sized),
    platforms: &[Platform<N>],
) -> (Outcome, i32) {
    let mut sweep = Sweep::not_begun(body, map, platforms, None);
    sweep.begin();
    let floor_dy = sweep.ride().map_or(0, |carrier| carrier.dy);
    *body = sweep.body();
    (sweep.outcome(Contacts::NONE), floor_dy)
}

/// The part of a move that is free, and the direction of the normal of what ends it.
#[inline(never)]
fn cast<N: Number>(
    body: Body<N>,
    Plan { dx, dy, .. }: Plan,
    map: &(impl TileMap + ?Sized),
    platforms: &[Platform<N>],
) -> (i32, i32, Option<(i32, i32)>) {
    match Query::new(map, platforms).cast_units(body, dx, dy) {
        Some(hit) => {
            let (dx, dy) = hit.units();
            (dx, dy, Some(hit.direction()))
        }
        None => (body.x.limited(dx), body.y.limited(dy), None),
    }
}

/// Sets a box down flush on the floor that it hit, if it hit one, and gives the whole outcome.
#[inline(never)]
fn arrive<N: Number>(
    body: &mut Body<N>,
    contacts: Contacts,
    before: Outcome,
    map: &(impl TileMap + ?Sized),
    platforms: &[Platform<N>],
) -> Outcome {
    let mut sweep = Sweep::not_begun(body, map, platforms, None);
    sweep.begin();
    if contacts == Contacts::FLOOR {
        sweep.fall(HAIR, Through::Nothing);
        *body = sweep.body();
    }
    sweep.crushed |= before.crushed;
    sweep.touched = sweep.touched.union(before.touched);
    sweep.outcome(contacts)
}
