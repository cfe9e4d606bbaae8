//! Particles, and the steppers that move them.

use springtail::stepper::{self, Flight, Stepper};
use springtail::{Particle, Time};

use crate::export::{Argument, Copied, Maybe, Out};
use crate::status::{Checked, Explained, Status};

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub(crate) struct RawStepper(u32);

constants!(
    /// The values of springtail_stepper.
    #[prefix("STEPPER_")]
    impl RawStepper {
        /// Velocity Verlet, which is exact: the one to choose.
        const MIDPOINT: Self = Self(0);
        /// Moves by the old velocity, so jumps go too high.
        const EXPLICIT: Self = Self(1);
        /// Moves by the new velocity, so jumps fall short.
        const SEMI_IMPLICIT: Self = Self(2);
    }
);

impl Argument for Stepper {
    type Raw = RawStepper;

    unsafe fn accept(raw: RawStepper) -> Result<Self, Status> {
        match raw {
            RawStepper::MIDPOINT => Ok(Self::Midpoint),
            RawStepper::EXPLICIT => Ok(Self::Explicit),
            RawStepper::SEMI_IMPLICIT => Ok(Self::SemiImplicit),
            _ => Err(Status::OUT_OF_RANGE),
        }
    }
}

opaque!(
    /// A position and a velocity, with what rounding left over: the state that steppers and
    /// springs move.
    #[bytes(8 + 6 * size_of::<A>(), hashed)]
    type particle<N, A> = Particle<A>;

    /// A particle under one acceleration and one step, for which a step is a few additions.
    #[bytes(32 + 10 * size_of::<Q>(), hashed)]
    type flight<N, Q> = Flight<Q>;
);

functions!(
    /// Starts a particle at `position`, in any unit, moving at `velocity` of them a second.
    fn particle_init<N, A>(particle: Out<Particle<A>>, position: A, velocity: A) -> Checked {
        particle.put(Particle::new(position, velocity));
        Ok(())
    }

    /// Reads it. Either result may be null.
    fn particle_get<N, A>(
        particle: &Particle<A>,
        position: Maybe<A>,
        velocity: Maybe<A>,
    ) -> Checked {
        position.put(|| particle.position());
        velocity.put(|| particle.velocity());
        Ok(())
    }

    /// Moves it, keeping its velocity.
    fn particle_set_position<N, A>(particle: &mut Particle<A>, position: A) -> Checked {
        particle.set_position(position);
        Ok(())
    }

    /// Sets its velocity, in units a second.
    fn particle_set_velocity<N, A>(particle: &mut Particle<A>, velocity: A) -> Checked {
        particle.set_velocity(velocity);
        Ok(())
    }

    /// Advances it by `dt` under `acceleration`, in units a second squared.
    fn particle_step<N, Q>(
        particle: &mut Particle<Q>,
        stepper: Stepper,
        acceleration: Q,
        dt: Time,
    ) -> Checked {
        Ok(stepper.step(particle, acceleration, dt)?)
    }

    /// Where it will be after `time`, by the closed form.
    fn particle_predict<N, Q>(
        particle: Copied<Particle<Q>>,
        acceleration: Q,
        time: Time,
        later: Out<Particle<Q>>,
    ) -> Checked {
        later.put(stepper::closed_form(&particle.0, acceleration, time)?);
        Ok(())
    }

    /// A stepper's position minus the exact one after some steps.
    fn stepper_drift<N>(
        stepper: Stepper,
        acceleration: N,
        dt: Time,
        steps: u32,
        drift: Out<N>,
    ) -> Checked {
        drift.put(stepper.drift(acceleration, dt, steps)?);
        Ok(())
    }

    /// By how much a tick misses an apex that is `offset` away from it.
    fn sampling_loss<N>(acceleration: N, offset: Time, loss: Out<N>) -> Checked {
        loss.put(stepper::sampling_loss(acceleration, offset)?);
        Ok(())
    }

    /// Launches a copy of `particle` under `acceleration`, in steps of `dt`.
    fn flight_init<N, Q>(
        flight: Out<Flight<Q>>,
        stepper: Stepper,
        particle: &Particle<Q>,
        acceleration: Q,
        dt: Time,
    ) -> Explained {
        flight.put(Flight::new(stepper, particle, acceleration, dt)?);
        Ok(())
    }

    /// Advances it by one step, and gives its new position unless that is null.
    fn flight_step<N, Q>(flight: &mut Flight<Q>, position: Maybe<Q>) -> Checked {
        flight.step();
        position.put(|| flight.position());
        Ok(())
    }

    /// Fills `particle` with its position and velocity, to bounce or steer it.
    fn flight_get<N, Q>(flight: &Flight<Q>, particle: Out<Particle<Q>>) -> Checked {
        particle.put(flight.particle());
        Ok(())
    }
);
