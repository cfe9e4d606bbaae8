//! The resolutions to search at, from coarse to fine, and how much work each may take.

use springtail::level::Level;
use springtail::{Decimal, Number};

use super::resolution::{Resolution, Scope};
use super::simulator::Simulator;

/// The sizes of the searches' cells, in the unit that suits the level and the tuning.
const COARSE: f64 = 4.0;
const MEDIUM: f64 = 2.0;
const FINE: f64 = 1.0;

// Work is bounded in simulated ticks and not in seconds, so that every machine gives one answer.

/// After these, a search at the usual resolution gives way to the coarser one before it.
const REFINING_TICKS: u64 = 14_000_000;
/// The medium search may take this many for each tile instead, so a large level is no coarser.
const MEDIUM_TICKS_A_TILE: u64 = 90_000;

/// The passes that mind only the platforms nearby, and those that mind them all.
pub fn schedule<N: Number>(
    simulator: &Simulator<'_, N>,
    pixels: Option<Decimal>,
) -> [Vec<Resolution>; 2] {
    let finest = pixels.map_or(FINE, |pixels| pixels.as_f64() / Resolution::unit(simulator));
    let mut sizes = vec![COARSE, MEDIUM];
    sizes.retain(|&size| size > finest);
    sizes.push(finest);
    [Scope::Nearby, Scope::Everywhere].map(|scope| {
        Vec::from_iter(
            sizes
                .iter()
                .map(|&size| Resolution::new(simulator, size, scope)),
        )
    })
}

/// The ticks that a pass may take, if the one before it took `last_ticks`.
pub fn ticks_for(pass: usize, last_ticks: u64, level: &Level<'_>) -> u64 {
    match pass {
        0 => u64::MAX,
        1 => REFINING_TICKS.max(MEDIUM_TICKS_A_TILE * level.tiles().len() as u64),
        // It would not finish, but it may soon find what the last one just missed.
        _ if last_ticks > REFINING_TICKS / 2 => REFINING_TICKS / 4,
        _ => REFINING_TICKS,
    }
}
