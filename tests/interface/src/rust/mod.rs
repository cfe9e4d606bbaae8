//! A crate's public items, by their public paths.

mod krate;
mod spelling;

use serde_json::Value;

use self::krate::{Crate, each, text, variant};
use self::spelling::{PRIVATE, Speller};
use crate::Result;
use crate::listing::Listing;

/// Auto traits that stable Rust cannot name.
const UNSTABLE: [&str; 2] = ["std::marker::Freeze", "std::marker::UnsafeUnpin"];

/// The packages that are published, with their features and programs.
pub fn list_packages(metadata: &str) -> Result<Listing> {
    let metadata: Value = serde_json::from_slice(&std::fs::read(metadata)?)?;
    let mut listing = Listing::default();
    for package in each(&metadata["packages"]).filter(|it| it["publish"].is_null()) {
        let name = text(&package["name"]);
        listing.add(format!("package {name}"));
        for (feature, _) in package["features"].as_object().into_iter().flatten() {
            listing.add(format!("feature {name}/{feature}"));
        }
        for program in each(&package["targets"]).filter(|it| it["kind"][0] == "bin") {
            listing.add(format!("program {name}/{}", text(&program["name"])));
        }
    }
    Ok(listing)
}

pub fn list(json: &str, dependencies: &[&str]) -> Result<Listing> {
    let krate = &Crate::read(json, dependencies)?;
    let mut listing = Listing::default();
    let mut lister = Lister {
        spell: Speller {
            krate,
            own_type: "Self",
        },
        listing: &mut listing,
    };
    for (path, id) in &krate.exports {
        match krate.path(id) {
            Some(other) if other != *path => lister.listing.add(format!("use {other} as {path}")),
            _ => lister.item(path, krate.item(id), &[]),
        }
    }
    krate.impls().for_each(|block| lister.impl_(block));
    Ok(listing)
}

/// Lists a crate from two builds, so that an item cannot move behind a feature.
pub fn list_with_features(plain: &str, full: &str) -> Result<Listing> {
    let mut listing = list(plain, &[])?;
    for entry in list(full, &[])?.0 {
        if !listing.keeps(&entry) {
            let needs = entry.needs.into_iter().chain(["a feature".to_owned()]);
            listing.add_needing(entry.promise, needs);
        }
    }
    Ok(listing)
}

struct Lister<'a> {
    spell: Speller<'a>,
    listing: &'a mut Listing,
}

impl Lister<'_> {
    /// `outer` holds the conditions of the `impl` block that the item is in.
    fn item(&mut self, path: &str, item: &Value, outer: &[String]) {
        let (kind, inner) = variant(&item["inner"]);
        let spell = &self.spell;
        let name = format!("{path}{}", spell.parameters(&inner["generics"]));
        let mut needs = [outer, &spell.conditions(&inner["generics"])].concat();
        let promise = match kind {
            "function" => {
                let header = &inner["header"];
                needs.extend((header["is_unsafe"] == true).then(|| "unsafe".to_owned()));
                if header["is_const"] == true {
                    self.listing.add(format!("fn {path} is const"));
                }
                format!("fn {name}{}", spell.signature(&inner["sig"]))
            }
            "constant" | "assoc_const" => format!("const {name}: {}", spell.type_(&inner["type"])),
            "static" => format!("static {name}: {}", spell.type_(&inner["type"])),
            "type_alias" | "assoc_type" if !inner["type"].is_null() => {
                format!("type {name} = {}", spell.type_(&inner["type"]))
            }
            "assoc_type" => format!("type {name}"),
            _ => format!("{kind} {name}"),
        };
        add_bounded(self.listing, promise, needs);
        for bound in spell.bounds(&inner["bounds"]).filter(|it| it != PRIVATE) {
            self.listing.add(format!("bound {path}: {bound}"));
        }
        for repr in each(&item["attrs"]).filter_map(|it| it.get("repr")) {
            let layouts = [text(&repr["kind"]), text(&repr["int"])].into_iter();
            for layout in layouts.filter(|it| !["", "rust"].contains(it)) {
                self.listing.add(format!("repr({layout}) {path}"));
            }
        }
        match kind {
            "struct" | "variant" => self.fields(path, item, &inner["kind"]),
            "enum" => self.variants(path, item),
            "trait" => self.trait_(path, inner),
            _ => {}
        }
    }

    fn fields(&mut self, path: &str, item: &Value, shape: &Value) {
        let (kind, inner) = variant(shape);
        let ids = inner.get("fields").unwrap_or(inner);
        let mut is_whole = is_exhaustive(item) && inner["has_stripped_fields"] != true;
        let mut names = Vec::new();
        for field in self.spell.krate.items(ids) {
            let Some(type_) = field["inner"].get("struct_field") else {
                is_whole = false;
                continue;
            };
            let (name, type_) = (text(&field["name"]), self.spell.type_(type_));
            self.listing.add(format!("field {path}.{name}: {type_}"));
            names.push(name.to_owned());
        }
        if is_whole {
            let brackets = match kind {
                _ if inner.is_null() => "",
                "tuple" => "(..)",
                _ => " {..}",
            };
            let promise = format!("build {path}{brackets}");
            self.listing.add_needing(promise, names);
        }
    }

    fn variants(&mut self, path: &str, item: &Value) {
        let inner = &item["inner"]["enum"];
        let variants: Vec<_> = self.spell.krate.items(&inner["variants"]).collect();
        let is_plain = |it: &&Value| it["inner"]["variant"]["kind"] == "plain";
        let can_be_cast = variants.iter().all(is_plain);
        let mut number = -1_i128;
        for variant in &variants {
            let path = format!("{path}::{}", text(&variant["name"]));
            self.item(&path, variant, &[]);
            let written = text(&variant["inner"]["variant"]["discriminant"]["value"]);
            number = written.parse().unwrap_or(number + 1);
            if can_be_cast {
                self.listing.add(format!("variant {path} = {number}"));
            }
        }
        if is_exhaustive(item) && inner["has_stripped_variants"] == false {
            let arms = variants.iter().map(|it| text(&it["name"]).to_owned());
            self.listing.add_needing(format!("match {path}"), arms);
        }
    }

    fn trait_(&mut self, path: &str, inner: &Value) {
        let mut needs: Vec<_> = self.spell.bounds(&inner["bounds"]).collect();
        let is_sealed = needs.iter().any(|bound| bound == PRIVATE);
        needs.extend((inner["is_unsafe"] == true).then(|| "unsafe".to_owned()));
        for member in self.spell.krate.items(&inner["items"]) {
            let name = text(&member["name"]);
            self.item(&format!("{path}::{name}"), member, &[]);
            let (kind, it) = variant(&member["inner"]);
            let has_default = match kind {
                "function" => it["has_body"] == true,
                "assoc_const" => !it["value"].is_null(),
                _ => !it["type"].is_null(),
            };
            needs.extend((!has_default).then(|| name.to_owned()));
            let bounds = self.spell.bounds(&it["bounds"]);
            needs.extend(bounds.map(|bound| format!("{name}: {bound}")));
        }
        if !is_sealed {
            self.listing.add_needing(format!("implement {path}"), needs);
        }
        if inner["is_dyn_compatible"] == true {
            self.listing.add(format!("dyn {path}"));
        }
    }

    fn impl_(&mut self, block: &Value) {
        let krate = self.spell.krate;
        let own_type = &self.spell.type_(&block["for"]);
        let spell = Speller { krate, own_type };
        let trait_ = (!block["trait"].is_null()).then(|| spell.path(&block["trait"]));
        let is_unnameable = |name: &String| name.contains(PRIVATE) || UNSTABLE.contains(&&**name);
        if trait_.iter().chain([own_type]).any(is_unnameable) {
            return;
        }
        let needs = spell.conditions(&block["generics"]);
        let listing = &mut *self.listing;
        let mut lister = Lister { spell, listing };
        for member in krate.items(&block["items"]) {
            let name = text(&member["name"]);
            match &trait_ {
                None => lister.item(&format!("{own_type}::{name}"), member, &needs),
                // The trait has listed its other members.
                Some(trait_) if member["inner"].get("assoc_type").is_some() => {
                    lister.item(&format!("<{own_type} as {trait_}>::{name}"), member, &[]);
                }
                Some(_) => {}
            }
        }
        if let Some(trait_) = trait_ {
            let promise = format!("impl {trait_} for {own_type}");
            add_bounded(self.listing, promise, needs);
        }
    }
}

/// `?Sized` is written as a bound, but allows more.
fn add_bounded(listing: &mut Listing, promise: String, conditions: Vec<String>) {
    let allows_more = |condition: &String| condition.ends_with("?Sized");
    let (allowances, needs): (Vec<_>, Vec<_>) = conditions.into_iter().partition(allows_more);
    for allowance in allowances {
        listing.add(format!("{promise} where {allowance}"));
    }
    listing.add_needing(promise, needs);
}

fn is_exhaustive(item: &Value) -> bool {
    each(&item["attrs"]).all(|attribute| attribute != "non_exhaustive")
}
