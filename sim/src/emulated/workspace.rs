//! Has cargo build a game's crate where it stands, with its own lock file, patches and build script.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::Value;
use springtail_runner::Cpu;

use super::toolchain::{Toolchain, output_of};

/// A package with a library, as the workspace under test has it.
pub struct Package {
    id: String,
    /// Its default features, less `std`.
    usual_features: Option<Vec<String>>,
    /// The workspace's `target` folder.
    pub target_folder: PathBuf,
}

/// One library that cargo built, or found to be fresh.
pub struct Library {
    pub name: String,
    pub file: PathBuf,
    /// If not, it is for the host: a macro, or part of a build script.
    pub is_for_cpu: bool,
}

impl Package {
    /// The one whose library is `crate_name`, as seen from the package in `folder`.
    pub fn find(folder: &Path, crate_name: &str) -> Result<Self, String> {
        // Listing the dependencies too is slower, and may download some.
        for options in [&["--no-deps"][..], &["--filter-platform", "host-tuple"]] {
            let mut cargo = Command::new("cargo");
            cargo.args(["metadata", "--quiet", "--format-version", "1"]);
            let printed = output_of(cargo.args(options).current_dir(folder))?;
            let metadata: Value = serde_json::from_str(&printed).map_err(|it| it.to_string())?;
            let has_it = |package: &&Value| {
                list(&package["targets"])
                    .any(|target| is_library(target) && target["name"] == crate_name)
            };
            if let Some(package) = list(&metadata["packages"]).find(has_it) {
                let defaults: Vec<_> = texts(&package["features"]["default"]).collect();
                let others = defaults.iter().filter(|name| **name != "std");
                return Ok(Self {
                    id: text(&package["id"]).to_owned(),
                    usual_features: (defaults.contains(&"std"))
                        .then(|| others.map(|name| (*name).to_owned()).collect()),
                    target_folder: text(&metadata["target_directory"]).into(),
                });
            }
        }
        Err(format!(
            "`{crate_name}` is a test or a program, not a library. \
             Move the game to a `no_std` library, such as src/lib.rs"
        ))
    }

    /// Builds it with exactly `features`, or with its usual ones. The list has its dependencies too.
    pub fn build(
        &self,
        toolchain: &Toolchain<'_>,
        features: Option<&[String]>,
    ) -> Result<Vec<Library>, String> {
        let build = |libraries| {
            let mut cargo = toolchain.cargo("rustc", &self.target_folder, libraries);
            // The manifest may also ask for a C library, which would not link.
            cargo.args(["--package", &self.id, "--lib", "--crate-type", "lib"]);
            if let Some(features) = features.or(self.usual_features.as_deref()) {
                cargo.args(["--no-default-features", "--features", &features.join(",")]);
            }
            output_of(cargo.args(["--message-format", "json-render-diagnostics"]))
        };
        let lacks = |errors: &str, name| errors.contains(&format!("can't find crate for `{name}`"));
        // Without `alloc`, its dependencies are the ones that `verify --on` builds.
        let built = match build("core") {
            Err(errors) if lacks(&errors, "alloc") => build("core,alloc"),
            built => built,
        };
        match built {
            Ok(messages) => Ok(libraries(&messages, toolchain.cpu())),
            Err(errors) if lacks(&errors, "std") => Err(format!(
                "it needs `std`, which an emulated CPU lacks. Mark its crate `#![no_std]`, and leave \
                 out the features and dependencies that use `std`.\n\n{}",
                first_and_last(&errors)
            )),
            Err(errors) => Err(format!("cargo cannot build it.\n\n{errors}")),
        }
    }
}

/// The first error, and cargo's last line, which names the crate. Hundreds may follow from one.
fn first_and_last(errors: &str) -> String {
    let first = errors.split("\n\n").find(|it| it.starts_with("error"));
    let last = errors.lines().last();
    [first, last].map(Option::unwrap_or_default).join("\n\n")
}

fn libraries(messages: &str, cpu: Cpu) -> Vec<Library> {
    let messages = messages.lines().flat_map(serde_json::from_str::<Value>);
    let library = |message: Value| {
        let file = PathBuf::from(texts(&message["filenames"]).next()?);
        // It is in TARGET/device or TARGET/device/deps.
        let mut folders = file.iter().rev().take(4);
        Some(Library {
            name: text(&message["target"]["name"]).to_owned(),
            is_for_cpu: folders.any(|folder| folder == cpu.target()),
            file,
        })
    };
    messages.filter_map(library).collect()
}

fn is_library(target: &Value) -> bool {
    texts(&target["kind"]).any(|kind| kind.ends_with("lib"))
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn texts(value: &Value) -> impl Iterator<Item = &str> {
    list(value).map(text)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
