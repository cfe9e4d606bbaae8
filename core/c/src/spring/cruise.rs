//! The cruise spring.

use springtail::spring::{CruiseParticle, CruiseSpring};
use springtail::{Decimal, Time};

use crate::export::{Maybe, Out};
use crate::status::{Checked, Explained};

opaque!(
    /// Eases up to a set speed, holds it, and eases to rest on its goal.
    #[bytes(160)]
    type cruise_spring<N> = CruiseSpring<N>;

    /// The state that a cruise spring moves.
    #[bytes(8 + 8 * size_of::<A>(), hashed)]
    type cruise_particle<N, A> = CruiseParticle<A>;
);

functions!(
    /// Prepares steps of `dt`, with a top `speed` in units a second.
    fn cruise_spring_init<N>(
        spring: Out<CruiseSpring<N>>,
        half_life: Time,
        speed: Decimal,
        dt: Time,
    ) -> Explained {
        spring.put(CruiseSpring::new(half_life, speed, dt)?);
        Ok(())
    }

    /// Moves a cruise particle one step toward `goal`.
    fn cruise_spring_step<N, A>(
        spring: &CruiseSpring<N>,
        particle: &mut CruiseParticle<A>,
        goal: A,
    ) -> Checked {
        spring.step(particle, goal);
        Ok(())
    }

    /// Starts it at rest at `position`.
    fn cruise_particle_init<N, A>(particle: Out<CruiseParticle<A>>, position: A) -> Checked {
        particle.put(CruiseParticle::at(position));
        Ok(())
    }

    /// Reads it. Either result may be null.
    fn cruise_particle_get<N, A>(
        particle: &CruiseParticle<A>,
        position: Maybe<A>,
        velocity: Maybe<A>,
    ) -> Checked {
        position.put(|| particle.position());
        velocity.put(|| particle.velocity());
        Ok(())
    }
);
