//! The buttons worth trying from a state.

use springtail::Number;
use springtail::collision::{Tile, TileMap};
use springtail::controller::{Buttons, Controller, Field};
use springtail::level::Level;

use super::simulator::{Simulator, feet};

const STEERING: [Buttons; 3] = [Buttons::RIGHT, Buttons::LEFT, Buttons::NONE];
const CLIMBING: [Buttons; 3] = [Buttons::NONE, Buttons::UP, Buttons::DOWN];

/// What the level and the tuning make possible. Buttons that can do nothing are left out.
pub struct Moves {
    has_dash: bool,
    has_fast_fall: bool,
    has_one_way: bool,
    has_ladder: bool,
    /// The falling speed from which holding jump does nothing.
    holding_ends: f64,
    body: [f64; 2],
}

impl Moves {
    pub fn new<N: Number>(simulator: &Simulator<'_, N>) -> Self {
        let has = |tile| simulator.level.tiles().contains(&tile);
        let hangs = simulator.value(Field::JumpApexGravity) < 1.0;
        Self {
            has_dash: simulator.value(Field::DashSpeed) > 0.0,
            has_fast_fall: simulator.value(Field::JumpFastFall) > 0.0,
            has_one_way: has(Tile::OneWay)
                || simulator.level.platforms().iter().any(|it| it.one_way),
            has_ladder: has(Tile::Ladder),
            holding_ends: if hangs {
                simulator.value(Field::JumpApexSpeed)
            } else {
                0.0
            },
            body: simulator.body,
        }
    }

    /// Fills `moves` with the buttons to try after `held`.
    pub fn list<N: Number>(
        &self,
        level: &Level<'_>,
        player: &Controller<N>,
        held: Buttons,
        moves: &mut Vec<Buttons>,
    ) {
        let may_hold = !player.is_grounded() && player.velocity().y.as_f64() < self.holding_ends;
        let may_jump = may_hold || !held.contains(Buttons::JUMP);
        let at_ladder = self.has_ladder && self.is_near_ladder(level, feet(player));
        let is_falling = !player.is_grounded() && player.velocity().y.as_f64() >= 0.0;
        let verticals: &[_] = match (at_ladder, self.has_fast_fall && is_falling) {
            (true, _) => &CLIMBING,
            (false, true) => &[Buttons::NONE, Buttons::DOWN],
            (false, false) => &[Buttons::NONE],
        };
        moves.clear();
        for steering in STEERING {
            for &climbing in verticals {
                moves.push(steering | climbing);
                if may_jump {
                    moves.push(steering | climbing | Buttons::JUMP);
                }
            }
            if self.has_one_way && !at_ladder && may_jump && player.is_grounded() {
                moves.push(steering | Buttons::DOWN | Buttons::JUMP);
            }
            if self.has_dash && !held.contains(Buttons::DASH) {
                let aims = CLIMBING.map(|climbing| steering | climbing).into_iter();
                moves.extend(
                    aims.filter(|aim| !aim.is_empty())
                        .map(|aim| aim | Buttons::DASH),
                );
            }
        }
    }

    /// Within half a tile of the body.
    fn is_near_ladder(&self, level: &Level<'_>, [x, y]: [f64; 2]) -> bool {
        let tile_size = f64::from(level.tile_size());
        let tiles =
            |from: f64, to: f64| (from / tile_size - 0.5) as u32..=(to / tile_size + 0.5) as u32;
        let [width, height] = self.body;
        tiles(y - height, y).any(|row| {
            tiles(x - width / 2.0, x + width / 2.0)
                .any(|column| level.tile(column, row) == Tile::Ladder)
        })
    }
}
