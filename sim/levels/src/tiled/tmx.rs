//! Tiled's XML formats: maps (.tmx), tilesets (.tsx) and object templates (.tx).

use std::mem;

use super::cells::unknown_encoding;
use super::model::{
    Block, Cells, Compression, Content, Layer, Map, NamedTile, Object, Tileset, TilesetEntry,
    TilesetSource,
};
use super::xml::{self, Element};
use crate::error::refuse;
use crate::sources::Sources;
use crate::{Error, words};

fn root<'a>(text: &'a str, name: &str, sources: &mut Sources) -> Result<Element<'a>, Error> {
    let root = xml::parse(text, sources)?;
    if !root.is(name) {
        let found = words::quoted(root.name());
        refuse!("this is not a Tiled {name}: its root element is {found}");
    }
    Ok(root)
}

pub(super) fn parse_map<'a>(text: &'a str, sources: &mut Sources) -> Result<Map<'a>, Error> {
    let map = root(text, "map", sources)?;
    let mut parsed = Map {
        orientation: map.string("orientation")?,
        infinite: is_true(map.string("infinite")?),
        size: [map.required("width")?, map.required("height")?],
        tile_size: [map.required("tilewidth")?, map.required("tileheight")?],
        tilesets: map.all("tileset").map(entry).collect::<Result<_, _>>()?,
        layers: Vec::new(),
    };
    add_layers(map, None, &mut parsed)?;
    Ok(parsed)
}

pub(super) fn parse_tileset(text: &str, sources: &mut Sources) -> Result<Tileset, Error> {
    tileset(&root(text, "tileset", sources)?)
}

pub(super) fn parse_template(text: &str, sources: &mut Sources) -> Result<Object, Error> {
    let template = root(text, "template", sources)?;
    let first = template.all("object").next();
    first.map_or(Ok(Object::default()), object)
}

fn is_true(value: Option<String>) -> bool {
    value.is_some_and(|value| matches!(words::fold(&value).as_str(), "1" | "true"))
}

/// Tiled 1.9 says `class` where the versions before and after say `type`.
fn class(element: &Element<'_>) -> Result<Option<String>, Error> {
    let kind = element.string("type")?.filter(|kind| !kind.is_empty());
    Ok(kind.or(element.string("class")?))
}

fn entry(element: &Element<'_>) -> Result<TilesetEntry, Error> {
    Ok(TilesetEntry {
        first_gid: element.required("firstgid")?,
        tileset: match element.string("source")? {
            Some(path) => TilesetSource::File(path),
            None => TilesetSource::Embedded(tileset(element)?),
        },
    })
}

fn tileset(element: &Element<'_>) -> Result<Tileset, Error> {
    Ok(Tileset {
        object_alignment: element.string("objectalignment")?,
        tiles: element.all("tile").map(tile).collect::<Result<_, _>>()?,
    })
}

fn tile(element: &Element<'_>) -> Result<NamedTile, Error> {
    let mut names = Vec::from_iter(class(element)?);
    for property in element
        .all("properties")
        .flat_map(|list| list.all("property"))
    {
        let kind = property.string("type")?.map(|kind| words::fold(&kind));
        let value = property.string("value")?;
        // A property typed by hand as the string "true" means the same.
        let is_flag = match kind.as_deref() {
            Some("bool") => true,
            None | Some("string") => value.as_deref().is_some_and(|value| value.trim() != "1"),
            Some(_) => false,
        };
        if is_flag && is_true(value) {
            names.extend(property.string("name")?);
        }
    }
    let id = element.required("id")?;
    Ok(NamedTile { id, names })
}

fn add_layers<'a>(
    group: Element<'a>,
    parent: Option<usize>,
    map: &mut Map<'a>,
) -> Result<(), Error> {
    for mut element in group.children {
        let content = if element.is("layer") {
            Content::Tiles(blocks(&mut element, map)?)
        } else if element.is("objectgroup") {
            Content::Objects(
                element
                    .all("object")
                    .map(object)
                    .collect::<Result<_, _>>()?,
            )
        } else if element.is("group") {
            Content::Group
        } else {
            continue;
        };
        let offset = |key| element.float(key).map(Option::unwrap_or_default);
        map.layers.push(Layer {
            name: element.string("name")?.unwrap_or_default(),
            parent,
            offset: [offset("offsetx")?, offset("offsety")?],
            content,
        });
        if element.is("group") {
            add_layers(element, Some(map.layers.len() - 1), map)?;
        }
    }
    Ok(())
}

fn blocks<'a>(layer: &mut Element<'a>, map: &Map<'_>) -> Result<Vec<Block<'a>>, Error> {
    let size = [
        layer.integer("width")?.unwrap_or(map.size[0]),
        layer.integer("height")?.unwrap_or(map.size[1]),
    ];
    let Some(data) = layer.children.iter_mut().find(|child| child.is("data")) else {
        return Err(layer.place(Error::new("this layer has no <data>")));
    };
    let encoding = words::fold(&data.string("encoding")?.unwrap_or_default());
    if !matches!(encoding.as_str(), "" | "csv" | "base64") {
        return Err(data.place(unknown_encoding(&encoding)));
    }
    let compression = Compression::named(data.string("compression")?.as_deref());
    let compression = compression.map_err(|error| data.place(error))?;
    let block = |element: &mut Element<'a>, origin, size| Block {
        origin,
        size,
        offset: element.offset,
        cells: match encoding.as_str() {
            "csv" => Cells::Csv(mem::take(&mut element.text)),
            "base64" => Cells::Base64(mem::take(&mut element.text), compression),
            _ => Cells::Plain(mem::take(&mut element.gids)),
        },
    };
    let mut chunks = Vec::new();
    for chunk in data.children.iter_mut().filter(|child| child.is("chunk")) {
        let origin = [chunk.required("x")?, chunk.required("y")?];
        let size = [chunk.required("width")?, chunk.required("height")?];
        chunks.push(block(chunk, origin, size));
    }
    let is_blank = data.text.is_empty() && data.gids.is_empty();
    if chunks.is_empty() && !(map.infinite && is_blank) {
        chunks.push(block(data, [0, 0], size));
    }
    Ok(chunks)
}

fn object(element: &Element<'_>) -> Result<Object, Error> {
    let coordinate = |key| element.float(key).map(Option::unwrap_or_default);
    Ok(Object {
        name: element.string("name")?,
        class: class(element)?,
        position: [coordinate("x")?, coordinate("y")?],
        width: element.float("width")?,
        height: element.float("height")?,
        gid: element.integer("gid")?,
        template: element.string("template")?,
    })
}
