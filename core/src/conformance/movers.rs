//! Steering and round bodies.

use super::Probe;
use crate::bodies::{Ball, Rules, Settings, Walls, World};
use crate::steering::{Character, Handling, Steering};
use crate::{Error, Number, Problem, Time, Vec2};

algorithms! {
    "steering": steering, 8;
    "ball-rules": ball_rules, 16;
    "world-impacts": world_impacts, 4;
    "world-sleep": world_sleep, 2;
}

fn steering<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let handling = Handling::DEFAULT
        .with_directional_acceleration(probe.share())
        .with_turn_strength(probe.decimal())
        .with_acceleration_half_life(probe.time())
        .with_deceleration_compensation(probe.share())
        .with_double_rotation_spring(probe.below(2) == 0);
    let steering = Steering::<N>::new(&handling, probe.dt())?;
    let mut character = Character::at(probe.vector());
    character.set_immediate_velocity(probe.vector());
    for step in 0..6 {
        let wanted = match step {
            2 => character.immediate_velocity(),
            5 => Vec2::ZERO,
            _ => probe.vector(),
        };
        steering.step(&mut character, wanted, (step == 1).then_some(wanted.x));
        probe.note(&character);
    }
    character.stop_against(probe.vector());
    probe.note(&character);
    Ok(())
}

/// Extreme rounds would seldom get past a refused radius, so this one is always valid.
#[inline(never)]
fn any_ball<N: Number>(probe: &mut Probe) -> Result<Ball<N>, Error> {
    let radius = probe.number::<N>().magnitude();
    let ball = Ball::new(probe.vector(), radius.plus(radius.ulp()))?;
    Ok(ball.with_velocity(probe.vector()))
}

#[inline(never)]
fn square<N: Number>(half_width: i32) -> Result<Walls<N>, Error> {
    let corner = Vec2::from_ints(half_width, half_width);
    Walls::new(-corner, corner)
}

fn ball_rules<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let settings = Settings::DEFAULT
        .with_velocity_kept(probe.share())
        .with_quiet_speed(probe.decimal())
        .with_restitution(probe.share());
    let rules = Rules::<N>::new(&settings, probe.dt())?;
    let (mut first, mut second) = (any_ball(probe)?, any_ball(probe)?);
    rules.integrate(&mut first, probe.vector());
    probe.note(&rules.collide(&mut first, &mut second));
    probe.note(&rules.confine(&mut first, &square(600)?));
    rules.settle(&mut second);
    let tolerance = probe.number();
    probe.note(&first.is_close_to(&second, tolerance));
    probe.note(&first);
    probe.note(&second);
    Ok(())
}

const CAPACITY: usize = 4;

#[inline(never)]
fn step_world<N: Number>(probe: &mut Probe, world: &mut World<N, CAPACITY>, steps: u32) {
    for _ in 0..steps {
        world.step(|contact| {
            probe.note(&(contact.ball as u32));
            probe.note(&contact.normal);
            probe.note(&contact.speed);
        });
    }
    world.balls().iter().for_each(|ball| probe.note(ball));
}

fn world_impacts<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let dt = Time::hertz(2);
    let mut world = World::new(&Settings::DEFAULT, square(900)?, probe.vector::<N>(), dt)?;
    for _ in 0..CAPACITY {
        world.add(any_ball(probe)?)?;
    }
    step_world(probe, &mut world, 2);
    Ok(())
}

/// A heavy ball lands on a light one, and they sleep. Then a third one, thrown in, wakes them.
fn world_sleep<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let settings = Settings::DEFAULT.with_sleep_time(Time::millis(100));
    let (gravity, dt) = (Vec2::from_ints(0, 250), Time::hertz(20));
    let mut world = World::new(&settings, square(50)?, gravity, dt)?;
    for (y, radius) in [(46, 4), (17, 24)] {
        world.add(Ball::new(Vec2::from_ints(0, y), N::from_int(radius))?)?;
    }
    step_world(probe, &mut world, 8);
    if !world.is_asleep() {
        return Err(Error::new("sleep", Problem::Missing));
    }
    let thrown = Ball::new(Vec2::from_ints(-25, -2), N::from_int(9))?;
    world.add(thrown.with_velocity(probe.vector()))?;
    step_world(probe, &mut world, 2);
    Ok(())
}
