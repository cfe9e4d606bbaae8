//! A camera that follows on a spring, with a dead zone, lag compensation and level bounds.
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

use crate::collision::TileMap;
use crate::collision::tiling::Tiling;
use crate::hash::{State, Visitor};
use crate::number::Real;
use crate::spring::{Spring, half_life_to_lag};
use crate::{Decimal, Error, Number, Particle, Problem, Time, Vec2};

/// How a [`Camera`] frames its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Framing {
    /// The width of the view, in pixels.
    pub width: Decimal,
    /// The height of the view, in pixels.
    pub height: Decimal,
    /// The spring's half-life: 0.15 s by default, and 0 for a rigid camera.
    pub half_life: Time,
    /// The width of the box in which the target moves unfollowed, in pixels; 0 by default.
    pub dead_zone_width: Decimal,
    /// Its height, in pixels; 0 by default.
    pub dead_zone_height: Decimal,
    /// The share of the lag that is made up along x: 1, the default, keeps pace
    /// with a steady target, and more looks ahead of it.
    pub lead_x: Decimal,
    /// The same along y; 0 by default, so that jumps do not shake the view.
    pub lead_y: Decimal,
}

impl Framing {
    /// A view of this many pixels, with the defaults.
    #[must_use]
    pub const fn new(width: Decimal, height: Decimal) -> Self {
        Self {
            width,
            height,
            half_life: Time::millis(150),
            dead_zone_width: Decimal::ZERO,
            dead_zone_height: Decimal::ZERO,
            lead_x: Decimal::ONE,
            lead_y: Decimal::ZERO,
        }
    }

    /// Sets the spring's half-life.
    #[must_use]
    pub const fn with_half_life(mut self, half_life: Time) -> Self {
        self.half_life = half_life;
        self
    }

    /// Sets the size of the dead zone, in pixels.
    #[must_use]
    pub const fn with_dead_zone(mut self, width: Decimal, height: Decimal) -> Self {
        self.dead_zone_width = width;
        self.dead_zone_height = height;
        self
    }

    /// Sets the share of the lag that is made up along each axis.
    #[must_use]
    pub const fn with_lead(mut self, x: Decimal, y: Decimal) -> Self {
        self.lead_x = x;
        self.lead_y = y;
        self
    }
}

/// A view that follows a target and stays inside a map.
///
/// A map smaller than the view is centred in it. A copy is a complete snapshot.
#[derive(Clone, Copy, Debug)]
pub struct Camera<N: Number> {
    spring: Spring<N>,
    x: Axis<N>,
    y: Axis<N>,
}

#[derive(Clone, Copy, Debug)]
struct Axis<N: Number> {
    centre: Particle<N>,
    anchor: N,
    half_view: N,
    half_dead_zone: N,
    /// How many ticks of the anchor's movement the spring aims ahead.
    lead: N,
    /// The least and the greatest centre.
    bounds: (N, N),
}

/// One axis of a [`Framing`], with the names of its fields.
struct AxisFraming {
    view: (Decimal, &'static str),
    dead_zone: (Decimal, &'static str),
    lead: (Decimal, &'static str),
}

impl<N: Number> Axis<N> {
    fn new(framing: AxisFraming, lag_ticks: Real, map_pixels: u32) -> Result<Self, Error> {
        let half = |(length, name): (Decimal, &'static str)| {
            let half = Decimal::from_millionths(length.non_negative(name)?.millionths() / 2);
            N::from_decimal(half).ok_or(Error::new(name, Problem::TooLarge))
        };
        let (view, view_name) = framing.view;
        let half_view = half((view.positive(view_name)?, view_name))?;
        let half_map = half((Decimal::from_int(map_pixels as i32), "level"))?;
        let (share, share_name) = framing.lead;
        let share = Real::from_decimal(share.non_negative(share_name)?);
        Ok(Self {
            centre: Particle::default(),
            anchor: N::ZERO,
            half_view,
            half_dead_zone: half(framing.dead_zone)?,
            lead: N::fitted(share * lag_ticks, share_name)?,
            bounds: if map_pixels == 0 {
                (N::MAX.negated(), N::MAX)
            } else if half_map < half_view {
                (half_map, half_map)
            } else {
                (half_view, half_map.plus(half_map).minus(half_view))
            },
        })
    }

    fn bounded(&self, centre: N) -> N {
        centre.held_between(self.bounds.0, self.bounds.1)
    }

    fn snap_to(&mut self, target: N) {
        self.anchor = self.bounded(target.sanitized_or(self.anchor));
        self.centre = Particle::at(self.anchor);
    }

    fn follow(&mut self, spring: &Spring<N>, target: N) {
        let (before, target) = (self.anchor, target.sanitized_or(self.anchor));
        let slack = self.half_dead_zone;
        self.anchor = self.bounded(before.held_between(target.minus(slack), target.plus(slack)));
        let goal = self.bounded(self.anchor.plus(self.anchor.minus(before).times(self.lead)));
        spring.step(&mut self.centre, goal);
        // Its momentum could still take it past the edge of the map.
        let centre = self.centre.position();
        if self.bounded(centre) != centre {
            self.centre = Particle::at(self.bounded(centre));
        }
    }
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
        };
        camera.snap_to(target);
        Ok(camera)
    }

    /// Advances by one tick, given where the target is now, in pixels.
    ///
    /// The target's speed is taken from its movement, so rides and slopes count.
    pub fn follow(&mut self, target: Vec2<N>) {
        self.x.follow(&self.spring, target.x);
        self.y.follow(&self.spring, target.y);
    }

    /// Cuts straight to `target`, at rest: for a respawn or a teleport.
    pub fn snap_to(&mut self, target: Vec2<N>) {
        self.x.snap_to(target.x);
        self.y.snap_to(target.y);
    }

    /// The middle of the view, in pixels.
    #[must_use]
    pub fn centre(&self) -> Vec2<N> {
        Vec2::new(self.x.centre.position(), self.y.centre.position())
    }

    /// The top left of the view, in pixels: what to subtract when drawing.
    #[must_use]
    pub fn top_left(&self) -> Vec2<N> {
        self.centre() - Vec2::new(self.x.half_view, self.y.half_view)
    }
}

impl<N: Number> State for Axis<N> {
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.field("centre", &self.centre);
        visitor.field("anchor", &self.anchor);
    }
}

impl<N: Number> State for Camera<N> {
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.field("x", &self.x);
        visitor.field("y", &self.y);
    }
}

#[cfg(feature = "defmt")]
impl<N: Number> defmt::Format for Camera<N> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Camera(centre: {})", self.centre());
    }
}
