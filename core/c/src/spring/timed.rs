//! The timed spring and the dead blend.

use springtail::spring::{DeadBlend, TimedParticle, TimedSpring};
use springtail::{Particle, Time};

use crate::export::{Copied, Maybe, Out};
use crate::status::{Checked, Explained};

opaque!(
    /// Comes to exact rest on its goal after a set time.
    #[bytes(64)]
    type timed_spring<N> = TimedSpring<N>;

    /// The state that a timed spring moves.
    #[bytes(32 + 14 * size_of::<A>(), hashed)]
    type timed_particle<N, A> = TimedParticle<A>;

    /// Hides a jump in an input by fading, in a set time, from where the old motion would have gone.
    #[bytes(40 + 6 * size_of::<A>(), hashed)]
    type dead_blend<N, A> = DeadBlend<A>;
);

functions!(
    /// Prepares steps of `dt`, for moves that take `duration`.
    fn timed_spring_init<N>(spring: Out<TimedSpring<N>>, duration: Time, dt: Time) -> Explained {
        spring.put(TimedSpring::new(duration, dt)?);
        Ok(())
    }

    /// Moves a timed particle one step toward `goal`. A new goal restarts the move.
    fn timed_spring_step<N, A>(
        spring: &TimedSpring<N>,
        particle: &mut TimedParticle<A>,
        goal: A,
    ) -> Checked {
        spring.step(particle, goal);
        Ok(())
    }

    /// Starts it at `position`, moving at `velocity` units a second.
    fn timed_particle_init<N, A>(
        particle: Out<TimedParticle<A>>,
        position: A,
        velocity: A,
    ) -> Checked {
        particle.put(TimedParticle::new(position, velocity));
        Ok(())
    }

    /// Reads it. Either result may be null.
    fn timed_particle_get<N, A>(
        particle: &TimedParticle<A>,
        position: Maybe<A>,
        velocity: Maybe<A>,
    ) -> Checked {
        position.put(|| particle.position());
        velocity.put(|| particle.velocity());
        Ok(())
    }

    /// Starts it showing its input as it is.
    fn dead_blend_init<N, A>(blend: Out<DeadBlend<A>>) -> Checked {
        blend.put(DeadBlend::new());
        Ok(())
    }

    /// Notes that the input jumps away from `before`.
    fn dead_blend_transition<N, A>(blend: &mut DeadBlend<A>, before: &Particle<A>) -> Checked {
        blend.transition(before);
        Ok(())
    }

    /// Takes the blend one step of `spring` further.
    fn dead_blend_step<N, A>(blend: &mut DeadBlend<A>, spring: &TimedSpring<N>) -> Checked {
        blend.step(spring);
        Ok(())
    }

    /// What to show for `input`.
    fn dead_blend_apply<N, A>(
        blend: &DeadBlend<A>,
        input: Copied<Particle<A>>,
        shown: Out<Particle<A>>,
    ) -> Checked {
        shown.put(blend.apply(&input.0));
        Ok(())
    }
);
