//! Each spring's test for having settled.

use springtail::Particle;
use springtail::spring::{
    CruiseParticle, CruiseSpring, Damped, Damper, DeadBlend, DoubleParticle, DoubleSpring,
    Inertializer, LeanParticle, LeanSpring, Oscillator, ScaleParticle, ScaleSpring, Spring,
    TimedParticle, TimedSpring, VelocityParticle, VelocitySpring,
};

use crate::export::Out;
use crate::status::Checked;

functions!(
    /// Whether a particle is within `tolerance` of `goal`, and too slow to leave again. One that
    /// is only passing through its goal has not settled.
    fn spring_is_settled<N, A>(
        spring: &Spring<N>,
        particle: &Particle<A>,
        goal: A,
        tolerance: N,
        is_settled: Out<bool>,
    ) -> Checked {
        is_settled.put(spring.is_settled(particle, goal, tolerance));
        Ok(())
    }

    /// The same, for a damper.
    fn damper_is_settled<N, A>(
        damper: &Damper<N>,
        damped: &Damped<A>,
        goal: A,
        tolerance: N,
        is_settled: Out<bool>,
    ) -> Checked {
        is_settled.put(damper.is_settled(damped, goal, tolerance));
        Ok(())
    }

    /// The same, for an oscillator.
    fn oscillator_is_settled<N, A>(
        oscillator: &Oscillator<N>,
        particle: &Particle<A>,
        goal: A,
        tolerance: N,
        is_settled: Out<bool>,
    ) -> Checked {
        is_settled.put(oscillator.is_settled(particle, goal, tolerance));
        Ok(())
    }

    /// The same, for a double spring.
    fn double_spring_is_settled<N, A>(
        spring: &DoubleSpring<N>,
        particle: &DoubleParticle<A>,
        goal: A,
        tolerance: N,
        is_settled: Out<bool>,
    ) -> Checked {
        is_settled.put(spring.is_settled(particle, goal, tolerance));
        Ok(())
    }

    /// The same, for a lean spring.
    fn lean_spring_is_settled<N, A>(
        spring: &LeanSpring<N>,
        particle: &LeanParticle<A>,
        goal: A,
        tolerance: N,
        is_settled: Out<bool>,
    ) -> Checked {
        is_settled.put(spring.is_settled(particle, goal, tolerance));
        Ok(())
    }

    /// The same, for a timed spring.
    fn timed_spring_is_settled<N, A>(
        spring: &TimedSpring<N>,
        particle: &TimedParticle<A>,
        goal: A,
        tolerance: N,
        is_settled: Out<bool>,
    ) -> Checked {
        is_settled.put(spring.is_settled(particle, goal, tolerance));
        Ok(())
    }

    /// The same, for a cruise spring.
    fn cruise_spring_is_settled<N, A>(
        spring: &CruiseSpring<N>,
        particle: &CruiseParticle<A>,
        goal: A,
        tolerance: N,
        is_settled: Out<bool>,
    ) -> Checked {
        is_settled.put(spring.is_settled(particle, goal, tolerance));
        Ok(())
    }

    /// The same, for a scale spring.
    fn scale_spring_is_settled<N, A>(
        spring: &ScaleSpring<N>,
        particle: &ScaleParticle<A>,
        goal: A,
        tolerance: N,
        is_settled: Out<bool>,
    ) -> Checked {
        is_settled.put(spring.is_settled(particle, goal, tolerance));
        Ok(())
    }

    /// Whether the velocity has settled within `tolerance` of `wanted`, in units a second.
    fn velocity_spring_is_settled<N, A>(
        spring: &VelocitySpring<N>,
        particle: &VelocityParticle<A>,
        wanted: A,
        tolerance: N,
        is_settled: Out<bool>,
    ) -> Checked {
        is_settled.put(spring.is_settled(particle, wanted, tolerance));
        Ok(())
    }

    /// Whether what an inertializer shows has settled within `tolerance` of its input.
    fn inertializer_is_settled<N, A>(
        inertializer: &Inertializer<A>,
        spring: &Spring<N>,
        tolerance: N,
        is_settled: Out<bool>,
    ) -> Checked {
        is_settled.put(inertializer.is_settled(spring, tolerance));
        Ok(())
    }

    /// The same, for a dead blend and an `input` that keeps its velocity.
    fn dead_blend_is_settled<N, A>(
        blend: &DeadBlend<A>,
        spring: &TimedSpring<N>,
        input: &Particle<A>,
        tolerance: N,
        is_settled: Out<bool>,
    ) -> Checked {
        is_settled.put(blend.is_settled(spring, input, tolerance));
        Ok(())
    }
);
