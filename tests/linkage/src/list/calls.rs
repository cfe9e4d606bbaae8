//! Turns a function into calls on unknown arguments.

use serde_json::Value;

use crate::interface::{Function, Interface, each, text};
use crate::types::{Choices, bound};

/// One function, with one choice of its generic parameters.
pub struct Call {
    /// Its full path.
    pub function: String,
    pub statement: String,
    /// Whether `f32` or `f64` is in its path or its signature.
    pub names_a_float: bool,
}

impl Call {
    /// Whether its path contains any of `parts`.
    pub fn is_among(&self, parts: &[&str]) -> bool {
        parts.iter().any(|part| self.function.contains(part))
    }
}

/// A call for each choice of generic parameters. Whatever cannot be called is an error.
pub fn of(interface: &Interface, function: &Function) -> Result<Vec<Call>, String> {
    let own = parameters(&function.item["inner"]["function"]);
    let all: Vec<_> = function
        .block
        .into_iter()
        .flat_map(parameters)
        .chain(own)
        .collect();
    Choices::all(interface, &all)
        .and_then(|ways| {
            ways.iter()
                .map(|way| call(interface, function, way))
                .collect()
        })
        .map_err(|problem| format!("cannot call {}: {problem}", function.item["name"]))
}

/// Those that can be written between angle brackets.
fn parameters(generic: &Value) -> impl Iterator<Item = &Value> {
    each(&generic["generics"]["params"]).filter(|parameter| {
        let kind = &parameter["kind"];
        kind.get("lifetime").is_none() && kind["type"]["is_synthetic"] != true
    })
}

fn call(interface: &Interface, function: &Function, choices: &Choices) -> Result<Call, String> {
    let details = &function.item["inner"]["function"];
    let generics: Result<Vec<_>, _> = parameters(details)
        .map(|parameter| choices.chosen(&parameter["name"]))
        .collect();
    let path = format!(
        "{}::<{}>",
        path(interface, function, choices)?,
        generics?.join(", ")
    );

    let signature = &details["sig"];
    let arguments: Result<Vec<_>, _> = each(&signature["inputs"])
        .map(|input| argument(&input[1], choices))
        .collect();
    let value = format!("{path}({})", arguments?.join(", "));
    // An iterator does its work after the call.
    let statement = if bound(&signature["output"]["impl_trait"], "Iterator").is_some() {
        format!("for item in {value} {{ black_box(item); }}")
    } else {
        format!("let _ = black_box({value});")
    };

    let mentions = format!("{path} {signature}");
    Ok(Call {
        names_a_float: mentions.contains("f32") || mentions.contains("f64"),
        function: path,
        statement,
    })
}

fn path(interface: &Interface, function: &Function, choices: &Choices) -> Result<String, String> {
    let Some(block) = function.block else {
        return interface.path(&function.item["id"]);
    };
    let (owner, name) = (choices.spell(&block["for"])?, text(&function.item["name"]));
    Ok(match &block["trait"] {
        Value::Null => format!("<{owner}>::{name}"),
        implemented => format!("<{owner} as {}>::{name}", choices.spell_path(implemented)?),
    })
}

/// Inference finds every type but an `impl Trait`.
fn argument(type_: &Value, choices: &Choices) -> Result<String, String> {
    Ok(if type_.to_string().contains("\"impl_trait\"") {
        format!("any::<{}>()", choices.spell(type_)?)
    } else {
        "any()".to_owned()
    })
}
