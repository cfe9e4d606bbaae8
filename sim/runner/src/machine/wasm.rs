//! Calls on the host through the imports that `cpu/node.mjs` gives.

use core::ffi::CStr;

mod imports {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        pub fn open(name: *const u8, length: usize) -> isize;
        pub fn read(file: usize, buffer: *mut u8, length: usize) -> usize;
        pub fn print(bytes: *const u8, length: usize);
        pub safe fn exit(status: i32) -> !;
    }
}

/// A handle, or -1.
pub fn open(name: &CStr) -> isize {
    // SAFETY: the host only reads the name.
    unsafe { imports::open(name.as_ptr().cast(), name.count_bytes()) }
}

pub fn read(file: usize, buffer: &mut [u8]) -> usize {
    // SAFETY: the host writes only within the buffer.
    unsafe { imports::read(file, buffer.as_mut_ptr(), buffer.len()) }
}

pub fn print(bytes: &[u8]) {
    // SAFETY: the host only reads the bytes.
    unsafe { imports::print(bytes.as_ptr(), bytes.len()) }
}

/// Ends the emulator with this exit status.
pub fn exit(status: i32) -> ! {
    imports::exit(status)
}
