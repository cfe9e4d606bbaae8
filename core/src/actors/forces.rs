//! What gravity, friction and materials make of an actor's velocity, and how far that takes it.

use super::Actor;
use crate::collision::scene::Scene;
use crate::collision::{Material, Property, TileMap};
use crate::controller::BRAKING_PER_SECOND;
use crate::number::division::quotient;
use crate::number::grid::Grid;
use crate::number::speed::{FRACTION, LIMIT, PerTick, Speed};
use crate::{I16F16, Number};

/// The move that an actor wants to make on this tick.
#[derive(Clone, Copy, Default)]
pub(super) struct Plan {
    /// In grid units.
    pub(super) dx: i32,
    pub(super) dy: i32,
    /// The quanta of `dx` that a conveyor and the wind give.
    pub(super) drift: i32,
    /// The vertical speed before gravity.
    pub(super) first_vy: i32,
}

/// What acts on an actor for one tick, in quanta.
struct Forces {
    friction: i32,
    gravity: i32,
    max_fall: i32,
    drift_x: i32,
    drift_y: i32,
}

/// Quanta times a number of thousandths, limited.
pub(super) fn times(quanta: i32, thousandths: i32) -> i32 {
    let speed = Speed::<I16F16>::from_quanta(quanta);
    speed.times(thousandths).quanta()
}

pub(super) fn limited(quanta: i32) -> i32 {
    quanta.clamp(-LIMIT, LIMIT)
}

impl<N: Number> Actor<N> {
    /// A grid unit, in quanta.
    pub(super) const UNIT: i32 = 1 << (FRACTION - Grid::<N>::FRACTION);

    /// Updates the velocity, and works out the move by the midpoint rule.
    #[inline(always)]
    pub(super) fn plan(&mut self, map: &(impl TileMap + ?Sized)) -> Plan {
        if map.has_materials() {
            self.plan_among_materials(map)
        } else {
            self.plan_under(&self.own_forces())
        }
    }

    #[inline(always)]
    fn own_forces(&self) -> Forces {
        Forces {
            friction: self.friction,
            gravity: self.gravity,
            max_fall: if self.gravity == 0 {
                LIMIT
            } else {
                self.max_fall
            },
            drift_x: 0,
            drift_y: 0,
        }
    }

    #[inline(always)]
    fn plan_under(&mut self, forces: &Forces) -> Plan {
        let mut along_x = self.vx;
        if forces.friction != 0 && self.is_grounded() {
            self.vx -= self.vx.max(-forces.friction).min(forces.friction);
            along_x = (along_x + self.vx) / 2;
        }
        let first_vy = self.vy.min(forces.max_fall);
        self.vy = (first_vy + forces.gravity).min(forces.max_fall);
        let along_y = (first_vy + self.vy) / 2;
        Plan {
            dx: Self::whole_units(along_x + forces.drift_x, &mut self.carry[0]),
            dy: Self::whole_units(along_y + forces.drift_y, &mut self.carry[1]),
            drift: forces.drift_x,
            first_vy,
        }
    }

    /// A move's whole grid units, toward zero. The rest is carried to the next tick.
    #[inline(always)]
    pub(super) fn whole_units(quanta: i32, carry: &mut i16) -> i32 {
        let total = quanta + i32::from(*carry);
        *carry = (total % Self::UNIT) as i16;
        total / Self::UNIT
    }

    #[inline(never)]
    fn plan_among_materials(&mut self, map: &(impl TileMap + ?Sized)) -> Plan {
        let mut forces = self.own_forces();
        let scene = Scene::<N, _>::between_ticks(map, &[]);
        let pose = scene.pose(self.body.x, self.body.y);
        if scene.has_material_near(&pose) {
            let floor = if self.is_grounded() {
                scene.underfoot(&pose)
            } else {
                Material::DEFAULT
            };
            self.feel(&floor, &scene.inside(&pose, 0), &mut forces);
        }
        self.plan_under(&forces)
    }

    /// Applies materials, by the controller's rules.
    #[inline(never)]
    fn feel(&self, floor: &Material, medium: &Material, forces: &mut Forces) {
        let rate = u32::from(self.rate);
        let speed = |thousandths| match thousandths {
            0 => 0,
            _ => PerTick::new(rate).speed::<I16F16>(thousandths).quanta(),
        };
        let inside = |property| medium.thousandths(property);
        forces.friction = times(self.friction, floor.thousandths(Property::Grip));
        forces.gravity = times(self.gravity, inside(Property::Gravity));
        forces.drift_x = speed(floor.thousandths(Property::Conveyor) + inside(Property::WindX));
        forces.drift_y = speed(inside(Property::WindY));

        let top_speed = match speed(inside(Property::MaxFall)) {
            0 if forces.gravity == 0 => LIMIT,
            0 => self.max_fall,
            top_speed => top_speed,
        };
        forces.max_fall = top_speed;
        if inside(Property::MaxFall) != 0 && self.vy > top_speed {
            // It loses a share of its excess, and a tick's gravity so that it gets there.
            let kept = quotient((1000 * rate).into(), u64::from(rate) + BRAKING_PER_SECOND);
            forces.max_fall += (times(self.vy - top_speed, kept as i32) - self.gravity).max(0);
        }
        // An updraught that it would sink back through would only make it hop.
        if self.is_grounded() && forces.gravity != 0 && -forces.drift_y <= top_speed {
            forces.drift_y = 0;
        }
    }
}
