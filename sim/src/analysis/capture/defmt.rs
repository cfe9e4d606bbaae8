//! Reads defmt's wire format, as far as the firmware's own messages use it.
//!
//! The `defmt-decoder` crate would turn on serde_json's `arbitrary_precision`, which changes how
//! numbers are parsed in every crate built alongside.

use std::collections::HashMap;

use object::{Object, ObjectSection, ObjectSymbol, read::elf::ElfFile32};

const WIRE_FORMAT_SYMBOLS: [&str; 2] = ["_defmt_version_ = 4", "_defmt_encoding_ = rzcobs"];

/// The format strings, which stay in the ELF while the device sends only their numbers.
pub struct Table(HashMap<u16, String>);

impl Table {
    pub fn from_elf(bytes: &[u8]) -> Result<Self, &'static str> {
        let elf = ElfFile32::<object::Endianness>::parse(bytes)
            .map_err(|_| "this is not a firmware ELF")?;
        let section = elf.section_by_name(".defmt");
        let section = section.ok_or("this ELF has no defmt table")?.index();
        if !WIRE_FORMAT_SYMBOLS
            .iter()
            .all(|name| elf.symbol_by_name(name).is_some())
        {
            return Err("this ELF is stripped, or uses another version of defmt's format");
        }
        let entries = elf
            .symbols()
            .filter(|symbol| symbol.section_index() == Some(section))
            .filter_map(|symbol| {
                let name: serde_json::Value = serde_json::from_str(symbol.name().ok()?).ok()?;
                let index = u16::try_from(symbol.address()).ok()?;
                Some((index, name["data"].as_str()?.to_owned()))
            });
        Ok(entries.collect())
    }

    pub fn format(&self, index: u16) -> Option<&str> {
        self.0.get(&index).map(String::as_str)
    }

    pub fn has_format(&self, format: &str) -> bool {
        self.0.values().any(|known| known == format)
    }
}

impl FromIterator<(u16, String)> for Table {
    fn from_iter<I: IntoIterator<Item = (u16, String)>>(entries: I) -> Self {
        Self(entries.into_iter().collect())
    }
}

/// The frames of a log, still encoded. A last one that was cut short is left out.
pub fn frames(log: &[u8]) -> impl Iterator<Item = &[u8]> {
    log.split_inclusive(|&byte| byte == 0)
        .filter_map(|frame| frame.strip_suffix(&[0]))
        .filter(|frame| !frame.is_empty())
}

/// Undoes rzCOBS, in which each code byte follows the bytes that it describes.
/// The result may end in zeros that were never sent.
pub fn decode(mut frame: &[u8]) -> Option<Vec<u8>> {
    let mut backwards = Vec::new();
    while let Some(&code) = frame.split_off_last() {
        if code < 0x80 {
            // Seven bytes, with a bit set for each that is zero.
            for bit in (0..7).rev() {
                let is_zero = code & 1 << bit != 0;
                backwards.push(if is_zero { 0 } else { *frame.split_off_last()? });
            }
        } else {
            // A run with no zero in it, and then a zero unless it is the longest run.
            let length = usize::from(code - 0x80) + 7;
            backwards.extend((code != 0xff).then_some(0));
            let run = frame.split_off(frame.len().checked_sub(length)?..)?;
            backwards.extend(run.iter().rev());
        }
    }
    backwards.reverse();
    Some(backwards)
}

/// The unread part of a decoded frame.
pub struct Fields<'a>(pub &'a [u8]);

impl<'a> Fields<'a> {
    pub fn u16(&mut self) -> Option<u16> {
        Some(u16::from_le_bytes(self.0.split_off(..2)?.try_into().ok()?))
    }

    pub fn u32(&mut self) -> Option<u32> {
        Some(u32::from_le_bytes(self.0.split_off(..4)?.try_into().ok()?))
    }

    pub fn bytes(&mut self) -> Option<&'a [u8]> {
        let length = usize::try_from(self.u32()?).ok()?;
        self.0.split_off(..length)
    }

    pub fn text(&mut self) -> Option<String> {
        String::from_utf8(self.bytes()?.to_vec()).ok()
    }

    /// Whether only the encoding's padding is left.
    pub fn is_finished(&self) -> bool {
        self.0.len() < 7 && self.0.iter().all(|&byte| byte == 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mask_puts_zeros_among_seven_bytes() {
        assert_eq!(decode(&[8, 9, 0b111_0101]).unwrap(), [0, 8, 0, 9, 0, 0, 0]);
    }

    #[test]
    fn a_run_ends_in_a_zero_unless_it_is_the_longest() {
        let run = |length, code| [vec![5; length], vec![code]].concat();
        assert_eq!(decode(&run(9, 0x82)).unwrap(), run(9, 0));
        assert_eq!(decode(&run(134, 0xff)).unwrap(), [5; 134]);
    }

    #[test]
    fn a_code_with_too_few_bytes_before_it_is_refused() {
        assert_eq!(decode(&[1, 2, 0x80]), None);
        assert_eq!(decode(&[1, 0b111_1100]), None);
    }

    #[test]
    fn only_whole_frames_are_listed() {
        let found: Vec<_> = frames(&[0, 1, 2, 0, 0, 3, 0, 4]).collect();
        assert_eq!(found, [&[1, 2][..], &[3]]);
    }
}
