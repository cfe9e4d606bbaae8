//! What a program on an emulated CPU has of the world: the host's files, a console and memory.
//!
//! It uses no other crate, as a user's game is linked with it outside cargo.

#[cfg(board)]
mod board;
#[cfg_attr(not(target_family = "wasm"), path = "semihosting.rs")]
#[cfg_attr(target_family = "wasm", path = "wasm.rs")]
mod host;

use core::{
    ffi::CStr,
    fmt::{self, Write},
    panic::PanicInfo,
};

use crate::limits::CRASHED;

#[cfg(board)]
pub use board::guard_stack;
pub use host::exit;

/// A file in the emulator's working folder.
#[derive(Debug)]
pub struct File(usize);

impl File {
    /// Opens it for reading, if it is there.
    #[must_use]
    pub fn open(name: &CStr) -> Option<Self> {
        usize::try_from(host::open(name)).ok().map(Self)
    }

    /// Fills as much of `buffer` as the file has left, and says how much that was.
    pub fn read(&mut self, buffer: &mut [u8]) -> usize {
        host::read(self.0, buffer)
    }
}

/// Prints on the emulator's standard output.
pub fn print(text: fmt::Arguments<'_>) {
    struct Console;

    impl Write for Console {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            host::print(text.as_bytes());
            Ok(())
        }
    }

    let _ = Console.write_fmt(text);
}

#[panic_handler]
fn panic(info: &PanicInfo<'_>) -> ! {
    print(format_args!("{info}\n"));
    exit(CRASHED.into())
}
