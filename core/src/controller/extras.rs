//! The tick with a whole input and with hits.

use core::cell::Cell;

use super::{Controller, Encounter, Input, Manual, PreparedTuning, Report};
use crate::Number;
use crate::collision::scene::{Pose, Scene};
use crate::collision::{Contacts, Material, Platform, TileMap};
use crate::number::speed::Speed;

/// What [`Controller::tick_with`] adds to a tick. The moves see it as `dyn`, so that a game
/// which never calls that links none of it.
pub(crate) trait Extras<N> {
    /// Whether the input is no more than buttons.
    fn is_plain(&self) -> bool;

    /// What is left to the game, and the thousandths of the run speed that are asked for.
    fn controls(&self) -> (Manual, i32);

    /// Combines the input's material with a tile's.
    fn add_material(&self, material: &mut Material);

    /// Notes a stop on one side, before it changes the speed.
    fn note_stop(&self, state: &Controller<N>, pose: &Pose, side: Contacts);
}

struct Recorder<'a, N> {
    input: &'a Input,
    along_x: Cell<Option<Stop<N>>>,
    along_y: Cell<Option<Stop<N>>>,
}

#[derive(Clone, Copy)]
struct Stop<N> {
    side: Contacts,
    pose: Pose,
    speed: Speed<N>,
}

impl<N: Number> Extras<N> for Recorder<'_, N> {
    fn is_plain(&self) -> bool {
        self.controls() == (Manual::NONE, Input::FULL_STICK.into())
            && self.input.material == Material::DEFAULT
    }

    fn controls(&self) -> (Manual, i32) {
        (self.input.manual, self.input.pace())
    }

    fn add_material(&self, material: &mut Material) {
        material.combine(&self.input.material);
    }

    fn note_stop(&self, state: &Controller<N>, pose: &Pose, side: Contacts) {
        let (axis, speed) = match side {
            Contacts::FLOOR => (&self.along_y, state.vy_against(0)),
            Contacts::CEILING => (&self.along_y, -state.vy_against(0)),
            Contacts::LEFT => (&self.along_x, -state.world_vx()),
            _ => (&self.along_x, state.world_vx()),
        };
        axis.set(Some(Stop {
            side,
            pose: *pose,
            speed: speed.at_least(Speed::ZERO),
        }));
    }
}

impl<N: Number> Controller<N> {
    /// Like [`tick`](Self::tick), with a whole [`Input`], and calls `on_encounter` with each
    /// thing that the body touches or is stopped by.
    pub fn tick_with(
        &mut self,
        tuning: &PreparedTuning<N>,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
        input: &Input,
        mut on_encounter: impl FnMut(Encounter<N>),
    ) -> Report {
        let recorder = Recorder {
            input,
            along_x: Cell::new(None),
            along_y: Cell::new(None),
        };
        let mut on_touch = |column, row, tile| on_encounter(Encounter::Touch { column, row, tile });
        let report = self.advance(
            tuning,
            map,
            platforms,
            input.held(),
            Some(&mut on_touch),
            Some(&recorder),
        );
        for Stop { side, pose, speed } in [&recorder.along_x, &recorder.along_y]
            .into_iter()
            .filter_map(Cell::get)
        {
            let on_hit = &mut |hit| on_encounter(Encounter::Hit(hit));
            Scene::between_ticks(map, platforms).hits(
                &pose,
                side,
                speed.per_second(self.rate),
                on_hit,
            );
        }
        report
    }
}
