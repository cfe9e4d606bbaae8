//! A game with a log attached, and shorthand for playing it.

use std::iter::repeat_n;

use springtail::NumberKind;
use springtail::collision::Tile;
use springtail::controller::Tuning;
use springtail::level::Level;
use springtail::replay::{Player, Summary};
use springtail_firmware::{Frame, Game, Log, MAX_CHUNK, Pad, Refused};
use springtail_levels::{parse_text_level, parse_tuning};
use test_kit::Random;

/// A host that keeps everything, and takes replay bytes while it has room.
#[derive(Default)]
pub struct Host {
    pub replay: Vec<u8>,
    pub tunings: Vec<String>,
    pub self_tests: Vec<(u32, u32)>,
    /// The most bytes that it will hold, if there is a limit.
    pub limit: Option<usize>,
}

impl Log for Host {
    fn replay(&mut self, bytes: &[u8]) -> Result<(), Refused> {
        assert!((1..=MAX_CHUNK).contains(&bytes.len()));
        if self
            .limit
            .is_some_and(|limit| self.replay.len() + bytes.len() > limit)
        {
            return Err(Refused);
        }
        self.replay.extend_from_slice(bytes);
        Ok(())
    }

    fn tuning(&mut self, toml: &str) {
        self.tunings.push(toml.to_owned());
    }

    fn self_test(&mut self, passed: u32, failed: u32, _first_failure: Option<&str>) {
        self.self_tests.push((passed, failed));
    }
}

#[derive(Default)]
pub struct Handheld {
    pub game: Game<'static>,
    pub host: Host,
}

pub fn level(text: &str) -> Level<'static> {
    Box::leak(Box::new(parse_text_level(text).unwrap())).level()
}

pub fn tuning(toml: &str) -> Tuning {
    parse_tuning(toml).unwrap()
}

impl Handheld {
    /// Playing a text level with a tuning in TOML.
    pub fn on(text: &str, toml: &str) -> Self {
        Self {
            game: Game::with_level(level(text), &tuning(toml), NumberKind::I16F16).unwrap(),
            host: Host::default(),
        }
    }

    pub fn play(&mut self, pads: impl IntoIterator<Item = Pad>) -> &mut Self {
        for pad in pads {
            self.game.tick(pad, &mut self.host);
        }
        self
    }

    pub fn hold(&mut self, pad: Pad, frames: usize) -> &mut Self {
        self.play(repeat_n(pad, frames))
    }

    pub fn wait(&mut self, frames: usize) -> &mut Self {
        self.hold(Pad::NONE, frames)
    }

    /// Presses and releases each in turn, which takes two frames.
    pub fn tap(&mut self, buttons: &[Pad]) -> &mut Self {
        self.play(buttons.iter().flat_map(|&button| [button, Pad::NONE]))
    }

    pub fn picture(&self) -> Box<Frame> {
        let mut frame = Box::new(Frame::new());
        let Ok(()) = self.game.draw(&mut *frame);
        frame
    }

    /// The tuning that was logged last, read as a user's file would be.
    pub fn logged_tuning(&self) -> Tuning {
        tuning(self.host.tunings.last().expect("a logged tuning"))
    }

    /// Ends the replay and simulates it again, which must agree on every tick.
    pub fn verify(&mut self) -> Summary {
        self.host.limit = None;
        self.game.finish_log(&mut self.host).unwrap();
        let (mut tiles, mut made_of) = (vec![Tile::Empty; 100_000], vec![0; 100_000]);
        let mut materials: [_; Level::MAX_MATERIALS] = Default::default();
        let replay = &self.host.replay[..];
        let mut player =
            Player::with_materials(replay, &mut tiles, &mut materials, &mut made_of).unwrap();
        let summary = player.verify(None).unwrap();
        assert_eq!(summary.desync, None);
        summary
    }
}

/// A player who mashes every button, the same way for the same seed.
pub fn masher(seed: u64) -> impl Iterator<Item = Pad> {
    let mut random = Random(seed);
    let holds = std::iter::repeat_with(move || {
        let [first, second, rare, frames, ..] = random.bits().to_le_bytes();
        let allowed = if rare < 40 { 0xff } else { 0x3f };
        let pad = Pad::from_bits(first & second & allowed);
        repeat_n(pad, usize::from(frames % 24) + 1)
    });
    holds.flatten()
}

/// The rows, from the top, at which a picture has this colour.
pub fn rows_with(frame: &Frame, rgb: u32) -> Vec<usize> {
    let [_, red, green, blue] = rgb.to_be_bytes().map(u16::from);
    let colour = (red >> 3) << 11 | (green >> 2) << 5 | blue >> 3;
    let rows = frame.pixels().chunks(120).enumerate();
    rows.filter_map(|(y, row)| row.contains(&colour).then_some(y))
        .collect()
}
