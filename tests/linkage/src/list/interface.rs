//! The public interface, read from rustdoc's JSON.

use std::collections::HashMap;

use serde_json::Value;

pub struct Interface {
    json: Value,
    /// How a user spells each public item, by its id.
    public_paths: HashMap<u64, String>,
}

/// A free function, or a method with the `impl` block that gives it its `Self`.
pub struct Function<'a> {
    pub item: &'a Value,
    pub block: Option<&'a Value>,
}

/// The elements of a JSON array; none for anything else.
pub fn each(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

pub fn text(string: &Value) -> &str {
    string.as_str().unwrap_or_default()
}

impl Interface {
    pub fn new(json: Value) -> Self {
        let mut interface = Self {
            json,
            public_paths: HashMap::new(),
        };
        let mut paths = HashMap::new();
        interface.walk(&interface.json["root"], "springtail", &mut paths);
        interface.public_paths = paths;
        interface
    }

    fn walk(&self, id: &Value, path: &str, paths: &mut HashMap<u64, String>) {
        paths.extend(id.as_u64().map(|id| (id, path.to_owned())));
        for child in each(&self.item(id)["inner"]["module"]["items"]) {
            let item = self.item(child);
            match item["inner"].get("use") {
                Some(import) if import["is_glob"] == true => self.walk(&import["id"], path, paths),
                Some(import) => {
                    self.walk(
                        &import["id"],
                        &format!("{path}::{}", text(&import["name"])),
                        paths,
                    );
                }
                None => self.walk(child, &format!("{path}::{}", text(&item["name"])), paths),
            }
        }
    }

    fn item(&self, id: &Value) -> &Value {
        &self.json["index"][id.to_string()]
    }

    /// How a user spells the item with this id.
    pub fn path(&self, id: &Value) -> Result<String, String> {
        if let Some(path) = id.as_u64().and_then(|id| self.public_paths.get(&id)) {
            return Ok(path.clone());
        }
        let defined: Vec<_> = each(&self.json["paths"][id.to_string()]["path"])
            .map(text)
            .collect();
        match defined[..] {
            ["springtail", ..] => Err(format!("{} has no public path", defined.join("::"))),
            [package @ ("agb_fixnum" | "fixed" | "mint"), .., name] => {
                Ok(format!("{package}::{name}"))
            }
            // The other crates export their items from the top-level module.
            [package, module, .., name] => Ok(format!("{package}::{module}::{name}")),
            _ => Err(format!("cannot spell the path {defined:?}")),
        }
    }

    /// Every function that a user can call.
    pub fn functions(&self) -> Vec<Function<'_>> {
        let items = self.json["index"].as_object().into_iter().flatten();
        let mut functions = Vec::new();
        for item in items
            .map(|(_, item)| item)
            .filter(|item| item["crate_id"] == 0)
        {
            if let Some(block) = item["inner"].get("impl") {
                let methods = self.members(block).filter(|item| is_function(item));
                functions.extend(methods.map(|item| Function {
                    item,
                    block: Some(block),
                }));
            } else if is_function(item) && self.is_public(&item["id"]) {
                functions.push(Function { item, block: None });
            }
        }
        functions
    }

    /// What an `impl` block provides. For one of core's own traits, that includes the defaults.
    fn members<'a>(&'a self, block: &'a Value) -> impl Iterator<Item = &'a Value> {
        let implemented = &block["trait"]["id"];
        let ids = if block["is_synthetic"] == true || !block["blanket_impl"].is_null() {
            &Value::Null
        } else if self.is_public(implemented) {
            &self.item(implemented)["inner"]["trait"]["items"]
        } else {
            &block["items"]
        };
        each(ids).map(|id| self.item(id))
    }

    fn is_public(&self, id: &Value) -> bool {
        id.as_u64()
            .is_some_and(|id| self.public_paths.contains_key(&id))
    }
}

fn is_function(item: &Value) -> bool {
    item["inner"].get("function").is_some()
}
