//! The controller's state, and what a game can read of it.

use core::fmt;

use super::stance::Stance;
use super::timers::Timers;
use super::{Buttons, PreparedTuning};
use crate::collision::scene::{Scene, Through};
use crate::collision::tiling::Tiling;
use crate::collision::{Body, Platform, Rect, Side, TileMap};
use crate::number::grid::Grid;
use crate::number::speed::Speed;
use crate::{Error, Number, Problem, Vec2};

/// A platformer character: everything that changes from tick to tick, in 64 bytes.
///
/// It is `Copy`, and a copy is a complete snapshot. The tuning, the map and the
/// platforms are lent to each [`tick`](Self::tick), and may differ from one to the next.
#[derive(Clone, Copy, PartialEq)]
// The bytes come first, within reach of Cortex-M0's short loads.
#[repr(C)]
pub struct Controller<N> {
    pub(super) stance: Stance,
    pub(super) flight: Flight,
    /// −1, 1, or 0 until it first turns, so that a mirrored run starts the same.
    pub(super) facing: i8,
    /// Jump and dash, as they were on the last tick.
    pub(super) held: Buttons,
    pub(super) air_jumps_used: u8,
    pub(super) dashes_used: u8,
    /// The tick rate that the speeds and timers are counted in.
    pub(super) rate: u16,
    /// In 1,024ths: the height of an ordered jump, or the launch speed of a held one, as a share
    /// of the tuning's. It is 0 for a usual jump, and for none.
    pub(super) jump_share: u16,
    pub(super) timers: Timers,
    pub(super) vx: Speed<N>,
    pub(super) vy: Speed<N>,
    /// Movement smaller than a grid unit, still to be made.
    pub(super) carry_x: Speed<N>,
    pub(super) carry_y: Speed<N>,
    /// The sideways speed of the platform that it rides or last left.
    pub(super) drift: Speed<N>,
    /// The upward speed of the platform that it left, in grid units a tick. `vy` is
    /// relative to it, so that an arc is the same arc as seen from the platform.
    pub(super) lift: i32,
    pub(super) body: Body<N>,
}

/// What the jump button has to do with the present arc.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Flight {
    /// Nothing: this is no jump, or its cut is over.
    Free = 0,
    /// It has been held since the launch.
    Held = 1,
    /// It was let go, and the rest of the rise is under fall gravity.
    Heavy = 2,
    /// The game has ordered a jump, which the next tick makes.
    Ordered = 3,
}

/// All of a jump, in [`Controller::jump_share`].
pub(super) const WHOLE_SHARE: u16 = 1024;

/// The most that its 12 stored bits hold.
pub(super) const MAX_SHARE: u16 = 4095;

impl<N: Number> Controller<N> {
    /// A controller at rest with the middle of its feet at `position`, grounded
    /// if something is under them.
    ///
    /// # Errors
    ///
    /// Names `start` if the body would be inside a solid or out of reach, `level`
    /// if the map is [too large](crate::collision#limits) for the number type, and
    /// `tile_size` if that is not from 1 to 1024.
    pub fn new(
        tuning: &PreparedTuning<N>,
        position: Vec2<N>,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
    ) -> Result<Self, Error> {
        let x = Grid::checked(position.x, "start")?;
        Self::on_grid(
            tuning,
            x,
            Grid::checked(position.y, "start")?,
            map,
            platforms,
        )
    }

    pub(crate) fn on_grid(
        tuning: &PreparedTuning<N>,
        x: i32,
        y: i32,
        map: &(impl TileMap + ?Sized),
        platforms: &[Platform<N>],
    ) -> Result<Self, Error> {
        Tiling::<N>::check(map)?;
        let body = standing_at(x, y, tuning.half_width, tuning.height, "start")?;
        let mut scene = Scene::between_ticks(map, platforms);
        scene.first_feet = y;
        let pose = scene.pose(body.x, body.y);
        if !scene.is_clear(&pose) {
            return Err(Error::new("start", Problem::Blocked));
        }
        let mut controller = Self::at_rest(body, tuning.rate);
        controller.stance.set(
            Stance::GROUNDED,
            scene.floor(&pose, y, Through::Nothing).is_some(),
        );
        Ok(controller)
    }

    pub(crate) fn at_rest(body: Body<N>, rate: u16) -> Self {
        Self {
            stance: Stance::NONE,
            flight: Flight::Free,
            facing: 0,
            held: Buttons::NONE,
            air_jumps_used: 0,
            dashes_used: 0,
            rate,
            jump_share: 0,
            timers: Timers::default(),
            vx: Speed::ZERO,
            vy: Speed::ZERO,
            carry_x: Speed::ZERO,
            carry_y: Speed::ZERO,
            drift: Speed::ZERO,
            lift: 0,
            body,
        }
    }

    /// The middle of its feet, in pixels from the map's top left.
    #[must_use]
    pub fn position(&self) -> Vec2<N> {
        Vec2::new(
            Grid::pixels(self.body.x.middle()),
            Grid::pixels(self.body.y.high),
        )
    }

    /// Its collision box.
    #[must_use]
    pub fn bounds(&self) -> Rect<N> {
        self.body.bounds()
    }

    /// Its box as a [`Body`], which can say what it [stands on](Body::ground), what
    /// [wall](Body::wall) is near and what it is [inside](Body::medium).
    #[must_use]
    pub const fn body(&self) -> Body<N> {
        self.body
    }

    /// In pixels a second, y down, to the nearest 1/4096.
    ///
    /// On the ground it is relative to what the body stands on, and slopes add
    /// nothing to it. In the air it includes what was inherited from a platform.
    #[must_use]
    pub fn velocity(&self) -> Vec2<N> {
        let vx = if self.is_grounded() {
            self.vx
        } else {
            self.world_vx()
        };
        let vy = self.vy_against(0);
        Vec2::new(vx.per_second(self.rate), vy.per_second(self.rate))
    }

    /// Whether it stands on something.
    #[must_use]
    pub const fn is_grounded(&self) -> bool {
        self.stance.has(Stance::GROUNDED)
    }

    /// Whether it holds a ladder.
    #[must_use]
    pub const fn is_climbing(&self) -> bool {
        self.stance.has(Stance::CLIMBING)
    }

    /// Whether it is sliding down the wall that it faces.
    #[must_use]
    pub const fn is_wall_sliding(&self) -> bool {
        self.stance.has(Stance::WALL_SLIDING)
    }

    /// Whether the last tick was part of a dash.
    #[must_use]
    pub const fn is_dashing(&self) -> bool {
        self.timers.dash > 0
    }

    /// Whether a press of jump is waiting in the buffer.
    #[must_use]
    pub const fn is_jump_waiting(&self) -> bool {
        self.timers.buffer > 0
    }

    /// The way it last steered; `None` until then, so that neither side is favoured.
    #[must_use]
    pub const fn facing(&self) -> Option<Side> {
        match self.facing {
            0 => None,
            1.. => Some(Side::Right),
            _ => Some(Side::Left),
        }
    }

    /// Its sideways speed, drift included.
    #[inline]
    pub(super) fn world_vx(&self) -> Speed<N> {
        (self.vx + self.drift).limited()
    }

    /// Its vertical speed as seen from something that rises by `lift` units a tick.
    #[inline(never)]
    pub(super) fn vy_against(&self, lift: i32) -> Speed<N> {
        if lift == self.lift {
            self.vy
        } else {
            (self.vy + Speed::from_units(lift - self.lift)).limited()
        }
    }

    /// Leaves a ladder on purpose, if it holds one.
    #[inline]
    pub(super) const fn let_go(&mut self) {
        if self.is_climbing() {
            self.stance.set(Stance::CLIMBING, false);
            self.stance.set(Stance::LET_GO, true);
        }
    }

    /// Starts a new arc, which no button controls.
    pub(super) fn launch(&mut self, vy: Speed<N>) {
        (self.vy, self.carry_y) = (vy, Speed::ZERO);
        self.end_jump();
        if vy.is_negative() {
            self.leave_ground();
        }
    }

    #[inline]
    pub(super) const fn end_jump(&mut self) {
        (self.flight, self.jump_share) = (Flight::Free, 0);
        self.timers.sustain = 0;
    }

    /// Leaves the ground otherwise than by walking off it, so with no coyote time.
    #[inline]
    pub(super) const fn leave_ground(&mut self) {
        self.stance.set(Stance::GROUNDED, false);
        self.timers.coyote = 0;
        self.timers.late = 0;
    }
}

/// A body by the middle of its feet, in grid units.
pub(super) fn standing_at<N: Number>(
    x: i32,
    y: i32,
    half_width: i32,
    height: i32,
    name: &'static str,
) -> Result<Body<N>, Error> {
    // A place within reach leaves room in 32 bits for the largest body.
    Body::from_edges([x - half_width, x + half_width, y - height, y], name)
}

// Not derived, which would leave out `f32`: the state holds only its bits.
impl<N: Number> Eq for Controller<N> {}

impl<N: Number> core::hash::Hash for Controller<N> {
    fn hash<H: core::hash::Hasher>(&self, hasher: &mut H) {
        self.to_words().hash(hasher);
    }
}

impl<N: Number> fmt::Debug for Controller<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Controller")
            .field("position", &self.position())
            .field("velocity", &self.velocity())
            .field("grounded", &self.is_grounded())
            .field("climbing", &self.is_climbing())
            .field("wall_sliding", &self.is_wall_sliding())
            .field("timers", &self.timers)
            .finish_non_exhaustive()
    }
}

#[cfg(feature = "defmt")]
impl<N: Number> defmt::Format for Controller<N> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(
            f,
            "Controller(position: {}, velocity: {}, grounded: {})",
            self.position(),
            self.velocity(),
            self.is_grounded()
        );
    }
}
