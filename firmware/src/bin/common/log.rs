//! The defmt log, queued for the USB port. `springtail capture` reads these messages.
//!
//! Nothing here waits. With no host, or no room, a message is dropped whole. Its timestamp is
//! its sequence number, so the host can tell what it missed.

use core::sync::atomic::{AtomicU32, Ordering};

use critical_section::RestoreState;
use heapless::Deque;
use springtail_firmware::{Log, MAX_CHUNK, Refused};

use super::shared::Shared;
use super::timer::Instant;
use crate::BOARD;

/// A level is logged within one tick, so this bounds the levels that can be.
const QUEUE_BYTES: usize = 12 * 1024;

/// The room that the replay leaves for a tuning, a self-test's result or a panic.
const RESERVED_BYTES: usize = 2048;

/// Some programs discard their input just after they open a port.
const HOST_SETTLING_MICROS: u32 = 50_000;

#[derive(Clone, Copy)]
enum Host {
    Absent,
    Settling(Instant),
    Listening,
}

struct Queue {
    host: Host,
    bytes: Deque<u8, QUEUE_BYTES>,
}

static QUEUE: Shared<Queue> = Shared::new(Queue {
    host: Host::Absent,
    bytes: Deque::new(),
});

impl Queue {
    fn room(&self) -> usize {
        match self.host {
            Host::Listening => QUEUE_BYTES - self.bytes.len(),
            Host::Absent | Host::Settling(_) => 0,
        }
    }
}

/// Tells the log whether a program has the serial port open.
pub fn set_port_open(open: bool) {
    QUEUE.with(|queue| match (open, queue.host) {
        (false, _) => {
            queue.host = Host::Absent;
            queue.bytes.clear();
        }
        (true, Host::Absent) => queue.host = Host::Settling(Instant::now()),
        (true, _) => {}
    });
}

/// If a host has just started to listen, queues a zero for it and returns true.
pub fn admit_new_host() -> bool {
    QUEUE.with(|queue| {
        let Host::Settling(since) = queue.host else {
            return false;
        };
        if since.elapsed_micros() < HOST_SETTLING_MICROS {
            return false;
        }
        queue.host = Host::Listening;
        // A zero ends any piece of a message that the last host left in the endpoint.
        queue.bytes.push_back(0).is_ok()
    })
}

pub fn greet() {
    defmt::println!("springtail on {=str}", BOARD.name);
}

/// Offers `send` the oldest bytes, at most `limit`, and removes them if it takes them.
pub fn drain(limit: usize, send: impl FnOnce(&[u8]) -> bool) {
    QUEUE.with(|queue| {
        let (oldest, _) = queue.bytes.as_slices();
        let count = oldest.len().min(limit);
        if count > 0 && send(&oldest[..count]) {
            for _ in 0..count {
                queue.bytes.pop_front();
            }
        }
    });
}

/// The game's side of the log.
pub struct UsbLog;

impl Log for UsbLog {
    fn replay(&mut self, bytes: &[u8]) -> Result<(), Refused> {
        // Twice a chunk is more than its header and its encoding come to.
        if QUEUE.with(|queue| queue.room()) < RESERVED_BYTES + 2 * MAX_CHUNK {
            return Err(Refused);
        }
        defmt::println!("replay {=[u8]:02x}", bytes);
        Ok(())
    }

    fn tuning(&mut self, toml: &str) {
        defmt::println!("tuning\n{=str}", toml);
    }

    fn self_test(&mut self, passed: u32, failed: u32, first_failure: Option<&str>) {
        let name = first_failure.unwrap_or("");
        defmt::println!(
            "self-test: {=u32} passed, {=u32} failed {=str}",
            passed,
            failed,
            name
        );
    }
}

pub fn panicked(message: &str) {
    defmt::println!("panic: {=str}", message);
}

/// Takes the log back for the panic handler, without any message that was half written.
///
/// # Safety
///
/// Code that was using this module must never resume.
pub unsafe fn reclaim() {
    // SAFETY: as promised by the caller.
    unsafe {
        QUEUE.reclaim();
        MESSAGE.reclaim();
    }
    if let Some(message) = MESSAGE.with(Option::take) {
        message.withdraw();
    }
}

static SEQUENCE: AtomicU32 = AtomicU32::new(0);

defmt::timestamp!("{=u32}", {
    // Interrupts are masked during a message, so this need not be one operation.
    let number = SEQUENCE.load(Ordering::Relaxed);
    SEQUENCE.store(number.wrapping_add(1), Ordering::Relaxed);
    number
});

/// The message that is being written, with interrupts masked.
struct Message {
    encoder: defmt::Encoder,
    queued_before: usize,
    overflowed: bool,
    interrupts: RestoreState,
}

static MESSAGE: Shared<Option<Message>> = Shared::new(None);

impl Message {
    fn encode(&mut self, step: impl FnOnce(&mut defmt::Encoder, &mut dyn FnMut(&[u8]))) {
        QUEUE.with(|queue| {
            step(&mut self.encoder, &mut |bytes| {
                self.overflowed |= bytes.len() > queue.room();
                if !self.overflowed {
                    queue.bytes.extend(bytes);
                }
            });
        });
    }

    fn withdraw(&self) {
        QUEUE.with(|queue| queue.bytes.truncate(self.queued_before));
    }
}

#[defmt::global_logger]
struct Logger;

// SAFETY: interrupts stay masked from `acquire` to `release`, and a nested `acquire` panics.
unsafe impl defmt::Logger for Logger {
    fn acquire() {
        let mut message = Message {
            // SAFETY: `release` restores them.
            interrupts: unsafe { critical_section::acquire() },
            encoder: defmt::Encoder::new(),
            queued_before: QUEUE.with(|queue| queue.bytes.len()),
            overflowed: false,
        };
        // A new encoder leads with a zero, which the last message has already supplied.
        message.encoder.start_frame(|_| {});
        let unfinished = MESSAGE.with(|slot| slot.replace(message));
        assert!(unfinished.is_none(), "logged from inside a log message");
    }

    unsafe fn write(bytes: &[u8]) {
        MESSAGE.with(|slot| {
            if let Some(message) = slot {
                message.encode(|encoder, out| encoder.write(bytes, out));
            }
        });
    }

    unsafe fn flush() {}

    unsafe fn release() {
        let Some(mut message) = MESSAGE.with(Option::take) else {
            return;
        };
        message.encode(|encoder, out| encoder.end_frame(out));
        if message.overflowed {
            message.withdraw();
        }
        // SAFETY: this is what `acquire` saved.
        unsafe { critical_section::release(message.interrupts) };
    }
}
