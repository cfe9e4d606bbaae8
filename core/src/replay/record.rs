//! The framing that every record shares.

use super::{FORMAT_VERSION, checksum};

/// The high bit and the line ends show a file that was copied as text.
pub(super) const MAGIC: [u8; 8] = *b"\x89SPRT\r\n\n";
pub(super) const HEADER_BYTES: usize = 16;
pub(super) const MAX_PAYLOAD: usize = 1024;
/// A kind and a length.
pub(super) const PREFIX_BYTES: usize = 3;
pub(super) const CHECKSUM_BYTES: usize = 4;
/// Kinds from here up change no result, so a reader may skip those it does not know.
const FIRST_OPTIONAL_KIND: u8 = 128;

/// What a [`Record`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[repr(u8)]
pub enum Kind {
    /// The size and start of a new level.
    Level = 1,
    /// Some of that level's tiles.
    Tiles = 2,
    /// One of its moving platforms.
    Platform = 3,
    /// The number type from here on.
    Number = 4,
    /// The tuning from here on.
    Tuning = 5,
    /// A state that the simulation was put in.
    Snapshot = 6,
    /// The buttons and state hashes of some ticks.
    Ticks = 7,
    /// The state that the ticks led to, so that a desync can name its fields.
    Checkpoint = 8,
    /// Something was lost here. In a replay of the built-in simulation, play resumes with a level.
    Gap = 9,
    /// The last record.
    End = 10,
    /// One of a level's materials.
    Material = 11,
    /// Which material some of its tiles are made of.
    MadeOf = 12,
    /// Like [`Ticks`](Self::Ticks), where an input was more than buttons.
    InputTicks = 13,
    /// The name, version and setup of a [`Game`](crate::game::Game), whose recording this begins.
    Game = 14,
    /// That game's inputs and state hashes for some ticks.
    GameTicks = 15,
    /// Some of that game's fields, by name.
    GameFields = 16,
}

impl Kind {
    const ALL: [Self; 16] = [
        Self::Level,
        Self::Tiles,
        Self::Platform,
        Self::Number,
        Self::Tuning,
        Self::Snapshot,
        Self::Ticks,
        Self::Checkpoint,
        Self::Gap,
        Self::End,
        Self::Material,
        Self::MadeOf,
        Self::InputTicks,
        Self::Game,
        Self::GameTicks,
        Self::GameFields,
    ];

    pub(super) fn from_code(code: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| *kind as u8 == code)
    }

    pub(super) const fn is_optional(code: u8) -> bool {
        code >= FIRST_OPTIONAL_KIND
    }
}

/// One record whose checksum was right, borrowed from its [`Reader`](super::Reader).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record<'a> {
    pub(super) kind: Kind,
    pub(super) payload: &'a [u8],
}

impl Record<'_> {
    /// What it holds.
    #[must_use]
    pub const fn kind(&self) -> Kind {
        self.kind
    }
}

/// The header of a new replay, and its checksum.
pub(super) fn header(rules_revision: u16) -> ([u8; HEADER_BYTES], u32) {
    let mut bytes = Payload::<HEADER_BYTES>::new();
    bytes.put(&MAGIC);
    bytes.put(&FORMAT_VERSION.to_le_bytes());
    bytes.put(&rules_revision.to_le_bytes());
    let sum = checksum::extend(0, bytes.as_slice());
    bytes.put(&sum.to_le_bytes());
    (bytes.bytes, sum)
}

/// Fills in the prefix and the checksum on either side of a payload, and gives that checksum.
fn seal(frame: &mut [u8], kind: Kind, so_far: u32) -> u32 {
    let Some((record, last)) = frame.split_last_chunk_mut() else {
        return so_far;
    };
    if let Some((prefix, payload)) = record.split_first_chunk_mut() {
        let [low, high] = (payload.len() as u16).to_le_bytes();
        *prefix = [kind as u8, low, high];
    }
    let checksum = checksum::extend(so_far, record);
    *last = checksum.to_le_bytes();
    checksum
}

/// Bytes being written. Each user sizes it for the most that it puts in.
#[derive(Clone, Debug)]
pub(super) struct Payload<const CAPACITY: usize> {
    bytes: [u8; CAPACITY],
    used: usize,
}

impl<const CAPACITY: usize> Payload<CAPACITY> {
    pub(super) const fn new() -> Self {
        Self {
            bytes: [0; CAPACITY],
            used: 0,
        }
    }

    pub(super) fn put(&mut self, bytes: &[u8]) {
        let free = self.bytes.get_mut(self.used..).unwrap_or_default();
        for (slot, byte) in free.iter_mut().zip(bytes) {
            *slot = *byte;
            self.used += 1;
        }
    }

    /// The next `count` bytes, for the caller to fill. None, if there is no room.
    #[inline(always)]
    pub(super) fn reserve(&mut self, count: usize) -> &mut [u8] {
        let free = self.bytes.get_mut(self.used..).unwrap_or_default();
        let reserved = free.get_mut(..count).unwrap_or_default();
        self.used += reserved.len();
        reserved
    }

    /// Empties it, but for the room that [`send`](Self::send) needs in front of a payload.
    pub(super) const fn begin_record(&mut self) {
        self.used = PREFIX_BYTES;
    }

    /// Offers `sink` what was put in as a record, and says whether it was taken. The stream's
    /// `checksum` then includes it. If not, it can be sent again.
    pub(super) fn send(
        &mut self,
        sink: &mut (impl FnMut(&[u8]) -> bool + ?Sized),
        kind: Kind,
        checksum: &mut Option<u32>,
    ) -> bool {
        let frame = self.bytes.get_mut(..self.used.wrapping_add(CHECKSUM_BYTES));
        let (Some(frame), Some(so_far)) = (frame, *checksum) else {
            return false;
        };
        let after = seal(frame, kind, so_far);
        let is_taken = sink(frame);
        if is_taken {
            *checksum = Some(after);
        }
        is_taken
    }

    pub(super) const fn has_room(&self, bytes: usize) -> bool {
        bytes <= CAPACITY.saturating_sub(self.used)
    }

    pub(super) fn as_slice(&self) -> &[u8] {
        self.bytes.get(..self.used).unwrap_or_default()
    }
}
