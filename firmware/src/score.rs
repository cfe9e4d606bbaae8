//! The figures that the HUD and the ending show.

/// How a run has gone so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    pub frames: u32,
    pub coins: u32,
    /// How many coins there were in the levels entered.
    pub coins_offered: u32,
    pub falls: u32,
    pub levels_cleared: u32,
}
