//! Which levels make up a world, and where each one lies.

use super::model::Level;
use crate::drawing::Area;
use crate::{Error, LevelFile, Room, words};

/// How a world's levels are arranged.
#[derive(Clone, Copy)]
pub(super) enum Layout {
    /// Each says where it is.
    Placed,
    /// One after another along this axis, in which case none says where it is.
    Linear(usize),
}

impl Layout {
    pub(super) fn named(name: Option<&str>) -> Self {
        match name {
            Some("LinearHorizontal") => Self::Linear(0),
            Some("LinearVertical") => Self::Linear(1),
            _ => Self::Placed,
        }
    }
}

/// The levels as rooms on a grid of this tile size, and the area round them.
pub(super) fn lay_out(
    levels: &[&Level<'_>],
    layout: Layout,
    tile_size: u16,
    notes: &mut Vec<String>,
) -> Result<(Vec<Room>, Area), Error> {
    let side = f64::from(tile_size);
    let place = |level: &Level<'_>| {
        [level.world_x, level.world_y].map(|it| f64::from(it.unwrap_or_default().0))
    };
    let first = levels.first().map(|level| place(level)).unwrap_or_default();
    let (mut areas, mut moved, mut next) = (Vec::new(), Vec::new(), [0; 2]);
    for level in levels {
        let (Some(width), Some(height)) = (level.px_wid, level.px_hei) else {
            let name = words::quoted(&level.identifier);
            return Err(Error::new(format!(
                "level {name} has no size; save the project again from LDtk"
            )));
        };
        let size = [width, height].map(|pixels| u64::from(pixels.0).div_ceil(tile_size.into()));
        let origin = match layout {
            Layout::Linear(axis) => {
                let origin = next;
                next[axis] += size[axis] as i64;
                origin
            }
            Layout::Placed => {
                let tiles = [0, 1].map(|axis| (place(level)[axis] - first[axis]) / side);
                moved.extend(
                    tiles
                        .iter()
                        .any(|tiles| tiles.fract() != 0.0)
                        .then_some(&level.identifier),
                );
                tiles.map(|tiles| (tiles + 0.5).floor() as i64)
            }
        };
        areas.push(Area { origin, size });
    }
    if !moved.is_empty() {
        let moved = words::listed(moved);
        notes.push(format!(
            "these levels lie between the tiles of the first, and are moved to the nearest: \
             {moved}; line them up in LDtk"
        ));
    }
    let world = Area::round(areas.iter().copied());
    LevelFile::check_size(world.size)?;
    let pixels = |tiles: u64| {
        u32::try_from(tiles * u64::from(tile_size))
            .map_err(|_| Error::new("the world is too large: its sides must be under 2^32 pixels"))
    };
    world
        .size
        .into_iter()
        .try_for_each(|tiles| pixels(tiles).map(drop))?;
    let room = |(level, area): (&&Level<'_>, Area)| {
        let [x, y] = [0, 1].map(|axis| pixels(area.origin[axis].abs_diff(world.origin[axis])));
        let [width, height] = area.size.map(pixels);
        Ok(Room {
            name: level.identifier.clone(),
            x: x?,
            y: y?,
            width: width?,
            height: height?,
        })
    };
    let rooms = levels
        .iter()
        .zip(areas)
        .map(room)
        .collect::<Result<_, Error>>()?;
    Ok((
        rooms,
        Area {
            origin: [0, 0],
            ..world
        },
    ))
}
