//! Building for an emulated CPU and running there, which the command and the library share.

mod check;
pub mod emulator;
mod program;
pub mod toolchain;
mod type_path;
mod workspace;
