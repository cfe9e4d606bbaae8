//! How finely a search tells states apart, and how often it may change the buttons.

use std::hash::Hasher;

use springtail::collision::{Property, TileMap};
use springtail::controller::{self, Field};
use springtail::hash::State;
use springtail::level::Shuttle;
use springtail::simulation::Snapshot;
use springtail::{Decimal, Number};

use super::simulator::{Simulator, feet};
use crate::route::KeyHasher;

/// A platform is nearby within this many jump heights of its path.
const NEARBY: f64 = 2.0;
const EVERYWHERE: [[f64; 2]; 2] = [[f64::MIN; 2], [f64::MAX; 2]];

/// From where the places of the moving platforms tell states apart.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Nearby,
    Everywhere,
}

#[derive(Clone, PartialEq)]
/// States in one cell of position, speed and platform phase count as one.
pub struct Resolution {
    /// The side of a cell of positions.
    pub pixels: Decimal,
    /// The width of a cell of speeds, in px/s.
    pub speed: Decimal,
    /// Ticks between changes of the buttons.
    pub input_ticks: u16,
    /// Where speed builds slowly, a state on the ground is kept, even in a cell that is taken, if it
    /// is the fastest there by this many px/s. Otherwise slower ones would block every run-up.
    pub(super) run_up_margin: Option<f64>,
    merging: controller::Resolution,
    platforms: Vec<PlatformPhase>,
}

/// What tells one platform's places apart.
#[derive(Clone, PartialEq)]
struct PlatformPhase {
    round_trip: u64,
    ticks_a_cell: u64,
    /// The corners of the box in which it matters where the platform is.
    zone: [[f64; 2]; 2],
}

impl PlatformPhase {
    fn new<N: Number>(
        simulator: &Simulator<'_, N>,
        platform: &Shuttle,
        pixels: f64,
        input_ticks: usize,
        scope: Scope,
    ) -> Self {
        let one_way = simulator.ticks(platform.seconds.as_f64()) as f64;
        let [x, y, dx, dy] =
            [platform.x, platform.y, platform.dx, platform.dy].map(Decimal::as_f64);
        let [width, height] = [platform.width, platform.height].map(Decimal::as_f64);
        let near = NEARBY * simulator.jump_height + simulator.value(Field::BodyHeight);
        let mut phase = Self {
            round_trip: 2 * one_way as u64,
            ticks_a_cell: (one_way * (pixels / dx.hypot(dy)).min(1.0)).max(input_ticks as f64)
                as u64,
            zone: [
                [x + dx.min(0.0) - near, y + dy.min(0.0) - near],
                [
                    x + dx.max(0.0) + width + near,
                    y + dy.max(0.0) + height + near,
                ],
            ],
        };
        let level = &simulator.level;
        let size = [level.columns(), level.rows()]
            .map(|tiles| f64::from(tiles) * f64::from(level.tile_size()));
        let [least, most] = phase.zone;
        let [along, down] = [0, 1]
            .map(|axis| (most[axis].min(size[axis]) - least[axis].max(0.0)).max(0.0) / size[axis]);
        // Little is saved by ignoring a platform that is near most of the level.
        if scope == Scope::Everywhere || along * down > 0.5 {
            phase.zone = EVERYWHERE;
        }
        phase
    }

    fn matters_at(&self, place: [f64; 2]) -> bool {
        (0..2).all(|axis| (self.zone[0][axis]..=self.zone[1][axis]).contains(&place[axis]))
    }
}

impl Resolution {
    /// A power of two of pixels: 1 for the default tuning on tiles of 8, and more for larger games.
    pub fn unit<N: Number>(simulator: &Simulator<'_, N>) -> f64 {
        let by_tuning =
            (simulator.value(Field::RunSpeed) / 90.0 * simulator.jump_height / 28.0).sqrt();
        let by_tiles = f64::from(simulator.level.tile_size()) / 16.0;
        by_tuning.max(by_tiles).log2().round().exp2()
    }

    /// With cells of `size` units.
    pub fn new<N: Number>(simulator: &Simulator<'_, N>, size: f64, scope: Scope) -> Self {
        let unit = Self::unit(simulator);
        let pixels = unit * size;
        let speed = (30.0 * unit * size.min(size.sqrt())).round().max(1.0);
        let input_ticks = simulator.ticks((1.5 * size).floor().min(6.0) / 60.0);
        let moving = simulator
            .level
            .platforms()
            .iter()
            .filter(|it| [it.dx, it.dy] != [Decimal::ZERO; 2]);
        let platforms = moving
            .map(|it| PlatformPhase::new(simulator, it, pixels, input_ticks, scope))
            .collect();
        let run_up_margin = run_up_margin(simulator, pixels, speed);
        let [pixels, speed] = [pixels, speed].map(Decimal::new);
        Self {
            pixels,
            speed,
            input_ticks: input_ticks as u16,
            run_up_margin,
            merging: controller::Resolution::new(
                simulator.tuning,
                pixels,
                speed,
                input_ticks as u16,
            ),
            platforms,
        }
    }

    /// Equal for states that are nearly equal.
    pub fn key<N: Number>(&self, snapshot: &Snapshot<N>) -> u64 {
        let mut hasher = KeyHasher::default();
        snapshot.player().merged(&self.merging).visit(&mut hasher);
        let place = feet(snapshot.player());
        for platform in self.platforms.iter().filter(|it| it.matters_at(place)) {
            let phase = u64::from(snapshot.clock()) % platform.round_trip;
            hasher.write_u64(phase / platform.ticks_a_cell);
        }
        hasher.finish()
    }

    /// Whether standing still here leads to another key.
    pub fn waits_at(&self, place: [f64; 2]) -> bool {
        self.platforms
            .iter()
            .any(|platform| platform.matters_at(place))
    }
}

fn run_up_margin<N: Number>(simulator: &Simulator<'_, N>, pixels: f64, speed: f64) -> Option<f64> {
    let grips = simulator
        .level
        .materials()
        .0
        .iter()
        .map(|it| it.get(Property::Grip).as_f64());
    let grip = grips.filter(|&grip| grip > 0.0).fold(1.0, f64::min);
    let acceleration = grip * simulator.value(Field::RunAcceleration);
    // From rest, it leaves its cell of positions before its cell of speeds.
    let is_slow = speed * speed / (2.0 * acceleration) > pixels;
    // A run that crosses a cell gains at least this, so a quarter of it stops no run-up.
    let gain = acceleration * pixels / simulator.value(Field::RunSpeed).max(1.0);
    (is_slow || simulator.value(Field::JumpRunBonus) > 0.0).then_some(gain / 4.0)
}
