//! The lean spring.

use springtail::Time;
use springtail::spring::{LeanParticle, LeanSpring};

use crate::export::Out;
use crate::status::{Checked, Explained};

opaque!(
    /// The path of a spring for a third of the instructions, with no velocity to read or set.
    #[bytes(32)]
    type lean_spring<N> = LeanSpring<N>;

    /// The state that a lean spring moves.
    #[bytes(8 + 4 * size_of::<Q>(), hashed)]
    type lean_particle<N, Q> = LeanParticle<Q>;
);

functions!(
    /// Prepares steps of `dt`, which must be above zero.
    fn lean_spring_init<N>(spring: Out<LeanSpring<N>>, half_life: Time, dt: Time) -> Explained {
        spring.put(LeanSpring::new(half_life, dt)?);
        Ok(())
    }

    /// Moves a lean particle one step toward `goal`.
    fn lean_spring_step<N, Q>(
        spring: &LeanSpring<N>,
        particle: &mut LeanParticle<Q>,
        goal: Q,
    ) -> Checked {
        spring.step(particle, goal);
        Ok(())
    }

    /// Starts it at rest at `position`.
    fn lean_particle_init<N, Q>(particle: Out<LeanParticle<Q>>, position: Q) -> Checked {
        particle.put(LeanParticle::at(position));
        Ok(())
    }

    /// Reads it.
    fn lean_particle_get<N, Q>(particle: &LeanParticle<Q>, position: Out<Q>) -> Checked {
        position.put(particle.position());
        Ok(())
    }
);
