//! A generic, large game that goes wrong on emulated CPUs, in whichever way it is asked to.

use core::hint::black_box;

use springtail::game::{Encode, Game};
use springtail::hash::{State, Visitor};

const EMULATED: bool = cfg!(target_os = "none");

/// What a tick does.
#[derive(Clone, Copy, Debug)]
pub enum Act {
    /// The same everywhere.
    Count,
    /// Sets `width` to the bits in a `usize`.
    MeasureWidth,
    /// Sets `order` to the first byte in memory of 0x0102.
    ReadBytes,
    /// Sets `float` to a NaN, whose lowest bit is set only on an emulated CPU.
    MakeNan,
    /// Counts as `Count` does, but only with the `std` or `alloc` feature, and through the heap.
    Allocate,
    /// Only on an emulated CPU.
    Panic,
    /// Without end, on an emulated CPU.
    Recurse,
    /// Only on an emulated Arm board.
    Hang,
}

impl Encode for Act {
    const BYTES: usize = 1;

    fn encode(&self, bytes: &mut [u8]) {
        bytes[0] = *self as u8;
    }

    fn decode(bytes: &[u8]) -> Self {
        use Act::*;
        let all = [
            Count,
            MeasureWidth,
            ReadBytes,
            MakeNan,
            Allocate,
            Panic,
            Recurse,
            Hang,
        ];
        all[usize::from(bytes[0]) % all.len()]
    }
}

/// It holds `BALLAST` bytes, which can be more than a real board has.
pub struct Awkward<N, const BALLAST: usize> {
    count: u32,
    width: u32,
    order: u8,
    float: f32,
    number: N,
    ballast: [u8; BALLAST],
}

impl<N: State, const BALLAST: usize> State for Awkward<N, BALLAST> {
    fn visit(&self, visitor: &mut impl Visitor) {
        visitor.field("count", &self.count);
        visitor.field("width", &self.width);
        visitor.field("order", &self.order);
        visitor.field("float", &[self.float]);
        visitor.field("number", &self.number);
        visitor.field("ballast", &black_box(&self.ballast).last());
    }
}

impl<N: State + Default, const BALLAST: usize> Game for Awkward<N, BALLAST> {
    const NAME: &'static str = "awkward";
    const VERSION: u32 = 1;
    type Setup = u32;
    type Input = Act;

    fn start(count: u32) -> Self {
        Self {
            count,
            width: 0,
            order: 0,
            float: 0.0,
            number: N::default(),
            ballast: [7; BALLAST],
        }
    }

    fn tick(&mut self, act: Act) {
        match act {
            Act::Count => self.count += 1,
            Act::MeasureWidth => self.width = usize::BITS,
            Act::ReadBytes => self.order = 0x0102_u16.to_ne_bytes()[0],
            Act::MakeNan => self.float = f32::from_bits(0x7fc0_0000 | u32::from(EMULATED)),
            Act::Allocate => self.count += allocate(self.count),
            Act::Panic if EMULATED => panic!("the count is {}", self.count),
            Act::Recurse if EMULATED => self.count = recurse(&0),
            Act::Hang => hang(),
            Act::Panic | Act::Recurse => {}
        }
    }
}

fn hang() {
    #[cfg(all(target_arch = "arm", target_os = "none"))]
    loop {
        // SAFETY: it only waits for an interrupt. None comes, and the host's CPU rests.
        unsafe { core::arch::asm!("wfi") };
    }
}

fn recurse(depth: &u32) -> u32 {
    let deeper = black_box([depth + 1; 64]);
    if deeper[0] == 0 {
        0
    } else {
        black_box(recurse(&deeper[0])) + deeper[1]
    }
}

/// Gives 1 if two blocks that are held at once keep their contents.
#[cfg(any(feature = "std", feature = "alloc"))]
fn allocate(value: u32) -> u32 {
    #[cfg(not(feature = "std"))]
    use alloc::vec;

    let [first, second] = black_box([vec![value; 10_000], vec![!value; 10_000]]);
    u32::from(
        first
            .iter()
            .zip(&second)
            .all(|(a, b)| (*a, *b) == (value, !value)),
    )
}

#[cfg(not(any(feature = "std", feature = "alloc")))]
fn allocate(_: u32) -> u32 {
    0
}

/// A type that a build without `std` does not have.
#[cfg(feature = "std")]
#[derive(Default)]
pub struct OnlyOnTheHost;

#[cfg(feature = "std")]
impl State for OnlyOnTheHost {
    fn visit(&self, _: &mut impl Visitor) {}
}
