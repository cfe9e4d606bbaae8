//! What a walker or a controller keeps of its speed when it pushes a solid.
//!
//! Solids move first, by as much as their pushers are about to. A pusher that was speeding up,
//! or is over a solid's limit, is then stopped by it, and is given back the speed that it allows.

use super::set::slot_of;
use super::solids::{Direction, Solid};
use super::{Actor, Actors, Handle, Role};
use crate::collision::{Contacts, TileMap};
use crate::controller::{Controller, Encounter, Input, PreparedTuning, Report};
use crate::{Error, Number, Problem};

impl<N: Number, const CAPACITY: usize, const PLATFORMS: usize> Actors<N, CAPACITY, PLATFORMS> {
    /// Makes a controller's [tick](Controller::tick_with) among the [`platforms`](Self::platforms),
    /// after the [`step`](Self::step). `sensor` follows it, to meet and push others in its place.
    ///
    /// # Errors
    ///
    /// Names `sensor` if that is stale, or is no [sensor](Role::Sensor). Nothing changes then.
    #[inline(always)]
    pub fn tick_controller(
        &mut self,
        sensor: Handle,
        controller: &mut Controller<N>,
        tuning: &PreparedTuning<N>,
        map: &(impl TileMap + ?Sized),
        input: &Input,
        on_encounter: impl FnMut(Encounter<N>),
    ) -> Result<Report, Error> {
        self.begin_following(sensor, controller)?;
        let (report, lost) =
            controller.tick_noting_loss(tuning, map, &self.platforms, input, on_encounter);
        self.follow(sensor, controller, lost.quanta());
        Ok(report)
    }

    /// The sensor's path starts where the controller is, so that a teleport meets nothing on the way.
    #[inline(never)]
    fn begin_following(&mut self, sensor: Handle, controller: &Controller<N>) -> Result<(), Error> {
        let refused = |problem| Error::new("sensor", problem);
        let slot = slot_of(&mut self.slots, sensor).ok_or(refused(Problem::Missing))?;
        match &slot.actor {
            Some(actor) if actor.role == Role::Sensor => slot.start = controller.body(),
            Some(_) => return Err(refused(Problem::Inconsistent)),
            None => return Err(refused(Problem::Missing)),
        }
        Ok(())
    }

    /// `lost` is the sideways speed that a wall took from the controller.
    #[inline(never)]
    fn follow(&mut self, sensor: Handle, controller: &mut Controller<N>, lost: i32) {
        let Some(actor) = slot_of(&mut self.slots, sensor).and_then(|slot| slot.actor.as_mut())
        else {
            return;
        };
        let (vx, carry) = controller.sideways_quanta();
        // It goes on asking for the lost speed, so that a push which is resisted does not let up.
        actor.vx = if lost == 0 { vx } else { lost };
        (actor.body, actor.carry[0]) = (controller.body(), (carry % Actor::<N>::UNIT) as i16);
        if lost != 0 {
            controller.restore_sideways(allowed(actor, lost, &self.solids));
        }
    }
}

/// Lets a walker go on at `vx`, if a solid that gives way has just stopped it.
#[inline(never)]
pub(super) fn keep_walking<N: Number>(actor: &mut Actor<N>, vx: i32, solids: &[Solid<N>]) {
    let side = Contacts::toward(vx);
    if actor.contacts.contains(side) {
        let kept = allowed(actor, vx, solids);
        if kept != 0 {
            (actor.vx, actor.contacts) = (kept, actor.contacts.without(side));
        }
    }
}

/// As much of `vx` as the solids that the pusher leans on allow: none if it leans on none.
fn allowed<N: Number>(pusher: &Actor<N>, vx: i32, solids: &[Solid<N>]) -> i32 {
    let direction = Direction::along_x(vx);
    let leant_on = solids
        .iter()
        .filter(|solid| direction.gap(&pusher.body, &solid.now) == Some(0));
    let limits = leant_on.map(|solid| match solid.layers & pusher.mask {
        0 => 0,
        _ => solid.gives[direction.index()],
    });
    limits.min().unwrap_or(0).min(vx.abs()) * vx.signum()
}
