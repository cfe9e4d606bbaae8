//! Types, bounds and signatures as text.

use serde_json::Value;

use super::krate::{Crate, each, text, variant};

/// Stands for whatever users cannot name, so that it may be renamed or moved.
pub const PRIVATE: &str = "{private}";

pub struct Speller<'a> {
    pub krate: &'a Crate,
    /// What `Self` is written as.
    pub own_type: &'a str,
}

/// The parts between brackets, or nothing if there are none.
fn angled(parts: impl Iterator<Item = String>) -> String {
    match joined(parts, ", ") {
        inside if inside.is_empty() => inside,
        inside => format!("<{inside}>"),
    }
}

fn joined(parts: impl Iterator<Item = String>, separator: &str) -> String {
    parts.collect::<Vec<_>>().join(separator)
}

impl Speller<'_> {
    pub fn type_(&self, type_: &Value) -> String {
        let (kind, inner) = variant(type_);
        let target = || self.type_(&inner["type"]);
        let mutable = if inner["is_mutable"] == true {
            "mut "
        } else {
            ""
        };
        match kind {
            "generic" if inner == "Self" => self.own_type.to_owned(),
            "generic" | "primitive" | "lifetime" => text(inner).to_owned(),
            "type" => self.type_(inner),
            "const" | "constant" => text(&inner["expr"]).to_owned(),
            "resolved_path" => self.path(inner),
            "tuple" => format!("({})", self.types(each(inner))),
            "slice" => format!("[{}]", self.type_(inner)),
            "array" => format!("[{}; {}]", target(), text(&inner["len"])),
            "raw_pointer" => format!("*{mutable}{}", target()),
            "borrowed_ref" => match inner["lifetime"].as_str() {
                Some(lifetime) => format!("&{lifetime} {mutable}{}", target()),
                None => format!("&{mutable}{}", target()),
            },
            "function_pointer" => format!("fn{}", self.signature(&inner["sig"])),
            "impl_trait" => format!("impl {}", joined(self.bounds(inner), " + ")),
            "dyn_trait" => {
                let traits = each(&inner["traits"]).map(|it| self.path(&it["trait"]));
                let lifetime = inner["lifetime"].as_str().map(str::to_owned);
                format!("dyn {}", joined(traits.chain(lifetime), " + "))
            }
            "qualified_path" => match self.krate.path(&inner["trait"]["id"]) {
                Some(_) => format!(
                    "{}::{}",
                    self.type_(&inner["self_type"]),
                    text(&inner["name"])
                ),
                None => PRIVATE.to_owned(),
            },
            _ => panic!("this kind of type has no spelling yet: {type_}"),
        }
    }

    fn types<'v>(&self, types: impl Iterator<Item = &'v Value>) -> String {
        joined(types.map(|it| self.type_(it)), ", ")
    }

    /// A type's or a trait's name, with its arguments.
    pub fn path(&self, path: &Value) -> String {
        let Some(name) = self.krate.path(&path["id"]) else {
            return PRIVATE.to_owned();
        };
        let (kind, arguments) = variant(&path["args"]);
        if kind == "parenthesized" {
            let inputs = self.types(each(&arguments["inputs"]));
            return format!("{name}({inputs}){}", self.output(arguments));
        }
        let constraints = each(&arguments["constraints"]).map(|constraint| {
            let name = text(&constraint["name"]);
            match variant(&constraint["binding"]) {
                ("equality", type_) => format!("{name} = {}", self.type_(type_)),
                (_, bounds) => format!("{name}: {}", joined(self.bounds(bounds), " + ")),
            }
        });
        let types = each(&arguments["args"]).map(|it| self.type_(it));
        name + &angled(types.chain(constraints))
    }

    /// The types of the parameters, whose names users cannot see, and of the result.
    pub fn signature(&self, signature: &Value) -> String {
        let inputs = each(&signature["inputs"]).map(|input| match self.type_(&input[1]) {
            type_ if input[0] == "self" => type_.replace(self.own_type, "self"),
            type_ => type_,
        });
        format!("({}){}", joined(inputs, ", "), self.output(signature))
    }

    fn output(&self, signature: &Value) -> String {
        match &signature["output"] {
            Value::Null => String::new(),
            type_ => format!(" -> {}", self.type_(type_)),
        }
    }

    pub fn bounds(&self, bounds: &Value) -> impl Iterator<Item = String> {
        each(bounds).map(|bound| match variant(bound) {
            ("trait_bound", it) if it["modifier"] == "maybe" => "?Sized".to_owned(),
            ("trait_bound", it) => self.path(&it["trait"]),
            ("outlives", lifetime) => text(lifetime).to_owned(),
            _ => bound.to_string(),
        })
    }

    /// The generic parameters, without their bounds.
    pub fn parameters(&self, generics: &Value) -> String {
        angled(written(generics).map(|parameter| {
            let name = text(&parameter["name"]);
            match variant(&parameter["kind"]) {
                ("const", it) => format!("const {name}: {}", self.type_(&it["type"])),
                (_, it) if it["default"].is_null() => name.to_owned(),
                (_, it) => format!("{name} = {}", self.type_(&it["default"])),
            }
        }))
    }

    /// Each bound by itself, whether it stands by its parameter or after `where`.
    pub fn conditions(&self, generics: &Value) -> Vec<String> {
        let mut bounded = Vec::new();
        for parameter in written(generics) {
            if let Some(type_) = parameter["kind"].get("type") {
                bounded.push((text(&parameter["name"]).to_owned(), &type_["bounds"]));
            }
        }
        let mut conditions = Vec::new();
        for predicate in each(&generics["where_predicates"]) {
            match variant(predicate) {
                ("bound_predicate", it) => {
                    bounded.extend(self.subject(&it["type"]).zip(Some(&it["bounds"])));
                }
                _ => conditions.push(predicate.to_string()),
            }
        }
        for (subject, bounds) in bounded {
            let bounds = self.bounds(bounds);
            conditions.extend(bounds.map(|bound| format!("{subject}: {bound}")));
        }
        conditions
    }

    /// Derives put bounds on the types of private fields. With no parameter in it, a bound always holds.
    fn subject(&self, type_: &Value) -> Option<String> {
        match variant(type_).0 {
            "generic" | "qualified_path" => Some(self.type_(type_)),
            _ if type_.to_string().contains(r#"{"generic":"#) => Some(PRIVATE.to_owned()),
            _ => None,
        }
    }
}

/// The parameters but for those that stand for an `impl Trait` argument.
fn written(generics: &Value) -> impl Iterator<Item = &Value> {
    each(&generics["params"]).filter(|it| it["kind"]["type"]["is_synthetic"] != true)
}
