//! Two frame buffers: the game draws in one while the other goes to the panel at twice the size.
//!
//! A frame takes 15.2 ms to send, which is longer than the panel takes to scan its 240 lines. So
//! sending begins after the tearing signal falls, behind the scan, and ends before the next scan
//! catches up. Without that signal a frame is sent as soon as it is drawn.

use core::convert::Infallible;
use core::ptr;

use heapless::Vec;
use springtail_firmware::{Frame, SCREEN_SIZE};

use super::gpio::{self, Pull};
use super::shared::Shared;
use super::st7789;
use super::timer::Instant;
use crate::BOARD;

const SIDE: usize = SCREEN_SIZE as usize;
const _: () = assert!(2 * SIDE == st7789::SIZE && SIDE.is_multiple_of(RUN));

/// How many pixels are enlarged at a time.
const RUN: usize = 30;
const ROWS_PER_STRIP: usize = 4;
const STRIPS_PER_FRAME: usize = SIDE / ROWS_PER_STRIP;

/// How long after the tearing signal a frame may begin. The next scan would catch up with one
/// that began 13 ms after it, or 10 ms on a panel that runs a tenth fast.
const LATEST_START_MICROS: u32 = 9_000;

/// With no tearing signal for this long, frames stop waiting for it.
const TEARING_TIMEOUT_MICROS: u32 = 25_000;

/// Some rows of a frame, each twice, with each pixel twice in a word.
type Strip = [[[u32; SIDE]; 2]; ROWS_PER_STRIP];

struct Display {
    free: Vec<&'static mut Frame, 2>,
    drawn: Option<&'static mut Frame>,
    sending: Option<&'static mut Frame>,
    /// Counted down the frame. It waits in `strips[next_strip % 2]`.
    next_strip: usize,
    strips: [Strip; 2],
    last_tearing_signal: Option<Instant>,
}

static mut FRAMES: [Frame; 2] = [const { Frame::new() }; 2];

static DISPLAY: Shared<Display> = Shared::new(Display {
    free: Vec::new(),
    drawn: None,
    sending: None,
    next_strip: 0,
    strips: [[[[0; SIDE]; 2]; ROWS_PER_STRIP]; 2],
    last_tearing_signal: None,
});

/// Starts the panel, dark, and takes both frame buffers back.
///
/// # Safety
///
/// Code that was using this module must never resume.
pub unsafe fn start() {
    st7789::start();
    if let Some(pin) = BOARD.panel.tearing {
        gpio::make_input(pin, Pull::Down);
        gpio::watch_for_fall(pin);
    }
    let frames = &raw mut FRAMES;
    // SAFETY: the caller promises that no earlier reference will be used again.
    let frames = unsafe {
        DISPLAY.reclaim();
        &mut *frames
    };
    DISPLAY.with(|display| {
        display.drawn = None;
        display.sending = None;
        display.free = Vec::from_array(frames.each_mut());
    });
}

/// Shows the first frame, without interrupts, and only then lights the panel, whose memory
/// starts as noise.
pub fn show_first(draw: impl FnOnce(&mut Frame) -> Result<(), Infallible>) {
    try_show(draw);
    while !DISPLAY.with(|display| display.free.is_full()) {
        service();
    }
    st7789::switch_backlight_on();
}

/// Draws a frame and queues it, unless one is still queued. Returns whether it did.
pub fn try_show(draw: impl FnOnce(&mut Frame) -> Result<(), Infallible>) -> bool {
    let free = DISPLAY.with(|display| match display.drawn {
        None => display.free.pop(),
        Some(_) => None,
    });
    let Some(frame) = free else { return false };
    let Ok(()) = draw(frame);
    DISPLAY.with(|display| display.drawn = Some(frame));
    service();
    true
}

/// Acknowledges the display's interrupts, and sends whatever is due.
pub fn service() {
    DISPLAY.with(|display| {
        if st7789::take_pixels_sent() {
            display.send_next_strip();
        }
        if display.is_time_to_begin() && display.sending.is_none() {
            display.begin_frame();
        }
    });
}

impl Display {
    fn is_time_to_begin(&mut self) -> bool {
        if BOARD.panel.tearing.is_some_and(gpio::take_fall) {
            self.last_tearing_signal = Some(Instant::now());
        }
        self.last_tearing_signal
            .take_if(|signal| signal.elapsed_micros() > TEARING_TIMEOUT_MICROS);
        self.last_tearing_signal
            .is_none_or(|signal| signal.elapsed_micros() <= LATEST_START_MICROS)
    }

    fn begin_frame(&mut self) {
        let Some(frame) = self.drawn.take() else {
            return;
        };
        enlarge(frame, 0, &mut self.strips[0]);
        self.sending = Some(frame);
        self.next_strip = 0;
        st7789::begin_frame();
        self.send_next_strip();
    }

    fn send_next_strip(&mut self) {
        let Some(frame) = self.sending.take() else {
            return;
        };
        if self.next_strip == STRIPS_PER_FRAME {
            let _there_is_room_for_both = self.free.push(frame);
            return;
        }
        let strip = &self.strips[self.next_strip % 2];
        // SAFETY: this strip is not refilled until the other one is on its way.
        unsafe { st7789::send_pixels(strip.as_flattened().as_flattened()) };
        self.next_strip += 1;
        if self.next_strip < STRIPS_PER_FRAME {
            let strip = &mut self.strips[self.next_strip % 2];
            enlarge(frame, self.next_strip, strip);
        }
        self.sending = Some(frame);
    }
}

fn enlarge(frame: &Frame, strip_number: usize, strip: &mut Strip) {
    let (rows, _) = frame.pixels().as_chunks::<SIDE>();
    for (row, [upper, lower]) in rows[strip_number * ROWS_PER_STRIP..].iter().zip(strip) {
        let [upper, lower] = [upper, lower].map(|line| line.as_chunks_mut().0);
        for ((pixels, upper), lower) in row.as_chunks().0.iter().zip(upper).zip(lower) {
            enlarge_run(pixels, upper, lower);
        }
    }
}

/// Unrolled, and kept apart so that its offsets fit in the instructions: 7 cycles a pixel.
#[inline(never)]
fn enlarge_run(pixels: &[u16; RUN], upper: &mut [u32; RUN], lower: &mut [u32; RUN]) {
    // A build for size does not unroll a loop.
    macro_rules! enlarge {
        ($($at:literal)*) => {$(
            let pair = u32::from(pixels[$at]) * 0x0001_0001;
            // SAFETY: both are references. Volatile keeps LLVM from batching pixels on the stack.
            unsafe {
                ptr::write_volatile(&mut upper[$at], pair);
                ptr::write_volatile(&mut lower[$at], pair);
            }
        )*};
    }
    enlarge!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29);
}
