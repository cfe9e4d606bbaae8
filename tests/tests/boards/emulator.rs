//! Talks to tests/rp2040/drive.js.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use springtail_firmware::SCREEN_SIZE;

use crate::tools::{Image, root};

const SIDE: usize = SCREEN_SIZE as usize;

/// What the panel was sent, reduced to the game's size.
pub struct Picture {
    pub pixels: Vec<u16>,
    pub torn: bool,
}

/// What came out of the board during one command.
#[derive(Default)]
pub struct Answer {
    pub pictures: Vec<Picture>,
    pub serial: Vec<u8>,
    pub figures: HashMap<String, f64>,
}

pub struct Emulator {
    process: Child,
    commands: ChildStdin,
    answers: BufReader<ChildStdout>,
}

impl Emulator {
    pub fn start(image: &Image) -> Self {
        let mut process = Command::new("node")
            .arg(root().join("tests/rp2040/drive.js"))
            .arg(image.board)
            .arg(&image.uf2)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("Node.js is installed");
        Self {
            commands: process.stdin.take().unwrap(),
            answers: BufReader::new(process.stdout.take().unwrap()),
            process,
        }
    }

    pub fn ask(&mut self, command: &str) -> Answer {
        let stopped = format!("the emulator stopped during `{command}`; its error is above");
        writeln!(self.commands, "{command}").expect(&stopped);
        let mut answer = Answer::default();
        loop {
            let mut line = String::new();
            self.answers.read_line(&mut line).unwrap();
            if line == "done\n" {
                return answer;
            }
            match line.trim_end().split_once(' ').expect(&stopped) {
                ("serial", count) => answer.serial = self.read_bytes(count),
                (kind @ ("picture" | "torn-picture"), count) => answer.pictures.push(Picture {
                    pixels: halve(&self.read_bytes(count)),
                    torn: kind == "torn-picture",
                }),
                (name, value) => {
                    answer.figures.insert(name.into(), value.parse().unwrap());
                }
            }
        }
    }

    fn read_bytes(&mut self, count: &str) -> Vec<u8> {
        let mut bytes = vec![0; count.parse().unwrap()];
        self.answers.read_exact(&mut bytes).unwrap();
        bytes
    }
}

impl Drop for Emulator {
    fn drop(&mut self) {
        let _already_gone = self.process.kill();
        let _status = self.process.wait();
    }
}

/// Checks that each 2 × 2 block of the panel is one colour, and returns those colours.
fn halve(panel: &[u8]) -> Vec<u16> {
    let (lines, _) = panel.as_chunks::<{ 4 * SIDE }>();
    let mut pixels = Vec::with_capacity(SIDE * SIDE);
    for [upper, lower] in lines.as_chunks().0 {
        assert!(upper == lower, "a row is not doubled");
        for &[a, b, c, d] in upper.as_chunks().0 {
            assert!([a, b] == [c, d], "a pixel is not doubled");
            pixels.push(u16::from_ne_bytes([a, b]));
        }
    }
    pixels
}
