//! Splits a stream into records and checks them.

use super::record::{CHECKSUM_BYTES, HEADER_BYTES, MAGIC, MAX_PAYLOAD, PREFIX_BYTES};
use super::{FORMAT_VERSION, Kind, ReadError, Record, checksum};

/// Where a replay's bytes come from: a slice, a file, a flash chip.
pub trait Source {
    /// Fills the start of `buffer` and says how many bytes that was. 0 means the end.
    fn read(&mut self, buffer: &mut [u8]) -> usize;
}

impl Source for &[u8] {
    fn read(&mut self, buffer: &mut [u8]) -> usize {
        let count = buffer.len().min(self.len());
        for (slot, byte) in buffer.iter_mut().zip(self.iter()) {
            *slot = *byte;
        }
        *self = self.get(count..).unwrap_or_default();
        count
    }
}

/// Reads a replay one record at a time, in about 1 KB, without simulating it.
///
/// Use it to look for damage, or to copy records to a [`Writer`](super::Writer).
/// To learn what happened in the run, use a [`Player`](super::Player).
#[derive(Clone, Debug)]
pub struct Reader<S> {
    source: S,
    rules_revision: u16,
    /// Of every byte so far but the checksums, so a lost or moved record shows too.
    checksum: u32,
    record_offset: u64,
    next_offset: u64,
    payload: [u8; MAX_PAYLOAD],
    length: usize,
    /// Set for good by the end record or by an error.
    stopped: Option<Result<(), ReadError>>,
}

impl<S: Source> Reader<S> {
    /// Reads the header.
    ///
    /// # Errors
    ///
    /// If it is not a replay, is damaged, or is in a later format.
    pub fn new(mut source: S) -> Result<Self, ReadError> {
        let mut header = [0; HEADER_BYTES];
        let count = fill(&mut source, &mut header);
        let [magic @ .., f0, f1, r0, r1, c0, c1, c2, c3] = header;
        let fields = [f0, f1, r0, r1];
        let checksum = checksum::extend(checksum::extend(0, &MAGIC), &fields);
        let intact = checksum == u32::from_le_bytes([c0, c1, c2, c3]);
        let version = u16::from_le_bytes([f0, f1]);
        let starts_well = magic
            .iter()
            .zip(MAGIC)
            .take(count.min(5))
            .all(|(a, b)| *a == b);
        if count == 0 || !(starts_well || intact) {
            Err(ReadError::NotAReplay)
        } else if count < HEADER_BYTES {
            Err(ReadError::Unfinished { offset: 0 })
        } else if magic != MAGIC || !intact || version == 0 {
            Err(ReadError::Damaged { offset: 0 })
        } else if version > FORMAT_VERSION {
            Err(ReadError::LaterFormat { version })
        } else {
            Ok(Self {
                source,
                rules_revision: u16::from_le_bytes([r0, r1]),
                checksum,
                record_offset: 0,
                next_offset: HEADER_BYTES as u64,
                payload: [0; MAX_PAYLOAD],
                length: 0,
                stopped: None,
            })
        }
    }

    /// The [`RULES_REVISION`](super::RULES_REVISION) that it was recorded under.
    #[must_use]
    pub const fn rules_revision(&self) -> u16 {
        self.rules_revision
    }

    /// The next record. After the end record, or an error, it gives the same again.
    ///
    /// # Errors
    ///
    /// If the record is damaged, cut short, or of an unknown kind that cannot be skipped.
    pub fn next_record(&mut self) -> Result<Record<'_>, ReadError> {
        let kind = match self.stopped {
            Some(result) => result.map(|()| Kind::End),
            None => self.next_known_kind(),
        };
        if matches!(kind, Ok(Kind::End) | Err(_)) {
            self.stopped = Some(kind.map(|_| ()));
        }
        Ok(Record {
            kind: kind?,
            payload: self.payload(),
        })
    }

    /// Where the latest record starts.
    pub(super) const fn offset(&self) -> u64 {
        self.record_offset
    }

    /// The latest record's contents.
    pub(super) fn payload(&self) -> &[u8] {
        self.payload.get(..self.length).unwrap_or_default()
    }

    fn next_known_kind(&mut self) -> Result<Kind, ReadError> {
        loop {
            let code = self.read_frame()?;
            let offset = self.record_offset;
            match Kind::from_code(code) {
                Some(Kind::End) if self.source.read(&mut [0]) > 0 => {
                    let offset = self.next_offset;
                    return Err(ReadError::Damaged { offset });
                }
                Some(kind) => return Ok(kind),
                None if Kind::is_optional(code) => {}
                None => return Err(ReadError::LaterFeature { offset }),
            }
        }
    }

    fn read_frame(&mut self) -> Result<u8, ReadError> {
        let offset = self.next_offset;
        self.record_offset = offset;
        let mut read_whole = |buffer: &mut [u8]| {
            let whole = fill(&mut self.source, buffer) == buffer.len();
            whole.then_some(()).ok_or(ReadError::Unfinished { offset })
        };
        let mut prefix = [0; PREFIX_BYTES];
        read_whole(&mut prefix)?;
        let [code, length @ ..] = prefix;
        self.length = usize::from(u16::from_le_bytes(length));
        let payload = self.payload.get_mut(..self.length);
        let payload = payload.ok_or(ReadError::Damaged { offset })?;
        read_whole(payload)?;
        let mut recorded = [0; CHECKSUM_BYTES];
        read_whole(&mut recorded)?;

        self.checksum = checksum::extend(checksum::extend(self.checksum, &prefix), payload);
        if self.checksum != u32::from_le_bytes(recorded) {
            return Err(ReadError::Damaged { offset });
        }
        let size = PREFIX_BYTES + self.length + CHECKSUM_BYTES;
        self.next_offset = offset.saturating_add(size as u64);
        Ok(code)
    }
}

/// Reads until `buffer` is full or the source ends.
fn fill(source: &mut impl Source, buffer: &mut [u8]) -> usize {
    let mut filled = 0;
    while let Some(rest @ [_, ..]) = buffer.get_mut(filled..) {
        match source.read(rest).min(rest.len()) {
            0 => break,
            count => filled += count,
        }
    }
    filled
}
