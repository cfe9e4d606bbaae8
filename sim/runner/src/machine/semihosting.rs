//! Calls on the host by Arm's semihosting protocol, which QEMU answers for RISC-V too.

use core::{
    arch::asm,
    ffi::CStr,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

const SYS_OPEN: usize = 0x01;
const SYS_WRITE: usize = 0x05;
const SYS_READ: usize = 0x06;
const SYS_EXIT_EXTENDED: usize = 0x20;

const MODE_READ_BINARY: usize = 1;
const MODE_WRITE: usize = 4;
const APPLICATION_EXIT: usize = 0x2_0026;

/// A handle, or -1.
pub fn open(name: &CStr) -> isize {
    open_in_mode(name, MODE_READ_BINARY) as isize
}

fn open_in_mode(name: &CStr, mode: usize) -> usize {
    // SAFETY: the host only reads the name.
    unsafe {
        call(
            SYS_OPEN,
            &[name.as_ptr() as usize, mode, name.count_bytes()],
        )
    }
}

pub fn read(file: usize, buffer: &mut [u8]) -> usize {
    // SAFETY: the host writes only within the buffer.
    let unfilled = unsafe {
        call(
            SYS_READ,
            &[file, buffer.as_mut_ptr() as usize, buffer.len()],
        )
    };
    buffer.len().saturating_sub(unfilled)
}

pub fn print(bytes: &[u8]) {
    // No handle is 0.
    static CONSOLE: AtomicUsize = AtomicUsize::new(0);
    if CONSOLE.load(Relaxed) == 0 {
        CONSOLE.store(open_in_mode(c":tt", MODE_WRITE), Relaxed);
    }
    let console = CONSOLE.load(Relaxed);
    // SAFETY: the host only reads the bytes.
    unsafe { call(SYS_WRITE, &[console, bytes.as_ptr() as usize, bytes.len()]) };
}

/// Ends the emulator with this exit status.
pub fn exit(status: i32) -> ! {
    loop {
        // SAFETY: it has no pointers.
        unsafe { call(SYS_EXIT_EXTENDED, &[APPLICATION_EXIT, status as usize]) };
    }
}

/// # Safety
///
/// Any pointer among `parameters` must be valid for what the operation does with it.
unsafe fn call(operation: usize, parameters: &[usize]) -> usize {
    let (mut result, parameters) = (operation, parameters.as_ptr());
    // SAFETY: the emulator takes the trap, and changes one register and the caller's buffer.
    unsafe {
        #[cfg(all(target_arch = "arm", board))]
        asm!("bkpt 0xab", inout("r0") result, in("r1") parameters);
        #[cfg(all(target_arch = "arm", not(board)))]
        asm!("svc 0x123456", inout("r0") result, in("r1") parameters, out("lr") _);
        #[cfg(target_arch = "aarch64")]
        asm!("hlt 0xf000", inout("x0") result, in("x1") parameters);
        // These three must be uncompressed, and in one page.
        #[cfg(target_arch = "riscv32")]
        asm!(
            ".balign 16",
            ".option push",
            ".option norvc",
            "slli zero, zero, 0x1f",
            "ebreak",
            "srai zero, zero, 7",
            ".option pop",
            inout("a0") result,
            in("a1") parameters,
        );
    }
    result
}
