//! An emulated board beside the same game on the host, with every picture compared.

use springtail_firmware::{Frame, Game, NoLog, Pad, Screen, Script};

use crate::emulator::{Answer, Emulator};
use crate::tools::{Image, save_png};

/// Drawing, waiting for the tearing signal and sending can each put a picture off by one tick.
const MOST_LAG: usize = 3;

/// What was seen during one sixtieth of a second.
pub struct Tick {
    /// The share of it for which the CPU was awake.
    pub busy: f64,
    pub pictures: usize,
    pub torn_pictures: usize,
    /// How many ticks old the screen is at its end.
    pub lag: usize,
    pub heard_hertz: f64,
    pub host_hertz: Option<u16>,
}

/// Jumps to and fro, so that the picture keeps changing.
pub fn hops(ticks: usize) -> impl Iterator<Item = Pad> {
    let hop = [[Pad::RIGHT | Pad::A; 8], [Pad::LEFT; 8]];
    hop.into_iter().flatten().cycle().take(ticks)
}

pub struct Handheld {
    emulator: Emulator,
    pub host: Game<'static>,
    /// What the host drew before the first tick, and after each.
    host_frames: Vec<Frame>,
    /// Which of those the board last showed.
    showing: Option<usize>,
    pub ticks: Vec<Tick>,
    pub serial: Vec<u8>,
}

impl Handheld {
    /// Switches a board on, after some commands to the emulator, and waits for its screen.
    pub fn switch_on(image: &Image, commands: &[&str]) -> Self {
        let mut handheld = Self {
            emulator: Emulator::start(image),
            host: Game::new(),
            host_frames: Vec::new(),
            showing: None,
            ticks: Vec::new(),
            serial: Vec::new(),
        };
        handheld.draw_on_host();
        for command in commands {
            handheld.ask(command);
        }
        handheld.ask("run-until-lit");
        assert_eq!(handheld.showing, Some(0), "the first picture is missing");
        handheld
    }

    /// Sends the emulator a command, and checks any pictures that come of it.
    pub fn ask(&mut self, command: &str) -> Answer {
        let answer = self.emulator.ask(command);
        self.serial.extend(&answer.serial);
        for picture in &answer.pictures {
            self.showing = Some(self.find_on_host(&picture.pixels));
        }
        answer
    }

    /// Holds each pad for one tick, on the board's pins and on the host.
    pub fn play(&mut self, pads: impl IntoIterator<Item = Pad>) {
        for pad in pads {
            self.host.tick(pad, &mut NoLog);
            self.draw_on_host();
            let answer = self.ask(&format!("tick {}", pad.bits()));
            self.ticks.push(Tick {
                busy: answer.figures["busy"],
                pictures: answer.pictures.len(),
                torn_pictures: answer.pictures.iter().filter(|shown| shown.torn).count(),
                lag: self.host_frames.len() - 1 - self.showing.unwrap(),
                heard_hertz: answer.figures["hertz"],
                host_hertz: self.host.tone(),
            });
        }
    }

    pub fn start_a_level(&mut self) {
        let mut pads = Script::FIRST_LEVEL.pads();
        while self.host.screen() != Screen::Playing {
            self.play([pads.next().unwrap()]);
        }
        self.wait(1);
    }

    /// Pauses for long enough that the ticks which the game held back reach the log.
    pub fn pause(&mut self) {
        self.play([Pad::X]);
        self.wait(8);
    }

    pub fn wait(&mut self, ticks: usize) {
        self.play(vec![Pad::NONE; ticks]);
    }

    /// Which tick's picture is on the screen.
    pub fn showing(&self) -> usize {
        self.showing.unwrap()
    }

    /// Asserts that each tick was shown, in time, and that the CPU was at least 40% idle in each.
    pub fn assert_holds_60_frames_a_second(&self, name: &str) {
        let pictures: usize = self.ticks.iter().map(|tick| tick.pictures).sum();
        let count = self.ticks.len();
        let busy = || self.ticks.iter().map(|tick| tick.busy);
        let mean = busy().sum::<f64>() / count as f64;
        let (at, most) = busy()
            .enumerate()
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .unwrap();
        println!(
            "{name}: {pictures} pictures in {count} ticks; idle {:.0}% on average, {:.0}% at least",
            100.0 * (1.0 - mean),
            100.0 * (1.0 - most),
        );
        // The last ones are still on their way.
        assert!(pictures + MOST_LAG >= count, "frames were dropped");
        assert!(self.ticks.iter().all(|tick| tick.lag <= MOST_LAG));
        assert!(most <= 0.6, "tick {at} left the CPU under 40% idle");
    }

    /// Static RAM may take one half of the memory, which leaves the other for the stack.
    pub fn assert_stack_fits(&mut self, name: &str) {
        let bytes = self.ask("measure").figures["stack"];
        println!("{name}: {bytes} bytes of stack");
        assert!(bytes <= 128.0 * 1024.0);
    }

    /// Ends the comparison with the host.
    pub fn into_parts(self) -> (Emulator, Vec<u8>) {
        (self.emulator, self.serial)
    }

    fn draw_on_host(&mut self) {
        let mut frame = Frame::new();
        let Ok(()) = self.host.draw(&mut frame);
        self.host_frames.push(frame);
    }

    /// The first of the host's frames, after the one showing, that has exactly these pixels.
    fn find_on_host(&self, pixels: &[u16]) -> usize {
        let now = self.host_frames.len() - 1;
        let next = self.showing.map_or(0, |showing| showing + 1);
        // A still scene matches many frames. Prefer one that is in time.
        let recent = now.saturating_sub(MOST_LAG).max(next);
        let found = (recent..=now)
            .chain(next..recent)
            .find(|&tick| self.host_frames[tick].pixels() == pixels);
        found.unwrap_or_else(|| {
            let board = save_png(&format!("tick-{now}-board"), pixels);
            let host = save_png(&format!("tick-{now}-host"), self.host_frames[now].pixels());
            panic!("at tick {now} the board drew {board:?}, and the host {host:?}");
        })
    }
}
