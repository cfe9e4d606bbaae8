//! Runs the cases on an emulated Arm CPU.
//!
//! Each measured call goes through `bench_enter` and comes back to
//! `bench_leave`, which the host finds in QEMU's trace. If the host has set the
//! first spare byte, it prints each row's deepest stack instead.
#![no_std]
#![no_main]

use core::arch::global_asm;
use core::mem::MaybeUninit;

use springtail_benchmarks::Meter;
use springtail_runner::{entry, println, spare_memory};

const PAINTED_BYTES: usize = 4096;

global_asm!(
    ".macro function name",
    ".global \\name",
    ".type \\name, %function",
    ".thumb_func",
    "\\name:",
    ".endm",
    ".section .text.bench, \"ax\"",
    "function bench_call",
    "push {{r4, lr}}",
    ".size bench_call, 2",
    "function bench_enter",
    "blx r3",
    ".size bench_enter, 2",
    "function bench_leave",
    "pop {{r4, pc}}",
    ".size bench_leave, 2",
    // Paints below the stack, makes the call, and returns how deep the paint was disturbed.
    "function bench_depth",
    "push {{r4, r5, r6, lr}}",
    "ldr r4, ={painted}",
    "ldr r5, =0x5AC3E17B",
    "mov r6, sp",
    "subs r6, r6, r4",
    "2: subs r4, #4",
    "str r5, [r6, r4]",
    "bne 2b",
    "blx r3",
    "3: ldm r6!, {{r0}}",
    "cmp r0, r5",
    "beq 3b",
    "mov r0, sp",
    "subs r0, r0, r6",
    "adds r0, #4",
    "pop {{r4, r5, r6, pc}}",
    ".ltorg",
    painted = const PAINTED_BYTES,
);

type Address = *const ();

unsafe extern "C" {
    fn bench_call(state: Address, input: Address, operation: Address, function: Address);
    fn bench_depth(state: Address, input: Address, operation: Address, function: Address) -> u32;
}

extern "C" fn measured<S, I, F: Fn(&mut S, &I)>(state: &mut S, input: &I, operation: &F) {
    operation(state, input);
}

struct Device {
    measures_stack: bool,
    deepest: Option<u32>,
}

impl Device {
    fn end_row(&mut self) {
        if let Some(bytes) = self.deepest.take() {
            println!("{bytes}");
        }
    }
}

impl Meter for Device {
    fn row(&mut self, _: &'static str, _: &'static str) {
        self.end_row();
    }

    fn call<S, I, F: Fn(&mut S, &I)>(&mut self, state: &mut S, input: &I, operation: F) {
        let function = measured::<S, I, F> as Address;
        let (state, input) = (
            (&raw mut *state).cast_const().cast(),
            (&raw const *input).cast(),
        );
        let operation = (&raw const operation).cast();
        // SAFETY: both routines pass the three live references on to `function`, whose types they have.
        unsafe {
            if self.measures_stack {
                self.deepest = self
                    .deepest
                    .max(Some(bench_depth(state, input, operation, function)));
            } else {
                bench_call(state, input, operation, function);
            }
        }
    }
}

fn start() -> u8 {
    // SAFETY: this is the only call.
    let (first, rest) = unsafe { spare_memory() }.split_at_mut(1);
    // SAFETY: QEMU zeroes memory that the host has not set.
    let measures_stack = unsafe { first[0].as_ptr().read_volatile() } != 0;
    // SAFETY: any bytes will do for a `MaybeUninit`.
    let (_, rooms, _) = unsafe { rest.align_to_mut::<MaybeUninit<_>>() };
    let mut device = Device {
        measures_stack,
        deepest: None,
    };
    springtail_benchmarks::run(&mut device, &mut rooms[0]);
    device.end_row();
    0
}

entry!(start);
