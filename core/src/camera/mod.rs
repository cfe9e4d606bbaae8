//! A camera that follows on a spring, with a dead zone, lag compensation, bounds and shake.
//!
//! The target drags an anchor along whenever it pushes on the edge of the dead
//! zone. A [`Spring`] chases that anchor. It would trail a steady target by the
//! distance covered in its lag, so it aims that far ahead.
//!
//! ```
//! use springtail::camera::{Camera, Framing};
//! use springtail::{Decimal, I16F16, Time, Vec2, collision::Tile, level::Level};
//!
//! const FRAMING: Framing = Framing::new(Decimal::from_int(120), Decimal::from_int(120));
//! let level = Level::new(100, 8, &[Tile::Empty; 2000]);
//! let mut camera: Camera<I16F16> =
//!     Camera::new(&FRAMING, Time::hertz(60), &level, Vec2::from_ints(10, 150))?;
//! assert_eq!(camera.top_left(), Vec2::from_ints(0, 40));
//!
//! for _ in 0..600 {
//!     camera.follow(Vec2::from_ints(400, 150));
//! }
//! assert_eq!(camera.centre(), Vec2::from_ints(400, 100));
//! # Ok::<(), springtail::Error>(())
//! ```

mod axis;
mod framing;
mod shake;
#[cfg(feature = "serde")]
mod stored;

pub use framing::Framing;

use crate::collision::tiling::Tiling;
use crate::collision::{Rect, TileMap};
use crate::hash::{State, Visitor};
use crate::number::Real;
use crate::spring::{Spring, half_life_to_lag};
use crate::{Error, Number, Problem, Time, Vec2};
use axis::{Axis, AxisFraming};
use shake::Shake;

/// A view that follows a target and stays inside its bounds, which start as a map's.
///
/// Bounds smaller than the view are centred in it. A copy is a complete snapshot, and
/// so is what `serde` stores. Vectors that go in are brought within range.
#[derive(Clone, Copy, Debug)]
pub struct Camera<N: Number> {
    spring: Spring<N>,
    x: Axis<N>,
    y: Axis<N>,
    shake: Option<Shake<N>>,
    half_life: Time,
    dt: Time,
}

impl<N: Number> Camera<N> {
    /// A camera at rest on `target`, for ticks of `dt`. With
    /// [`NoTiles`](crate::collision::NoTiles) for a map it has no bounds.
    ///
    /// # Errors
    ///
    /// Names a field of the framing that is negative or too large, `dt` unless it
    /// is above zero, or `level` if the map is too large for the number type.
    pub fn new(
        framing: &Framing,
        dt: Time,
        map: &(impl TileMap + ?Sized),
        target: Vec2<N>,
    ) -> Result<Self, Error> {
        Tiling::<N>::check(map)?;
        let spring = Spring::new(framing.half_life, dt.positive("dt")?)?;
        // The goal is held for a whole tick, which makes up half a tick of the lag.
        let lag = half_life_to_lag(framing.half_life)?.to_bits() - dt.to_bits() / 2;
        let lag_ticks = Real::from_time(Time::from_bits(lag.max(0))) / Real::from_time(dt);
        let x = AxisFraming {
            view: (framing.width, "width"),
            dead_zone: (framing.dead_zone_width, "dead_zone_width"),
            lead: (framing.lead_x, "lead_x"),
        };
        let y = AxisFraming {
            view: (framing.height, "height"),
            dead_zone: (framing.dead_zone_height, "dead_zone_height"),
            lead: (framing.lead_y, "lead_y"),
        };
        let tile_size = u32::from(map.tile_size());
        let mut camera = Self {
            spring,
            x: Axis::new(x, lag_ticks, map.columns() * tile_size)?,
            y: Axis::new(y, lag_ticks, map.rows() * tile_size)?,
            shake: None,
            half_life: framing.half_life,
            dt,
        };
        camera.snap_to(target);
        Ok(camera)
    }

    /// Advances by one tick, given where the target is now, in pixels.
    ///
    /// The target's speed is taken from its movement, so rides and slopes count.
    pub fn follow(&mut self, target: Vec2<N>) {
        self.x.follow(&self.spring, &self.half_life, target.x);
        self.y.follow(&self.spring, &self.half_life, target.y);
        if let Some(shake) = &self.shake {
            self.shake = shake.after(self.dt);
        }
    }

    /// Cuts straight to `target` plus the offset, at rest: for a respawn or a teleport.
    /// It ends any shake.
    pub fn snap_to(&mut self, target: Vec2<N>) {
        self.x.snap_to(target.x);
        self.y.snap_to(target.y);
        self.shake = None;
    }

    /// Cuts to a place where the target is not, in pixels, and ends any shake.
    ///
    /// The view is centred there as far as the bounds allow. Later calls of
    /// [`follow`](Self::follow) pan from it to their target, with no overshoot.
    pub fn cut_to(&mut self, place: Vec2<N>) {
        self.x.cut_to(place.x);
        self.y.cut_to(place.y);
        self.shake = None;
    }

    /// Keeps the view inside `bounds`, in pixels.
    ///
    /// A view that is outside them pans in, with no overshoot; [`snap_to`](Self::snap_to)
    /// skips the pan. Setting the same bounds on every tick does no harm.
    ///
    /// # Errors
    ///
    /// Names `bounds` if they are not finite or a size is negative. The camera is then unchanged.
    pub fn set_bounds(&mut self, bounds: Rect<N>) -> Result<(), Error> {
        let parts = [bounds.x, bounds.y, bounds.width, bounds.height];
        if parts.iter().any(|&part| part.sanitized() != part) {
            return Err(Error::new("bounds", Problem::NotFinite));
        }
        if bounds.width < N::ZERO || bounds.height < N::ZERO {
            return Err(Error::new("bounds", Problem::Negative));
        }
        self.x.set_bounds(Some((bounds.x, bounds.width)));
        self.y.set_bounds(Some((bounds.y, bounds.height)));
        Ok(())
    }

    /// Lets the view go anywhere.
    pub fn clear_bounds(&mut self) {
        self.x.set_bounds(None);
        self.y.set_bounds(None);
    }

    /// Looks this many pixels away from the target, within the bounds: up, down or ahead.
    ///
    /// The view eases there with no overshoot. NaN counts as zero.
    pub fn set_offset(&mut self, offset: Vec2<N>) {
        self.x.set_offset(offset.x.sanitized());
        self.y.set_offset(offset.y.sanitized());
    }

    /// Moves the view and its bounds by this many pixels, and changes nothing else: for
    /// a target that passes into a map with another origin. NaN counts as zero.
    pub fn translate(&mut self, by: Vec2<N>) {
        self.x.translate(by.x.sanitized());
        self.y.translate(by.y.sanitized());
    }

    /// Shakes the view by up to `amplitude` pixels each way, fading evenly to nothing over `duration`.
    ///
    /// The first jolt goes the way of `amplitude`. A shake is the same on every run, is not
    /// held by the bounds, and has no effect on the following. It replaces a shake in
    /// progress, unless what is left of that is stronger.
    ///
    /// # Errors
    ///
    /// If `duration` is negative or not finite.
    pub fn shake(&mut self, amplitude: Vec2<N>, duration: Time) -> Result<(), Error> {
        if duration.non_negative("duration")? > Time::ZERO {
            self.shake = Some(Shake::over(
                self.shake,
                amplitude.sanitized(),
                duration,
                self.dt,
            ));
        }
        Ok(())
    }

    /// The middle of the view, in pixels, with any shake.
    #[must_use]
    pub fn centre(&self) -> Vec2<N> {
        let steady = Vec2::new(self.x.centre(), self.y.centre());
        match &self.shake {
            Some(shake) => steady + shake.displacement(),
            None => steady,
        }
    }

    /// The top left of the view, in pixels: what to subtract when drawing.
    #[must_use]
    pub fn top_left(&self) -> Vec2<N> {
        self.centre() - Vec2::new(self.x.half_view, self.y.half_view)
    }
}

impl<N: Number> State for Camera<N> {
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.field("x", &self.x);
        visitor.field("y", &self.y);
        if let Some(shake) = &self.shake {
            visitor.field("shake", shake);
        }
    }
}

#[cfg(feature = "defmt")]
impl<N: Number> defmt::Format for Camera<N> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Camera(centre: {})", self.centre());
    }
}
