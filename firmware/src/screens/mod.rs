//! The screens, each with its own logic and picture.

pub mod attract;
mod ending;
mod menu;
mod panic;
mod pause;
mod pile;
mod presets;
mod self_test;
mod title;
mod tuner;

pub use ending::Ending;
pub use panic::draw_panic;
pub use pause::Pause;
pub use self_test::SelfTest;
pub use title::Title;

/// Where a screen goes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Title,
    Attract,
    SelfTest,
    /// Begins a run at the chosen chapter.
    Start,
    Pause,
    Resume,
    NextLevel,
}
