//! What a game can do to a controller between ticks.

use springtail::collision::{Outcome, Side};
use springtail::controller::Controller;
use springtail::{Decimal, Vec2};

use crate::collision::Platforms;
use crate::export::Maybe;
use crate::level::{Map, Source};
use crate::status::{Checked, Status};

functions!(
    /// Adds to its velocity, in pixels a second: a gust or a recoil. This and the next four change
    /// only what they name: grounding, coyote time, a held jump, a dash and a climb all survive.
    fn controller_add_velocity<N>(controller: &mut Controller<N>, change: Vec2<N>) -> Checked {
        controller.add_velocity(change);
        Ok(())
    }

    /// Moves it as box_nudge does a box.
    fn controller_nudge<N>(
        controller: &mut Controller<N>,
        motion: Vec2<N>,
        level: Option<&Source>,
        platforms: Option<&Platforms<N>>,
        outcome: Maybe<Outcome>,
    ) -> Checked {
        let result = Map::change(level, controller, |controller, map| {
            Ok(controller.nudge(motion, map, Platforms::or_none(platforms)))
        })?;
        outcome.put(|| result);
        Ok(())
    }

    /// Moves it by `offset` pixels, through anything: into the coordinates of the next room.
    fn controller_translate<N>(controller: &mut Controller<N>, offset: Vec2<N>) -> Checked {
        Ok(controller.translate(offset)?)
    }

    /// Moves it out of solids as box_push_out does a box.
    fn controller_push_out<N>(
        controller: &mut Controller<N>,
        limit: N,
        level: Option<&Source>,
        platforms: Option<&Platforms<N>>,
        moved: Maybe<Vec2<N>>,
    ) -> Checked {
        let way = Map::change(level, controller, |controller, map| {
            controller.push_out(limit, map, Platforms::or_none(platforms))
        })?;
        moved.put(|| way);
        Ok(())
    }

    /// Makes it jump on the next tick, wherever it is, to `share` of the full height: from 0.001
    /// to 3.999. Letting go cuts it. It uses up a waiting press, and spends no air jump.
    fn controller_start_jump<N>(controller: &mut Controller<N>, share: Decimal) -> Checked {
        Ok(controller.start_jump(share)?)
    }

    /// Replaces its velocity, in pixels a second: a throw or a knock. It ends a jump, a dash
    /// and a climb.
    fn controller_set_velocity<N>(controller: &mut Controller<N>, velocity: Vec2<N>) -> Checked {
        controller.set_velocity(velocity);
        Ok(())
    }

    /// Turns it left (-1) or right (1), which aims a dash that is given no direction.
    fn controller_set_facing<N>(controller: &mut Controller<N>, facing: Side) -> Checked {
        controller.set_facing(facing);
        Ok(())
    }

    /// Ignores left and right for up to 65,535 ticks, so that a knock is not steered out of.
    fn controller_lock_steering<N>(controller: &mut Controller<N>, ticks: u32) -> Checked {
        let ticks = (ticks.try_into()).map_err(|_| Status::OUT_OF_RANGE.about("ticks"))?;
        controller.lock_steering(ticks);
        Ok(())
    }

    /// Gives back its air jumps and dashes, as landing does.
    fn controller_refill<N>(controller: &mut Controller<N>) -> Checked {
        controller.refill();
        Ok(())
    }

    /// Puts the middle of its feet at `position`, in the air, keeping its velocity.
    fn controller_teleport<N>(controller: &mut Controller<N>, position: Vec2<N>) -> Checked {
        Ok(controller.teleport(position)?)
    }
);
