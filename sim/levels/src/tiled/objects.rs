//! A map's objects, with what they inherit from templates and tiles.

use std::collections::HashMap;
use std::path::Path;

use super::model::{Content, Layer, Object};
use super::palette::Palette;
use super::{parse_part, tmj, tmx};
use crate::grid::Marker;
use crate::sources::{self, Sources};
use crate::{Error, words};

/// Inherited names are copied to every object, so long ones are left behind.
const INHERITED_BYTES: usize = 100;

pub(super) fn markers(
    layers: &[Layer<'_>],
    palette: &Palette,
    map: &Path,
    sources: &mut Sources,
    notes: &mut Vec<String>,
) -> Result<Vec<Marker>, Error> {
    let mut templates = HashMap::new();
    let mut missing = Vec::new();
    let mut markers = Vec::new();
    for layer in layers {
        let Content::Objects(objects) = &layer.content else {
            continue;
        };
        for object in objects {
            let reference = object.template.as_deref();
            if let Some(reference) = reference.filter(|name| !templates.contains_key(name)) {
                let path = sources::beside(map, reference);
                let template = match sources.find(&path)? {
                    Some(text) => parse_part(
                        &path,
                        &text,
                        sources,
                        tmx::parse_template,
                        tmj::parse_template,
                    )?,
                    None => {
                        missing.push(reference);
                        Object::default()
                    }
                };
                templates.insert(reference, template);
            }
            let template = reference.and_then(|reference| templates.get(reference));
            markers.push(marker(object, template, layer.offset, palette));
        }
    }
    if !missing.is_empty() {
        let missing = words::listed(missing);
        notes.push(format!(
            "these object templates could not be read: {missing}"
        ));
    }
    Ok(markers)
}

fn marker(
    object: &Object,
    template: Option<&Object>,
    offset: [f64; 2],
    palette: &Palette,
) -> Marker {
    let template = template.unwrap_or(object);
    let name = |own: &Option<String>, inherited: Option<&String>| {
        let inherited = inherited.filter(|name| name.len() <= INHERITED_BYTES);
        own.as_ref()
            .filter(|name| !name.is_empty())
            .or(inherited)
            .cloned()
    };
    let tile_class = object.gid.and_then(|gid| palette.names(gid).first());
    let names = [
        name(&object.name, template.name.as_ref()),
        name(&object.class, template.class.as_ref().or(tile_class)),
    ];
    let size = [
        object.width.or(template.width),
        object.height.or(template.height),
    ];
    let size = size.map(|length| length.unwrap_or(0.0).max(0.0));
    let anchor = match (object.gid, template.gid) {
        (None, None) => [0.0, 0.0],
        // A template numbers its tile by a tileset of its own, so it gets the usual anchor.
        (gid, _) => palette.anchor(gid.unwrap_or(0)),
    };
    Marker {
        names: names.into_iter().flatten().collect(),
        top_left: [0, 1]
            .map(|axis| object.position[axis] + offset[axis] - anchor[axis] * size[axis]),
        size,
    }
}
