//! The scale spring.

use springtail::Time;
use springtail::spring::{ScaleParticle, ScaleSpring};

use crate::export::{Maybe, Out};
use crate::status::{Checked, Explained};

opaque!(
    /// A spring on the logarithm of a positive value, so that zooming in and out mirror each other.
    #[bytes(128)]
    type scale_spring<N> = ScaleSpring<N>;

    /// The state that a scale spring moves.
    #[bytes(8 + 8 * size_of::<A>(), hashed)]
    type scale_particle<N, A> = ScaleParticle<A>;
);

functions!(
    /// Prepares steps of `dt`.
    fn scale_spring_init<N>(spring: Out<ScaleSpring<N>>, half_life: Time, dt: Time) -> Explained {
        spring.put(ScaleSpring::new(half_life, dt)?);
        Ok(())
    }

    /// Moves a scale particle one step toward `goal`. Zero or less stands for
    /// the least positive value.
    fn scale_spring_step<N, A>(
        spring: &ScaleSpring<N>,
        particle: &mut ScaleParticle<A>,
        goal: A,
    ) -> Checked {
        spring.step(particle, goal);
        Ok(())
    }

    /// Starts it at rest at `position`, every part of which must be above zero.
    fn scale_particle_init<N, A>(particle: Out<ScaleParticle<A>>, position: A) -> Checked {
        particle.put(ScaleParticle::at(position)?);
        Ok(())
    }

    /// Reads it. Either result may be null.
    fn scale_particle_get<N, A>(
        particle: &ScaleParticle<A>,
        position: Maybe<A>,
        velocity: Maybe<A>,
    ) -> Checked {
        position.put(|| particle.position());
        velocity.put(|| particle.velocity());
        Ok(())
    }
);
