//! Which of a level's layers give tiles, and so the level's size.

use super::model::Layer;
use crate::error::refuse;
use crate::{Error, LevelFile, words};

/// What the chosen level's layers decide for every room.
pub(super) struct Plan {
    /// The layers that `--layer` names, if it names any.
    wanted: Vec<String>,
    /// Whether tile layers give tiles. Beside an IntGrid they are art, unless `--layer` names them.
    pub reads_tiles: bool,
    pub tile_size: u16,
    pub size: [u64; 2],
}

impl Plan {
    pub(super) fn new(layers: &[Layer<'_>], names: &[String]) -> Result<Self, Error> {
        let mut wanted = Vec::new();
        for name in names {
            let found = words::called(layers, name, |layer| &layer.name);
            if found.is_empty() {
                let known = words::listed(layers.iter().map(|layer| &layer.name));
                refuse!(
                    "no layer is called {}; --layer can be: {known}",
                    words::quoted(name)
                );
            }
            wanted.extend(found.iter().map(|(_, layer)| layer.name.clone()));
        }
        wanted.sort_unstable();
        let mut plan = Self {
            wanted,
            reads_tiles: !names.is_empty(),
            tile_size: 0,
            size: [0; 2],
        };
        let chosen: Vec<_> = layers.iter().filter(|layer| plan.chooses(layer)).collect();
        // A blank IntGrid gives way to the tile layers, if they are on its grid.
        let mut pictures = chosen.iter().filter(|it| it.is("tiles") && !it.is_blank());
        let size = pictures.next().map(|it| it.tile_size.0);
        let size = size.filter(|&size| pictures.all(|it| it.tile_size.0 == size));
        plan.reads_tiles |= (chosen.iter().filter(|layer| layer.is("intgrid")))
            .all(|grid| grid.is_blank() && size == Some(grid.tile_size.0));

        let gives_tiles =
            |layer: &&&Layer<'_>| layer.is("intgrid") || (plan.reads_tiles && layer.is("tiles"));
        let mut drawn = chosen
            .iter()
            .filter(gives_tiles)
            .filter(|layer| !layer.is_blank());
        let Some(first) = drawn
            .next()
            .or(chosen.iter().find(gives_tiles))
            .or(chosen.first())
        else {
            refuse!("the level has no layers; add an IntGrid, with values named solid and so on");
        };
        if let Some(other) = drawn.find(|layer| layer.tile_size.0 != first.tile_size.0) {
            let [first, other] = [first, other].map(|layer| words::quoted(&layer.name));
            refuse!(
                "layers {first} and {other} have tiles of different sizes; choose with --layer \
                 {first} or --layer {other}"
            );
        }
        plan.tile_size = LevelFile::check_tile_size(first.tile_size.0.into())?;
        plan.size = LevelFile::check_size(first.size())?.map(|length| length as u64);
        Ok(plan)
    }

    pub(super) fn chooses(&self, layer: &Layer<'_>) -> bool {
        self.wanted.is_empty() || self.wanted.binary_search(&layer.name).is_ok()
    }
}
