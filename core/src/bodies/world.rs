//! A fixed number of balls in a box.

use core::mem::MaybeUninit;

use super::environment::Environment;
use super::pair::{PAIRS_PER_BALL, Pair};
use super::proxy::{Aabb, Proxy, slop};
use super::{Ball, Contact, Settings, Walls, step};
use crate::hash::{State, Visitor};
use crate::{Error, Number, Problem, Time, Vec2};

/// Up to `CAPACITY` balls under gravity, in which stacks stand still and sleep.
///
/// It never allocates. A step takes about 270 bytes of stack for each place, and
/// compares each awake ball's box with every other. When every ball sleeps, it only
/// looks at their flags. With `serde` it is stored whole, settings included.
///
/// - A ball in flight follows the true parabola, and an impact gives back what the
///   restitution says at any tick rate.
/// - No step adds kinetic plus potential energy beyond rounding, except while it undoes
///   an overlap that the game made.
/// - A ball is *supported* if it lies on a wall that gravity presses it to, or on
///   a supported ball. With no gravity every ball is. Only a supported ball
///   counts resting time or is stopped.
/// - Balls that touch fall asleep together, once each has rested for the sleep
///   time and none overlaps another by more than 2% of the smaller radius (or 7
///   ulps, if that is more). Balls that do not fit stay awake.
/// - A sleeper does not change by a bit. It wakes when an awake ball touches it,
///   when a ball beside it is changed or removed, and when gravity or the walls change.
/// - After a step, every ball is inside the walls. Impacts are found ahead of the move,
///   so no ball enters or passes through another, however fast it is.
/// - A step has room for four pairs for each place. If more could meet, the fastest balls
///   go only part of their way in that step.
#[derive(Clone, Debug)]
pub struct World<N: Number, const CAPACITY: usize> {
    balls: heapless::Vec<Ball<N>, CAPACITY>,
    pub(super) environment: Environment<N>,
}

/// What a step works in. It keeps nothing between steps.
#[doc(hidden)]
pub struct Workspace<N: Number, const CAPACITY: usize> {
    proxies: heapless::Vec<Proxy<N>, CAPACITY>,
    pairs: heapless::Vec<[Pair<N>; PAIRS_PER_BALL], CAPACITY>,
}

impl<N: Number, const CAPACITY: usize> World<N, CAPACITY> {
    /// An empty world, for steps of `dt` under `gravity`, in units a second squared.
    ///
    /// A `CAPACITY` above 65,535 does not compile.
    ///
    /// # Errors
    ///
    /// As for [`Rules::new`](super::Rules::new).
    #[inline(always)] // So that it is made where it will lie, and not on the stack first.
    pub fn new(
        settings: &Settings,
        walls: Walls<N>,
        gravity: Vec2<N>,
        dt: Time,
    ) -> Result<Self, Error> {
        const { assert!(CAPACITY <= u16::MAX as usize, "too many balls") };
        Ok(Self {
            balls: heapless::Vec::new(),
            environment: Environment::new(settings, walls, gravity, dt)?,
        })
    }

    /// Advances every awake ball by one step, and calls `on_contact` for each of their contacts.
    ///
    /// A step of zero changes nothing.
    pub fn step(&mut self, mut on_contact: impl FnMut(Contact<N>)) {
        if self.can_move() {
            self.step_on_stack(&mut on_contact);
        }
    }

    /// A step that works in the caller's memory instead of the stack, for the C interface.
    #[doc(hidden)]
    pub fn step_in(
        &mut self,
        room: &mut MaybeUninit<Workspace<N, CAPACITY>>,
        mut on_contact: impl FnMut(Contact<N>),
    ) {
        if self.can_move() {
            let Workspace { proxies, pairs } = room.write(Workspace {
                proxies: heapless::Vec::new(),
                pairs: heapless::Vec::new(),
            });
            step::advance(
                &self.environment,
                &mut self.balls,
                proxies,
                pairs,
                &mut on_contact,
            );
        }
    }

    fn can_move(&self) -> bool {
        self.environment.rules.dt != Time::ZERO && !self.is_asleep()
    }

    /// Apart, so that a sleeping world does not pay for the working space.
    #[inline(never)]
    fn step_on_stack(&mut self, on_contact: &mut dyn FnMut(Contact<N>)) {
        // Not a `Workspace`, which the compiler would clear from end to end.
        let proxies = &mut heapless::Vec::<_, CAPACITY>::new();
        let pairs = &mut heapless::Vec::<_, CAPACITY>::new();
        step::advance(
            &self.environment,
            &mut self.balls,
            proxies,
            pairs,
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
        self.environment.gravity
    }

    /// Sets the gravity, in units a second squared. A change wakes every ball.
    pub fn set_gravity(&mut self, gravity: Vec2<N>) {
        let gravity = gravity.sanitized();
        if gravity != self.environment.gravity {
            self.environment.set_gravity(gravity);
            self.balls.iter_mut().for_each(Ball::wake);
        }
    }

    /// The box that the balls stay in.
    #[must_use]
    pub fn walls(&self) -> Walls<N> {
        self.environment.walls
    }

    /// Moves the walls. A change wakes every ball.
    pub fn set_walls(&mut self, walls: Walls<N>) {
        if walls != self.environment.walls {
            self.environment.walls = walls;
            self.balls.iter_mut().for_each(Ball::wake);
        }
    }

    /// The next step wakes whatever these touch in turn.
    fn wake_around(&mut self, gone: &Ball<N>) {
        let around = |ball: &Ball<N>| Aabb::around(ball, slop(ball).plus(slop(ball)));
        let gone = around(gone);
        for ball in &mut self.balls {
            if gone.intersects(&around(ball)) {
                ball.wake();
            }
        }
    }
}

impl<N: Number, const CAPACITY: usize> State for World<N, CAPACITY> {
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.field("balls", self.balls());
        visitor.field("walls", &self.environment.walls);
        visitor.field("gravity", &self.environment.gravity);
    }
}
