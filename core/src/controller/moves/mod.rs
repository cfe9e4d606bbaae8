//! One module for each move. [`tick`](super::tick) calls them in order.

mod bounce;
mod corner;
pub(super) mod dash;
pub(super) mod gravity;
pub(super) mod hazard;
pub(super) mod jump;
pub(super) mod ladder;
pub(super) mod ride;
pub(super) mod run;
mod stairs;
pub(super) mod travel;
pub(super) mod wall;
mod wind;

/// What every move works with.
mod prelude {
    pub(super) use crate::Number;
    pub(super) use crate::collision::TileMap;
    pub(super) use crate::controller::effects::Effects;
    pub(super) use crate::controller::stance::Stance;
    pub(super) use crate::controller::tick::Tick;
    pub(super) use crate::controller::{Controller, Events};
    pub(super) use crate::number::speed::Speed;
}
