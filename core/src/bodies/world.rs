//! A fixed number of balls in a box.

use super::link::Link;
use super::ratio::Direction;
use super::slot::{Bounds, Slot, rough_length};
use super::{Ball, Rules, Settings, Walls, step};
use crate::hash::{State, Visitor};
use crate::number::{Real, Scalar};
use crate::planar::Planar;
use crate::{Error, Number, Problem, Time, Vec2};

/// Up to `CAPACITY` balls under gravity, in which stacks stand still and sleep.
///
/// It never allocates. A step takes about 200 bytes of stack for each place,
/// compares each awake ball's box with every other, and solves a bounded number
/// of times. When every ball sleeps, it only looks at their flags.
///
/// - A ball is *supported* if it lies on a wall that gravity presses it to, or on
///   a supported ball. With no gravity every ball is. Only a supported ball
///   counts resting time or is stopped.
/// - Balls that touch fall asleep together, once each has rested for the sleep
///   time and none overlaps another by more than 2% of the smaller radius (or 7
///   steps of the type, if that is more). Balls that do not fit stay awake.
/// - A sleeper does not change by a bit. It wakes when an awake ball touches it,
///   when a ball beside it is changed or removed, and when gravity or the walls change.
/// - After a step, every ball is inside the walls. Impacts are found ahead of the
///   move, so a fast ball does not pass through another, unless it was itself
///   struck in that step or over four pairs for each place are about to meet.
#[derive(Clone, Debug)]
pub struct World<N: Number, const CAPACITY: usize> {
    balls: heapless::Vec<Ball<N>, CAPACITY>,
    surroundings: Surroundings<N>,
}

/// Everything in a world but its balls.
#[derive(Clone, Debug)]
pub(super) struct Surroundings<N: Number> {
    pub(super) rules: Rules<N>,
    pub(super) walls: Walls<N>,
    pub(super) gravity: Vec2<N>,
    pub(super) down: Direction<N>,
    /// At least the speed that gravity adds in a step.
    pub(super) pull: N,
    pub(super) seconds: N::Real,
    /// Steps a second.
    pub(super) rate: N::Real,
    /// How far a ball at the quiet speed goes in a step.
    pub(super) quiet_travel: N,
}

/// A ball that pressed on another, or on a wall, during a step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact<N: Number> {
    /// Its index in [`World::balls`].
    pub ball: usize,
    /// The other ball's index, which is the higher of the two, or `None` for a wall.
    pub other: Option<usize>,
    /// The direction in which `ball` was pushed, of length 1.
    pub normal: Vec2<N>,
    /// How fast they were closing, in units a second: about zero for a ball at rest.
    pub speed: N,
}

/// Room for each ball's links. Balls that do not overlap average fewer than three.
const LINKS_A_BALL: usize = 4;

impl<N: Number, const CAPACITY: usize> World<N, CAPACITY> {
    /// An empty world, for steps of `dt` under `gravity`, in units a second squared.
    ///
    /// A `CAPACITY` above 65,535 does not compile.
    ///
    /// # Errors
    ///
    /// As for [`Rules::new`].
    pub fn new(
        settings: &Settings,
        walls: Walls<N>,
        gravity: Vec2<N>,
        dt: Time,
    ) -> Result<Self, Error> {
        const { assert!(CAPACITY <= u16::MAX as usize, "too many balls") };
        let mut rules = Rules::<N>::new(settings, dt)?;
        // Even with no sleep time, a ball must be seen to rest first.
        rules.sleep_time = rules.sleep_time.max(Time::from_bits(1));
        let seconds = N::Real::from_exact(Real::from_time(dt));
        let mut world = Self {
            balls: heapless::Vec::new(),
            surroundings: Surroundings {
                rules,
                walls,
                gravity: Vec2::ZERO,
                down: Direction::default(),
                pull: N::ZERO,
                seconds,
                rate: N::Real::ONE / seconds,
                quiet_travel: N::from_real(rules.quiet_speed.real() * seconds),
            },
        };
        world.set_gravity(gravity);
        Ok(world)
    }

    /// Advances every awake ball by one step, and calls `on_contact` for each of their contacts.
    ///
    /// A step of zero changes nothing.
    pub fn step(&mut self, mut on_contact: impl FnMut(Contact<N>)) {
        if self.surroundings.rules.dt != Time::ZERO && !self.is_asleep() {
            self.step_awake(&mut on_contact);
        }
    }

    /// Apart, so that a sleeping world does not pay for the working space.
    #[inline(never)]
    fn step_awake(&mut self, on_contact: &mut dyn FnMut(Contact<N>)) {
        let mut slots = [Slot::default(); CAPACITY];
        let mut links = [[Link::default(); LINKS_A_BALL]; CAPACITY];
        let links = links.as_flattened_mut();
        step::advance(
            &self.surroundings,
            &mut self.balls,
            &mut slots,
            links,
            on_contact,
        );
    }

    /// Whether no ball is awake.
    #[must_use]
    pub fn is_asleep(&self) -> bool {
        self.balls.iter().all(Ball::is_asleep)
    }

    /// The balls, in the order in which they were added.
    #[must_use]
    pub fn balls(&self) -> &[Ball<N>] {
        &self.balls
    }

    /// Adds a ball, awake, and gives its index. Any overlap is undone without a throw.
    ///
    /// # Errors
    ///
    /// If the world is full.
    pub fn add(&mut self, mut ball: Ball<N>) -> Result<usize, Error> {
        let index = self.balls.len();
        ball.wake();
        match self.balls.push(ball) {
            Ok(()) => Ok(index),
            Err(_) => Err(Error::new("ball", Problem::Full)),
        }
    }

    /// Takes out the ball at `index`, if there is one. Those after it move down by one.
    pub fn remove(&mut self, index: usize) -> Option<Ball<N>> {
        let from_index = self.balls.get_mut(index..)?.iter_mut().rev();
        let removed = from_index.fold(None, |later, ball| {
            Some(core::mem::replace(ball, later.unwrap_or(*ball)))
        })?;
        self.balls.pop();
        self.wake_around(&removed);
        Some(removed)
    }

    /// Calls `change` on the ball at `index`, if there is one, and gives its result.
    ///
    /// A new position, velocity or radius wakes the ball and its old neighbours.
    pub fn update<R>(&mut self, index: usize, change: impl FnOnce(&mut Ball<N>) -> R) -> Option<R> {
        let ball = self.balls.get_mut(index)?;
        let before = *ball;
        let result = change(ball);
        if ball.motion != before.motion || ball.radius() != before.radius() {
            ball.wake();
            self.wake_around(&before);
        } else {
            (ball.resting, ball.asleep) = (before.resting, before.asleep);
        }
        Some(result)
    }

    /// Removes every ball.
    pub fn clear(&mut self) {
        self.balls.clear();
    }

    /// Replaces the balls with ones saved from [`balls`](Self::balls), sleepers
    /// still asleep. With the same settings, walls and gravity, the future is the same.
    ///
    /// # Errors
    ///
    /// If they are too many. The world is then unchanged.
    pub fn restore(&mut self, balls: &[Ball<N>]) -> Result<(), Error> {
        let full = Error::new("balls", Problem::Full);
        if balls.len() > CAPACITY {
            return Err(full);
        }
        self.balls.clear();
        balls
            .iter()
            .try_for_each(|&ball| self.balls.push(ball).map_err(|_| full))
    }

    /// In units a second squared.
    #[must_use]
    pub fn gravity(&self) -> Vec2<N> {
        self.surroundings.gravity
    }

    /// Sets the gravity, in units a second squared. A change wakes every ball.
    pub fn set_gravity(&mut self, gravity: Vec2<N>) {
        let gravity = gravity.sanitized();
        if gravity != self.surroundings.gravity {
            self.surroundings.gravity = gravity;
            let pull = rough_length(gravity).real() * self.surroundings.seconds;
            self.surroundings.pull = N::from_real(pull);
            self.surroundings.down = Direction::new(Planar::of(gravity).split().1);
            self.balls.iter_mut().for_each(Ball::wake);
        }
    }

    /// The box that the balls stay in.
    #[must_use]
    pub fn walls(&self) -> Walls<N> {
        self.surroundings.walls
    }

    /// Moves the walls. A change wakes every ball.
    pub fn set_walls(&mut self, walls: Walls<N>) {
        if walls != self.surroundings.walls {
            self.surroundings.walls = walls;
            self.balls.iter_mut().for_each(Ball::wake);
        }
    }

    /// The next step wakes whatever these touch in turn.
    fn wake_around(&mut self, gone: &Ball<N>) {
        let around = Bounds::around(gone, N::ZERO);
        for ball in &mut self.balls {
            if around.meets(&Bounds::around(ball, N::ZERO)) {
                ball.wake();
            }
        }
    }
}

impl<N: Number, const CAPACITY: usize> State for World<N, CAPACITY> {
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.field("balls", self.balls());
        visitor.field("walls", &self.surroundings.walls);
        visitor.field("gravity", &self.surroundings.gravity);
    }
}

#[cfg(feature = "defmt")]
impl<N: Number> defmt::Format for Contact<N> {
    fn format(&self, f: defmt::Formatter<'_>) {
        let speed = crate::number::Accumulator::new(self.speed);
        let (ball, other, normal) = (self.ball, self.other, self.normal);
        defmt::write!(f, "{} on {} along {} at {}", ball, other, normal, speed);
    }
}
