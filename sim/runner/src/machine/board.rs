//! From reset to the program's entry, and what happens when the CPU faults.

use core::arch::{asm, global_asm};

use super::{exit, print};
use crate::{job::FAULTED, limits::CRASHED};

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
    print(format_args!("{FAULTED}\n"));
    exit(CRASHED.into())
}

/// Makes a stack that overflows fault, even where the board has something below it.
pub fn guard_stack() {
    unsafe extern "C" {
        static __stack_bottom: u8;
    }
    forbid_writes_below(&raw const __stack_bottom as usize);
}

#[cfg(target_arch = "arm")]
fn forbid_writes_below(bottom: usize) {
    const CPUID: *const usize = 0xE000_ED00_usize as _;
    const MPU_CTRL: *mut usize = 0xE000_ED94_usize as _;
    const MPU_RBAR: *mut usize = 0xE000_ED9C_usize as _;
    const MPU_RASR: *mut usize = 0xE000_EDA0_usize as _;
    const CORTEX_M4: usize = 0xC24;
    const GUARD_BITS: usize = 24;

    // SAFETY: these are the CPU's own registers, and the program has nothing in the guard.
    unsafe {
        // The other boards have a hole there, which faults by itself.
        if (CPUID.read_volatile() >> 4) & 0xFFF == CORTEX_M4 {
            MPU_RBAR.write_volatile(bottom - (1 << GUARD_BITS));
            // The region's size, no access, and enabled.
            MPU_RASR.write_volatile(((GUARD_BITS - 1) << 1) | 1);
            // Enabled, with the usual map everywhere else.
            MPU_CTRL.write_volatile(0b101);
            asm!("dsb", "isb");
        }
    }
}

#[cfg(target_arch = "riscv32")]
fn forbid_writes_below(bottom: usize) {
    // From address 0 up, read and execute only, locked so that it binds machine mode too.
    const RULE: usize = 0b1000_1101;
    // SAFETY: only code and constants lie below the stack.
    unsafe { asm!("csrw pmpaddr0, {}", "csrw pmpcfg0, {}", in(reg) bottom >> 2, in(reg) RULE) };
}
