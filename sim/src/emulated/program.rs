//! Makes the program that plays a user's game on an emulated CPU.

use std::{
    collections::BTreeSet,
    env,
    error::Error,
    ffi::OsString,
    fs::{self, File},
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::{Path, PathBuf},
    process::Command,
};

use springtail_runner::{Cpu, game_source};

use super::toolchain::{Toolchain, output_of};
use super::type_path::{crate_of, spellings};
use super::workspace::{Library, Package};

/// rustc's codes for a path that is private, or leads nowhere.
const BAD_PATH: [&str; 4] = ["E0603", "E0412", "E0425", "E0433"];

/// Everything that tells one such program from another in a workspace.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Program {
    pub cpu: Cpu,
    pub type_name: &'static str,
    /// None for the crate's usual ones.
    pub features: Option<Vec<String>>,
}

impl Program {
    /// Its file, under the workspace's `target` folder. Only what has changed is built again.
    pub fn build(&self) -> Result<PathBuf, Box<dyn Error>> {
        let tested = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or(".".into()));
        let toolchain = Toolchain::find(self.cpu, &tested)
            .map_err(|missing| format!("it needs:\n  {}", missing.join("\n  ")))?;
        let package = Package::find(&tested, crate_of(self.type_name))?;

        let programs = package.target_folder.join(self.cpu.target()).join("games");
        let folder = programs.join(digest((self, &tested)));
        fs::create_dir_all(&folder)?;
        // Until it is linked, no other test may replace the libraries with those of other features.
        let lock = File::create(programs.join("lock"))?;
        lock.lock()?;

        let libraries = package.build(&toolchain, self.features.as_deref())?;
        let (program, stamp) = (folder.join("program"), folder.join("stamp"));
        let ingredients = self.ingredients(&libraries)?;
        if !program.exists() || fs::read_to_string(&stamp).ok().as_ref() != Some(&ingredients) {
            let mut rustc = toolchain.rustc();
            self.write_modules(&folder, &mut rustc)?;
            add_libraries(&libraries, &mut rustc);
            self.link(&folder, rustc.arg("-o").arg(&program))?;
            fs::write(stamp, ingredients)?;
        }
        Ok(program)
    }

    /// Text that changes with anything that goes into it.
    fn ingredients(&self, libraries: &[Library]) -> io::Result<String> {
        let version = |it: &Library| Ok((it.file.clone(), it.file.metadata()?.modified()?));
        let versions: io::Result<BTreeSet<_>> = libraries.iter().map(version).collect();
        let machine = &self.cpu.row().machine;
        let linking = (machine.linker_script("SPARE"), machine.link_arguments());
        let source = (game_source::MODULES, game_source::main(""));
        Ok(digest((versions?, linking, source)))
    }

    fn write_modules(&self, folder: &Path, rustc: &mut Command) -> io::Result<()> {
        for (path, contents) in game_source::MODULES {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, contents)?;
        }
        let machine = &self.cpu.row().machine;
        // A game may be large, so it has all the spare memory and not a real board's RAM.
        if let Some(script) = machine.linker_script("SPARE") {
            fs::write(folder.join("runner.x"), script)?;
            rustc.args(["--cfg", "board", "-L"]);
            rustc.arg(assignment("native", folder));
        }
        for argument in machine.link_arguments() {
            rustc.arg(format!("-Clink-arg={argument}"));
        }
        Ok(())
    }

    fn link(&self, folder: &Path, rustc: &mut Command) -> Result<(), Box<dyn Error>> {
        let main = folder.join("springtail_game.rs");
        rustc.args(["--edition", "2024", "--cap-lints", "allow"]);
        rustc.arg(&main);
        for game in spellings(self.type_name) {
            fs::write(&main, game_source::main(&game))?;
            match output_of(rustc) {
                Ok(_) => return Ok(()),
                Err(errors) if BAD_PATH.iter().any(|code| errors.contains(code)) => {}
                Err(errors) => return Err(format!("rustc cannot link it.\n\n{errors}").into()),
            }
        }
        Err(format!(
            "its crate does not export it. Make it `pub`, with a `pub use` at the root of `{}`, \
             outside `#[cfg(test)]` and any feature that is off",
            crate_of(self.type_name)
        )
        .into())
    }
}

fn add_libraries(libraries: &[Library], rustc: &mut Command) {
    for library in libraries.iter().filter(|library| library.is_for_cpu) {
        rustc.arg("--extern");
        rustc.arg(assignment(&library.name, &library.file));
    }
    let folders: BTreeSet<_> = libraries.iter().flat_map(|it| it.file.parent()).collect();
    for folder in folders {
        rustc.arg("-L").arg(assignment("dependency", folder));
    }
}

fn assignment(name: &str, path: &Path) -> OsString {
    let mut assignment = OsString::from(format!("{name}="));
    assignment.push(path);
    assignment
}

fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
