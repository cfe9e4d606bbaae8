//! Counts instructions from QEMU's trace of every one that it executes.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use springtail_runner::Cpu;

use crate::{Result, Row};

/// Where the micro:bit program looks for the flag that asks for stack depths.
const FIRST_SPARE_BYTE: u32 = 0x2000_4000;

/// The instructions that one row's calls took.
#[derive(Default)]
pub struct Counts {
    pub each_call: Vec<u32>,
    /// Totals by the function that they lie in.
    pub by_symbol: HashMap<Vec<u8>, u64>,
}

impl Counts {
    pub fn mean(&self) -> u32 {
        let total: u64 = self.each_call.iter().copied().map(u64::from).sum();
        (total as f64 / self.each_call.len() as f64).round() as u32
    }

    pub fn worst(&self) -> u32 {
        self.each_call.iter().copied().max().unwrap_or(0)
    }
}

fn missing_qemu(error: std::io::Error) -> String {
    format!("cannot start qemu-system-arm ({error}); tests/setup installs it")
}

/// QEMU 8.1 renamed the option that makes each instruction its own block.
fn single_stepping() -> Result<&'static [&'static str]> {
    let help = Command::new("qemu-system-arm")
        .arg("-help")
        .output()
        .map_err(missing_qemu)?
        .stdout;
    let renamed = String::from_utf8_lossy(&help).contains("one-insn-per-tb");
    Ok(if renamed {
        &["-accel", "tcg,one-insn-per-tb=on"]
    } else {
        &["-singlestep"]
    })
}

/// Lets a pipe fill between reads. QEMU writes a line at a time, and waking for each one doubles
/// the cost of a run.
struct Batched<R>(R);

impl<R: Read> Read for Batched<R> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let count = self.0.read(buffer)?;
        if count < buffer.len() / 4 {
            std::thread::sleep(Duration::from_micros(200));
        }
        Ok(count)
    }
}

/// The counts for each of `rows`, which say how many calls each makes.
pub fn count(cpu: Cpu, elf: &Path, rows: &[Row]) -> Result<Vec<Counts>> {
    let mut qemu = cpu.qemu(elf);
    qemu.args(single_stepping()?)
        .args(["-d", "exec,nochain"])
        .stderr(Stdio::piped());
    let mut qemu = qemu.spawn().map_err(missing_qemu)?;
    let pipe = qemu.stderr.take().ok_or("QEMU gave no trace")?;
    let mut trace = BufReader::with_capacity(1 << 16, Batched(pipe));

    let mut finished = Vec::new();
    let mut counts = Counts::default();
    let mut in_call = None;
    let mut line = Vec::new();
    while trace.read_until(b'\n', &mut line)? > 0 {
        // A line is "Trace CPU: HOST [FLAGS/ADDRESS/…] SYMBOL".
        let symbol = line
            .rsplit(|&byte| byte == b']')
            .next()
            .filter(|_| line.starts_with(b"Trace"));
        match (symbol.map(<[u8]>::trim_ascii), &mut in_call) {
            (Some(b"bench_enter"), _) => in_call = Some(0),
            (Some(b"bench_leave"), _) => {
                counts.each_call.extend(in_call.take());
                if rows
                    .get(finished.len())
                    .is_some_and(|row| row.calls == counts.each_call.len())
                {
                    finished.push(std::mem::take(&mut counts));
                }
            }
            (Some(symbol), Some(instructions)) => {
                *instructions += 1;
                match counts.by_symbol.get_mut(symbol) {
                    Some(total) => *total += 1,
                    None => _ = counts.by_symbol.insert(symbol.to_vec(), 1),
                }
            }
            _ => {}
        }
        line.clear();
    }
    if !qemu.wait()?.success() || finished.len() != rows.len() || !counts.each_call.is_empty() {
        return Err(format!(
            "{cpu} did not make the calls that the host made, from row {}",
            finished.len()
        )
        .into());
    }
    Ok(finished)
}

/// Each row's deepest use of the stack on Cortex-M0, in bytes.
pub fn stacks(elf: &Path, rows: usize) -> Result<Vec<u32>> {
    let flag = format!("loader,addr={FIRST_SPARE_BYTE:#x},data=1,data-len=1");
    let output = Cpu::CortexM0
        .qemu(elf)
        .args(["-device", &flag])
        .output()
        .map_err(missing_qemu)?;
    let text = String::from_utf8_lossy(&output.stdout);
    let depths: Vec<u32> = text.lines().map_while(|line| line.parse().ok()).collect();
    if depths.len() == rows {
        Ok(depths)
    } else {
        Err(format!("the stack run printed:\n{text}").into())
    }
}
