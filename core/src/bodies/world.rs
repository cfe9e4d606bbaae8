//! A fixed number of balls in a box.

use core::mem::MaybeUninit;

use super::environment::Environment;
use super::pair::Pair;
use super::proxy::{Aabb, Proxy};
use super::{Ball, Contact, Settings, Walls, step};
use crate::hash::{State, Visitor};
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
    environment: Environment<N>,
}

/// Room for each ball's pairs. Balls that do not overlap average fewer than three.
const PAIRS_PER_BALL: usize = 4;

/// What a step works in. It keeps nothing between steps.
#[doc(hidden)]
pub struct Workspace<N, const CAPACITY: usize> {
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
            self.step_awake(room, &mut on_contact);
        }
    }

    fn can_move(&self) -> bool {
        self.environment.rules.dt != Time::ZERO && !self.is_asleep()
    }

    /// Apart, so that a sleeping world does not pay for the working space.
    #[inline(never)]
    fn step_on_stack(&mut self, on_contact: &mut dyn FnMut(Contact<N>)) {
        self.step_awake(&mut MaybeUninit::uninit(), on_contact);
    }

    fn step_awake(
        &mut self,
        room: &mut MaybeUninit<Workspace<N, CAPACITY>>,
        on_contact: &mut dyn FnMut(Contact<N>),
    ) {
        let Workspace { proxies, pairs } = room.write(Workspace {
            proxies: heapless::Vec::new(),
            pairs: heapless::Vec::new(),
        });
        _ = proxies.resize_default(CAPACITY);
        _ = pairs.resize_default(CAPACITY);
        let pairs = pairs.as_flattened_mut();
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
        let around = Aabb::around(gone, N::ZERO);
        for ball in &mut self.balls {
            if around.intersects(&Aabb::around(ball, N::ZERO)) {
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
