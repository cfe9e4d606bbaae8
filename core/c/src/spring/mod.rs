//! Dampers and springs.

pub(crate) mod cruise;
pub(crate) mod lean;
pub(crate) mod scale;
pub(crate) mod settled;
pub(crate) mod timed;
pub(crate) mod velocity;

use springtail::spring::{
    self, Damped, Damper, DoubleParticle, DoubleSpring, Inertializer, Oscillation, Oscillator,
    Spring,
};
use springtail::{Decimal, Particle, Time};

use crate::export::{Copied, Maybe, Out};
use crate::status::{Checked, Explained};

opaque!(
    /// The quickest spring that does not oscillate, prepared for one step. Like the other
    /// prepared forms it holds no motion, so one serves any number of particles.
    #[bytes(128)]
    type spring<N> = Spring<N>;

    /// Closes half of the gap to a goal in each half-life.
    #[bytes(48)]
    type damper<N> = Damper<N>;

    /// The value that a damper moves.
    #[bytes(8 + 4 * size_of::<A>(), hashed)]
    type damped<N, A> = Damped<A>;

    /// A spring that chases a spring, for a start with no jolt.
    #[bytes(128)]
    type double_spring<N> = DoubleSpring<N>;

    /// The state that a double spring moves.
    #[bytes(8 + 12 * size_of::<A>(), hashed)]
    type double_particle<N, A> = DoubleParticle<A>;

    /// A spring of any stiffness and damping, which may overshoot.
    #[bytes(144)]
    type oscillator<N> = Oscillator<N>;

    /// Hides a jump in an input, such as a change of animation, as an offset that fades.
    #[bytes(8 + 6 * size_of::<A>(), hashed)]
    type inertializer<N, A> = Inertializer<A>;
);

functions!(
    /// Prepares steps of `dt`. A shorter half-life is a stiffer spring.
    fn spring_init<N>(spring: Out<Spring<N>>, half_life: Time, dt: Time) -> Explained {
        spring.put(Spring::new(half_life, dt)?);
        Ok(())
    }

    /// Moves a particle one step toward `goal`.
    fn spring_step<N, A>(spring: &Spring<N>, particle: &mut Particle<A>, goal: A) -> Checked {
        spring.step(particle, goal);
        Ok(())
    }

    /// Follows a goal that moves at `goal_velocity` units a second, with no lag.
    fn spring_step_moving<N, A>(
        spring: &Spring<N>,
        particle: &mut Particle<A>,
        goal: A,
        goal_velocity: A,
    ) -> Checked {
        spring.step_moving(particle, goal, goal_velocity);
        Ok(())
    }

    /// Prepares a spring and takes one step, for a half-life or a `dt` that keeps changing.
    fn spring_step_once<N, A>(
        particle: &mut Particle<A>,
        goal: A,
        half_life: Time,
        dt: Time,
    ) -> Checked {
        Ok(Spring::step_once(particle, goal, half_life, dt)?)
    }

    /// Turns an angle in radians toward `goal`, the shorter way round.
    fn spring_step_angle<N>(spring: &Spring<N>, particle: &mut Particle<N>, goal: N) -> Checked {
        spring.step_angle(particle, goal);
        Ok(())
    }

    /// Prepares steps of `dt`.
    fn damper_init<N>(damper: Out<Damper<N>>, half_life: Time, dt: Time) -> Explained {
        damper.put(Damper::new(half_life, dt)?);
        Ok(())
    }

    /// Moves a value one step toward `goal`.
    fn damper_step<N, A>(damper: &Damper<N>, damped: &mut Damped<A>, goal: A) -> Checked {
        damper.step(damped, goal);
        Ok(())
    }

    /// Starts it at `value`.
    fn damped_init<N, A>(damped: Out<Damped<A>>, value: A) -> Checked {
        damped.put(Damped::new(value));
        Ok(())
    }

    /// Reads it.
    fn damped_get<N, A>(damped: &Damped<A>, value: Out<A>) -> Checked {
        value.put(damped.value());
        Ok(())
    }

    /// Prepares steps of `dt`.
    fn double_spring_init<N>(spring: Out<DoubleSpring<N>>, half_life: Time, dt: Time) -> Explained {
        spring.put(DoubleSpring::new(half_life, dt)?);
        Ok(())
    }

    /// Moves a double particle one step toward `goal`.
    fn double_spring_step<N, A>(
        spring: &DoubleSpring<N>,
        particle: &mut DoubleParticle<A>,
        goal: A,
    ) -> Checked {
        spring.step(particle, goal);
        Ok(())
    }

    /// Turns an angle in radians toward `goal`, the shorter way round.
    fn double_spring_step_angle<N>(
        spring: &DoubleSpring<N>,
        particle: &mut DoubleParticle<N>,
        goal: N,
    ) -> Checked {
        spring.step_angle(particle, goal);
        Ok(())
    }

    /// Starts it at rest at `position`.
    fn double_particle_init<N, A>(particle: Out<DoubleParticle<A>>, position: A) -> Checked {
        particle.put(DoubleParticle::at(position));
        Ok(())
    }

    /// Reads it. Either result may be null.
    fn double_particle_get<N, A>(
        particle: &DoubleParticle<A>,
        position: Maybe<A>,
        velocity: Maybe<A>,
    ) -> Checked {
        position.put(|| particle.position());
        velocity.put(|| particle.velocity());
        Ok(())
    }

    /// Prepares steps of `dt` for x'' = stiffness * (goal - x) - damping * x', per second.
    fn oscillator_init<N>(
        oscillator: Out<Oscillator<N>>,
        stiffness: Decimal,
        damping: Decimal,
        dt: Time,
    ) -> Explained {
        let oscillation = Oscillation::from_stiffness(stiffness, damping);
        oscillator.put(Oscillator::new(oscillation, dt)?);
        Ok(())
    }

    /// The same, from the undamped frequency in hertz and a half-life.
    fn oscillator_init_frequency<N>(
        oscillator: Out<Oscillator<N>>,
        frequency: Decimal,
        half_life: Time,
        dt: Time,
    ) -> Explained {
        let oscillation = Oscillation::from_frequency(frequency, half_life);
        oscillator.put(Oscillator::new(oscillation, dt)?);
        Ok(())
    }

    /// The same, from a damping ratio and a half-life. Below 1 it overshoots.
    fn oscillator_init_ratio<N>(
        oscillator: Out<Oscillator<N>>,
        damping_ratio: Decimal,
        half_life: Time,
        dt: Time,
    ) -> Explained {
        let oscillation = Oscillation::from_damping_ratio(damping_ratio, half_life);
        oscillator.put(Oscillator::new(oscillation, dt)?);
        Ok(())
    }

    /// Moves a particle one step toward `goal`.
    fn oscillator_step<N, A>(
        oscillator: &Oscillator<N>,
        particle: &mut Particle<A>,
        goal: A,
    ) -> Checked {
        oscillator.step(particle, goal);
        Ok(())
    }

    /// Follows a goal that moves at `goal_velocity` units a second, with no lag.
    fn oscillator_step_moving<N, A>(
        oscillator: &Oscillator<N>,
        particle: &mut Particle<A>,
        goal: A,
        goal_velocity: A,
    ) -> Checked {
        oscillator.step_moving(particle, goal, goal_velocity);
        Ok(())
    }

    /// Starts it with no offset.
    fn inertializer_init<N, A>(inertializer: Out<Inertializer<A>>) -> Checked {
        inertializer.put(Inertializer::new());
        Ok(())
    }

    /// Notes that the input jumps from `before` to `after`.
    fn inertializer_transition<N, A>(
        inertializer: &mut Inertializer<A>,
        before: &Particle<A>,
        after: &Particle<A>,
    ) -> Checked {
        inertializer.transition(before, after);
        Ok(())
    }

    /// Fades the offset by one step of `spring`.
    fn inertializer_step<N, A>(inertializer: &mut Inertializer<A>, spring: &Spring<N>) -> Checked {
        inertializer.step(spring);
        Ok(())
    }

    /// What to show: `input` plus the offset.
    fn inertializer_apply<N, A>(
        inertializer: &Inertializer<A>,
        input: Copied<Particle<A>>,
        shown: Out<Particle<A>>,
    ) -> Checked {
        shown.put(inertializer.apply(&input.0));
        Ok(())
    }

    /// The damping, per second, of a spring with this half-life.
    fn half_life_to_damping(half_life: Time, damping: Out<Decimal>) -> Checked {
        damping.put(spring::half_life_to_damping(half_life)?);
        Ok(())
    }

    /// The half-life of a spring with this damping, per second.
    fn damping_to_half_life(damping: Decimal, half_life: Out<Time>) -> Checked {
        half_life.put(spring::damping_to_half_life(damping)?);
        Ok(())
    }

    /// How long a spring trails a steadily moving goal.
    fn half_life_to_lag(half_life: Time, lag: Out<Time>) -> Checked {
        lag.put(spring::half_life_to_lag(half_life)?);
        Ok(())
    }

    /// The half-life of a spring that trails by `lag`.
    fn lag_to_half_life(lag: Time, half_life: Out<Time>) -> Checked {
        half_life.put(spring::lag_to_half_life(lag)?);
        Ok(())
    }
);
