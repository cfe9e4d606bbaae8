//! What each brush, layer and object of a drawing means.

use springtail::collision::Tile;

use super::model::{Content, Drawing, Layer, Object};
use super::names::{self, Name, Origin};
use super::rules::{Meaning, Rules, Scope, Vocabulary};
use crate::{TileRule, kinds};

pub(super) struct Meanings<'a> {
    pub rules: Rules<'a>,
    pub vocabulary: Vocabulary,
    pub brushes: Vec<BrushMeaning<'a>>,
    pub layers: Vec<LayerMeaning<'a>>,
}

pub(super) struct BrushMeaning<'a> {
    pub names: Vec<Name<'a>>,
    /// In a tile layer or an IntGrid, by its names or its number.
    pub own: Meaning,
    /// If nothing else gives it one.
    otherwise: Meaning,
    /// As the tile of an object, by rules alone and with the usual names too.
    in_object: [Meaning; 2],
    /// In a layer of art.
    as_art: Meaning,
    /// It says that it does not collide, so no guess makes it a floor.
    is_passable: bool,
}

pub(super) struct LayerMeaning<'a> {
    pub names: Vec<Name<'a>>,
    /// By a rule for it or its group.
    pub ruled: Meaning,
    /// Where no tile has a meaning, by its name.
    pub guessed: Option<Tile>,
}

impl<'a> Meanings<'a> {
    pub(super) fn new(drawing: &'a Drawing, given: &'a [TileRule]) -> Self {
        let brush_names: Vec<_> = drawing.brushes.iter().map(names::of_brush).collect();
        let vocabulary = vocabulary(drawing, &brush_names);
        let rules = Rules::new(given, &vocabulary);
        let brushes = drawing
            .brushes
            .iter()
            .zip(brush_names)
            .map(|(brush, names)| {
                let [plain, in_set, whole_set] = names::numbers(brush);
                let group = Name::new(&brush.group, Origin::Stated);
                let by_name = rules.with_usual(&names, Scope::Own);
                let ruled = rules.by_name(&names, Scope::Own);
                BrushMeaning {
                    own: (rules.by_number(&[plain, in_set]).and(by_name))
                        .or(rules.with_usual(group.as_slice(), Scope::Own)),
                    otherwise: rules.by_number(&[whole_set]).or(rules.otherwise()),
                    in_object: [ruled, by_name],
                    is_passable: names::deny_solid(&brush.properties),
                    as_art: rules.by_name(&names, Scope::Wider),
                    names,
                }
            });
        let brushes = brushes.collect();
        let mut layers: Vec<LayerMeaning<'_>> = Vec::new();
        for layer in &drawing.layers {
            let names = names::of_layer(layer);
            let inherited = layer.group.map(|group| layers[group].ruled);
            let ruled = rules
                .by_name(&names, Scope::Wider)
                .or(inherited.unwrap_or_default());
            layers.push(LayerMeaning {
                names,
                ruled,
                guessed: None,
            });
        }
        Self {
            rules,
            vocabulary,
            brushes,
            layers,
        }
    }

    /// Whether a tile has a kind for a reason other than its layer.
    pub(super) fn any_tile_has_one(&self, drawing: &Drawing) -> bool {
        let layers = drawing
            .layers
            .iter()
            .filter(|layer| layer.chosen && layer.content != Content::Art);
        let mut brushes = layers
            .flat_map(|layer| layer.brushes.values())
            .map(|&brush| &self.brushes[brush]);
        // Saying that a tile is decoration tells nothing of the others.
        brushes.any(|it| {
            it.own
                .or(it.otherwise)
                .tile
                .is_some_and(|tile| tile != Tile::Empty)
        })
    }

    /// What a brush means in a layer.
    pub(super) fn of_cell(&self, index: usize, layer: &Layer, brush: usize) -> Meaning {
        let (brush, LayerMeaning { ruled, guessed, .. }) =
            (&self.brushes[brush], &self.layers[index]);
        if layer.content == Content::Art {
            return brush.as_art.and(*ruled);
        }
        let guessed = guessed.filter(|&tile| !(brush.is_passable && kinds::is_floor(tile)));
        brush
            .own
            .and(*ruled)
            .or(brush.otherwise)
            .or(Meaning::of(guessed))
    }

    /// What the rules that name an object make of it.
    pub(super) fn ruled(&self, object: &Object, layer: &Layer) -> Meaning {
        let entity = &object.entity;
        let mut meaning = self
            .rules
            .by_name(&Vec::from_iter(names::of_entity(entity)), Scope::Own);
        if layer.chosen {
            let properties = Vec::from_iter(names::of_entity_properties(entity));
            meaning = meaning.and(self.rules.by_name(&properties, Scope::Wider));
            // An object with a class is what that says, whatever picture it has.
            if let Some((brush, _)) = object.picture.filter(|_| entity.class.is_empty()) {
                meaning = meaning.and(self.brushes[brush].in_object[0]);
            }
        }
        meaning
    }

    /// What an object fills tiles with: by a rule that names it, or else if its layer has a meaning.
    pub(super) fn of_object(&self, object: &Object, layer: &Layer) -> Meaning {
        let (ruled, entity) = (self.ruled(object, layer), &object.entity);
        let of_layer = &self.layers[object.layer];
        let of_layer = of_layer.ruled.or(Meaning::of(of_layer.guessed));
        if ruled.tile.is_some() || !layer.chosen || of_layer.tile.is_none() {
            return ruled;
        }
        if of_layer.is_fixed {
            return of_layer;
        }
        // Among solids, a name such as "platform" is as good as a class.
        let name =
            Name::new(&entity.name, Origin::Stated).filter(|_| of_layer.tile == Some(Tile::Solid));
        let class = Name::new(&entity.class, Origin::Stated);
        let own = Vec::from_iter(
            name.into_iter()
                .chain(class)
                .chain(names::of_entity_properties(entity)),
        );
        let picture = object
            .picture
            .map(|(brush, _)| self.brushes[brush].in_object[1]);
        let meaning = Meaning::of(names::usual(&own))
            .or(picture.unwrap_or_default())
            .or(of_layer);
        Meaning {
            material: meaning.material.over(of_layer.material),
            ..meaning
        }
    }
}

fn vocabulary(drawing: &Drawing, brush_names: &[Vec<Name<'_>>]) -> Vocabulary {
    let mut words = Vocabulary::default();
    // Whether each brush is in a layer of tiles or values, of art, or of objects.
    let mut uses = vec![[false; 3]; drawing.brushes.len()];
    for layer in drawing
        .layers
        .iter()
        .filter(|layer| layer.chosen || layer.content == Content::Group)
    {
        words
            .wider
            .extend(names::of_layer(layer).into_iter().map(|name| name.key));
        let kind = usize::from(layer.content == Content::Art);
        layer
            .brushes
            .values()
            .for_each(|&brush| uses[brush][kind] = true);
    }
    for object in &drawing.objects {
        words
            .own
            .extend(names::of_entity(&object.entity).map(|name| name.key));
        if drawing.layers[object.layer].chosen {
            words
                .wider
                .extend(names::of_entity_properties(&object.entity).map(|name| name.key));
            object.picture.inspect(|&(brush, _)| uses[brush][2] = true);
        }
    }
    for ((brush, names), [in_cells, in_art, in_objects]) in
        drawing.brushes.iter().zip(brush_names).zip(uses)
    {
        let keys = || names.iter().map(|name| name.key.clone());
        if in_cells {
            words.numbers.extend(names::numbers(brush));
            words
                .own
                .extend(Name::new(&brush.group, Origin::Stated).map(|name| name.key));
        }
        if in_cells || in_objects {
            words.own.extend(keys());
        }
        if in_art {
            words.wider.extend(keys());
        }
    }
    words
}
