//! Memory for what a handheld would keep in flash.

use core::mem::MaybeUninit;

use crate::SPARE_BYTES;

/// The machine's memory beyond the program's RAM.
///
/// # Safety
///
/// Call it at most once.
#[must_use]
pub unsafe fn spare_memory() -> &'static mut [MaybeUninit<u8>] {
    #[cfg(board)]
    unsafe extern "C" {
        #[link_name = "__spare_start"]
        static mut SPARE: [MaybeUninit<u8>; SPARE_BYTES];
    }
    #[cfg(not(board))]
    static mut SPARE: MaybeUninit<[u8; SPARE_BYTES]> = MaybeUninit::uninit();

    // SAFETY: nothing else is there, and the caller takes it once.
    unsafe { core::slice::from_raw_parts_mut((&raw mut SPARE).cast(), SPARE_BYTES) }
}
