//! What materials and a game's input change about one tick.

use super::tick::Tick;
use super::{Controller, Manual};
use crate::Number;
use crate::collision::{Material, Property, TileMap};
use crate::number::speed::Speed;

/// Shares are in thousandths.
#[derive(Clone, Copy)]
pub(super) struct Effects<N> {
    pub(super) manual: Manual,
    /// The share of the run speed that is asked for.
    pub(super) pace: i32,
    pub(super) grip: i32,
    pub(super) gravity: i32,
    /// Zero for the tuning's.
    pub(super) max_fall: Speed<N>,
    pub(super) conveyor: Speed<N>,
    pub(super) wind_x: Speed<N>,
    pub(super) wind_y: Speed<N>,
}

impl<N: Number> Effects<N> {
    /// Those on a body where it is now, unless the tick is a plain one.
    #[inline(never)]
    pub(super) fn find<M: TileMap + ?Sized>(
        state: &Controller<N>,
        tick: &Tick<'_, N, M>,
    ) -> Option<Self> {
        let (scene, pose) = (&tick.sweep.scene, &tick.sweep.pose);
        let is_plain = tick.extras.is_none_or(|extras| extras.is_plain());
        if is_plain && !scene.has_material_near(pose) {
            return None;
        }
        let mut medium = scene.inside(pose, tick.tuning.gravity.max_fall_thousandths);
        let floor = if state.is_grounded() {
            floor(tick)
        } else {
            Material::DEFAULT
        };
        let (manual, pace) = match tick.extras {
            Some(extras) => {
                extras.add_material(&mut medium);
                extras.controls()
            }
            None => (Manual::NONE, 1000),
        };
        let speed = |material: &Material, property| {
            tick.tuning.per_tick.speed(material.thousandths(property))
        };
        Some(Self {
            manual,
            pace,
            grip: floor.thousandths(Property::Grip),
            gravity: medium.thousandths(Property::Gravity),
            max_fall: speed(&medium, Property::MaxFall),
            conveyor: speed(&floor, Property::Conveyor),
            wind_x: speed(&medium, Property::WindX),
            wind_y: speed(&medium, Property::WindY),
        })
    }

    /// Whether the vertical speed is left exactly as it is.
    pub(super) fn is_weightless(&self) -> bool {
        self.manual.contains(Manual::GRAVITY) || (self.gravity == 0 && self.max_fall == Speed::ZERO)
    }
}

/// The material underfoot, together with the input's.
#[inline(never)]
pub(super) fn floor<N: Number, M: TileMap + ?Sized>(tick: &Tick<'_, N, M>) -> Material {
    let mut floor = tick.sweep.scene.underfoot(&tick.sweep.pose);
    if let Some(extras) = tick.extras {
        extras.add_material(&mut floor);
    }
    floor
}
