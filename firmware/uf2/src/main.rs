//! Writes a board's ELF as a UF2. `elf2uf2-rs` knows only the RP2040, and the tools that know the
//! RP2350 need libusb.

use std::error::Error;
use std::{env, fs};

use object::LittleEndian;
use object::elf::PT_LOAD;
use object::read::elf::{ElfFile32, ProgramHeader};

const FLASH_START: u32 = 0x1000_0000;
const PAGE_BYTES: usize = 256;

const BLOCK_BYTES: usize = 512;
const MAGIC_START: [u32; 2] = [0x0a32_4655, 0x9e5d_5157];
const MAGIC_END: u32 = 0x0ab1_6f30;
const HAS_FAMILY: u32 = 0x2000;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [family, elf, uf2] = arguments.as_slice() else {
        return Err("usage: springtail-uf2 FAMILY_IN_HEX ELF UF2".into());
    };
    let flash = flash_contents(&fs::read(elf)?)?;
    Ok(fs::write(
        uf2,
        blocks(&flash, u32::from_str_radix(family, 16)?),
    )?)
}

/// Flash from its start, with zeros between the segments.
fn flash_contents(elf: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut flash = Vec::new();
    for segment in ElfFile32::parse(elf)?.elf_program_headers() {
        let bytes = segment.data(LittleEndian, elf);
        let bytes = bytes.map_err(|()| "the ELF is cut short")?;
        if segment.p_type(LittleEndian) != PT_LOAD || bytes.is_empty() {
            continue;
        }
        let start = segment.p_paddr(LittleEndian).checked_sub(FLASH_START);
        let start = start.ok_or("a segment lies outside flash")? as usize;
        flash.resize(flash.len().max(start + bytes.len()), 0);
        flash[start..][..bytes.len()].copy_from_slice(bytes);
    }
    Ok(flash)
}

/// A block for each page: eight words, the page, padding and a last word.
fn blocks(flash: &[u8], family: u32) -> Vec<u8> {
    let pages = flash.chunks(PAGE_BYTES);
    let (count, size) = (pages.len() as u32, PAGE_BYTES as u32);
    let mut uf2 = Vec::new();
    for (number, page) in (0..).zip(pages) {
        let end = uf2.len() + BLOCK_BYTES;
        let address = FLASH_START + number * size;
        let fields = [HAS_FAMILY, address, size, number, count, family];
        let header = MAGIC_START.into_iter().chain(fields);
        uf2.extend(header.flat_map(u32::to_le_bytes));
        uf2.extend(page);
        uf2.resize(end - size_of_val(&MAGIC_END), 0);
        uf2.extend(MAGIC_END.to_le_bytes());
    }
    uf2
}
