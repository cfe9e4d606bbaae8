//! What materials and a game's input change about one tick.

use super::tick::Tick;
use super::{Controller, Input, Manual};
use crate::Number;
use crate::collision::{Material, Property, TileMap};
use crate::number::speed::Speed;

/// Shares are in thousandths.
#[derive(Clone, Copy)]
pub(super) struct Effects<N> {
    pub(super) manual: Manual,
    /// The share of the run speed that is asked for.
    pub(super) pace: i32,
    /// The tile's share and the input's, which apply one after the other.
    pub(super) grip: [i32; 2],
    pub(super) gravity: [i32; 2],
    /// Zero for the tuning's.
    pub(super) max_fall: Speed<N>,
    pub(super) conveyor: Speed<N>,
    pub(super) wind_x: Speed<N>,
    pub(super) wind_y: Speed<N>,
}

impl<N: Number> Effects<N> {
    /// Those on a body where it is now.
    #[inline(never)]
    pub(super) fn find<M: TileMap + ?Sized>(
        state: &Controller<N>,
        tick: &Tick<'_, N, M>,
    ) -> Option<Self> {
        let (scene, pose) = (&tick.sweep.scene, &tick.sweep.pose);
        let is_near = scene.has_material_near(pose);
        let input = match &tick.extras {
            Some(extras) => extras.input,
            None if is_near => &const { Input::new(super::Buttons::NONE) },
            None => return None,
        };
        let (mut floor, mut medium) = (Material::DEFAULT, Material::DEFAULT);
        if is_near {
            medium = scene.inside(pose, tick.tuning.gravity.max_fall_thousandths);
            if state.is_grounded() {
                floor = scene.underfoot(pose);
            }
        }
        let both = |tile: &Material, property| {
            [tile, &input.material].map(|each| each.thousandths(property))
        };
        let speed = |[tile, own]: [i32; 2]| tick.tuning.per_tick.speed(tile + own);
        let max_fall = match both(&medium, Property::MaxFall) {
            [0, only] | [only, 0] => only,
            [tile, own] => tile.min(own),
        };
        Some(Self {
            manual: input.manual,
            pace: input.pace(),
            grip: both(&floor, Property::Grip),
            gravity: both(&medium, Property::Gravity),
            max_fall: speed([max_fall, 0]),
            conveyor: if state.is_grounded() {
                speed(both(&floor, Property::Conveyor))
            } else {
                Speed::ZERO
            },
            wind_x: speed(both(&medium, Property::WindX)),
            wind_y: speed(both(&medium, Property::WindY)),
        })
    }

    /// Whether the vertical speed is left exactly as it is.
    pub(super) fn is_weightless(&self) -> bool {
        let [tile, own] = self.gravity;
        self.manual.contains(Manual::GRAVITY)
            || ((tile == 0 || own == 0) && self.max_fall == Speed::ZERO)
    }
}
