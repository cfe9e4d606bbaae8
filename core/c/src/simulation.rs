//! A player in a level, with its moving platforms.

use core::ffi::c_void;
use core::mem::MaybeUninit;

use springtail::collision::{Rect, Tile};
use springtail::controller::{Buttons, Controller, Report, Tuning};
use springtail::simulation::{Simulation, Snapshot};
use springtail::{Error, I16F16, Number};

use crate::collision::Platforms;
use crate::controller::Pose;
use crate::export::{Argument, Maybe, Out, Stored};
use crate::hit::HitCallback;
use crate::input::{Given, TouchCallback, on_encounter};
use crate::level::{Map, Source};
use crate::scratch::Scratch;
use crate::status::{Checked, Explained, Status};

structures!(
    /// Everything in a simulation that changes, as bytes that are the same on every CPU: to
    /// roll back, to save or to send. It does not say which number type it is in.
    #[in_c(plain, snapshot)]
    struct RawSnapshot {
        bytes: [u8; Snapshot::<I16F16>::BYTES],
    }
);

impl Argument for &RawSnapshot {
    type Raw = *const RawSnapshot;

    unsafe fn accept(raw: Self::Raw) -> Result<Self, Status> {
        // SAFETY: any bytes make one.
        unsafe { raw.as_ref() }.ok_or(Status::NULL_POINTER)
    }
}

opaque!(
    /// A player, a level's moving platforms and a prepared tuning: the physics that the
    /// springtail command runs, with the same hashes. Lend each call the same level.
    #[bytes(3072, hashed)]
    type simulation<N> = Simulation<N>;
);

functions!(
    /// The level at tick 0, with the player at its start.
    fn simulation_init<N>(
        simulation: Out<Simulation<N>>,
        level: &Source,
        tuning: &Tuning,
    ) -> Explained {
        init(simulation, level, tuning, &mut MaybeUninit::uninit())
    }

    /// The same, with little stack.
    fn simulation_init_with_scratch<N>(
        simulation: Out<Simulation<N>>,
        level: &Source,
        tuning: &Tuning,
        scratch: Scratch<'_, Simulation<N>>,
    ) -> Explained {
        init(simulation, level, tuning, scratch)
    }

    /// Advances the platforms and then the player by one tick, with these SPRINGTAIL_BUTTON_
    /// bits held. `report` may be null.
    fn simulation_tick<N>(
        simulation: &mut Simulation<N>,
        level: &Source,
        buttons: Buttons,
        report: Maybe<Report>,
    ) -> Checked {
        let on_touch = TouchCallback::NONE.with(core::ptr::null_mut());
        tick(simulation, level, buttons, on_touch, report)
    }

    /// The same, and tells `on_touch` of each coin, goal and hazard on the way.
    fn simulation_tick_touching<N>(
        simulation: &mut Simulation<N>,
        level: &Source,
        buttons: Buttons,
        on_touch: TouchCallback,
        context: *mut c_void,
        report: Maybe<Report>,
    ) -> Checked {
        tick(simulation, level, buttons, on_touch.with(context), report)
    }

    /// The same with a whole input, and tells `on_hit` once of each thing that stops the player.
    /// Either callback may be null.
    fn simulation_tick_with<N>(
        simulation: &mut Simulation<N>,
        level: &Source,
        input: Given<'_>,
        on_touch: Option<TouchCallback>,
        on_hit: HitCallback<N>,
        context: *mut c_void,
        report: Maybe<Report>,
    ) -> Checked {
        let (map, before) = (Map::new(Some(level)), simulation.snapshot());
        let result = simulation.tick_with(
            &map,
            &input.input(),
            on_encounter(on_touch, on_hit, context),
        );
        map.check().inspect_err(|_| simulation.restore(&before))?;
        report.put(|| result);
        Ok(())
    }

    /// Reads the player.
    fn simulation_get<N>(simulation: &Simulation<N>, pose: Out<Pose<N>>) -> Checked {
        pose.put(Pose::of(simulation.player()));
        Ok(())
    }

    /// Where one of the level's platforms is now.
    fn simulation_get_platform<N>(
        simulation: &Simulation<N>,
        index: usize,
        bounds: Out<Rect<N>>,
    ) -> Checked {
        let platform = simulation.platforms().get(index);
        bounds.put(platform.ok_or(Status::NO_SUCH_INDEX)?.bounds());
        Ok(())
    }

    /// Replaces what is in a set with copies of the level's platforms as they are now, for
    /// functions that take a set, such as controller_nudge and box_ground.
    fn simulation_copy_platforms<N>(
        simulation: &Simulation<N>,
        platforms: &mut Platforms<N>,
    ) -> Checked {
        platforms.copy(simulation.platforms());
        Ok(())
    }

    /// Fills `player` with a copy of the player. For a move of your own, change the copy with
    /// the controller's functions and put it back.
    fn simulation_get_player<N>(simulation: &Simulation<N>, player: Out<Controller<N>>) -> Checked {
        player.put(*simulation.player());
        Ok(())
    }

    /// Replaces the player.
    fn simulation_set_player<N>(simulation: &mut Simulation<N>, player: &Controller<N>) -> Checked {
        *simulation.player_mut() = *player;
        Ok(())
    }

    /// Changes the tuning in the middle of play.
    fn simulation_retune<N>(
        simulation: &mut Simulation<N>,
        level: &Source,
        tuning: &Tuning,
    ) -> Explained {
        retune(simulation, level, tuning, &mut MaybeUninit::uninit())
    }

    /// The same, with little stack.
    fn simulation_retune_with_scratch<N>(
        simulation: &mut Simulation<N>,
        level: &Source,
        tuning: &Tuning,
        scratch: Scratch<'_, Simulation<N>>,
    ) -> Explained {
        retune(simulation, level, tuning, scratch)
    }

    /// Goes back to tick 0: the player to the start, and the platforms to theirs.
    fn simulation_respawn<N>(simulation: &mut Simulation<N>, level: &Source) -> Checked {
        let (map, before) = (Map::new(Some(level)), simulation.snapshot());
        simulation.respawn(&map)?;
        map.check().inspect_err(|_| simulation.restore(&before))
    }

    /// Takes a snapshot.
    fn simulation_snapshot<N>(simulation: &Simulation<N>, snapshot: Out<RawSnapshot>) -> Checked {
        let bytes = simulation.snapshot().to_bytes();
        snapshot.put(RawSnapshot { bytes });
        Ok(())
    }

    /// Returns to a snapshot, unless a value in it is impossible. With the same level and
    /// tuning, the future is the same.
    fn simulation_restore<N>(simulation: &mut Simulation<N>, snapshot: &RawSnapshot) -> Checked {
        simulation.restore(&Snapshot::from_bytes(&snapshot.bytes)?);
        Ok(())
    }
);

/// A new simulation is made in the scratch, so that a failure changes nothing.
#[inline(never)]
fn unstarted<'a, N: Number>(
    tuning: &Tuning,
    scratch: Scratch<'a, Simulation<N>>,
) -> Result<&'a mut Simulation<N>, Error> {
    Ok(scratch.write(Simulation::unstarted(tuning.prepare()?)))
}

fn init<N: Number>(
    simulation: Out<Simulation<N>>,
    level: &Source,
    tuning: &Tuning,
    scratch: Scratch<'_, Simulation<N>>,
) -> Explained
where
    Simulation<N>: Stored,
{
    let started = unstarted(tuning, scratch)?;
    let map = Map::new(Some(level));
    started.start(&map)?;
    map.check()?;
    simulation.put_copy(started);
    Ok(())
}

fn retune<N: Number>(
    simulation: &mut Simulation<N>,
    level: &Source,
    tuning: &Tuning,
    scratch: Scratch<'_, Simulation<N>>,
) -> Explained {
    let retuned = unstarted(tuning, scratch)?;
    let map = Map::new(Some(level));
    retuned.take_over(simulation, &map)?;
    map.check()?;
    core::mem::swap(simulation, retuned);
    Ok(())
}

fn tick<N: Number>(
    simulation: &mut Simulation<N>,
    level: &Source,
    buttons: Buttons,
    on_touch: impl FnMut(u32, u32, Tile),
    report: Maybe<Report>,
) -> Checked {
    let (map, before) = (Map::new(Some(level)), simulation.snapshot());
    let result = simulation.tick_touching(&map, buttons, on_touch);
    map.check().inspect_err(|_| simulation.restore(&before))?;
    report.put(|| result);
    Ok(())
}
