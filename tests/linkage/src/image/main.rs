//! A program that is only ever linked, never run.
//!
//! It makes the calls in the file that `SPRINGTAIL_CALLS` names, on values that
//! the optimiser knows nothing of. Its panic handler needs a symbol that does
//! not exist, so it links only if no call can reach a panic. It has no allocator.
#![no_std]
#![no_main]

mod opaque;

use core::hint::black_box;
use core::panic::PanicInfo;

use opaque::any;

include!(env!("SPRINGTAIL_CALLS"));

#[unsafe(no_mangle)]
extern "C" fn _start() {
    black_box(CALLS);
}

#[panic_handler]
fn panic(_: &PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn a_panic_is_reachable() -> !;
    }
    a_panic_is_reachable()
}
