//! A layer's numbers and its offset, as both editors write them.

use crate::error::refuse;
use crate::{Error, words};

/// Reads up to `most` whole numbers, parted by commas or line ends.
pub(crate) fn read_numbers(text: &str, most: usize) -> Result<Vec<u32>, Error> {
    let is_separator = |c: char| c == ',' || c.is_ascii_whitespace();
    let words = text.split(is_separator).filter(|word| !word.is_empty());
    let number = |word| {
        words::integer(word).ok_or_else(|| {
            let found = words::quoted(word);
            Error::new(format!(
                "its data holds {found}, which is not a tile's number"
            ))
        })
    };
    words.take(most).map(number).collect()
}

/// Refuses a layer that holds more or fewer tiles than its size says.
pub(crate) fn check_count(found: usize, [width, height]: [u32; 2]) -> Result<(), Error> {
    let needed = width as usize * height as usize;
    if found < needed {
        refuse!("its data holds {found} tiles, but {width}x{height} needs {needed}");
    }
    if found > needed {
        refuse!("its data holds more than the {needed} tiles that {width}x{height} needs");
    }
    Ok(())
}

/// A layer's offset in whole tiles, with a note if that is not all of it.
pub(crate) fn shift(
    layer: &str,
    offset: [f64; 2],
    tile_size: u16,
    notes: &mut Vec<String>,
) -> [i64; 2] {
    const MOST_NOTES: usize = 8;
    let tiles = offset.map(|pixels| pixels / f64::from(tile_size));
    if tiles.iter().any(|tiles| tiles.fract() != 0.0) && notes.len() < MOST_NOTES {
        let layer = words::quoted(layer);
        let note =
            format!("layer {layer} is offset by part of a tile, which is rounded to whole tiles");
        notes.extend(Some(note).filter(|note| !notes.contains(note)));
    }
    tiles.map(|tiles| i64::from(tiles.round() as i32))
}
