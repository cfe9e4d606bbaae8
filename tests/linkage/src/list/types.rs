//! Spells types, with a concrete choice for each generic parameter.

use serde_json::Value;

use crate::interface::{Interface, each, text};

const FIXED_POINT: &[&str] = &["springtail::I16F16", "springtail::I24F8"];
const OPAQUE: &str = "opaque::Opaque";
/// For every capacity and array length.
const LENGTH: &str = "5";

/// A choice for each generic parameter met so far.
#[derive(Clone)]
pub struct Choices<'a> {
    interface: &'a Interface,
    chosen: Vec<(&'a str, String)>,
}

impl<'a> Choices<'a> {
    /// Every way to choose `parameters`: each number type, and as a scalar and a vector.
    pub fn all(interface: &'a Interface, parameters: &[&'a Value]) -> Result<Vec<Self>, String> {
        let mut ways = vec![Self {
            interface,
            chosen: Vec::new(),
        }];
        for parameter in parameters {
            let mut longer = Vec::new();
            for way in &ways {
                for candidate in way.candidates(parameter)? {
                    let mut way = way.clone();
                    way.chosen.push((text(&parameter["name"]), candidate));
                    longer.push(way);
                }
            }
            ways = longer;
        }
        Ok(ways)
    }

    fn candidates(&self, parameter: &Value) -> Result<Vec<String>, String> {
        if parameter["kind"].get("const").is_some() {
            return Ok(vec![LENGTH.to_owned()]);
        }
        let bounds = &parameter["kind"]["type"]["bounds"];
        let mut numbers: Vec<_> = FIXED_POINT.iter().map(|&name| name.to_owned()).collect();
        if ["Eq", "Ord", "Hash"]
            .iter()
            .all(|name| bound(bounds, name).is_none())
        {
            numbers.push("f32".to_owned());
        }
        if let Some(quantity) = bound(bounds, "Quantity") {
            let number = &quantity["args"]["angle_bracketed"]["constraints"][0]["binding"];
            if let Some(number) = number["equality"].get("type") {
                numbers = vec![self.spell(number)?];
            }
            let both = |number: String| [format!("springtail::Vec2<{number}>"), number];
            Ok(numbers.into_iter().flat_map(both).collect())
        } else if bound(bounds, "LenType").is_some() {
            Ok(vec!["u8".to_owned()])
        } else if bound(bounds, "Number").is_some() || parameter["name"] == "N" {
            Ok(numbers)
        } else {
            Ok(vec![self.stand_in(bounds)?])
        }
    }

    /// A type that meets `bounds`. For a new trait, implement it on `Opaque`.
    fn stand_in(&self, bounds: &Value) -> Result<String, String> {
        if let Some(closure) = ["Fn", "FnMut", "FnOnce"]
            .iter()
            .find_map(|name| bound(bounds, name))
        {
            let signature = &closure["args"]["parenthesized"];
            let output = match &signature["output"] {
                Value::Null => "()".to_owned(),
                output => self.spell(output)?,
            };
            Ok(format!(
                "fn({}) -> {output}",
                self.spell_each(&signature["inputs"])?
            ))
        } else if let Some(into) = bound(bounds, "Into") {
            // Each `From` is linked in its own right.
            self.spell(&into["args"]["angle_bracketed"]["args"][0]["type"])
        } else {
            Ok(OPAQUE.to_owned())
        }
    }

    pub fn chosen(&self, name: &Value) -> Result<String, String> {
        let found = self.chosen.iter().find(|(chosen, _)| name == chosen);
        found
            .map(|(_, choice)| choice.clone())
            .ok_or_else(|| format!("nothing was chosen for {name}"))
    }

    pub fn spell(&self, type_: &Value) -> Result<String, String> {
        let Some((kind, inner)) = type_.as_object().and_then(|fields| fields.iter().next()) else {
            return Err(format!("{type_} is not a type"));
        };
        match kind.as_str() {
            "primitive" => Ok(text(inner).to_owned()),
            "generic" => self.chosen(inner),
            "resolved_path" => self.spell_path(inner),
            "impl_trait" => self.stand_in(inner),
            "tuple" => Ok(format!("({})", self.spell_each(inner)?)),
            "slice" => Ok(format!("[{}]", self.spell(inner)?)),
            "array" => {
                let length = &inner["len"];
                let length = self
                    .chosen(length)
                    .unwrap_or_else(|_| text(length).to_owned());
                Ok(format!("[{}; {length}]", self.spell(&inner["type"])?))
            }
            "borrowed_ref" => {
                let mutable = if inner["is_mutable"] == true {
                    "mut "
                } else {
                    ""
                };
                Ok(format!("&{mutable}{}", self.spell(&inner["type"])?))
            }
            _ => Err(format!("cannot spell the type {type_}")),
        }
    }

    /// A type or trait with its arguments. Lifetimes are left to inference.
    pub fn spell_path(&self, path: &Value) -> Result<String, String> {
        let mut arguments = Vec::new();
        for argument in each(&path["args"]["angle_bracketed"]["args"]) {
            if let Some(type_) = argument.get("type") {
                arguments.push(self.spell(type_)?);
            } else if let Some(constant) = argument.get("const") {
                let written = text(&constant["expr"]);
                let is_literal = written.parse::<u64>().is_ok();
                arguments.push(if is_literal { written } else { LENGTH }.to_owned());
            }
        }
        let name = self.interface.path(&path["id"])?;
        Ok(if arguments.is_empty() {
            name
        } else {
            format!("{name}<{}>", arguments.join(", "))
        })
    }

    fn spell_each(&self, types: &Value) -> Result<String, String> {
        each(types)
            .map(|type_| Ok(self.spell(type_)? + ", "))
            .collect()
    }
}

/// The bound on the trait called `name`, if there is one.
pub fn bound<'a>(bounds: &'a Value, name: &str) -> Option<&'a Value> {
    each(bounds)
        .map(|bound| &bound["trait_bound"]["trait"])
        .find(|bound| text(&bound["path"]).rsplit("::").next() == Some(name))
}
