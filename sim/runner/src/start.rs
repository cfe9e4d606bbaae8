//! From reset to the program's entry, and what happens when it crashes.

use core::{arch::global_asm, mem::MaybeUninit, panic::PanicInfo};

use crate::{CRASHED, SPARE_BYTES, exit, println};

#[cfg(target_arch = "arm")]
global_asm!(
    ".section .runner_start, \"ax\"",
    ".word __stack_top, runner_reset",
    ".rept 14",
    ".word runner_trap",
    ".endr",
    ".global runner_reset",
    ".thumb_func",
    "runner_reset:",
    // Without access granted in CPACR, the first float instruction faults.
    ".if {has_fpu}",
    "ldr r0, =0xE000ED88",
    "ldr r1, =0x00F00000",
    "str r1, [r0]",
    "dsb",
    "isb",
    ".endif",
    "ldr r0, =__data_start",
    "ldr r1, =__data_end",
    "ldr r2, =__data_source",
    "2: cmp r0, r1",
    "beq 3f",
    "ldm r2!, {{r3}}",
    "stm r0!, {{r3}}",
    "b 2b",
    "3: ldr r0, =__bss_start",
    "ldr r1, =__bss_end",
    "movs r3, #0",
    "4: cmp r0, r1",
    "beq 5f",
    "stm r0!, {{r3}}",
    "b 4b",
    "5: bl runner_main",
    ".thumb_func",
    "runner_trap:",
    "ldr r0, =__stack_top",
    "mov sp, r0",
    "bl {fault}",
    ".ltorg",
    has_fpu = const cfg!(target_abi = "eabihf") as u8,
    fault = sym fault,
);

#[cfg(target_arch = "riscv32")]
global_asm!(
    ".section .runner_start, \"ax\"",
    ".global runner_reset",
    "runner_reset:",
    "la sp, __stack_top",
    "la t0, runner_trap",
    "csrw mtvec, t0",
    "la t0, __data_start",
    "la t1, __data_end",
    "la t2, __data_source",
    "2: beq t0, t1, 3f",
    "lw t3, 0(t2)",
    "sw t3, 0(t0)",
    "addi t0, t0, 4",
    "addi t2, t2, 4",
    "j 2b",
    "3: la t0, __bss_start",
    "la t1, __bss_end",
    "4: beq t0, t1, 5f",
    "sw zero, 0(t0)",
    "addi t0, t0, 4",
    "j 4b",
    "5: tail runner_main",
    ".balign 4",
    "runner_trap:",
    "la sp, __stack_top",
    "tail {fault}",
    fault = sym fault,
);

extern "C" fn fault() -> ! {
    println!("the CPU faulted");
    exit(CRASHED.into())
}

#[panic_handler]
fn panic(info: &PanicInfo<'_>) -> ! {
    println!("{info}");
    exit(CRASHED.into())
}

/// The machine's memory beyond the program's RAM.
///
/// # Safety
///
/// Call it at most once.
#[must_use]
pub unsafe fn spare_memory() -> &'static mut [MaybeUninit<u8>] {
    unsafe extern "C" {
        static mut __spare_start: [MaybeUninit<u8>; SPARE_BYTES];
    }
    // SAFETY: the linker script puts nothing else there, and the caller takes it once.
    unsafe { core::slice::from_raw_parts_mut((&raw mut __spare_start).cast(), SPARE_BYTES) }
}
