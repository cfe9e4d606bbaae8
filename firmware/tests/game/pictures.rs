//! What is drawn, and how it reaches a display.

use std::collections::HashSet;
use std::convert::Infallible;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use springtail::NumberKind;
use springtail::controller::Tuning;
use springtail_firmware::{Frame, Game, Pad, Script, draw_panic};

use crate::harness::{Handheld, Host, level, masher, rows_with};

const LIME: u32 = 0xc2e66a;
const ORANGE: u32 = 0xf7853a;
const WHITE: u32 = 0xfff9ec;

/// A display that can only set single pixels, and counts them.
#[derive(Default)]
struct PlainDisplay {
    frame: Frame,
    writes: usize,
}

impl OriginDimensions for PlainDisplay {
    fn size(&self) -> Size {
        self.frame.size()
    }
}

impl DrawTarget for PlainDisplay {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        self.frame
            .draw_iter(pixels.into_iter().inspect(|_| self.writes += 1))
    }
}

#[test]
fn any_display_gets_the_same_picture_with_each_pixel_written_once() {
    let mut handheld = Handheld::default();
    let mut display = PlainDisplay::default();
    let Ok(()) = handheld.play(Script::TUNE.pads()).game.draw(&mut display);
    assert_eq!(display.writes, 120 * 120);
    assert!(display.frame == *handheld.picture());
}

#[test]
fn the_frames_fills_clip_as_single_pixels_do() {
    let (mut fast, mut plain) = (Frame::new(), PlainDisplay::default());
    let areas = [
        (0, 0, 120, 120),
        (-5, -7, 20, 30),
        (110, 100, 40, 40),
        (130, 0, 5, 5),
        (9, 9, 0, 4),
    ];
    for (shade, (x, y, width, height)) in (1..).zip(areas) {
        let area = Rectangle::new(Point::new(x, y), Size::new(width, height));
        let ramp = (0..31).cycle().map(|red| Rgb565::new(red, shade, 0));
        let (Ok(()), Ok(())) = (
            fast.fill_contiguous(&area, ramp.clone()),
            plain.fill_contiguous(&area, ramp),
        );
        assert!(fast == plain.frame, "{area:?}");
        let blue = Rgb565::new(0, 0, shade);
        let (Ok(()), Ok(())) = (fast.fill_solid(&area, blue), plain.fill_solid(&area, blue));
        assert!(fast == plain.frame, "{area:?}");
    }
}

#[test]
fn every_screen_is_covered_in_few_colours() {
    let mut handheld = Handheld::default();
    for (frame, pad) in Script::WHOLE_GAME.pads().enumerate() {
        handheld.hold(pad, 1);
        if frame % 7 == 0 {
            let picture = handheld.picture();
            let colours: HashSet<u16> = picture.pixels().iter().copied().collect();
            assert!(colours.len() <= 32, "frame {frame}");
            // Only a pixel that nothing drew on is pure black.
            assert!(!colours.contains(&0), "frame {frame}");
        }
    }
}

#[test]
fn the_player_stands_on_the_grass_at_any_tile_size() {
    for size in [4, 8, 13, 16, 32] {
        let mut handheld = Handheld::on(&format!("@tile {size}\n.....\n..P..\n#####"), "");
        let picture = handheld.wait(200).picture();
        let below_hud = |colour| {
            rows_with(&picture, colour)
                .into_iter()
                .rfind(|&y| y > 12)
                .unwrap()
        };
        let feet = 60 + size / 2;
        assert!(below_hud(ORANGE).abs_diff(feet - 3) <= 1, "tile {size}");
        assert!(
            below_hud(LIME).abs_diff(feet + size / 4 - 1) <= 1,
            "tile {size}"
        );
    }
}

#[test]
fn the_camera_keeps_up_in_a_level_too_large_for_i16f16() {
    let sky = ".".repeat(9000);
    let far_out = level(&format!("{sky}P{sky}\n{}", "#".repeat(18_001)));
    for number in [NumberKind::I24F8, NumberKind::F32] {
        let mut handheld = Handheld {
            game: Game::with_level(far_out, &Tuning::DEFAULT, number).unwrap(),
            host: Host::default(),
        };
        let picture = handheld.hold(Pad::RIGHT, 300).picture();
        assert_eq!(
            rows_with(&picture, ORANGE).last().map(|y| y / 8),
            Some(7),
            "{number}"
        );
    }
}

#[test]
fn odd_levels_and_tunings_draw_whatever_is_pressed() {
    let tiles = "@platform -30 4 300 1 5 5 1 one-way\n@platform 2 -9 0.5 3 0 0 1\n\
                 .........G\n.P......oG\n.........^\n#([/\\])=H#";
    for (seed, (size, toml)) in (0..).zip([
        (1, "body.width = 0.5\nbody.height = 0.5"),
        (5, "tick_rate = 7\njump.height = 300"),
        (8, "run.speed = 3000\ndash.speed = 6000"),
        (100, "body.width = 90\nbody.height = 150\ntick_rate = 1000"),
        (1024, "body.width = 512\nbody.height = 512"),
    ]) {
        let mut handheld = Handheld::on(&format!("@tile {size}\n{tiles}"), toml);
        for (frame, pad) in masher(seed).take(1500).enumerate() {
            handheld.hold(pad, 1);
            assert!(frame % 5 != 0 || !handheld.picture().pixels().contains(&0));
        }
        handheld.verify();
    }
}

#[test]
fn the_arc_is_as_high_as_the_jump() {
    // The dots are the only ink between the sky's top and the player.
    const INK: u32 = 0x1a1423;
    let level = format!("{}P\n{}", ".\n".repeat(20), "#".repeat(40));
    for height in [28, 40, 50] {
        let mut handheld = Handheld::on(&level, &format!("jump.height = {height}"));
        let picture = handheld.tap(&[Pad::X]).wait(60).picture();
        let top = rows_with(&picture, INK)[0];
        assert!(top.abs_diff(56 - height - 2) <= 1, "{height}: {top}");
    }
}

#[test]
fn the_panic_screen_wraps_its_message_and_takes_any_text() {
    let last_row = |message: &str| {
        let mut frame = Frame::new();
        let Ok(()) = draw_panic(&mut frame, message);
        assert!(!frame.pixels().contains(&0));
        rows_with(&frame, WHITE).last().copied()
    };
    let one_line = last_row("HHH").unwrap();
    assert_eq!(last_row(&"H".repeat(23)), Some(one_line + 8));
    assert_eq!(last_row("H\nH\nH"), Some(one_line + 16));
    assert_eq!(last_row(&"H é".repeat(500)), Some(one_line + 11 * 8));
    assert_eq!(last_row(""), None);
}

#[test]
fn the_game_fits_in_sixteen_kilobytes() {
    assert!(
        size_of::<Game<'_>>() <= 16 * 1024,
        "{}",
        size_of::<Game<'_>>()
    );
}
