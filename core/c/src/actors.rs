//! A set of actors, which push and meet each other.

use core::ffi::c_void;

use springtail::actors::{self, Actor, Handle};
use springtail::controller::{Controller, PreparedTuning, Report};
use springtail::level::Level;

use crate::collision::Platforms;
use crate::export::{Answer, Argument, Maybe, Out, OutList};
use crate::hit::HitCallback;
use crate::input::{Given, TouchCallback, on_encounter};
use crate::level::{Map, Source};
use crate::status::{Checked, Failure, Status};

const CAPACITY: usize = 64;

pub(crate) type Actors<N> = actors::Actors<N, CAPACITY, { Level::MAX_PLATFORMS }>;

const STALE: Failure = Status::MISSING.about("handle");

impl Argument for Handle {
    type Raw = u64;

    unsafe fn accept(raw: u64) -> Result<Self, Status> {
        Ok(Self::from_bits(raw))
    }
}

/// No actor is 0.
impl Answer for Option<Handle> {
    type Raw = u64;

    fn into_raw(self) -> u64 {
        self.map_or(0, Handle::to_bits)
    }
}

structures!(
    /// Two actors that overlapped at some time during a tick. A solid one need only be touched.
    #[in_c(plain, meeting)]
    struct RawMeeting {
        /// The handle of one whose mask has a layer of the other's.
        actor: u64,
        other: u64,
        /// The SPRINGTAIL_CONTACT_ side of `actor` that met the other: FLOOR for a stomp. It is 0
        /// if they were already together.
        side: u32,
        reserved: [u32; 3],
    }
);

opaque!(
    /// Up to SPRINGTAIL_MAX_ACTORS actors. On each tick, move the platforms, step it, tick each
    /// controller in it, and ask who met.
    #[bytes(4096 + 144 * CAPACITY, hashed)]
    type actors<N> = Actors<N>;
);

functions!(
    /// An empty set.
    fn actors_init<N>(actors: Out<Actors<N>>) -> Checked {
        actors.put(const { Actors::new() });
        Ok(())
    }

    /// Adds a copy of an actor. Its handle is never 0, and the low 32 bits are its place in the set.
    /// `handle` may be null.
    fn actors_add<N>(
        actors: &mut Actors<N>,
        actor: &Actor<N>,
        handle: Maybe<Option<Handle>>,
    ) -> Checked {
        let added = actors.add(*actor)?;
        handle.put(|| Some(added));
        Ok(())
    }

    /// Takes one out. Here and below, a stale handle is SPRINGTAIL_MISSING.
    fn actors_remove<N>(actors: &mut Actors<N>, handle: Handle) -> Checked {
        actors.remove(handle).map(drop).ok_or(STALE)
    }

    /// Fills `actor` with a copy of one.
    fn actors_get<N>(actors: &Actors<N>, handle: Handle, actor: Out<Actor<N>>) -> Checked {
        actor.put(*actors.get(handle).ok_or(STALE)?);
        Ok(())
    }

    /// Replaces one, keeping its handle.
    fn actors_set<N>(actors: &mut Actors<N>, handle: Handle, actor: &Actor<N>) -> Checked {
        *actors.get_mut(handle).ok_or(STALE)? = *actor;
        Ok(())
    }

    /// Writes up to `capacity` handles. `count` is how many there are, which may be more.
    fn actors_list<N>(
        actors: &Actors<N>,
        handles: OutList<Option<Handle>>,
        capacity: usize,
        count: Out<usize>,
    ) -> Checked {
        // SAFETY: the header asks for room for `capacity`.
        let mut handles =
            unsafe { handles.with_room(capacity) }.map_err(|status| status.about("handles"))?;
        actors
            .iter()
            .for_each(|(handle, _)| handles.push(Some(handle)));
        count.put(handles.count());
        Ok(())
    }

    /// Advances every actor by one tick. `level` and `platforms` may be null. It is
    /// SPRINGTAIL_FULL if the platforms and the solid actors are over SPRINGTAIL_MAX_PLATFORMS.
    /// A tile that the level does not know is reported only after the step has been made.
    fn actors_step<N>(
        actors: &mut Actors<N>,
        level: Option<&Source>,
        platforms: Option<&Platforms<N>>,
    ) -> Checked {
        let map = Map::new(level);
        actors.step(&map, Platforms::or_none(platforms))?;
        map.check()
    }

    /// Makes a controller's tick among the last step's platforms and solid actors, as
    /// controller_tick_with does. The actor `sensor` follows it, to meet and push others in its
    /// place. An unknown tile is reported as by a step.
    fn actors_tick_controller<N>(
        actors: &mut Actors<N>,
        sensor: Handle,
        controller: &mut Controller<N>,
        tuning: &PreparedTuning<N>,
        level: Option<&Source>,
        input: Given<'_>,
        on_touch: Option<TouchCallback>,
        on_hit: HitCallback<N>,
        context: *mut c_void,
        report: Maybe<Report>,
    ) -> Checked {
        let (map, on_encounter) = (Map::new(level), on_encounter(on_touch, on_hit, context));
        let result = actors.tick_controller(
            sensor,
            controller,
            tuning,
            &map,
            &input.input(),
            on_encounter,
        )?;
        map.check().map(|()| report.put(|| result))
    }

    /// Writes up to `capacity` of the pairs that met since the step began. `count` is how many
    /// there are, which may be more. A shot's meetings come in the order of its flight.
    fn actors_meet<N>(
        actors: &mut Actors<N>,
        meetings: OutList<RawMeeting>,
        capacity: usize,
        count: Out<usize>,
    ) -> Checked {
        // SAFETY: the header asks for room for `capacity`.
        let mut meetings =
            unsafe { meetings.with_room(capacity) }.map_err(|status| status.about("meetings"))?;
        actors.meet(|_, meeting| {
            meetings.push(RawMeeting {
                actor: meeting.actor.to_bits(),
                other: meeting.other.to_bits(),
                side: meeting.side.bits().into(),
                reserved: [0; 3],
            });
        });
        count.put(meetings.count());
        Ok(())
    }

    /// Replaces `platforms`, which must have been initialised, with what blocks as of the last
    /// step: the game's platforms, and then the solid actors.
    fn actors_get_platforms<N>(actors: &Actors<N>, platforms: &mut Platforms<N>) -> Checked {
        platforms.replace(actors.platforms());
        Ok(())
    }

    /// The handle of the solid actor at an index of those platforms, or 0.
    fn actors_solid_at<N>(
        actors: &Actors<N>,
        index: usize,
        handle: Out<Option<Handle>>,
    ) -> Checked {
        handle.put(actors.solid_at(index));
        Ok(())
    }
);

#[cfg(test)]
pub(crate) fn describe_capacity(header: &mut crate::header::Header) {
    header.comment(&[" The most actors in a set."]);
    header.constant("MAX_ACTORS", CAPACITY, "");
}
