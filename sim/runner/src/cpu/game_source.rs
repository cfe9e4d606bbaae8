//! The source of the program that plays a user's game.
//!
//! rustc alone compiles it, against the libraries that cargo built in the user's workspace. So it
//! has the game's own `springtail`, and adds nothing to the user's manifest or lock file.

macro_rules! with_contents {
    ($($path:literal),+ $(,)?) => {
        &[$(($path, include_str!(concat!("../", $path)))),+]
    };
}

/// The path and the contents of each file beside [`main`].
pub const MODULES: &[(&str, &str)] = with_contents![
    "fields.rs",
    "game/heap.rs",
    "game/mod.rs",
    "job.rs",
    "limits.rs",
    "machine/board.rs",
    "machine/mod.rs",
    "machine/semihosting.rs",
    "machine/wasm.rs",
];

/// The crate's root, for the type whose absolute path is `game`.
#[must_use]
pub fn main(game: &str) -> String {
    format!(
        r#"#![no_std]
#![no_main]

mod fields;
mod game;
mod job;
mod limits;
mod machine;

#[global_allocator]
static HEAP: game::Heap = game::Heap;

#[unsafe(no_mangle)]
extern "C" fn runner_main() -> ! {{
    game::play::<{game}>()
}}
"#
    )
}
