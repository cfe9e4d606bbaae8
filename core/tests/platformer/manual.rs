//! The examples and the manual stay true.

use springtail::collision::{Material, Property, Tile};
use springtail::controller::{Events, Field, Tuning};

#[path = "../../examples/bounce_pad.rs"]
mod bounce_pad;
#[path = "../../examples/crates.rs"]
mod crates;
#[path = "../../examples/ground_pound.rs"]
mod ground_pound;
#[path = "../../examples/ledge_grab.rs"]
mod ledge_grab;
#[path = "../../examples/own_map.rs"]
mod own_map;
#[path = "../../examples/patrol.rs"]
mod patrol;
#[path = "../../examples/rooms.rs"]
mod rooms;
#[path = "../../examples/rope.rs"]
mod rope;
#[path = "../../examples/shots.rs"]
mod shots;
#[path = "../../examples/sight.rs"]
mod sight;
#[path = "../../examples/swimming.rs"]
mod swimming;
#[path = "../../examples/wall_climb.rs"]
mod wall_climb;

fn page(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../docs/{name}.md", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn the_examples_do_what_they_say() {
    assert_eq!([own_map::main(), bounce_pad::main()], [Ok(()); 2]);
}

#[test]
fn the_actors_do_what_they_say() {
    assert_eq!([patrol::main(), crates::main()], [Ok(()); 2]);
    assert_eq!(shots::main(), Ok(()));
}

#[test]
fn the_recipes_do_what_they_say() {
    let recipes = [
        ground_pound::main,
        ledge_grab::main,
        rooms::main,
        rope::main,
        swimming::main,
        wall_climb::main,
    ];
    assert_eq!(recipes.map(|recipe| recipe()), [Ok(()); 6]);
}

#[test]
fn the_guard_sees_when_it_should() {
    assert_eq!(sight::main(), Ok(()));
}

fn shown(tuning: &Tuning, field: Field) -> String {
    let value = tuning.get(field);
    let choice = field.choices().get(value.as_f64() as usize);
    choice.map_or(value.to_string(), |choice| format!("\"{choice}\""))
}

#[test]
fn the_table_of_fields_is_the_code_s() {
    let row = |&field: &Field| {
        let range = match field.choices() {
            [] => format!("{} to {}", field.range().start(), field.range().end()),
            choices => choices.join(", "),
        };
        let (default, unit) = (shown(&Tuning::DEFAULT, field), field.unit().symbol());
        format!(
            "| `{field}` | {default} | {unit} | {range} | {} |\n",
            field.doc()
        )
    };
    let table: String = Field::ALL.iter().map(row).collect();
    assert!(
        page("tuning").contains(&format!("---|\n{table}\n")),
        "it should be:\n{table}"
    );
}

#[test]
fn the_table_of_presets_is_the_code_s() {
    let row = |(name, preset): &(&str, Tuning)| {
        let changed = Field::ALL
            .iter()
            .filter(|&&field| preset.get(field) != Tuning::DEFAULT.get(field));
        let changes: Vec<_> = changed
            .map(|&field| format!("`{field} = {}`", shown(preset, field)))
            .collect();
        format!("| `{name}` | {} |\n", changes.join(", "))
    };
    let table: String = Tuning::PRESETS[1..].iter().map(row).collect();
    assert!(page("tuning").contains(&table), "it should be:\n{table}");
}

#[test]
fn the_table_of_properties_is_the_code_s() {
    let row = |&property: &Property| {
        let (default, range) = (Material::DEFAULT.get(property), property.range());
        let (key, least, most) = (property.key(), range.start(), range.end());
        format!(
            "| `{key}` | {default} | {least} to {most} | {} |\n",
            property.doc()
        )
    };
    let table: String = Property::ALL.iter().map(row).collect();
    assert!(
        page("controller").contains(&table),
        "it should be:\n{table}"
    );
}

#[test]
fn every_event_and_tile_is_described() {
    let page = page("controller");
    let events = Events::NAMED.iter().map(|(_, name)| name.to_string());
    for name in events.chain(Tile::ALL.iter().map(|tile| tile.symbol().to_string())) {
        assert!(page.contains(&format!("`{name}`")), "{name}");
    }
}
