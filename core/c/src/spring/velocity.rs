//! The velocity spring.

use springtail::Time;
use springtail::spring::{VelocityParticle, VelocitySpring};

use crate::export::{Copied, Maybe, Out};
use crate::status::{Checked, Explained};

opaque!(
    /// Eases a velocity toward the one that is wanted, and moves a position by its exact integral.
    #[bytes(176)]
    type velocity_spring<N> = VelocitySpring<N>;

    /// The state that a velocity spring moves: a position, a velocity and an acceleration.
    #[bytes(8 + 8 * size_of::<A>(), hashed)]
    type velocity_particle<N, A> = VelocityParticle<A>;
);

functions!(
    /// Prepares steps of `dt`.
    fn velocity_spring_init<N>(
        spring: Out<VelocitySpring<N>>,
        half_life: Time,
        dt: Time,
    ) -> Explained {
        spring.put(VelocitySpring::new(half_life, dt)?);
        Ok(())
    }

    /// Moves a velocity particle one step, toward a velocity of `wanted` units a second.
    fn velocity_spring_step<N, A>(
        spring: &VelocitySpring<N>,
        particle: &mut VelocityParticle<A>,
        wanted: A,
    ) -> Checked {
        spring.step(particle, wanted);
        Ok(())
    }

    /// What `particle` will be after `time`, if `wanted` stays as it is.
    fn velocity_spring_predict<N, A>(
        spring: &VelocitySpring<N>,
        particle: Copied<VelocityParticle<A>>,
        wanted: A,
        time: Time,
        later: Out<VelocityParticle<A>>,
    ) -> Checked {
        later.put(spring.predict(&particle.0, wanted, time)?);
        Ok(())
    }

    /// Starts it at `position`, moving steadily at `velocity` units a second.
    fn velocity_particle_init<N, A>(
        particle: Out<VelocityParticle<A>>,
        position: A,
        velocity: A,
    ) -> Checked {
        particle.put(VelocityParticle::new(position, velocity));
        Ok(())
    }

    /// Reads it. Any result may be null.
    fn velocity_particle_get<N, A>(
        particle: &VelocityParticle<A>,
        position: Maybe<A>,
        velocity: Maybe<A>,
        acceleration: Maybe<A>,
    ) -> Checked {
        position.put(|| particle.position());
        velocity.put(|| particle.velocity());
        acceleration.put(|| particle.acceleration());
        Ok(())
    }

    /// Moves it, keeping its motion.
    fn velocity_particle_set_position<N, A>(
        particle: &mut VelocityParticle<A>,
        position: A,
    ) -> Checked {
        particle.set_position(position);
        Ok(())
    }

    /// Sets its velocity in units a second, keeping its acceleration.
    fn velocity_particle_set_velocity<N, A>(
        particle: &mut VelocityParticle<A>,
        velocity: A,
    ) -> Checked {
        particle.set_velocity(velocity);
        Ok(())
    }
);
