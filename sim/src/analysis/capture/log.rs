//! Sorts the messages that the boards send. Their other half is firmware/src/bin/common/log.rs.

use std::ops::ControlFlow;

use springtail::replay::Reader;

use super::defmt::{self, Fields, Table};

pub const GREETING: &str = "springtail on {=str}";
pub const REPLAY: &str = "replay {=[u8]:02x}";
const TUNING: &str = "tuning\n{=str}";
pub const SELF_TEST: &str = "self-test: {=u32} passed, {=u32} failed {=str}";
const PANIC: &str = "panic: {=str}";

/// The most that an earlier host can have left in the device: one USB packet.
const LEFTOVER_BYTES: usize = 64;

/// All that a log holds.
#[derive(Default)]
pub struct Log {
    /// The board that last greeted the host. A log that lacks its first packet may not say.
    pub board: Option<String>,
    /// A replay stream, with no end record, for each time that the port was opened.
    pub streams: Vec<Vec<u8>>,
    /// The text of each tuning file.
    pub tunings: Vec<String>,
    pub self_tests: Vec<SelfTest>,
    pub panics: Vec<String>,
    /// The messages that were numbered while a host listened, but are missing or unreadable.
    pub lost: u64,
    /// How many frames were the firmware's own messages, and how many were no message at all.
    known: u64,
    garbled: u64,
}

pub struct SelfTest {
    pub passed: u32,
    pub failed: u32,
    pub first_failure: String,
}

enum Message {
    Greeting(String),
    Replay(Vec<u8>),
    Tuning(String),
    SelfTest(SelfTest),
    Panic(String),
    /// One that somebody added to their own build.
    Other,
}

impl Log {
    /// `progress` is given the count of frames read. If it cancels, the log ends there.
    pub fn read(
        bytes: &[u8],
        table: &Table,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Self {
        let mut log = Self::default();
        let mut expected = None;
        let frames = (0..).zip(defmt::frames(bytes));
        let frames = frames.take_while(|&(count, _)| progress(count).is_continue());
        for (_, frame) in frames {
            let Some((number, message)) = parse(frame, table) else {
                log.garbled += 1;
                continue;
            };
            match (&message, expected) {
                // A damaged frame can look like this, with any number.
                (Message::Other, _) if Some(number) != expected => continue,
                (_, Some(expected)) if !log.begins_connection(&message) => {
                    log.lost += u64::from(number.saturating_sub(expected));
                }
                _ => {}
            }
            expected = Some(number.wrapping_add(1));
            log.add(message);
        }
        log
    }

    /// Whether the bytes were a log of this firmware. With no greeting, it takes more messages
    /// than chance finds in another file. The first frame may be part of a lost packet's.
    pub fn is_recognised(&self) -> bool {
        self.board.is_some() || self.known >= self.garbled.max(1)
    }

    /// Whether the table is that of Springtail's firmware.
    pub fn is_firmware(table: &Table) -> bool {
        table.has_format(GREETING)
    }

    /// Whether the board itself reported a failure.
    pub fn has_failure(&self) -> bool {
        !self.panics.is_empty() || self.self_tests.iter().any(|test| test.failed > 0)
    }

    /// A greeting does, and so does a replay's header whose greeting was lost.
    fn begins_connection(&self, message: &Message) -> bool {
        let has_play = self.streams.last().is_some_and(|stream| !stream.is_empty());
        match message {
            Message::Greeting(_) => true,
            Message::Replay(bytes) => has_play && Reader::new(bytes.as_slice()).is_ok(),
            _ => false,
        }
    }

    fn add(&mut self, message: Message) {
        if self.begins_connection(&message) {
            let is_leftover = |stream: &mut Vec<u8>| stream.len() < LEFTOVER_BYTES;
            if self.board.is_none() {
                self.streams.pop_if(is_leftover);
            }
            self.streams.push(Vec::new());
        } else if self.streams.is_empty() {
            self.streams.push(Vec::new());
        }
        self.known += u64::from(!matches!(message, Message::Other));
        match message {
            Message::Greeting(board) => self.board = Some(board),
            Message::Replay(bytes) => {
                if let Some(stream) = self.streams.last_mut() {
                    stream.extend(bytes);
                }
            }
            Message::Tuning(text) => self.tunings.push(text),
            Message::SelfTest(result) => self.self_tests.push(result),
            // The board repeats it for each new host.
            Message::Panic(text) if self.panics.last() == Some(&text) => {}
            Message::Panic(text) => self.panics.push(text),
            Message::Other => {}
        }
    }
}

/// A message and its sequence number, which the firmware sends as the timestamp.
fn parse(frame: &[u8], table: &Table) -> Option<(u32, Message)> {
    let frame = defmt::decode(frame)?;
    let mut fields = Fields(&frame);
    let format = table.format(fields.u16()?)?;
    let number = fields.u32()?;
    let message = match format {
        GREETING => Message::Greeting(fields.text()?),
        REPLAY => Message::Replay(fields.bytes()?.to_vec()),
        TUNING => Message::Tuning(fields.text()?),
        SELF_TEST => Message::SelfTest(SelfTest {
            passed: fields.u32()?,
            failed: fields.u32()?,
            first_failure: fields.text()?,
        }),
        PANIC => Message::Panic(fields.text()?),
        _ => return Some((number, Message::Other)),
    };
    fields.is_finished().then_some((number, message))
}
