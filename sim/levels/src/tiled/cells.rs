//! Decodes a layer's tiles, never further than its stated size.

use std::io::Read;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::model::{Block, Cells, Compression};
use crate::error::refuse;
use crate::numbers::read_numbers;
use crate::{Error, words};

/// A Zstandard decoder holds this much back before it yields any. It is twice the largest layer.
const ZSTANDARD_WINDOW: u64 = 32 << 20;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

impl Compression {
    pub(super) fn named(name: Option<&str>) -> Result<Self, Error> {
        let name = name.unwrap_or_default();
        Ok(match words::fold(name).as_str() {
            "" => Self::None,
            "gzip" => Self::Gzip,
            "zlib" => Self::Zlib,
            "zstd" => Self::Zstandard,
            _ => refuse!(
                "unknown compression {}; use gzip, zlib, zstd or none",
                words::quoted(name)
            ),
        })
    }
}

pub(super) fn unknown_encoding(name: &str) -> Error {
    let name = words::quoted(name);
    Error::new(format!("unknown encoding {name}; use csv or base64"))
}

/// The block's global tile IDs, row by row. The caller has checked its size against the limit.
pub(super) fn decode(block: &Block<'_>) -> Result<Vec<u32>, Error> {
    let [width, height] = block.size;
    let count = width as usize * height as usize;
    let gids = match &block.cells {
        Cells::Csv(text) => read_numbers(text, count + 1)?,
        Cells::Base64(text, compression) => {
            let bytes = decompress(unpack(text)?, *compression, 4 * (count + 1))?;
            if bytes.len() % 4 != 0 {
                refuse!("its data is damaged: it ends in the middle of a tile");
            }
            let gid = |bytes: &[u8]| u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]);
            bytes.chunks_exact(4).map(gid).collect()
        }
        Cells::Plain(gids) => gids.clone(),
    };
    crate::numbers::check_count(gids.len(), block.size)?;
    Ok(gids)
}

fn unpack(text: &str) -> Result<Vec<u8>, Error> {
    let text = text.trim();
    // JSON may escape a slash, and some writers wrap their lines.
    let is_filler = |byte: &u8| byte.is_ascii_whitespace() || *byte == b'\\';
    let decoded = if text.as_bytes().iter().any(is_filler) {
        let mut letters = text.as_bytes().to_vec();
        letters.retain(|byte| !is_filler(byte));
        BASE64.decode(letters)
    } else {
        BASE64.decode(text)
    };
    decoded.map_err(|error| Error::new(format!("its data is not valid base64: {error}")))
}

fn decompress(
    mut packed: Vec<u8>,
    compression: Compression,
    most: usize,
) -> Result<Vec<u8>, Error> {
    let damaged = |error: &dyn std::error::Error| {
        Error::new(format!(
            "its compressed data is damaged ({error}); save the map again from Tiled"
        ))
    };
    let read = |decoder: &mut dyn Read| {
        let mut bytes = Vec::new();
        let result = decoder.take(most as u64).read_to_end(&mut bytes);
        result.map(|_| bytes).map_err(|error| damaged(&error))
    };
    match compression {
        Compression::None => {
            packed.truncate(most);
            Ok(packed)
        }
        Compression::Gzip => read(&mut GzDecoder::new(&packed[..])),
        Compression::Zlib => read(&mut ZlibDecoder::new(&packed[..])),
        Compression::Zstandard => {
            let mut decoder =
                StreamingDecoder::new_with_max_window_size(&packed[..], ZSTANDARD_WINDOW)
                    .map_err(|error| damaged(&error))?;
            let bytes = read(&mut decoder)?;
            let frame = decoder.into_frame_decoder();
            let stated = frame.get_checksum_from_data();
            if bytes.len() < most && stated.is_some() && stated != frame.get_calculated_checksum() {
                refuse!("its compressed data is damaged: the checksum is wrong");
            }
            Ok(bytes)
        }
    }
}
