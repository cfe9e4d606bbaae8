//! LDtk projects: one level, or a world of them, as a drawing.

mod entities;
mod layers;
mod model;
mod palette;
mod plan;
mod world;

use std::path::Path;

use serde::Deserialize;
use serde_json::value::RawValue;

use self::layers::Builder;
use self::model::{Layer, Level, Signature, World};
use self::palette::Palette;
use self::plan::Plan;
use self::world::Layout;
use crate::drawing::{Area, Drawing};
use crate::error::refuse;
use crate::json::{Json, List};
use crate::sources::{self, Sources};
use crate::{Error, LevelFile, Options, source, words};

/// Whether this JSON is LDtk's.
pub(crate) fn recognises(text: &str) -> bool {
    let signature = Json::new(text, || Ok(())).and_then(Json::root::<Signature>);
    signature.is_ok_and(|keys| keys.defs.is_some() || keys.layer_instances.is_some())
}

fn parts<'a, T: Deserialize<'a>>(
    json: Json<'a>,
    list: List<&'a RawValue>,
    sources: &mut Sources,
) -> Result<Vec<T>, Error> {
    let part = |part| sources.count_item().and_then(|()| json.part(part));
    list.0.into_iter().map(part).collect()
}

/// A project whose levels are found, but not yet read.
pub(crate) struct Project<'a> {
    path: &'a Path,
    json: Json<'a>,
    palette: Palette,
    /// Of all its worlds, each with the index of its own.
    levels: Vec<(usize, Level<'a>)>,
    layouts: Vec<Layout>,
}

impl<'a> Project<'a> {
    pub(crate) fn open(
        path: &'a Path,
        text: &'a str,
        sources: &mut Sources,
    ) -> Result<Self, Error> {
        let json = Json::new(text, || Ok(()))?;
        if json.root::<Signature>()?.layer_instances.is_some() {
            refuse!("this is one level of an LDtk project; give the .ldtk file, with --level NAME");
        }
        let project: model::Project<'_> = json.root()?;
        let (mut levels, mut layouts) = (Vec::new(), Vec::new());
        let own = World {
            world_layout: project.world_layout,
            levels: project.levels,
        };
        for world in [Ok(own)]
            .into_iter()
            .chain(project.worlds.0.into_iter().map(|world| json.part(world)))
        {
            let world = world?;
            levels.extend(
                parts(json, world.levels, sources)?
                    .into_iter()
                    .map(|level| (layouts.len(), level)),
            );
            layouts.push(Layout::named(world.world_layout.as_deref()));
        }
        let palette = Palette::read(json, project.defs, sources)?;
        Ok(Self {
            path,
            json,
            palette,
            levels,
            layouts,
        })
    }

    pub(crate) fn level_names(&self) -> impl Iterator<Item = &str> {
        self.levels
            .iter()
            .map(|(_, level)| level.identifier.as_str())
    }

    /// The index of the level that the options ask for.
    pub(crate) fn choose(
        &self,
        options: &Options,
        notes: &mut Vec<String>,
    ) -> Result<usize, Error> {
        let Some((_, first)) = self.levels.first() else {
            refuse!("this project has no levels");
        };
        let Some(wanted) = &options.level else {
            if self.levels.len() > 1 && !options.is_world() {
                let (first, rest) = (
                    words::quoted(&first.identifier),
                    words::listed(self.level_names().skip(1)),
                );
                notes.push(format!(
                    "reading its first level, {first}; --world joins them all, and --level can \
                     also be: {rest}"
                ));
            }
            return Ok(0);
        };
        match words::called(&self.levels, wanted, |(_, level)| &level.identifier)[..] {
            [(index, _)] => Ok(index),
            [] => {
                let (wanted, known) = (words::quoted(wanted), words::listed(self.level_names()));
                refuse!("no level is called {wanted}; --level can be: {known}")
            }
            _ => refuse!(
                "several levels are called {}; rename one",
                words::quoted(wanted)
            ),
        }
    }

    /// Reads one level, or the world that it is in.
    pub(crate) fn read(
        &self,
        index: usize,
        options: &Options,
        sources: &mut Sources,
        notes: &mut Vec<String>,
    ) -> Result<LevelFile, Error> {
        let home = &self.levels[index].1;
        if options.is_world() {
            return self
                .world(index, options, sources, notes)?
                .into_level(options, notes);
        }
        let drawing = self.with_layers(home, sources, |json, layers, sources| {
            let plan = Plan::new(layers, &options.layers)?;
            let area = Area {
                origin: [0, 0],
                size: plan.size,
            };
            let drawing = Drawing {
                tile_size: plan.tile_size,
                area,
                ..Drawing::default()
            };
            let mut builder = Builder::new(plan, &self.palette, drawing);
            builder.add_level(json, layers, ([0.0; 2], true), sources, notes)?;
            builder.finish(sources, notes)
        })?;
        Ok(drawing.into_level(options, notes)?.named(&home.identifier))
    }

    fn world(
        &self,
        index: usize,
        options: &Options,
        sources: &mut Sources,
        notes: &mut Vec<String>,
    ) -> Result<Drawing, Error> {
        let (world, home) = &self.levels[index];
        let is_joined = |(other, level): &&(usize, Level<'_>)| {
            other == world && level.world_depth.0 == home.world_depth.0
        };
        let levels: Vec<_> = self
            .levels
            .iter()
            .filter(is_joined)
            .map(|(_, level)| level)
            .collect();
        if levels.len() < self.levels.len() {
            let others = self.levels.iter().filter(|level| !is_joined(level));
            let others = words::listed(others.map(|(_, level)| &level.identifier));
            notes.push(format!(
                "these levels are at another depth or in another world, and are left out: \
                 {others}; --level NAME joins those with that one"
            ));
        }
        let plan = self.with_layers(home, sources, |_, layers, _| {
            Plan::new(layers, &options.layers)
        })?;
        let (rooms, area) = world::lay_out(&levels, self.layouts[*world], plan.tile_size, notes)?;
        let corners: Vec<_> = rooms
            .iter()
            .map(|room| [room.x, room.y].map(f64::from))
            .collect();
        let drawing = Drawing {
            tile_size: plan.tile_size,
            area,
            rooms,
            ..Drawing::default()
        };
        let mut builder = Builder::new(plan, &self.palette, drawing);
        for (level, corner) in levels.into_iter().zip(corners) {
            self.with_layers(level, sources, |json, layers, sources| {
                builder.add_level(
                    json,
                    layers,
                    (corner, std::ptr::eq(level, home)),
                    sources,
                    notes,
                )
            })?;
        }
        builder.finish(sources, notes)
    }

    /// Calls `work` with a level's layers, which may be in a file of their own.
    fn with_layers<T>(
        &self,
        level: &Level<'a>,
        sources: &mut Sources,
        work: impl for<'text> FnOnce(Json<'text>, &[Layer<'text>], &mut Sources) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let lacks_layers = || {
            Error::new(format!(
                "level {} has no layers",
                words::quoted(&level.identifier)
            ))
        };
        let (None, Some(reference)) = (level.layer_instances, &level.external_rel_path) else {
            let layers = layers::parse(
                self.json,
                level.layer_instances.ok_or_else(lacks_layers)?,
                sources,
            )?;
            return work(self.json, &layers, sources);
        };
        let path = sources::beside(self.path, reference);
        let text = sources.require(&path, "level file")?;
        let outcome = Json::new(source::unmarked(&text), || Ok(())).and_then(|json| {
            let layers = json
                .root::<Level<'_>>()?
                .layer_instances
                .ok_or_else(lacks_layers)?;
            work(json, &layers::parse(json, layers, sources)?, sources)
        });
        outcome.map_err(|error| error.in_file(&path))
    }
}
