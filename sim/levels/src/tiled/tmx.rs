//! Tiled's XML formats: maps (.tmx), tilesets (.tsx) and object templates (.tx).

use std::mem;

use super::cells::unknown_encoding;
use super::model::{
    Block, Cells, Compression, Content, Layer, Map, Object, Template, Tile, Tileset, TilesetEntry,
    TilesetSource,
};
use super::properties;
use super::xml::{self, Element};
use crate::error::refuse;
use crate::sources::Sources;
use crate::{Error, Property, Shape, Value, words};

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
        tilesets: map
            .all("tileset")
            .map(|it| entry(it, sources))
            .collect::<Result<_, _>>()?,
        layers: Vec::new(),
    };
    add_layers(map, None, &mut parsed, sources)?;
    Ok(parsed)
}

pub(super) fn parse_tileset(text: &str, sources: &mut Sources) -> Result<Tileset, Error> {
    tileset(&root(text, "tileset", sources)?, sources)
}

pub(super) fn parse_template(text: &str, sources: &mut Sources) -> Result<Template, Error> {
    let template = root(text, "template", sources)?;
    let object = template.all("object").next().map(|it| object(it, sources));
    let tileset = template.all("tileset").next().map(|it| entry(it, sources));
    Ok((
        object.transpose()?.unwrap_or_default(),
        tileset.transpose()?,
    ))
}

fn is_true(value: Option<String>) -> bool {
    value.is_some_and(|value| matches!(words::fold(&value).as_str(), "1" | "true"))
}

/// Tiled 1.9 says `class` where the versions before and after say `type`.
fn class(element: &Element<'_>) -> Result<String, Error> {
    let kind = element.string("type")?.filter(|kind| !kind.is_empty());
    Ok(kind.or(element.string("class")?).unwrap_or_default())
}

fn entry(element: &Element<'_>, sources: &mut Sources) -> Result<TilesetEntry, Error> {
    Ok(TilesetEntry {
        first_gid: element.required("firstgid")?,
        tileset: match element.string("source")? {
            Some(path) => TilesetSource::File(path),
            None => TilesetSource::Embedded(tileset(element, sources)?),
        },
    })
}

fn tileset(element: &Element<'_>, sources: &mut Sources) -> Result<Tileset, Error> {
    let offset = element
        .all("tileoffset")
        .next()
        .map(|it| ["x", "y"].map(|key| it.detail(key, sources).unwrap_or(0.0)));
    let tile_size = element.pair(["tilewidth", "tileheight"], sources);
    let tiles = element
        .all("tile")
        .map(|it| Ok((it.required("id")?, tile(it, sources)?)));
    Ok(Tileset {
        name: element.string("name")?.unwrap_or_default(),
        tile_size,
        fits_grid: element
            .string("tilerendersize")?
            .is_some_and(|size| size == "grid"),
        offset: offset.unwrap_or_default(),
        object_alignment: element.string("objectalignment")?,
        tiles: tiles.collect::<Result<_, Error>>()?,
    })
}

fn tile(element: &Element<'_>, sources: &mut Sources) -> Result<Tile, Error> {
    let image = element
        .all("image")
        .next()
        .map(|it| it.pair(["width", "height"], sources));
    let shapes = element
        .all("objectgroup")
        .flat_map(|group| group.all("object"));
    Ok(Tile {
        class: class(element)?,
        properties: properties::of_xml(element, sources)?,
        has_image: image.is_some(),
        size: element
            .pair(["width", "height"], sources)
            .or(image.flatten()),
        shapes: shapes
            .map(|it| object(it, sources))
            .collect::<Result<_, _>>()?,
    })
}

fn add_layers<'a>(
    group: Element<'a>,
    parent: Option<usize>,
    map: &mut Map<'a>,
    sources: &mut Sources,
) -> Result<(), Error> {
    for mut element in group.children {
        let content = if element.is("layer") {
            Content::Tiles(blocks(&mut element, map)?)
        } else if element.is("objectgroup") {
            let objects = element.all("object").map(|it| object(it, sources));
            Content::Objects(objects.collect::<Result<_, _>>()?)
        } else if element.is("group") {
            Content::Group
        } else {
            continue;
        };
        map.layers.push(Layer {
            name: element.string("name")?.unwrap_or_default(),
            class: class(&element)?,
            properties: properties::of_xml(&element, sources)?,
            parent,
            offset: element.point(["offsetx", "offsety"])?,
            content,
        });
        if element.is("group") {
            add_layers(element, Some(map.layers.len() - 1), map, sources)?;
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

fn object(element: &Element<'_>, sources: &mut Sources) -> Result<Object, Error> {
    let mut object = Object {
        id: element.string("id")?.unwrap_or_default(),
        name: element.string("name")?.unwrap_or_default(),
        class: class(element)?,
        position: element.point(["x", "y"])?,
        width: element.float("width")?,
        height: element.float("height")?,
        rotation: element.detail("rotation", sources),
        is_capsule: element.all("capsule").next().is_some(),
        shape: None,
        points: Vec::new(),
        gid: element.integer("gid")?,
        template: element.string("template")?,
        properties: properties::of_xml(element, sources)?,
    };
    for child in &element.children {
        if child.is("ellipse") {
            object.shape = Some(Shape::Ellipse);
        } else if child.is("text") {
            object
                .properties
                .push(Property::new("text", Value::Text(child.prose())));
        } else if child.is("polygon") || child.is("polyline") {
            object.shape = Some(if child.is("polygon") {
                Shape::Polygon
            } else {
                Shape::Line
            });
            object.points = points(child, sources)?;
        }
    }
    Ok(object)
}

fn points(element: &Element<'_>, sources: &mut Sources) -> Result<Vec<[f64; 2]>, Error> {
    let text = element.string("points")?.unwrap_or_default();
    let mut numbers = text
        .split(|c: char| c == ',' || c.is_whitespace())
        .filter(|it| !it.is_empty());
    let mut points = Vec::new();
    while let Some(x) = numbers.next() {
        sources.count_item()?;
        let Some(point) = words::float(x).zip(numbers.next().and_then(words::float)) else {
            return Ok(sources.detail("points", None).unwrap_or_default());
        };
        points.push(point.into());
    }
    Ok(points)
}
