//! What a tuner wants to see: the jump's arc, and where the collision box touches.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use springtail::collision::{Contacts, Side};
use springtail::controller::Buttons;

use super::{DEATHS, Stage};
use crate::FRAME_RATE;
use crate::draw::{Canvas, area, art};
use crate::physics::Physics;

const MOST_DOTS: usize = 64;
const DOTS_A_SECOND: u32 = FRAME_RATE / 3;
/// The arc grows over a few frames, so that no frame is late.
const TICKS_A_FRAME: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// Letting go, and coming down if it is in the air.
    Settling,
    Jumping,
    Finished,
}

/// The path of a held jump forward, found by playing it on a copy of the simulation.
#[derive(Clone, Debug)]
pub struct Arc {
    ghost: Option<Physics>,
    forward: Buttons,
    phase: Phase,
    /// Time since the last dot, in ticks times [`DOTS_A_SECOND`].
    clock: u32,
    dots: heapless::Vec<Point, MOST_DOTS>,
}

impl Arc {
    pub fn new(stage: &Stage<'_>) -> Self {
        Self {
            // `clone` would do, at the price of 2 KB of flash.
            ghost: stage.physics_in(stage.physics.number()).ok(),
            forward: match stage.body.facing {
                Some(Side::Left) => Buttons::LEFT,
                _ => Buttons::RIGHT,
            },
            phase: Phase::Settling,
            clock: 0,
            dots: heapless::Vec::new(),
        }
    }

    pub fn grow(&mut self, stage: &Stage<'_>) {
        let Some(ghost) = &mut self.ghost else { return };
        for _ in 0..TICKS_A_FRAME {
            let buttons = match self.phase {
                Phase::Settling => Buttons::NONE,
                Phase::Jumping => Buttons::JUMP | self.forward,
                Phase::Finished => return,
            };
            let report = ghost.tick(stage.level(), buttons, &mut |_, _, _| {});
            let body = ghost.body();
            let held = body.grounded || body.climbing;
            self.phase = match self.phase {
                _ if report.events.intersects(DEATHS) || self.dots.is_full() => Phase::Finished,
                Phase::Settling if held => Phase::Jumping,
                Phase::Jumping if held => Phase::Finished,
                phase => phase,
            };
            self.clock += DOTS_A_SECOND;
            if self.clock >= stage.tick_rate || self.phase == Phase::Finished {
                self.clock = self.clock.saturating_sub(stage.tick_rate);
                let _ = self.dots.push(body.feet.into());
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, view: Point) {
        for &dot in &self.dots {
            canvas.sprite(&art::DOT, dot - view - Point::new(1, 2));
        }
    }
}

/// Marks the corners of `bounds`, and puts a bar beyond each side that touches something.
pub fn draw_contacts(canvas: &mut Canvas, bounds: Rectangle, contacts: Contacts) {
    let Point { x, y } = bounds.top_left;
    let (width, height) = (bounds.size.width as i32, bounds.size.height as i32);
    let (right, bottom) = (x + width - 1, y + height - 1);
    let sides = [
        (Contacts::CEILING, area(x, y, width, 1), (0, -1)),
        (Contacts::LEFT, area(x, y, 1, height), (-1, 0)),
        (Contacts::RIGHT, area(right, y, 1, height), (1, 0)),
        (Contacts::FLOOR, area(x, bottom, width, 1), (0, 1)),
    ];
    for (side, edge, outward) in sides {
        if contacts.contains(side) {
            let beyond = edge.translate(Point::from(outward) * 2);
            canvas.fill(beyond.offset(1), art::RED);
            canvas.fill(beyond, art::WHITE);
        }
    }
    for (x, y) in [(x, y), (right, y), (x, bottom), (right, bottom)] {
        canvas.dot(Point::new(x, y), art::SKY);
    }
}
