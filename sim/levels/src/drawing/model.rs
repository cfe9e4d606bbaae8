//! What an editor's file shows, the same for Tiled and LDtk.

use std::collections::BTreeMap;
use std::ops::Range;

use super::geometry::{Area, Frame, Outline, bounds, tidy};
use crate::sources::Sources;
use crate::{Entity, Error, Property, Room, Shape};

pub(crate) const FLIPPED_HORIZONTALLY: u32 = 1 << 31;
pub(crate) const FLIPPED_VERTICALLY: u32 = 1 << 30;
pub(crate) const FLIPPED_DIAGONALLY: u32 = 1 << 29;
/// The three flips, and a rotation that only hexagonal maps use.
pub(crate) const FLAGS: u32 = 0xf << 28;

#[derive(Default)]
pub(crate) struct Drawing {
    pub tile_size: u16,
    /// The level, in the editor's columns and rows.
    pub area: Area,
    /// Whether the level grows to hold its start.
    pub infinite: bool,
    pub brushes: Vec<Brush>,
    /// Lowest first, each group before its members.
    pub layers: Vec<Layer>,
    /// In file order.
    pub objects: Vec<Object>,
    /// Of a world, which is solid outside them.
    pub rooms: Vec<Room>,
    /// The objects of a world's chosen level, whose start comes first.
    pub home: Range<usize>,
}

/// A tile of a tileset, or an IntGrid value.
#[derive(Default)]
pub(crate) struct Brush {
    /// The name of its tileset or IntGrid layer, and its number there.
    pub set: String,
    pub id: u32,
    pub class: String,
    /// The name of an IntGrid value's group.
    pub group: String,
    pub properties: Vec<Property>,
    /// The size of its picture in pixels, unless that is drawn to fit the cell.
    pub size: Option<[f64; 2]>,
    /// How far its picture is drawn from its cell's bottom left, in pixels.
    pub offset: [f64; 2],
    /// Its collision shapes, in a picture of side 1.
    pub shapes: Vec<Outline>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Content {
    #[default]
    Group,
    Tiles,
    /// An LDtk IntGrid.
    Values,
    /// LDtk's pictures of what an IntGrid says. Only a rule gives them a kind.
    Art,
    Objects,
}

#[derive(Default)]
pub(crate) struct Layer {
    pub name: String,
    pub class: String,
    pub properties: Vec<Property>,
    /// The index of the group that holds it.
    pub group: Option<usize>,
    pub content: Content,
    /// Whether it takes part in collision.
    pub chosen: bool,
    /// In pixels. Only a layer that is not chosen can differ from the level.
    pub tile_size: u32,
    pub blocks: Vec<Block>,
    /// The brush of each number in a chosen layer's blocks, and of each value that an IntGrid defines.
    pub brushes: BTreeMap<u32, usize>,
}

impl Layer {
    /// Each cell that is not blank: its place and its number.
    pub(crate) fn cells(&self) -> impl Iterator<Item = ([i64; 2], u32)> {
        self.blocks.iter().flat_map(Block::cells)
    }

    /// Lists the brush of each number in its blocks and of each of `more`, which `brush` finds.
    pub(crate) fn list_brushes(
        &mut self,
        more: impl Iterator<Item = u32>,
        sources: &mut Sources,
        mut brush: impl FnMut(u32, &mut Sources) -> Result<usize, Error>,
    ) -> Result<(), Error> {
        let mut last = 0;
        for number in self
            .blocks
            .iter()
            .flat_map(|block| &block.numbers)
            .copied()
            .chain(more)
        {
            if number != last && number != 0 && !self.brushes.contains_key(&number) {
                sources.count_kept(4 * size_of::<usize>())?;
                self.brushes.insert(number, brush(number, sources)?);
            }
            last = number;
        }
        Ok(())
    }
}

/// A whole layer's cells, a chunk of an infinite layer, or one room's part of a layer.
pub(crate) struct Block {
    pub area: Area,
    pub numbers: Vec<u32>,
}

impl Block {
    pub(crate) fn cells(&self) -> impl Iterator<Item = ([i64; 2], u32)> {
        let [left, top] = self.area.origin;
        let rows = (top..).zip(self.numbers.chunks(self.area.size[0].max(1) as usize));
        rows.flat_map(move |(row, numbers)| {
            let cells = (left..).zip(numbers).filter(|(_, number)| **number != 0);
            cells.map(move |(column, &number)| ([column, row], number))
        })
    }
}

/// An entity, still in the editor's coordinates, and what is needed to fill tiles with it.
pub(crate) struct Object {
    pub entity: Entity,
    pub layer: usize,
    /// Where its box is before the box round it is taken.
    pub frame: Frame,
    /// A tile object's tile, and the flags that flip it.
    pub picture: Option<(usize, u32)>,
    /// Its size before it is rotated, if its box has half circles for ends.
    pub capsule: Option<[f64; 2]>,
}

impl Object {
    /// Gives the entity the box round its points, or else round its frame.
    pub(crate) fn new(mut entity: Entity, layer: usize, frame: Frame) -> Self {
        let (least, most) = match entity.points.as_slice() {
            [] => bounds(&frame.corners()),
            points => bounds(points),
        };
        [entity.x, entity.y] = least;
        [entity.width, entity.height] = [0, 1].map(|axis| tidy(most[axis] - least[axis]));
        Self {
            entity,
            layer,
            frame,
            picture: None,
            capsule: None,
        }
    }

    /// The cells round it.
    pub(crate) fn area(&self, tile_size: u16) -> Area {
        let (it, side) = (&self.entity, f64::from(tile_size));
        let origin = [it.x, it.y].map(|start| (start / side).floor() as i64);
        let end = [it.x + it.width, it.y + it.height].map(|end| (end / side).ceil() as i64);
        Area {
            origin,
            size: [0, 1].map(|axis| end[axis].abs_diff(origin[axis]).max(1)),
        }
    }

    /// In pixels.
    pub(crate) fn outline(&self) -> Outline {
        if let Some(size) = self.capsule.filter(|size| size[0] * size[1] > 0.0) {
            return Outline::capsule(size).mapped(&self.frame);
        }
        match self.entity.shape {
            Shape::Polygon => Outline::Polygon(self.entity.points.clone()),
            Shape::Line => Outline::Line(self.entity.points.clone()),
            Shape::Ellipse if self.entity.width * self.entity.height > 0.0 => {
                Outline::ellipse().mapped(&self.frame)
            }
            Shape::Ellipse | Shape::Box => Outline::UNIT.mapped(&self.frame),
        }
    }
}

impl Brush {
    /// The memory that it takes, with what is worked out about it.
    pub(crate) fn bytes(&self) -> usize {
        const WORKING: usize = 512;
        let properties = self.properties.iter().map(Property::bytes);
        let shapes = self
            .shapes
            .iter()
            .map(|shape| size_of::<Outline>() + size_of_val(shape.points()));
        let text = self.set.len() + self.class.len() + self.group.len();
        WORKING + size_of::<Self>() + text + properties.chain(shapes).sum::<usize>()
    }
}
