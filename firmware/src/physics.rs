//! The core's simulation, in a number type that is chosen while the game runs.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use springtail::collision::{Rect, Side, Tile};
use springtail::controller::{Encounter, Input, Report, Tuning};
use springtail::level::Level;
use springtail::simulation::{Simulation, Snapshot};
use springtail::{Error, I16F16, I24F8, Number, NumberKind, Vec2};

use crate::draw::area;

#[derive(Clone, Debug)]
pub enum Physics {
    I16F16(Simulation<I16F16>),
    /// For large worlds on the desktop. A board has no flash to spare for it.
    #[cfg(not(target_os = "none"))]
    I24F8(Simulation<I24F8>),
    F32(Simulation<f32>),
}

/// Evaluates `$body` with `$simulation` bound to whichever simulation `$physics` holds.
macro_rules! with_simulation {
    ($physics:expr, $simulation:ident => $body:expr) => {
        match $physics {
            $crate::physics::Physics::I16F16($simulation) => $body,
            #[cfg(not(target_os = "none"))]
            $crate::physics::Physics::I24F8($simulation) => $body,
            $crate::physics::Physics::F32($simulation) => $body,
        }
    };
}
pub(crate) use with_simulation;

/// What the picture needs to know of the player, whatever the number type.
#[derive(Clone, Copy, Debug)]
pub struct Body {
    pub feet: Vec2<I24F8>,
    /// In pixels a second.
    pub velocity: Vec2<I24F8>,
    pub bounds: Rectangle,
    pub facing: Option<Side>,
    pub grounded: bool,
    pub climbing: bool,
    pub sliding: bool,
    pub dashing: bool,
}

impl Physics {
    pub fn new(number: NumberKind, level: &Level<'_>, tuning: &Tuning) -> Result<Self, Error> {
        match number {
            NumberKind::F32 => Simulation::new(level, tuning).map(Self::F32),
            #[cfg(not(target_os = "none"))]
            NumberKind::I24F8 => Simulation::new(level, tuning).map(Self::I24F8),
            _ => Simulation::new(level, tuning).map(Self::I16F16),
        }
    }

    pub fn number(&self) -> NumberKind {
        match self {
            Self::I16F16(_) => NumberKind::I16F16,
            #[cfg(not(target_os = "none"))]
            Self::I24F8(_) => NumberKind::I24F8,
            Self::F32(_) => NumberKind::F32,
        }
    }

    /// Takes over the state of `other`, as nearly as this number type can hold it.
    pub fn continue_from(&mut self, level: &Level<'_>, other: &Self) -> Result<(), Error> {
        with_simulation!(other, other => self.take_over(level, &other.snapshot()))
    }

    fn take_over<N: Number>(&mut self, level: &Level<'_>, from: &Snapshot<N>) -> Result<(), Error> {
        with_simulation!(self, simulation => simulation.continue_from(level, from))
    }

    /// One tick. `touched` hears of each coin, goal and hazard, by column and row.
    pub fn tick(
        &mut self,
        level: &Level<'_>,
        input: impl Into<Input>,
        touched: &mut dyn FnMut(u32, u32, Tile),
    ) -> Report {
        let input = input.into();
        // A handheld has only buttons, so the rest is left out of its image.
        if input == Input::new(input.buttons) {
            return with_simulation!(self, simulation => simulation.tick_touching(level, input.buttons, touched));
        }
        with_simulation!(self, simulation => simulation.tick_with(level, &input, |encounter| {
            if let Encounter::Touch { column, row, tile } = encounter {
                touched(column, row, tile);
            }
        }))
    }

    pub fn retune(&mut self, level: &Level<'_>, tuning: &Tuning) -> Result<(), Error> {
        with_simulation!(self, simulation => simulation.retune(level, tuning))
    }

    pub fn respawn(&mut self, level: &Level<'_>) -> Result<(), Error> {
        with_simulation!(self, simulation => simulation.respawn(level))
    }

    pub fn hash(&self) -> u32 {
        with_simulation!(self, simulation => simulation.hash())
    }

    pub fn body(&self) -> Body {
        with_simulation!(self, simulation => body(simulation))
    }

    /// Calls `visit` with each moving platform's place in the level.
    pub fn each_platform(&self, mut visit: impl FnMut(Rectangle)) {
        with_simulation!(self, simulation => {
            for platform in simulation.platforms() {
                visit(pixels(platform.bounds()));
            }
        });
    }
}

/// A number type that can be brought to the picture's.
trait ToScreen: Number {
    fn to_screen(self) -> I24F8;
}

impl ToScreen for I16F16 {
    fn to_screen(self) -> I24F8 {
        I24F8::from_bits(self.to_bits() >> 8)
    }
}

impl ToScreen for I24F8 {
    fn to_screen(self) -> I24F8 {
        self
    }
}

impl ToScreen for f32 {
    fn to_screen(self) -> I24F8 {
        I24F8::from_bits((self * 256.0) as i32)
    }
}

fn body<N: ToScreen>(simulation: &Simulation<N>) -> Body {
    let player = simulation.player();
    let to_screen = |vector: Vec2<N>| Vec2::new(vector.x.to_screen(), vector.y.to_screen());
    Body {
        feet: to_screen(player.position()),
        velocity: to_screen(player.velocity()),
        bounds: pixels(player.bounds()),
        facing: player.facing(),
        grounded: player.is_grounded(),
        climbing: player.is_climbing(),
        sliding: player.is_wall_sliding(),
        dashing: player.is_dashing(),
    }
}

fn pixels<N: ToScreen>(bounds: Rect<N>) -> Rectangle {
    let Point { x, y } = Vec2::new(bounds.x.to_screen(), bounds.y.to_screen()).into();
    let size = Point::from(Vec2::new(
        bounds.width.to_screen(),
        bounds.height.to_screen(),
    ));
    area(x, y, size.x.max(1), size.y.max(1))
}
