//! CRC-32, as in zlib and PNG.

const POLYNOMIAL: u32 = 0xEDB8_8320;

/// Four bits at a time: a 64-byte table suits a small flash.
const NIBBLES: [u32; 16] = {
    let mut table = [0; 16];
    let mut nibble = 0;
    while nibble < 16 {
        let mut crc = nibble as u32;
        let mut bit = 0;
        while bit < 4 {
            crc = (crc >> 1) ^ (POLYNOMIAL * (crc & 1));
            bit += 1;
        }
        table[nibble] = crc;
        nibble += 1;
    }
    table
};

/// The checksum of everything that gave `so_far`, followed by `bytes`. It starts at 0.
pub(super) fn extend(so_far: u32, bytes: &[u8]) -> u32 {
    let half = |crc: u32| (crc >> 4) ^ NIBBLES[(crc & 15) as usize];
    let step = |crc: u32, &byte: &u8| half(half(crc ^ u32::from(byte)));
    !bytes.iter().fold(!so_far, step)
}
