//! Lists the manual's pages for `src/lib.rs`, so that a new page is tested with no more said.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn add_pages(folder: &Path, pages: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            add_pages(&path, pages)?;
        } else if path.extension().is_some_and(|extension| extension == "md") {
            pages.push(path);
        }
    }
    Ok(())
}

/// Whether the line opens a Rust block that rustdoc would not compile.
fn opens_unchecked_block(line: &str) -> bool {
    line.trim_start().strip_prefix("```").is_some_and(|tags| {
        let mut tags = tags.split([',', ' ']);
        tags.any(|tag| tag == "rs" || tag.starts_with("ignore"))
    })
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=../README.md");
    println!("cargo::rerun-if-changed=../docs");
    let package = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let root = package.parent().ok_or("the package is in the checkout")?;
    let mut pages = vec![root.join("README.md")];
    add_pages(&root.join("docs"), &mut pages)?;
    pages.sort();

    let mut code = String::new();
    for (index, page) in pages.iter().enumerate() {
        writeln!(code, "#[doc = include_str!({page:?})] struct Page{index};")?;
        if fs::read_to_string(page)?.lines().any(opens_unchecked_block) {
            let message = format!(
                "{}: mark Rust blocks `rust` or `rust,no_run`",
                page.display()
            );
            writeln!(code, "compile_error!({message:?});")?;
        }
    }
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("pages.rs"),
        code,
    )?)
}
