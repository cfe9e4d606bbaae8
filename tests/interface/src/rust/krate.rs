//! A crate as rustdoc's JSON gives it, and the paths by which users name its items.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs;

use serde_json::Value;

use crate::Result;

pub struct Crate {
    json: Value,
    /// Each public path, without the crate's name, and the id that it leads to.
    pub exports: Vec<(String, Value)>,
    /// From where an item is defined to its public path, for this crate and those given with it.
    public_paths: HashMap<String, String>,
    /// The names of those crates.
    family: Vec<String>,
}

/// The elements of a JSON array; none for anything else.
pub fn each(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

pub fn text(string: &Value) -> &str {
    string.as_str().unwrap_or_default()
}

/// The name and contents of a serialised enum variant.
pub fn variant(value: &Value) -> (&str, &Value) {
    let first = value.as_object().and_then(|fields| fields.iter().next());
    first.map_or((text(value), &Value::Null), |(name, inner)| (name, inner))
}

impl Crate {
    pub fn read(path: &str, dependencies: &[&str]) -> Result<Self> {
        let mut this = Self {
            json: serde_json::from_slice(&fs::read(path).map_err(|it| format!("{path}: {it}"))?)?,
            exports: Vec::new(),
            public_paths: HashMap::new(),
            family: Vec::new(),
        };
        this.family
            .push(text(&this.item(&this.json["root"])["name"]).to_owned());
        this.exports = this.exports_of(&this.json["root"], "");
        this.public_paths = this.choose_paths();
        for dependency in dependencies.iter().filter(|other| **other != path) {
            let other = Self::read(dependency, &[])?;
            let name = &other.family[0];
            let paths = other.public_paths.into_iter();
            let paths = paths.map(|(defined, public)| (defined, format!("{name}::{public}")));
            this.public_paths.extend(paths);
            this.family.extend(other.family);
        }
        Ok(this)
    }

    fn exports_of(&self, module: &Value, prefix: &str) -> Vec<(String, Value)> {
        let mut exports = Vec::new();
        for child in each(&self.item(module)["inner"]["module"]["items"]) {
            let item = self.item(child);
            let named = item["inner"].get("use").unwrap_or(item);
            if named["is_glob"] == true {
                exports.extend(self.exports_of(&named["id"], prefix));
            } else {
                let path = format!("{prefix}{}", text(&named["name"]));
                exports.extend(self.exports_of(&named["id"], &format!("{path}::")));
                exports.push((path, named["id"].clone()));
            }
        }
        exports
    }

    /// Of an item's paths, the nearest to its definition, so that a new re-export changes nothing.
    fn choose_paths(&self) -> HashMap<String, String> {
        let own = |(_, id): &&(String, Value)| self.item(id)["crate_id"] == 0;
        let mut ranked = Vec::new();
        for (path, id) in self.exports.iter().filter(own) {
            let defined = self.definition(id);
            let pairs = path.split("::").zip(defined.iter().skip(1));
            let shared = pairs.take_while(|(public, private)| public == *private);
            let rank = (shared.count(), Reverse(path.len()));
            ranked.push((rank, defined.join("::"), path.clone()));
        }
        // The best comes last, and so stays in the map.
        ranked.sort();
        ranked.into_iter().map(|it| (it.1, it.2)).collect()
    }

    fn definition(&self, id: &Value) -> Vec<&str> {
        let path = &self.json["paths"][id.to_string()]["path"];
        each(path).map(text).collect()
    }

    pub fn item(&self, id: &Value) -> &Value {
        &self.json["index"][id.to_string()]
    }

    pub fn items<'a>(&'a self, ids: &'a Value) -> impl Iterator<Item = &'a Value> {
        each(ids).map(|id| self.item(id))
    }

    /// Its `impl` blocks, and those that the compiler makes for auto traits.
    pub fn impls(&self) -> impl Iterator<Item = &Value> {
        let items = self.json["index"].as_object().into_iter().flatten();
        let own = items.filter(|(_, item)| item["crate_id"] == 0);
        let blocks = own.filter_map(|(_, item)| item["inner"].get("impl"));
        blocks.filter(|block| block["blanket_impl"].is_null() && block["is_negative"] == false)
    }

    /// The name for an item, which leaves out every module that may be private. `None` if it has none.
    pub fn path(&self, id: &Value) -> Option<String> {
        let defined = self.definition(id);
        match defined[..] {
            [first, ..] if self.family.iter().any(|name| name == first) => {
                self.public_paths.get(&defined.join("::")).cloned()
            }
            ["core" | "alloc" | "std", module, .., name] => Some(format!("std::{module}::{name}")),
            [package, .., name] => Some(format!("{package}::{name}")),
            _ => None,
        }
    }
}
