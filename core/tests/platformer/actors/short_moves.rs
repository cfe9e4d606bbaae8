//! `move_by` takes short cuts, and `move_with` never does. They must agree.

use springtail::collision::{Body, Contacts, Platform, Rect};
use springtail::{Number, Vec2};
use test_kit::{Random, for_every_number, step};

use super::shift;
use crate::play::vector;
use crate::random::generate;

for_every_number!(they_give_the_general_sweep_s_bits);

fn they_give_the_general_sweep_s_bits<N: Number>() {
    let mut random = Random(0x5407);
    let mut on_slopes = 0;
    for _ in 0..1500 {
        let (mut room, _) = generate::room(&mut random);
        room.tile_size = random.pick(&[8, 8, 16, 1, 4, 64]);
        let (level, tile) = (room.level(), f64::from(room.tile_size));
        let (width, height) = (room.width() / tile, f64::from(room.rows()));
        // Round lengths make exact fits, and a unit either way makes near misses.
        let length = |random: &mut Random, least: f64, most: f64| {
            let tiles = random.between(least, most);
            let round = (tiles * 4.0).ceil() / 4.0 * tile;
            let unit = step::<N>(0.0).max(1.0 / 65_536.0);
            N::nearest(random.pick(&[tiles * tile, round, round, round + unit, round - unit]))
        };
        let rect = |random: &mut Random| {
            let (x, y) = (length(random, -0.5, width), length(random, -1.0, height));
            Rect::new(x, y, length(random, 0.1, 1.5), length(random, 0.1, 2.2))
        };
        let mut platforms: Vec<_> = (0..random.pick(&[0, 0, 1]))
            .map(|_| Platform::solid(rect(&mut random)).unwrap())
            .collect();
        let mut body = Body::new(rect(&mut random)).unwrap();
        let mut motion = vector::<N>(0.0, 0.0);
        for _ in 0..150 {
            if random.one_in(6) {
                let most = random.pick(&[0.05, 0.3, 1.1]);
                let dy = length(&mut random, -most / 3.0, most);
                motion = Vec2::new(length(&mut random, -most, most), dy);
            }
            for platform in &mut platforms {
                shift(
                    platform,
                    random.between(-1.0, 1.0),
                    random.between(-1.0, 1.0),
                );
            }
            let (before, mut general) = (body, body);
            let expected = general.move_with(motion, &level, &platforms, drop);
            let outcome = body.move_by(motion, &level, &platforms);
            assert_eq!(
                (body, outcome),
                (general, expected),
                "{before:?} by {motion:?} in {room:?}"
            );
            let climbed = body.bounds().y < before.bounds().y && motion.y >= N::ZERO;
            on_slopes += u32::from(climbed && outcome.contacts == Contacts::FLOOR);
            if outcome.fell || (outcome.crushed && random.one_in(4)) {
                body = Body::new(rect(&mut random)).unwrap();
            }
        }
    }
    assert!(on_slopes > 2000, "{on_slopes}");
}
