//! Runs the benchmark and prints its tables. Start it through `tests/bench`.

mod budget;
mod emulated;
mod host;
mod table;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use object::{Object, ObjectSection};
use springtail_runner::Cpu;

use emulated::Counts;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The programs that are linked only to be sized, and what each holds.
const SIZED: &[(&str, &str)] = &[
    ("sized-spring-step", "Prepared spring"),
    ("sized-spring-whole", "Spring, with preparation"),
    ("sized-controller", "Controller with collision"),
    ("sized-simulation", "Controller with a level's platforms"),
];

/// One operation as one contender does it.
struct Row {
    operation: &'static str,
    contender: &'static str,
    calls: usize,
    worst_error: Option<f64>,
    m0: Counts,
    m4f: Counts,
    stack: u32,
}

impl Row {
    fn is_ours(&self) -> bool {
        self.contender.starts_with("Springtail")
    }
}

fn program(target_dir: &Path, cpu: Cpu, profile: &str, name: &str) -> PathBuf {
    target_dir.join(cpu.target()).join(profile).join(name)
}

fn flash_bytes(elf: &Path) -> Result<u64> {
    let bytes = fs::read(elf).map_err(|error| format!("{}: {error}", elf.display()))?;
    let file = object::File::parse(&*bytes)?;
    let in_flash = |name: &str| {
        [".text", ".rodata", ".data"]
            .iter()
            .any(|kind| name.starts_with(kind))
    };
    Ok(file
        .sections()
        .filter(|section| section.name().is_ok_and(in_flash))
        .map(|section| section.size())
        .sum())
}

fn report(target_dir: &Path, options: &[&str]) -> Result<bool> {
    let mut rows = host::rows();
    let m0 = program(target_dir, Cpu::CortexM0, "device", "counted");
    for (row, counts) in emulated::count(Cpu::CortexM0, &m0, &rows)?
        .into_iter()
        .enumerate()
    {
        rows[row].m0 = counts;
    }
    if let ["--profile", wanted] = options {
        table::print_profiles(&rows, wanted);
        return Ok(true);
    }

    let m4f = program(target_dir, Cpu::CortexM4F, "device", "counted");
    let m4f = emulated::count(Cpu::CortexM4F, &m4f, &rows)?;
    let stacks = emulated::stacks(&m0, rows.len())?;
    for ((row, counts), stack) in rows.iter_mut().zip(m4f).zip(stacks) {
        (row.m4f, row.stack) = (counts, stack);
    }
    let sized = |&(name, what)| {
        Ok((
            what,
            flash_bytes(&program(target_dir, Cpu::CortexM0, "device-small", name))?,
        ))
    };
    let sizes = SIZED.iter().map(sized).collect::<Result<Vec<_>>>()?;
    table::print(&rows, &sizes);
    println!(
        "\nEach platform that is far away adds {} to a tick.",
        budget::far_platform(&rows)
    );

    let figures = budget::figures(&rows, &sizes);
    match options {
        ["--check"] => return budget::check(&rows, &figures),
        ["--update"] => budget::update(&figures)?,
        _ => table::print_throughput(&host::ticks_per_second()),
    }
    Ok(true)
}

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let outcome = match arguments.split_first() {
        Some((target_dir, options)) => report(Path::new(target_dir), options),
        None => Err("start this through tests/bench".into()),
    };
    match outcome {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}
