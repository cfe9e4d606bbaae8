//! The lean enemy and player that a game would write for itself.
//!
//! Lengths are in 1/256 px and speeds in those a tick. It takes 8 px tiles, a box no larger than
//! one and speeds under one a tick. Corners probe for walls, and the middle of the feet for
//! slopes. It has no sweeps, platforms, ladders or range checks.

use springtail::collision::{Tile, TileMap};
use springtail::controller::Buttons;
use springtail::level::Level;

/// The contender's name.
pub(crate) const BY_HAND: &str = "By hand, lean";

pub(crate) const PIXEL: i32 = 256;
const TILE: i32 = 8 * PIXEL;
const WITHIN_TILE: i32 = TILE - 1;

/// The sides are walls, and the top and bottom are open.
#[inline(always)]
fn tile_at(level: &Level, x: i32, y: i32) -> Tile {
    let (column, row) = ((x >> TILE.ilog2()) as u32, (y >> TILE.ilog2()) as u32);
    if column >= level.columns() {
        return Tile::Solid;
    }
    let index = row.wrapping_mul(level.columns()).wrapping_add(column);
    *level.tiles().get(index as usize).unwrap_or(&Tile::Empty)
}

/// How far a slope's surface is below the top of its tile, `across` from its left side.
#[inline(always)]
fn slope_depth(tile: Tile, across: i32) -> Option<i32> {
    Some(match tile {
        Tile::SlopeUp => WITHIN_TILE - across,
        Tile::SlopeDown => across,
        Tile::GentleUpLow => WITHIN_TILE - (across >> 1),
        Tile::GentleUpHigh => (WITHIN_TILE - across) >> 1,
        Tile::GentleDownHigh => across >> 1,
        Tile::GentleDownLow => (TILE + across) >> 1,
        _ => return None,
    })
}

/// A box, by the middle of its feet.
#[derive(Default)]
#[repr(C)]
pub(crate) struct Mover {
    pub(crate) grounded: bool,
    pub(crate) x: i32,
    pub(crate) y: i32,
    half_width: i32,
    height: i32,
}

impl Mover {
    /// From whole pixels, on the ground.
    pub(crate) fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            grounded: true,
            x: x * PIXEL,
            y: y * PIXEL,
            half_width: width * PIXEL / 2,
            height: height * PIXEL,
        }
    }

    /// Returns whether it was stopped along x, and along y.
    #[inline(always)]
    pub(crate) fn move_by(&mut self, dx: i32, dy: i32, level: &Level) -> (bool, bool) {
        let met_wall = dx != 0 && self.walk(dx, level);
        let stopped = if dy < 0 {
            self.rise(dy, level)
        } else {
            self.fall(dy, level)
        };
        self.grounded = stopped && dy >= 0;
        (met_wall, stopped)
    }

    #[inline(always)]
    fn walk(&mut self, dx: i32, level: &Level) -> bool {
        self.x += dx;
        let (front, flush) = if dx > 0 {
            let front = self.x + self.half_width - 1;
            (front, (front & !WITHIN_TILE) - self.half_width)
        } else {
            let front = self.x - self.half_width;
            (front, (front | WITHIN_TILE) + 1 + self.half_width)
        };
        // On the ground the low probe is raised, so that the top of a slope is no wall.
        let low = self.y - 1 - if self.grounded { 5 * PIXEL } else { 0 };
        let is_solid = |y| tile_at(level, front, y) == Tile::Solid;
        let blocked = is_solid(self.y - self.height) || is_solid(low);
        if blocked {
            self.x = flush;
        }
        blocked
    }

    #[inline(always)]
    fn rise(&mut self, dy: i32, level: &Level) -> bool {
        self.y += dy;
        let head = self.y - self.height;
        let blocked = self.either_corner(level, head, |tile| tile == Tile::Solid);
        if blocked {
            self.y = (head | WITHIN_TILE) + 1 + self.height;
        }
        blocked
    }

    #[inline(always)]
    fn fall(&mut self, dy: i32, level: &Level) -> bool {
        let before = self.y;
        self.y += dy;
        // Reaching further keeps it on a slope that it is walking down.
        let reach = self.y + if self.grounded { 3 * PIXEL } else { 0 };
        for y in [before - 1, reach] {
            if let Some(depth) = slope_depth(tile_at(level, self.x, y), self.x & WITHIN_TILE) {
                let surface = (y & !WITHIN_TILE) + depth;
                if reach >= surface {
                    self.y = surface;
                }
                return reach >= surface;
            }
        }
        let top = reach & !WITHIN_TILE;
        let holds = |tile| tile == Tile::Solid || (tile == Tile::OneWay && before <= top);
        let landed = self.either_corner(level, top, holds);
        if landed {
            self.y = top;
        }
        landed
    }

    #[inline(always)]
    fn either_corner(&self, level: &Level, y: i32, stops: impl Fn(Tile) -> bool) -> bool {
        stops(tile_at(level, self.x - self.half_width, y))
            || stops(tile_at(level, self.x + self.half_width - 1, y))
    }
}

/// It runs and jumps as `Tuning::DEFAULT` does, with coyote time, a buffer and a cut.
#[derive(Default)]
#[repr(C)]
pub(crate) struct Player {
    held_jump: bool,
    coyote: u8,
    buffer: u8,
    /// The tile at its middle, which may be a coin or a hazard.
    pub(crate) touched: Tile,
    pub(crate) body: Mover,
    vx: i32,
    vy: i32,
}

impl Player {
    const RUN_SPEED: i32 = 384;
    const GROUND_GRIP: i32 = 70;
    const AIR_GRIP: i32 = 46;
    const LAUNCH: i32 = 680;
    const RISE_GRAVITY: i32 = 32;
    const FALL_GRAVITY: i32 = 64;
    const MAX_FALL: i32 = 1024;
    const GRACE_TICKS: u8 = 6;

    /// With the middle of its feet at these pixels.
    pub(crate) fn new(x: i32, y: i32) -> Self {
        Self {
            body: Mover::new(x, y, 6, 8),
            ..Self::default()
        }
    }

    #[inline(always)]
    pub(crate) fn tick(&mut self, level: &Level, buttons: Buttons) {
        let held = |button| i32::from(buttons.contains(button));
        let wanted = (held(Buttons::RIGHT) - held(Buttons::LEFT)) * Self::RUN_SPEED;
        let grip = if self.body.grounded {
            Self::GROUND_GRIP
        } else {
            Self::AIR_GRIP
        };
        self.vx += (wanted - self.vx).max(-grip).min(grip);
        self.jump(buttons.contains(Buttons::JUMP));
        let gravity = if self.vy < 0 {
            Self::RISE_GRAVITY
        } else {
            Self::FALL_GRAVITY
        };
        self.vy = (self.vy + gravity).min(Self::MAX_FALL);

        let (met_wall, stopped) = self.body.move_by(self.vx, self.vy, level);
        if met_wall {
            self.vx = 0;
        }
        if stopped {
            self.vy = 0;
        }
        self.touched = tile_at(level, self.body.x, self.body.y - (self.body.height >> 1));
    }

    #[inline(always)]
    fn jump(&mut self, held: bool) {
        let count_down = |ticks: u8, restarts| match restarts {
            true => Self::GRACE_TICKS,
            false => ticks.saturating_sub(1),
        };
        self.buffer = count_down(self.buffer, held && !self.held_jump);
        self.coyote = count_down(self.coyote, self.body.grounded);
        if self.held_jump && !held && self.vy < 0 {
            self.vy /= 2;
        }
        self.held_jump = held;
        if self.buffer > 0 && self.coyote > 0 {
            (self.vy, self.buffer, self.coyote) = (-Self::LAUNCH, 0, 0);
            self.body.grounded = false;
        }
    }
}
