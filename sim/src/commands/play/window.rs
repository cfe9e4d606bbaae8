//! The window: the keyboard in, the screen out in whole pixels.

use std::sync::mpsc::{self, Receiver, Sender};

use minifb::{InputCallback, Key, ScaleMode, WindowOptions};
use springtail_firmware::{Frame, Pad, SCREEN_SIZE};

use crate::{film, status::Failure};

const SIDE: usize = SCREEN_SIZE as usize;

const KEYS: [(Pad, &[Key]); 8] = [
    (Pad::UP, &[Key::Up, Key::W]),
    (Pad::DOWN, &[Key::Down, Key::S]),
    (Pad::LEFT, &[Key::Left, Key::A]),
    (Pad::RIGHT, &[Key::Right, Key::D]),
    (Pad::A, &[Key::Z, Key::Space]),
    (Pad::B, &[Key::X, Key::LeftShift]),
    (Pad::X, &[Key::Enter, Key::P]),
    (Pad::Y, &[Key::R]),
];

/// Reports every press, since polling would miss a tap that falls between two frames.
struct Presses(Sender<Key>);

impl InputCallback for Presses {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: Key, is_down: bool) {
        if is_down {
            let _ = self.0.send(key);
        }
    }
}

pub struct Window {
    window: minifb::Window,
    pixels: Vec<u32>,
    presses: Receiver<Key>,
    quit: bool,
}

impl Window {
    pub fn open(scale: u8) -> Result<Self, Failure> {
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::Center,
            ..WindowOptions::default()
        };
        let side = SIDE * usize::from(scale);
        let mut window = minifb::Window::new("Springtail", side, side, options).map_err(|_| {
            Failure::new(
                "there is no display to open a window on (on Linux it needs X11 or XWayland); \
                 `springtail demo` plays the built-in run into a GIF without one",
            )
        })?;
        // The game's own clock paces the frames.
        window.set_target_fps(0);
        let (sender, presses) = mpsc::channel();
        window.set_input_callback(Box::new(Presses(sender)));
        Ok(Self {
            window,
            pixels: Vec::new(),
            presses,
            quit: false,
        })
    }

    pub fn is_open(&self) -> bool {
        self.window.is_open() && !self.quit
    }

    /// The buttons that are held, or were pressed since the last call.
    pub fn take_pad(&mut self) -> Pad {
        let pressed: Vec<Key> = self.presses.try_iter().collect();
        self.quit |= pressed.contains(&Key::Escape);
        let is_down = |key: &Key| pressed.contains(key) || self.window.is_key_down(*key);
        KEYS.iter()
            .filter(|(_, keys)| keys.iter().any(is_down))
            .fold(Pad::NONE, |pad, (button, _)| pad | *button)
    }

    /// Shows `frame` at the largest whole scale that fits, and reads the keyboard.
    pub fn show(&mut self, frame: &Frame) -> Result<(), Failure> {
        let (width, height) = self.window.get_size();
        let scale = (width.min(height) / SIDE).max(1);
        let side = SIDE * scale;
        self.pixels.clear();
        for row in frame.pixels().chunks(SIDE) {
            let row_start = self.pixels.len();
            for &pixel in row {
                let [red, green, blue] = film::rgb(pixel);
                let colour = u32::from_be_bytes([0, red, green, blue]);
                self.pixels.resize(self.pixels.len() + scale, colour);
            }
            for _ in 1..scale {
                self.pixels.extend_from_within(row_start..row_start + side);
            }
        }
        Ok(self.window.update_with_buffer(&self.pixels, side, side)?)
    }
}
