//! The editor's own numbers for each layer's tiles, which a game draws with.

use super::geometry::Area;
use super::model::{Block, Drawing};
use crate::{TileLayer, limits, words};

impl Drawing {
    /// Each layer's numbers, laid out over the whole level.
    pub(super) fn take_tile_layers(
        &mut self,
        level: Area,
        notes: &mut Vec<String>,
    ) -> Vec<TileLayer> {
        let (mut kept, mut left_out, mut room) =
            (Vec::new(), Vec::new(), limits::DECOMPRESSED_BYTES as u64);
        for layer in self
            .layers
            .drain(..)
            .filter(|layer| !layer.blocks.is_empty())
        {
            let size = level
                .size
                .map(|tiles| (tiles * u64::from(self.tile_size)).div_ceil(layer.tile_size.into()));
            let Some(rest) = room.checked_sub(size[0].saturating_mul(size[1]).saturating_mul(4))
            else {
                left_out.push(layer.name);
                continue;
            };
            room = rest;
            let area = Area { size, ..level };
            let numbers = match <[Block; 1]>::try_from(layer.blocks) {
                Ok([block]) if block.area == area => block.numbers,
                blocks => {
                    let mut numbers = vec![0; (size[0] * size[1]) as usize];
                    for (place, number) in blocks
                        .map_or_else(|all| all, Vec::from)
                        .iter()
                        .flat_map(Block::cells)
                    {
                        area.index(place)
                            .into_iter()
                            .for_each(|index| numbers[index] = number);
                    }
                    numbers
                }
            };
            kept.push(TileLayer {
                name: layer.name,
                columns: size[0] as u32,
                tile_size: layer.tile_size,
                numbers,
            });
        }
        notes.extend(note_on_unkept(&left_out));
        kept
    }
}

/// Tells of the layers whose numbers are not given for drawing.
pub(crate) fn note_on_unkept(layers: &[String]) -> Option<String> {
    let (names, limit) = (words::listed(layers), limits::DECOMPRESSED_BYTES >> 20);
    (!layers.is_empty()).then(|| {
        format!(
            "the tile numbers of these layers are damaged or past the limit of {limit} MiB, so \
             they are not kept for drawing: {names}"
        )
    })
}
