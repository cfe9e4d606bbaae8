//! Balls that stack and sleep.

use core::ffi::c_void;

use springtail::bodies::{self, Ball, Walls};
use springtail::{Number, Time, Vec2};

use crate::bodies::{Info, RawSettings};
use crate::export::{Answer, Argument, Maybe, Out};
use crate::scratch::Scratch;
use crate::status::{Checked, Explained, Status};
use crate::values::RawVec2;

/// A step's stack grows with this, and must suit a handheld.
const CAPACITY: usize = 32;

type World<N> = bodies::World<N, CAPACITY>;

structures!(
    /// A ball that pressed on another, or on a wall, during a step.
    #[in_c(plain, contact)]
    struct Contact<N> {
        /// Its index.
        ball: i32,
        /// The other ball's index, which is the higher of the two, or -1 for a wall.
        other: i32,
        /// The direction in which `ball` was pushed, of length 1.
        normal: RawVec2<N>,
        /// How fast they were closing, in units a second: about 0 for a ball at rest.
        speed: N,
        reserved: [u32; 3],
    }
);

/// `springtail_fixed_contact_callback` or its twin. It may be null.
#[repr(transparent)]
pub(crate) struct ContactCallback<N>(Option<unsafe extern "C" fn(*mut c_void, *const Contact<N>)>);

impl<N> Argument for ContactCallback<N> {
    type Raw = Self;

    unsafe fn accept(raw: Self) -> Result<Self, Status> {
        Ok(raw)
    }
}

impl<N: Number> ContactCallback<N> {
    fn tell(&self, context: *mut c_void, contact: bodies::Contact<N>) {
        let Some(callback) = self.0 else { return };
        let contact = Contact {
            ball: contact.ball as i32,
            other: contact.other.map_or(-1, |other| other as i32),
            normal: contact.normal.into_raw(),
            speed: contact.speed,
            reserved: [0; 3],
        };
        // SAFETY: C gave the function and the context together.
        unsafe { callback(context, &raw const contact) }
    }
}

opaque!(
    /// Up to SPRINGTAIL_MAX_BALLS balls under gravity, in which stacks stand still and sleep.
    #[bytes(256 + 80 * CAPACITY, hashed)]
    type world<N> = World<N>;
);

functions!(
    /// An empty world, for steps of `dt` under `gravity`, in units a second squared.
    fn world_init<N>(
        world: Out<World<N>>,
        settings: &RawSettings,
        walls: Walls<N>,
        gravity: Vec2<N>,
        dt: Time,
    ) -> Explained {
        world.put(World::new(&(*settings).into(), walls, gravity, dt)?);
        Ok(())
    }

    /// Advances every awake ball by one step. `on_contact` and `context` may be null.
    fn world_step<N>(
        world: &mut World<N>,
        on_contact: ContactCallback<N>,
        context: *mut c_void,
    ) -> Checked {
        world.step(|contact| on_contact.tell(context, contact));
        Ok(())
    }

    /// The same, with little stack.
    fn world_step_with_scratch<N>(
        world: &mut World<N>,
        on_contact: ContactCallback<N>,
        context: *mut c_void,
        scratch: Scratch<'_, bodies::Workspace<N, CAPACITY>>,
    ) -> Checked {
        world.step_in(scratch, |contact| on_contact.tell(context, contact));
        Ok(())
    }

    /// How many balls it has, and whether none is awake. Either result may be null.
    fn world_get<N>(world: &World<N>, count: Maybe<usize>, asleep: Maybe<bool>) -> Checked {
        count.put(|| world.balls().len());
        asleep.put(|| world.is_asleep());
        Ok(())
    }

    /// Adds a copy of a ball. They are numbered from 0 in the order they were added.
    fn world_add<N>(world: &mut World<N>, ball: &Ball<N>) -> Checked {
        world.add(*ball)?;
        Ok(())
    }

    /// Reads one ball. Either result may be null.
    fn world_get_ball<N>(
        world: &World<N>,
        index: usize,
        info: Maybe<Info<N>>,
        copy: Maybe<Ball<N>>,
    ) -> Checked {
        let ball = world.balls().get(index).ok_or(Status::NO_SUCH_INDEX)?;
        info.put(|| Info::of(ball));
        copy.put(|| *ball);
        Ok(())
    }

    /// Replaces one ball. A new position, velocity or radius wakes it and its old neighbours.
    fn world_set_ball<N>(world: &mut World<N>, index: usize, ball: &Ball<N>) -> Checked {
        (world.update(index, |old| *old = *ball)).ok_or(Status::NO_SUCH_INDEX)
    }

    /// Takes one ball out. Those after it move down by one.
    fn world_remove<N>(world: &mut World<N>, index: usize) -> Checked {
        world.remove(index).ok_or(Status::NO_SUCH_INDEX)?;
        Ok(())
    }

    /// Takes every ball out.
    fn world_clear<N>(world: &mut World<N>) -> Checked {
        world.clear();
        Ok(())
    }

    /// Sets the gravity. A change wakes every ball.
    fn world_set_gravity<N>(world: &mut World<N>, gravity: Vec2<N>) -> Checked {
        world.set_gravity(gravity);
        Ok(())
    }

    /// Moves the walls. A change wakes every ball.
    fn world_set_walls<N>(world: &mut World<N>, walls: Walls<N>) -> Checked {
        world.set_walls(walls);
        Ok(())
    }
);

#[cfg(test)]
pub(crate) fn describe_contacts(header: &mut crate::header::Header) {
    header.comment(&[" Hears of a contact, which lasts only for the call."]);
    for prefix in ["springtail_fixed", "springtail_float"] {
        header.line(&format!("typedef void (*{prefix}_contact_callback)("));
        header.line(&format!(
            "    void *context, const {prefix}_contact *contact);"
        ));
    }
    header.comment(&[" The most balls in a world."]);
    header.constant("MAX_BALLS", CAPACITY, "");
}
