//! The level as a background and the player as a sprite, with art that is made at start-up.

use agb::display::object::{DynamicSprite16, Object, Size};
use agb::display::tiled::{
    DynamicTile16, RegularBackground, RegularBackgroundSize, TileEffect, TileFormat,
};
use agb::display::{Graphics, Palette16, Priority, Rgb, Rgb15};
use agb::fixnum::{Num, Vector2D};
use springtail::camera::Camera;
use springtail::collision::{Side, Tile, TileMap};
use springtail::controller::Controller;
use springtail::level::Level;
use springtail::{I24F8, Vec2};

#[derive(Clone, Copy)]
enum Colour {
    /// It is clear in a sprite.
    Sky,
    Ground,
    Wood,
    Steel,
    Gold,
    Player,
}

static PALETTE: Palette16 = {
    let mut colours = [Rgb15::BLACK; 16];
    colours[Colour::Sky as usize] = Rgb::new(152, 208, 248).to_rgb15();
    colours[Colour::Ground as usize] = Rgb::new(64, 136, 72).to_rgb15();
    colours[Colour::Wood as usize] = Rgb::new(144, 96, 48).to_rgb15();
    colours[Colour::Steel as usize] = Rgb::new(72, 72, 96).to_rgb15();
    colours[Colour::Gold as usize] = Rgb::new(248, 200, 0).to_rgb15();
    colours[Colour::Player as usize] = Rgb::new(248, 0, 0).to_rgb15();
    Palette16::new(colours)
};

pub struct Scene<'gba> {
    graphics: Graphics<'gba>,
    background: RegularBackground,
    sprite: Object,
}

impl<'gba> Scene<'gba> {
    /// The level must have tiles of 8 px, and at most 64 by 32 of them.
    pub fn new(graphics: Graphics<'gba>, level: &Level) -> Self {
        graphics.set_background_palette(0, &PALETTE);
        let size = RegularBackgroundSize::Background64x32;
        let mut background = RegularBackground::new(Priority::P0, size, TileFormat::FourBpp);
        for &tile in Tile::ALL {
            let mut art = DynamicTile16::new();
            for (x, y) in pixels() {
                art.set_pixel(x, y, colour_of(tile, x, y) as u8);
            }
            for (index, _) in (0..).zip(level.tiles()).filter(|(_, it)| **it == tile) {
                let columns = level.columns() as i32;
                let place = (index % columns, index / columns);
                background.set_tile_dynamic16(place, &art, TileEffect::default());
            }
        }

        // The default body is 6 px wide and 8 high. It faces right, with a hole for an eye.
        let mut art = DynamicSprite16::new(Size::S8x8);
        for (x, y) in pixels().filter(|&(x, y)| (1..7).contains(&x) && (x, y) != (5, 2)) {
            art.set_pixel(x, y, Colour::Player as u8);
        }
        let sprite = Object::new(art.to_vram(&PALETTE));
        Self {
            graphics,
            background,
            sprite,
        }
    }

    /// Waits for the display's next frame, and shows this in it.
    pub fn show(&mut self, camera: &Camera<I24F8>, player: &Controller<I24F8>) {
        let view = pixel_at(camera.top_left());
        // The player's position is the middle of its feet.
        let corner = pixel_at(player.position()) - Vector2D::new(4, 8);
        self.background.set_scroll_pos(view);
        self.sprite.set_pos(corner - view);
        self.sprite.set_hflip(player.facing() == Some(Side::Left));

        let mut frame = self.graphics.frame();
        self.background.show(&mut frame);
        self.sprite.show(&mut frame);
        frame.commit();
    }
}

fn pixel_at(position: Vec2<I24F8>) -> Vector2D<i32> {
    let position: Vector2D<Num<i32, 8>> = position.into();
    position.round()
}

fn pixels() -> impl Iterator<Item = (usize, usize)> {
    (0..64).map(|index| (index % 8, index / 8))
}

fn colour_of(tile: Tile, x: usize, y: usize) -> Colour {
    // Edge heights are in half tiles, which are 4 px.
    let (left, right) = tile.edge_heights();
    let height = (usize::from(left) * (8 - x) + usize::from(right) * x) / 2;
    match tile {
        Tile::OneWay if y < 3 => Colour::Wood,
        Tile::Ladder if x == 1 || x == 6 || y % 4 == 1 => Colour::Wood,
        Tile::Hazard if y >= (2 * x).abs_diff(7) => Colour::Steel,
        Tile::Goal if x == 1 || (x > 1 && y < 5) => Colour::Gold,
        _ if y + height >= 8 => Colour::Ground,
        _ => Colour::Sky,
    }
}
