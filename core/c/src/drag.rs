//! Linear drag, and limits on speed.

use springtail::drag::{self, Drag, DragMethod};
use springtail::{Decimal, Particle, Time, YAxis};

use crate::export::{Argument, Out};
use crate::status::{Checked, Explained, Status};

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub(crate) struct RawMethod(u32);

constants!(
    /// The values of springtail_drag_method. They cost the same.
    #[prefix("DRAG_")]
    impl RawMethod {
        /// The solution itself: the one to choose.
        const EXACT: Self = Self(0);
        /// v += (a - drag v) dt. It diverges if drag dt > 2.
        const EXPLICIT: Self = Self(1);
        /// v = (v + a dt) / (1 + drag dt), stable at any step.
        const IMPLICIT: Self = Self(2);
    }
);

impl Argument for DragMethod {
    type Raw = RawMethod;

    unsafe fn accept(raw: RawMethod) -> Result<Self, Status> {
        match raw {
            RawMethod::EXACT => Ok(Self::Exact),
            RawMethod::EXPLICIT => Ok(Self::Explicit),
            RawMethod::IMPLICIT => Ok(Self::Implicit),
            _ => Err(Status::OUT_OF_RANGE),
        }
    }
}

opaque!(
    /// Linear drag, prepared for one step.
    #[bytes(128)]
    type drag<N> = Drag<N>;
);

functions!(
    /// Prepares steps of `dt` for v' = a - drag * v, with a drag per second of zero or more.
    fn drag_init<N>(
        prepared: Out<Drag<N>>,
        drag: Decimal,
        method: DragMethod,
        dt: Time,
    ) -> Explained {
        prepared.put(Drag::new(drag, method, dt)?);
        Ok(())
    }

    /// Advances a particle under `acceleration`, in units a second squared.
    fn drag_step<N, Q>(drag: &Drag<N>, particle: &mut Particle<Q>, acceleration: Q) -> Checked {
        drag.step(particle, acceleration);
        Ok(())
    }

    /// The velocity at which a drag per second, above zero, balances `acceleration`.
    fn terminal_velocity<N, Q>(acceleration: Q, drag: Decimal, velocity: Out<Q>) -> Checked {
        velocity.put(drag::terminal_velocity(acceleration, drag)?);
        Ok(())
    }

    /// A vertical velocity that falls no faster than `limit`. A rise is untouched.
    fn limit_fall<N>(velocity: N, limit: N, axis: YAxis, limited: Out<N>) -> Checked {
        limited.put(drag::limit_fall(velocity, limit, axis));
        Ok(())
    }

    /// A velocity slowed to a speed of `limit` if it is faster.
    fn limit_speed<N, Q>(velocity: Q, limit: N, limited: Out<Q>) -> Checked {
        limited.put(drag::limit_speed(velocity, limit));
        Ok(())
    }
);
