//! The tiles that the body could get to if it could fly. Nothing outside them can be reached.
//!
//! The body always covers a block of at least so many columns and rows. It moves along one axis at
//! a time and never through a solid, so the blocks that it covers on its way are neighbours. A
//! flood fill over the blocks with nothing solid in their way therefore finds them all.

use springtail::Decimal;
use springtail::collision::{Side, Tile, TileMap};
use springtail::level::Level;

/// Taken off each side of the body, in pixels. It is more than any number type rounds a size by.
const ROUNDING: f64 = 1.0 / 128.0;
/// A body of more tiles counts as this many, which bounds the work and only adds to the region.
const LONGEST_SIDE: f64 = 4.0;
/// [`Tile::edge_heights`] for an edge that is wholly solid.
const FULL: u8 = 2;

/// Whether each tile is in the region, for a body of this size with its feet here.
pub fn flood(level: &Level<'_>, body: [f64; 2], feet: [f64; 2]) -> Vec<bool> {
    // Beyond an open side there are ways round that no tile shows.
    if level.is_open(Side::Left) || level.is_open(Side::Right) {
        return vec![true; level.tiles().len()];
    }
    let tile_size = f64::from(level.tile_size());
    let map = Obstacles::new(level);
    let [width, height] = body.map(|side| {
        ((side - 2.0 * ROUNDING) / tile_size)
            .ceil()
            .min(LONGEST_SIDE) as i32
    });
    let corner = [feet[0] - body[0] / 2.0, feet[1] - body[1]];
    let [left, top] = corner.map(|edge| ((edge + ROUNDING) / tile_size).floor() as i32);

    // One row of blocks stands for the whole sky. Under the level, only a platform saves a fall.
    let bottom = f64::from(map.rows) * tile_size;
    let mut tops = level
        .platforms()
        .iter()
        .map(|it| it.y.as_f64() + it.dy.as_f64().max(0.0));
    let rows = -height..map.rows + i32::from(tops.any(|top| top > bottom));
    let mut seen = vec![false; map.columns as usize * rows.len()];
    let mut region = vec![false; map.tiles.len()];
    let mut open = vec![[left, top.max(rows.start)]];
    while let Some([column, row]) = open.pop() {
        for index in block([column, row], [width, height]).filter_map(|it| map.index(it)) {
            region[index] = true;
        }
        for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let (x, y) = (column + dx, row + dy);
            if !(0..=map.columns - width).contains(&x) || !rows.contains(&y) {
                continue;
            }
            let seen = &mut seen[((y - rows.start) * map.columns + x) as usize];
            let swept = [width + dx.abs(), height + dy.abs()];
            if !*seen && map.can_span([x.min(column), y.min(row)], swept) {
                *seen = true;
                open.push([x, y]);
            }
        }
    }
    region
}

fn block([left, top]: [i32; 2], [width, height]: [i32; 2]) -> impl Iterator<Item = [i32; 2]> {
    (top..top + height).flat_map(move |row| (left..left + width).map(move |column| [column, row]))
}

/// The level's tiles, with those that a still platform fills made solid.
struct Obstacles {
    columns: i32,
    rows: i32,
    tiles: Vec<Tile>,
}

impl Obstacles {
    fn new(level: &Level<'_>) -> Self {
        let mut map = Self {
            columns: level.columns() as i32,
            rows: level.rows() as i32,
            tiles: level.tiles().to_vec(),
        };
        let tile_size = f64::from(level.tile_size());
        let filled = |start: Decimal, length: Decimal, most: i32| {
            let [start, end] = [start.as_f64(), start.as_f64() + length.as_f64()];
            let [first, end] = [(start / tile_size).ceil(), (end / tile_size).floor()]
                .map(|it| (it as i32).clamp(0, most));
            (first, end - first)
        };
        for it in level.platforms() {
            if !it.one_way && [it.dx, it.dy] == [Decimal::ZERO; 2] {
                let (left, width) = filled(it.x, it.width, map.columns);
                let (top, height) = filled(it.y, it.height, map.rows);
                for [column, row] in block([left, top], [width, height]) {
                    map.tiles[(row * map.columns + column) as usize] = Tile::Solid;
                }
            }
        }
        map
    }

    fn index(&self, [column, row]: [i32; 2]) -> Option<usize> {
        let is_inside = (0..self.columns).contains(&column) && (0..self.rows).contains(&row);
        is_inside.then(|| (row * self.columns + column) as usize)
    }

    fn tile(&self, place: [i32; 2]) -> Tile {
        self.index(place)
            .map_or(Tile::Empty, |index| self.tiles[index])
    }

    /// Whether a box might overlap every tile of this block: no edge within it is wholly solid.
    fn can_span(&self, corner: [i32; 2], size: [i32; 2]) -> bool {
        let last = [0, 1].map(|axis| corner[axis] + size[axis] - 1);
        block(corner, size).all(
            |[column, row]| match self.tile([column, row]).edge_heights() {
                (0, 0) => true,
                (FULL, FULL) => false,
                // A slope is solid along its bottom, and along its side where it is at full height.
                (left, right) => {
                    row == last[1]
                        && (left < FULL || column == corner[0])
                        && (right < FULL || column == last[0])
                }
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use springtail::collision::{Material, Property};
    use springtail::controller::{Buttons, Events, Field, Tuning};
    use springtail::level::Shuttle;
    use springtail::simulation::Simulation;

    use super::super::simulator::feet;
    use super::*;

    /// The region, drawn over a text level of 8 px tiles.
    fn drawn(text: &str, body: [f64; 2]) -> String {
        let file = springtail_levels::parse_text_level(&text.replace(' ', "\n")).unwrap();
        let level = file.level();
        let (column, row) = level.start().unwrap();
        let region = flood(
            &level,
            body,
            [f64::from(column * 8 + 4), f64::from(row * 8 + 8)],
        );
        let marks = Vec::from_iter(region.iter().map(|&is_in| if is_in { 'x' } else { '-' }));
        Vec::from_iter(
            marks
                .chunks(level.columns() as usize)
                .map(String::from_iter),
        )
        .join(" ")
    }

    #[test]
    fn the_body_passes_over_walls_but_not_through_corners_slopes_or_low_gaps() {
        assert_eq!(drawn("P#. ###", [6.0, 8.0]), "x-x ---");
        assert_eq!(drawn("### P#. #.#", [6.0, 8.0]), "--- x-- ---");
        assert_eq!(drawn("### P/. #.#", [6.0, 8.0]), "--- xx- ---");
        assert_eq!(drawn("### .#. P.. ###", [6.0, 8.0]), "--- x-x xxx ---");
        assert_eq!(drawn("### .#. P.. ###", [6.0, 8.1]), "--- x-- x-- ---");
    }

    #[test]
    fn random_play_never_leaves_the_region() {
        let mut random = test_kit::Random(12);
        let mut below = |end: usize| random.below(end);
        let (mut played, mut enclosed) = (0, 0);
        for _ in 0..3000 {
            let tiles = Vec::from_iter((0..80).map(|_| match below(20) {
                0..4 => Tile::Solid,
                4..8 => Tile::ALL[below(10)],
                _ => Tile::Empty,
            }));
            let [x, y, dx, dy] = [80, 80, 2, 2].map(|end| Decimal::from_int(below(end) as i32));
            let [size, reach] = [Decimal::from_int(17), Decimal::from_int(30)];
            let [dx, dy] = [dx, dy].map(|it| if it == Decimal::ZERO { it } else { reach });
            let platforms = [Shuttle::new(x, y, size, size).with_travel(dx, dy, Decimal::ONE)];
            let materials = [
                (Property::WindX, 300),
                (Property::WindY, -300),
                (Property::Conveyor, -200),
                (Property::Bounce, 60),
            ];
            let materials =
                materials.map(|(it, value)| Material::DEFAULT.with(it, Decimal::from_int(value)));
            let made_of = Vec::from_iter((0..80).map(|_| below(20).saturating_sub(15) as u8));
            let level = Level::new(10, 8, &tiles)
                .with_start(below(10) as u32, below(8) as u32)
                .with_platforms(&platforms)
                .with_materials(&materials, &made_of);
            let body = [(); 2].map(|()| [0.5, 6.0, 8.0, 8.001, 11.0, 16.0, 17.0][below(7)]);
            let tuning = Tuning::PRESETS[below(Tuning::PRESETS.len())]
                .1
                .with(Field::BodyWidth, Decimal::new(body[0]))
                .with(Field::BodyHeight, Decimal::new(body[1]))
                .with(
                    Field::BodyStepHeight,
                    Decimal::from_int(9 * below(3) as i32),
                )
                .with(Field::JumpAirJumps, Decimal::from_int(255));
            let Ok(mut game) = Simulation::<springtail::I24F8>::new(&level, &tuning) else {
                continue;
            };
            let region = flood(&level, body, feet(game.player()));
            played += 1;
            enclosed += usize::from(
                tiles
                    .iter()
                    .zip(&region)
                    .any(|(&tile, is_in)| tile == Tile::Empty && !is_in),
            );
            let mut buttons = Buttons::NONE;
            for _ in 0..300 {
                if below(5) == 0 {
                    buttons = Buttons::NAMED
                        .iter()
                        .filter(|_| below(3) == 0)
                        .fold(Buttons::NONE, |all, it| all | it.0);
                }
                if game
                    .tick(&level, buttons)
                    .events
                    .intersects(Events::ENDINGS)
                {
                    break;
                }
                let [x, y] = feet(game.player());
                for (dx, dy) in [(-0.49, 0.01), (0.49, 0.01), (-0.49, 0.99), (0.49, 0.99)] {
                    let [column, row] = [x + dx * body[0], y - dy * body[1]].map(|it| it / 8.0);
                    let is_outside = !(0.0..8.0).contains(&row);
                    assert!(
                        is_outside || region[row as usize * 10 + column as usize],
                        "{level:?} {body:?}"
                    );
                }
            }
        }
        assert!(
            played > 500 && enclosed > played / 3,
            "{enclosed} of {played}"
        );
    }
}
