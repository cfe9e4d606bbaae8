//! The game as pixels. Drawing only reads the state, so it cannot cause a desync.

use sample_game::map::GARDEN;
use sample_game::{Hunt, Num, Player, layer};
use springtail::Number;
use springtail::collision::{Rect, Side, Tile, TileMap};

const SCALE: usize = 2;
pub const WIDTH: usize = 320 * SCALE;
pub const HEIGHT: usize = 176 * SCALE;

/// A letter for each of the palette's colours: sky, far hills, grass, earth, dark earth, timber,
/// black, white, red, purple, yellow, orange and cyan.
const INKS: &str = "sfgedtkwrpyoc";
#[rustfmt::skip]
pub const PALETTE: [[u8; 3]; 13] = [
    [30, 36, 66], [40, 52, 86], [96, 184, 84], [122, 80, 58], [96, 60, 48], [208, 158, 96],
    [16, 16, 28], [240, 240, 232], [232, 64, 76], [178, 104, 228], [255, 220, 80], [255, 144, 48],
    [72, 208, 240],
];

/// Rows from the top, with spaces between them. A `*` takes the colour that is given when it is drawn.
type Sprite = &'static str;

const HERO: [Sprite; 2] = [
    ".****. ****** **wkwk **wwww .****. ****ww .****. .*..*.",
    ".****. ****** **wkwk **wwww .****. ****ww .****. *....*",
];
const BEETLE: [Sprite; 2] = [
    ".ppp... pwppp.w pppppww ppppppw w.w.w..",
    ".ppp... pwppp.w pppppww ppppppw .w.w.w.",
];
const CRATE: Sprite = "tttttttt teddddet tdeddedt tddeeddt tddeeddt tdeddedt teddddet tttttttt";
const PLANK: Sprite = "tttttttt ttttttte .e....e.";
const SPIKES: Sprite = ". . .w...w.. .w...w.. .w...w.. www.www. www.www. wwwwwwww";
const FLAG: Sprite = ".wrr .wrrrr .wrrrrrr .wrrrr .wrr .w .w www";
const FLAME: Sprite = ".oyyo. .oyyo. ..oy.. ..o...";
#[rustfmt::skip]
const DIGITS: [Sprite; 10] = [
    "*** *.* *.* *.* ***", ".*. **. .*. .*. ***", "*** ..* *** *.. ***", "*** ..* .** ..* ***",
    "*.* *.* *** ..* ..*", "*** *.. *** ..* ***", "*** *.. *** *.* ***", "*** ..* ..* .*. .*.",
    "*** *.* *** *.* ***", "*** *.* *** ..* ***",
];

/// Each pixel's place in the palette, row by row.
pub fn draw(game: &Hunt) -> Vec<u8> {
    let mut canvas = Canvas(vec![0; WIDTH * HEIGHT]);
    canvas.scenery();
    for (handle, actor) in game.actors.iter() {
        let (x, y) = corner(actor.bounds());
        match actor.layers() {
            layer::CRATE => canvas.sprite(CRATE, (x, y), None, '*'),
            layer::SHOT => canvas.sprite("yy yy", (x, y), None, '*'),
            layer::BEETLE => {
                let beetle = game.beetles.iter().find(|it| it.handle == Some(handle));
                let heading = beetle.map(|beetle| beetle.heading);
                canvas.sprite(BEETLE[((x / 2) & 1) as usize], (x, y), heading, '*');
            }
            _ => {}
        }
    }
    canvas.player(&game.players[0], 'o', 6);
    canvas.player(&game.players[1], 'c', 76);
    canvas.0
}

fn corner(bounds: Rect<Num>) -> (i32, i32) {
    (bounds.x.round_to_int(), bounds.y.round_to_int())
}

fn is_earth(x: i32, y: i32) -> bool {
    // The heights are in half tiles, of 4 px.
    let (left, right) = GARDEN.tile(x as u32 / 8, y as u32 / 8).edge_heights();
    let height = (i32::from(left) * (15 - x % 8 * 2) + i32::from(right) * (1 + x % 8 * 2) + 2) / 4;
    y >= 0 && 8 - y % 8 <= height
}

struct Canvas(Vec<u8>);

impl Canvas {
    fn scenery(&mut self) {
        for x in 0..(WIDTH / SCALE) as i32 {
            let skyline = 70 + (x % 110 - 55).abs() / 2 + (x % 46 - 23).abs() / 2;
            let mut depth = 0;
            for y in 0..(HEIGHT / SCALE) as i32 {
                depth = if is_earth(x, y) { depth + 1 } else { 0 };
                let ink = match depth {
                    0 if y > skyline => 'f',
                    0 => 's',
                    1 | 2 => 'g',
                    _ if (x / 2 * 7 + y / 2 * 5) % 17 == 0 => 'd',
                    _ => 'e',
                };
                self.dot(x, y, ink);
            }
        }
        for (index, tile) in (0..).zip(GARDEN.tiles()) {
            let sprite = match tile {
                Tile::OneWay => PLANK,
                Tile::Hazard => SPIKES,
                Tile::Goal => FLAG,
                _ => continue,
            };
            let columns = GARDEN.columns() as i32;
            self.sprite(
                sprite,
                (index % columns * 8, index / columns * 8),
                None,
                '*',
            );
        }
    }

    /// Draws a player, and its counts at `left` along the top.
    fn player(&mut self, player: &Player, ink: char, left: i32) {
        let (x, y) = corner(player.controller.bounds());
        let pose = HERO[((x / 4) & 1) as usize];
        self.sprite(pose, (x, y), player.controller.facing(), ink);
        if !player.has_rocket && player.controller.velocity().y < 0 {
            self.sprite(FLAME, (x, y + 8), None, ink);
        }

        self.sprite(HERO[0], (left, 4), None, ink);
        for (left, icon, count) in [
            (left + 12, BEETLE[0], player.score),
            (left + 36, FLAG, player.flags),
        ] {
            self.sprite(icon, (left, 6), None, ink);
            for (place, digit) in (0..).zip(count.to_string().bytes()) {
                let at = (left + 10 + 4 * place, 6);
                self.sprite(DIGITS[usize::from(digit - b'0')], at, None, ink);
            }
        }
    }

    fn sprite(&mut self, sprite: Sprite, (x, y): (i32, i32), facing: Option<Side>, ink: char) {
        for (y, row) in (y..).zip(sprite.split(' ')) {
            for (column, letter) in (0..).zip(row.chars()) {
                let column = match facing {
                    Some(Side::Left) => row.len() as i32 - 1 - column,
                    _ => column,
                };
                self.dot(x + column, y, if letter == '*' { ink } else { letter });
            }
        }
    }

    fn dot(&mut self, x: i32, y: i32, ink: char) {
        let (Some(colour), Ok(x), Ok(y)) = (INKS.find(ink), usize::try_from(x), usize::try_from(y))
        else {
            return;
        };
        for row in self.0.chunks_mut(WIDTH).skip(y * SCALE).take(SCALE) {
            if let Some(pixels) = row.get_mut(x * SCALE..(x + 1) * SCALE) {
                pixels.fill(colour as u8);
            }
        }
    }
}
