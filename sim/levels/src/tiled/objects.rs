//! A map's objects, with what they inherit from templates and tiles.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::model::{Object, TilesetSource};
use super::tilesets::{TileId, Tilesets};
use super::{parse_part, tmj, tmx};
use crate::drawing::{self, FLAGS, FLIPPED_HORIZONTALLY, FLIPPED_VERTICALLY, Frame, Outline};
use crate::sources::{self, Sources};
use crate::{Entity, Error, Property, Shape, words};

#[derive(Default)]
struct Template {
    object: Object,
    /// Its tile, and the map's number for that.
    tile: Option<(TileId, u32)>,
}

/// The layer that objects are in: its index, its name and its offset in pixels.
pub(super) type Parent<'a> = (usize, &'a str, [f64; 2]);

pub(super) struct Objects<'a> {
    map: &'a Path,
    tile_size: u16,
    templates: HashMap<String, Template>,
    missing: Vec<String>,
}

impl<'a> Objects<'a> {
    pub(super) fn new(map: &'a Path, tile_size: u16) -> Self {
        Self {
            map,
            tile_size,
            templates: HashMap::new(),
            missing: Vec::new(),
        }
    }

    pub(super) fn note(&self) -> Option<String> {
        let missing = words::listed(&self.missing);
        (!self.missing.is_empty()).then(|| {
            format!(
                "these object templates or their tilesets could not be read: {missing}; put \
                 them there, or correct the paths"
            )
        })
    }

    fn read_template(
        &mut self,
        reference: &str,
        tilesets: &mut Tilesets,
        sources: &mut Sources,
    ) -> Result<Template, Error> {
        let path = sources::beside(self.map, reference);
        let Some(text) = sources.find(&path)? else {
            self.missing.push(reference.to_owned());
            return Ok(Template::default());
        };
        let (object, entry) = parse_part(
            &path,
            &text,
            sources,
            tmx::parse_template,
            tmj::parse_template,
        )?;
        let mut tile = None;
        if let (Some(gid), Some(entry)) = (object.gid, entry)
            && let TilesetSource::File(tileset) = entry.tileset
        {
            let tileset_path = sources::beside(&path, &tileset);
            tile = tilesets.tile_of_template(gid, (entry.first_gid, &tileset_path), sources)?;
            self.missing.extend(tile.is_none().then_some(tileset));
        }
        Ok(Template { object, tile })
    }

    pub(super) fn place(
        &mut self,
        own: Object,
        (layer, layer_name, offset): Parent<'_>,
        tilesets: &mut Tilesets,
        sources: &mut Sources,
    ) -> Result<drawing::Object, Error> {
        if let Some(reference) = own
            .template
            .as_ref()
            .filter(|&it| !self.templates.contains_key(it))
        {
            let template = self.read_template(reference, tilesets, sources)?;
            self.templates.insert(reference.clone(), template);
        }
        let template = own.template.as_ref().and_then(|it| self.templates.get(it));
        let tile = own
            .gid
            .map(|gid| (tilesets.tile(gid), gid))
            .or(template.and_then(|it| it.tile));
        let mut object = match template {
            Some(template) => own.inheriting(&template.object, sources)?,
            None => own,
        };
        sources.count_kept(layer_name.len())?;

        let (mut corner, mut size, mut picture) = ([0.0; 2], object.size(), None);
        if let Some((tile, _)) = tile {
            let index = tilesets.brush(tile, self.tile_size, sources)?;
            let brush = &tilesets.brushes[index];
            inherit_text(&mut object.class, &brush.class, sources)?;
            inherit_properties(&mut object.properties, &brush.properties, sources)?;
            let drawn = tilesets.size(tile).unwrap_or([self.tile_size.into(); 2]);
            size = [0, 1].map(|axis| {
                if size[axis] > 0.0 {
                    size[axis]
                } else {
                    drawn[axis]
                }
            });
            corner = [0, 1].map(|axis| brush.offset[axis] * size[axis] / drawn[axis]);
            let flags = object.gid.unwrap_or(0) & FLAGS;
            picture = Some((index, flags & (FLIPPED_HORIZONTALLY | FLIPPED_VERTICALLY)));
        }
        if object.gid.is_some() {
            let anchor = tilesets.anchor(tile.map(|(tile, _)| tile));
            corner = [0, 1].map(|axis| corner[axis] - anchor[axis] * size[axis]);
        }
        let mut placed = object.placed(Frame::new(corner, size), offset, layer);
        placed.entity.layer = layer_name.to_owned();
        placed.entity.tile = tile.map_or(0, |(_, number)| number);
        placed.picture = picture;
        Ok(placed)
    }
}

fn inherit_text(own: &mut String, inherited: &str, sources: &mut Sources) -> Result<(), Error> {
    if own.is_empty() {
        sources.count_kept(inherited.len())?;
        inherited.clone_into(own);
    }
    Ok(())
}

fn inherit_properties(
    own: &mut Vec<Property>,
    inherited: &[Property],
    sources: &mut Sources,
) -> Result<(), Error> {
    let overridden: HashSet<_> = own.iter().map(|property| property.name.clone()).collect();
    sources.count_kept(inherited.iter().map(Property::bytes).sum())?;
    own.extend(
        inherited
            .iter()
            .filter(|it| !overridden.contains(&it.name))
            .cloned(),
    );
    Ok(())
}

/// One of a tile's collision shapes, in the pixels of its picture. A point is none.
pub(super) fn collision_shape(object: &Object) -> Option<Outline> {
    let placed = object
        .clone()
        .placed(Frame::new([0.0; 2], object.size()), [0.0; 2], 0);
    (placed.entity.width + placed.entity.height > 0.0).then(|| placed.outline())
}

impl Object {
    fn size(&self) -> [f64; 2] {
        [self.width, self.height].map(|length| length.unwrap_or(0.0).max(0.0))
    }

    fn inheriting(mut self, template: &Self, sources: &mut Sources) -> Result<Self, Error> {
        inherit_text(&mut self.name, &template.name, sources)?;
        inherit_text(&mut self.class, &template.class, sources)?;
        inherit_properties(&mut self.properties, &template.properties, sources)?;
        if self.shape.is_none() {
            sources.count_kept(size_of_val(template.points.as_slice()))?;
            self.shape = template.shape;
            self.is_capsule |= template.is_capsule;
            self.points.clone_from(&template.points);
        }
        self.width = self.width.or(template.width);
        self.height = self.height.or(template.height);
        self.rotation = self.rotation.or(template.rotation);
        self.gid = self.gid.or(template.gid);
        Ok(self)
    }

    /// `upright` is its box, from its position and before it is rotated about that.
    fn placed(self, upright: Frame, offset: [f64; 2], layer: usize) -> drawing::Object {
        let position = [0, 1].map(|axis| self.position[axis] + offset[axis]);
        let rotation = self.rotation.unwrap_or(0.0);
        let in_map = Frame::new([0.0; 2], [1.0; 2]).turned(rotation, position);
        let capsule = self.is_capsule.then(|| self.size());
        let entity = Entity {
            class: self.class,
            name: self.name,
            id: self.id,
            rotation,
            shape: self.shape.unwrap_or(Shape::Box),
            points: self
                .points
                .into_iter()
                .map(|point| in_map.place(point))
                .collect(),
            properties: self.properties,
            ..Entity::default()
        };
        drawing::Object {
            capsule,
            ..drawing::Object::new(entity, layer, upright.turned(rotation, position))
        }
    }
}
