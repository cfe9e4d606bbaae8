//! Measures the widest gap that a tuning can jump, for each ledge height.

mod arena;
mod flights;

use std::ops::ControlFlow;

use springtail::controller::Tuning;
use springtail::{Error, Number};

pub use self::arena::{Landing, RANGE};
pub use self::flights::MOST_AIR_MOVES;
use self::flights::{Flights, Skill};
pub use super::rise::jump_height;

/// The chart goes at least this many tiles below the take-off ledge.
const LEAST_DEPTH: f64 = 4.0;
/// With more heights than this, only every second or third tile has a row, and so on.
const MOST_ROWS: usize = 200;

pub struct Row {
    /// Above the take-off ledge, in pixels.
    pub height: i32,
    /// With every move on its best tick.
    pub widest: Landing,
    /// The gap for one held jump from the edge.
    pub plain: Option<u32>,
}

pub enum ChartError {
    Tuning(Error),
    /// A flight goes further than [`RANGE`].
    TooFar,
    TooManyWays,
    Cancelled,
}

/// From the top: the highest ledge of all, the highest for a plain jump, and each whole tile.
///
/// `progress` is given the count of states tried.
pub fn measure<N: Number>(
    tuning: &Tuning,
    tile_size: u16,
    mut progress: impl FnMut(u64) -> ControlFlow<()>,
) -> Result<Vec<Row>, ChartError> {
    let tile = f64::from(tile_size);
    let depth = (jump_height::<N>(tuning).map_err(ChartError::Tuning)? / tile)
        .ceil()
        .max(LEAST_DEPTH)
        * tile;
    let lowest = -depth as i32;
    let plain = Flights::<N>::fly(tuning, Skill::PlainJump, lowest, &mut |_| progress(0))?;
    let every = Flights::<N>::fly(tuning, Skill::EveryMove, lowest, &mut progress)?;

    let tiles = (every.highest() - lowest) as usize / usize::from(tile_size) + 1;
    let spacing = i32::from(tile_size) * tiles.div_ceil(MOST_ROWS) as i32;
    let tops = [every.highest(), plain.highest()];
    let heights = (lowest..=tops[0]).rev();
    let row = |height| {
        let widest = every.widest(height)?;
        let plain = plain.widest(height).map(|landing| landing.gap);
        Some(Row {
            height,
            widest,
            plain,
        })
    };
    Ok(heights
        .filter(|height| height % spacing == 0 || tops.contains(height))
        .filter_map(row)
        .collect())
}
