//! A level's entities as CSV, and drawn on its picture.

use std::collections::BTreeMap;

use springtail::collision::TileMap;
use springtail_levels::{Entity, LevelFile, Shape, Value};

use super::picture::{Picture, Swatch};
use super::svg::{INK, text_width};
use crate::output::Lines;
use crate::table::csv_field;

/// Distinct from the tiles' colours, and dark enough for text on the sky.
const COLOURS: [&str; 12] = [
    "#c2255c", "#0b7285", "#e8590c", "#5f3dc4", "#5c940d", "#9c36b5", "#1864ab", "#8d5524",
    "#087f5b", "#c92a2a", "#b08800", "#343a40",
];
/// Beyond this many, labels would hide the level, and the legend still tells the classes apart.
const MOST_LABELS: usize = 200;
const MOST_CLASSES: usize = 24;
const LABEL_CHARS: usize = 24;
/// Of labels' size to the usual text's.
const LABEL_SCALE: f64 = 11.0 / 13.0;

pub fn print_csv(entities: &[Entity]) {
    let mut lines = Lines::new();
    lines.line("class,name,x,y,width,height,rotation,id,layer,tile,points,properties");
    for it in entities {
        let points = Value::List(it.points.iter().copied().map(Value::Point).collect());
        let properties = it
            .properties
            .iter()
            .map(|it| format!("{}: {}", Value::Text(it.name.clone()), it.value));
        let properties = format!("{{{}}}", Vec::from_iter(properties).join(", "));
        let [class, name, id, layer, points, properties] = [
            &it.class,
            &it.name,
            &it.id,
            &it.layer,
            &points.to_string(),
            &properties,
        ]
        .map(|text| csv_field(text));
        let Entity {
            x,
            y,
            width,
            height,
            rotation,
            tile,
            ..
        } = it;
        lines.line(format!("{class},{name},{x},{y},{width},{height},{rotation},{id},{layer},{tile},{points},{properties}"));
    }
}

/// What entities are grouped by.
fn kind(entity: &Entity) -> &str {
    [&entity.class, &entity.name]
        .into_iter()
        .find(|it| !it.is_empty())
        .unwrap_or(&entity.layer)
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(LABEL_CHARS) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// A colour for each kind of entity, and how many there are of it.
pub struct Kinds<'a>(BTreeMap<&'a str, (&'static str, usize)>);

impl<'a> Kinds<'a> {
    pub fn new(entities: &'a [Entity]) -> Self {
        let mut kinds = BTreeMap::new();
        for entity in entities {
            let colour = COLOURS[kinds.len() % COLOURS.len()];
            kinds.entry(kind(entity)).or_insert((colour, 0)).1 += 1;
        }
        Self(kinds)
    }

    pub fn legend(&self) -> impl Iterator<Item = (Swatch, String)> {
        let entry = |(kind, &(colour, count)): (&&str, &(&'static str, usize))| {
            (
                Swatch::Frame(colour),
                format!("{} ({count})", shortened(kind)),
            )
        };
        self.0.iter().take(MOST_CLASSES).map(entry)
    }

    pub fn draw(&self, picture: &mut Picture, file: &LevelFile) {
        let colour = |entity| self.0[kind(entity)].0;
        file.entities()
            .iter()
            .for_each(|it| draw_shape(picture, it, colour(it)));
        let level = file.level();
        let right = picture.place([
            f64::from(level.columns()) * f64::from(level.tile_size()),
            0.0,
        ])[0];
        let mut taken: Vec<([f64; 2], f64)> = Vec::new();
        for entity in file
            .entities()
            .iter()
            .filter(|it| !it.label().is_empty())
            .take(MOST_LABELS)
        {
            let label = shortened(entity.label());
            let [x, y] = picture.place([entity.x, entity.y]);
            let width = text_width(&label) * LABEL_SCALE;
            let place = [x.min(right - width), y - 3.0];
            let overlaps = |&([x, y], other): &([f64; 2], f64)| {
                (y - place[1]).abs() < 11.0 && x < place[0] + width && place[0] < x + other
            };
            if !taken.iter().any(overlaps) {
                taken.push((place, width));
                picture
                    .svg
                    .label(place, &label, colour(entity), "font-size=\"11\"");
            }
        }
    }
}

fn draw_shape(picture: &mut Picture, it: &Entity, colour: &str) {
    let [least, most] =
        [[it.x, it.y], [it.x + it.width, it.y + it.height]].map(|it| picture.place(it));
    let size = [0, 1].map(|axis| most[axis] - least[axis]);
    let style =
        format!("fill=\"{colour}\" fill-opacity=\"0.15\" stroke=\"{colour}\" stroke-width=\"1.5\"");
    let closing = it.points.first().filter(|_| it.shape == Shape::Polygon);
    let points: Vec<_> = it
        .points
        .iter()
        .chain(closing)
        .map(|&point| picture.place(point))
        .collect();
    match it.shape {
        Shape::Polygon | Shape::Line => picture.svg.line(points, colour, "stroke-width=\"2\""),
        _ if size == [0.0; 2] => {
            picture
                .svg
                .circle(least, 4.0, &format!("fill=\"{colour}\" stroke=\"white\""))
        }
        Shape::Ellipse => picture.svg.rect(
            least,
            size,
            &format!(
                "rx=\"{:.2}\" ry=\"{:.2}\" {style}",
                size[0] / 2.0,
                size[1] / 2.0
            ),
        ),
        _ => picture
            .svg
            .rect(least, size.map(|length| length.max(1.0)), &style),
    }
    // A field of points is a route, such as a patrol.
    for property in &it.properties {
        let values = match &property.value {
            Value::List(values) => values.as_slice(),
            value => std::slice::from_ref(value),
        };
        let stops = values.iter().filter_map(|value| match value {
            Value::Point(point) => Some(picture.place(*point)),
            _ => None,
        });
        let middle = [0, 1].map(|axis| least[axis] + size[axis] / 2.0);
        let route: Vec<_> = [middle].into_iter().chain(stops).collect();
        if route.len() > 1 {
            picture.svg.line(
                route,
                colour,
                "stroke-dasharray=\"2 3\" stroke-width=\"1.5\"",
            );
        }
    }
}

/// Outlines and names a world's rooms.
pub fn draw_rooms(picture: &mut Picture, file: &LevelFile) {
    for room in file.rooms() {
        let [least, most] = [
            [room.x, room.y],
            [room.x + room.width, room.y + room.height],
        ]
        .map(|corner| picture.place(corner.map(f64::from)));
        let size = [0, 1].map(|axis| most[axis] - least[axis]);
        picture.svg.rect(
            least,
            size,
            "fill=\"none\" stroke=\"#9aa5b1\" stroke-dasharray=\"6 4\"",
        );
        picture.svg.label(
            [least[0] + 4.0, least[1] + 15.0],
            &shortened(&room.name),
            INK,
            "font-weight=\"bold\"",
        );
    }
}
