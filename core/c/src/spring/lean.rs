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
    #[bytes(8 + 4 * size_of::<A>(), hashed)]
    type lean_particle<N, A> = LeanParticle<A>;
);

functions!(
    /// Prepares steps of `dt`, which must be above zero.
    fn lean_spring_init<N>(spring: Out<LeanSpring<N>>, half_life: Time, dt: Time) -> Explained {
        spring.put(LeanSpring::new(half_life, dt)?);
        Ok(())
    }

    /// Moves a lean particle one step toward `goal`.
    fn lean_spring_step<N, A>(
        spring: &LeanSpring<N>,
        particle: &mut LeanParticle<A>,
        goal: A,
    ) -> Checked {
        spring.step(particle, goal);
        Ok(())
    }

    /// Starts it at rest at `position`.
    fn lean_particle_init<N, A>(particle: Out<LeanParticle<A>>, position: A) -> Checked {
        particle.put(LeanParticle::at(position));
        Ok(())
    }

    /// Reads it.
    fn lean_particle_get<N, A>(particle: &LeanParticle<A>, position: Out<A>) -> Checked {
        position.put(particle.position());
        Ok(())
    }
);
