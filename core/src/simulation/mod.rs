//! A player in a level, with its moving platforms: the whole physics of a platformer.
//!
//! ```
//! use springtail::collision::Tile::*;
//! use springtail::controller::{Buttons, Events, Tuning};
//! use springtail::{I16F16, level::Level, simulation::Simulation};
//!
//! let level = Level::new(3, 8, &[Empty, Empty, Goal, Solid, Solid, Solid]).with_start(0, 0);
//! let mut game: Simulation<I16F16> = Simulation::new(&level, &Tuning::DEFAULT)?;
//! while !game.tick(&level, Buttons::RIGHT).events.contains(Events::GOAL) {}
//! assert!(game.player().position().x > 13);
//! # Ok::<(), springtail::Error>(())
//! ```

mod shuttles;
mod snapshot;
mod track;

use shuttles::Shuttles;
pub use snapshot::Snapshot;

use crate::collision::span::Span;
use crate::collision::sweep::OnTouch;
use crate::collision::tiling::Tiling;
use crate::collision::{Body, Platform, Tile, TileMap};
use crate::controller::{Buttons, Controller, Encounter, Input, PreparedTuning, Report, Tuning};
use crate::hash::{State, Visitor, hash_of};
use crate::level::Layout;
use crate::number::division::nearest_quotient;
use crate::number::grid::Grid;
use crate::{Error, Number, Problem};

/// A player, a level's moving platforms and a prepared tuning.
///
/// It does not keep the level, which is lent to each call. The tiles may change
/// between ticks; the platforms are those that it was made or retuned with.
#[derive(Clone, Debug)]
// The player comes first, within reach of Cortex-M0's short loads.
#[repr(C)]
pub struct Simulation<N: Number> {
    player: Controller<N>,
    tuning: PreparedTuning<N>,
    shuttles: Shuttles<N>,
}

impl<N: Number> Simulation<N> {
    /// The level at tick 0, with the player at its start.
    ///
    /// # Errors
    ///
    /// Names what is wrong: a key of the tuning; `start` if there is none, or the
    /// body would be inside a solid; `level` if it is too large for the number
    /// type; `tiles` if they do not fill whole rows; `tile_size`; a property of a material; or a field of a
    /// platform, such as `platform.seconds`.
    pub fn new(level: &impl Layout, tuning: &Tuning) -> Result<Self, Error> {
        let mut simulation = Self::unstarted(tuning.prepare()?);
        simulation.start(level)?;
        Ok(simulation)
    }

    /// One with no level yet, for `start` or `take_over` to fill where it lies. The C interface
    /// keeps it off the stack in that way.
    #[doc(hidden)]
    #[inline(always)]
    #[must_use]
    pub fn unstarted(tuning: PreparedTuning<N>) -> Self {
        let unit = Span { low: 0, high: 1 };
        Self {
            player: Controller::at_rest(Body::from_spans(unit, unit), tuning.tick_rate()),
            tuning,
            shuttles: Shuttles::new(),
        }
    }

    /// Puts an unstarted simulation at a level's tick 0.
    #[doc(hidden)]
    pub fn start(&mut self, level: &impl Layout) -> Result<(), Error> {
        level.check()?;
        self.shuttles.load(level, self.tuning.tick_rate())?;
        self.player = spawn(level, &self.tuning, &self.shuttles.platforms)?;
        Ok(())
    }

    /// Advances by one tick: the platforms, then the player. It cannot fail.
    pub fn tick(&mut self, level: &(impl TileMap + ?Sized), buttons: Buttons) -> Report {
        self.advance(level, buttons, None)
    }

    /// Like [`tick`](Self::tick), and calls `on_touch` with the column, row and kind
    /// of each coin, goal and hazard that the player overlaps on its way, perhaps
    /// more than once each. Which coins have been collected is the game's business.
    pub fn tick_touching(
        &mut self,
        level: &(impl TileMap + ?Sized),
        buttons: Buttons,
        mut on_touch: impl FnMut(u32, u32, Tile),
    ) -> Report {
        self.advance(level, buttons, Some(&mut on_touch))
    }

    /// Like [`tick`](Self::tick), with a whole [`Input`], and calls `on_encounter` with each
    /// thing that the player touches or is stopped by.
    pub fn tick_with(
        &mut self,
        level: &(impl TileMap + ?Sized),
        input: &Input,
        on_encounter: impl FnMut(Encounter<N>),
    ) -> Report {
        self.shuttles.advance();
        self.player.tick_with(
            &self.tuning,
            level,
            &self.shuttles.platforms,
            input,
            on_encounter,
        )
    }

    fn advance(
        &mut self,
        level: &(impl TileMap + ?Sized),
        buttons: Buttons,
        on_touch: OnTouch<'_>,
    ) -> Report {
        self.shuttles.advance();
        self.player.advance(
            &self.tuning,
            level,
            &self.shuttles.platforms,
            buttons,
            on_touch,
            None,
        )
    }

    /// Changes the tuning in the middle of play.
    ///
    /// Speeds stay the same in pixels a second. A body with no room for its new
    /// size keeps the old one until there is.
    ///
    /// # Errors
    ///
    /// Names a key of the tuning or a field of a platform. Nothing changes then.
    pub fn retune(&mut self, level: &impl Layout, tuning: &Tuning) -> Result<(), Error> {
        let mut retuned = Self::unstarted(tuning.prepare()?);
        retuned.take_over(self, level)?;
        *self = retuned;
        Ok(())
    }

    /// Puts an unstarted simulation where `other` has got to.
    #[doc(hidden)]
    pub fn take_over(&mut self, other: &Self, level: &impl Layout) -> Result<(), Error> {
        let (old_rate, rate) = (other.tuning.tick_rate(), self.tuning.tick_rate());
        let shuttles = &mut self.shuttles;
        shuttles.load(level, rate)?;
        let clock = u64::from(other.shuttles.clock) * u64::from(rate);
        shuttles.place(nearest_quotient(clock, old_rate.into()) as u32);
        // At a new rate a platform is a little way from where it was, and takes its rider along.
        for (new, old) in shuttles.platforms.iter_mut().zip(&other.shuttles.platforms) {
            if new.x.length() == old.x.length() && new.y.length() == old.y.length() {
                let shift = |to: i32, from| to.saturating_sub(from).max(-i32::MAX);
                (new.dx, new.dy) = (shift(new.x.low, old.x.low), shift(new.y.low, old.y.low));
            }
        }
        self.player = other.player;
        self.player.adopt(&self.tuning, level, &shuttles.platforms);
        shuttles.place(shuttles.clock);
        Ok(())
    }

    /// Goes back to tick 0: the player to the start, and the platforms to theirs.
    ///
    /// # Errors
    ///
    /// Names `start` if the body no longer fits there. Nothing changes then.
    pub fn respawn(&mut self, level: &impl Layout) -> Result<(), Error> {
        let clock = self.shuttles.clock;
        self.shuttles.place(0);
        let spawned = spawn(level, &self.tuning, &self.shuttles.platforms);
        self.player = spawned.inspect_err(|_| self.shuttles.place(clock))?;
        Ok(())
    }

    /// The player.
    #[must_use]
    pub const fn player(&self) -> &Controller<N> {
        &self.player
    }

    /// The player, for a game's own moves.
    pub const fn player_mut(&mut self) -> &mut Controller<N> {
        &mut self.player
    }

    /// The player together with the platforms, for calls such as [`Controller::nudge`] that take both.
    pub fn player_and_platforms(&mut self) -> (&mut Controller<N>, &[Platform<N>]) {
        (&mut self.player, &self.shuttles.platforms)
    }

    /// The moving platforms as they are now, in the level's order.
    #[must_use]
    pub fn platforms(&self) -> &[Platform<N>] {
        &self.shuttles.platforms
    }

    /// The hash of its [`State`]: the player, the clock and the platforms.
    #[must_use]
    pub fn hash(&self) -> u32 {
        hash_of(self)
    }

    /// Its state.
    #[must_use]
    pub const fn snapshot(&self) -> Snapshot<N> {
        Snapshot {
            player: self.player,
            clock: self.shuttles.clock,
        }
    }

    /// Returns to a snapshot.
    pub fn restore(&mut self, snapshot: &Snapshot<N>) {
        self.player = snapshot.player;
        self.shuttles.place(snapshot.clock);
    }

    /// Carries on a run that was made in another number type, from the nearest state in this one.
    ///
    /// What stood on a slope or a platform still does, though each type rounds them differently.
    ///
    /// # Errors
    ///
    /// Names `position` if the player is beyond this type's reach. Nothing changes then.
    pub fn continue_from<From: Number>(
        &mut self,
        level: &(impl TileMap + ?Sized),
        snapshot: &Snapshot<From>,
    ) -> Result<(), Error> {
        self.player = snapshot.player.convert()?;
        self.shuttles.place(snapshot.clock);
        self.player
            .settle(&self.tuning, level, &self.shuttles.platforms);
        Ok(())
    }
}

fn spawn<N: Number>(
    level: &impl Layout,
    tuning: &PreparedTuning<N>,
    platforms: &[Platform<N>],
) -> Result<Controller<N>, Error> {
    if level.columns() == 0 || level.rows() == 0 {
        return Err(Error::new("tiles", Problem::Missing));
    }
    Tiling::<N>::check(level)?;
    let (column, row) = level.start().ok_or(Error::new("start", Problem::Missing))?;
    if column >= level.columns() || row >= level.rows() {
        return Err(Error::new("start", Problem::OutOfRange));
    }
    let size = i32::from(level.tile_size()) << Grid::<N>::FRACTION;
    let (x, y) = (column as i32 * size + size / 2, (row as i32 + 1) * size);
    Controller::on_grid(tuning, x, y, level, platforms)
}

impl<N: Number> State for Simulation<N> {
    fn visit(&self, visitor: &mut impl Visitor) {
        self.player.visit(visitor);
        visitor.field("clock", &self.shuttles.clock);
        visitor.field("platforms", self.platforms());
    }
}
