//! Rays, casts and overlaps, against worked cases and an `f64` model.

use springtail::collision::{Body, Obstacle, Platform, Query, Rect, Tile, TileMap};
use springtail::{Number, Vec2};
use test_kit::{Random, assert_near, for_every_number};

use crate::play::{Room, vector};
use crate::random::generate;

for_every_number!(
    a_ray_may_touch_but_not_slip_between,
    a_hit_on_a_seam_has_the_wall_s_normal,
    one_way_surfaces_block_only_from_above,
    a_filter_hides_things,
    overlaps_lists_each_thing_once,
    the_ends_of_the_range_are_exact,
    rays_and_casts_agree_with_the_model,
);

fn body<N: Number>(x: f64, y: f64, width: f64, height: f64) -> Body<N> {
    let [x, y, width, height] = [x, y, width, height].map(N::nearest);
    Body::new(Rect::new(x, y, width, height)).unwrap()
}

fn pair<N: Number>(vector: Vec2<N>) -> (f64, f64) {
    (vector.x.as_f64(), vector.y.as_f64())
}

type Point = (f64, f64);

/// The point and the normal of a ray's hit.
fn ray<N: Number>(
    level: &str,
    platforms: &[Platform<N>],
    from: Point,
    to: Point,
) -> Option<(Point, Point)> {
    let room = Room::new(level);
    let hit =
        Query::new(&room.level(), platforms).ray(vector(from.0, from.1), vector(to.0, to.1))?;
    Some((pair(hit.point()), pair(hit.normal())))
}

fn a_ray_may_touch_but_not_slip_between<N: Number>() {
    let stop = |level, from, to| ray::<N>(level, &[], from, to).map(|(point, _)| point);
    assert_eq!(stop(".#\n#.", (1.0, 1.0), (15.0, 15.0)), Some((8.0, 8.0)));
    assert_eq!(stop(".#\n..", (1.0, 1.0), (15.0, 15.0)), None);
    assert_eq!(stop("..#\n###", (1.0, 8.0), (23.0, 8.0)), Some((16.0, 8.0)));
    assert_eq!(stop("...\n###", (1.0, 8.0), (23.0, 8.0)), None);
    assert_eq!(stop(".#\n/.", (1.0, 8.0), (15.0, 8.0)), Some((8.0, 8.0)));
    assert_eq!(stop("./\n/#", (0.0, 16.0), (15.0, 1.0)), None);
    assert_eq!(stop("##\n##", (8.0, 8.0), (8.0, 8.0)), Some((8.0, 8.0)));
    assert_eq!(stop("..\n##", (8.0, 8.0), (8.0, 8.0)), None);
    let lid = Platform::<N>::solid(Rect::from_ints(10, 2, 3, 6)).unwrap();
    assert_eq!(
        ray("...\n###", &[lid], (1.0, 8.0), (23.0, 8.0)),
        Some(((10.0, 8.0), (-1.0, 0.0)))
    );
}

fn a_hit_on_a_seam_has_the_wall_s_normal<N: Number>() {
    assert_eq!(
        ray::<N>(".#\n.#", &[], (4.0, 4.0), (12.0, 12.0)),
        Some(((8.0, 8.0), (-1.0, 0.0)))
    );
    assert_eq!(
        ray::<N>("..\n##", &[], (4.0, 4.0), (12.0, 12.0)),
        Some(((8.0, 8.0), (0.0, -1.0)))
    );
    assert_eq!(
        ray::<N>("#", &[], (4.0, 4.0), (5.0, 90.0)),
        Some(((4.0, 4.0), (0.0, 0.0)))
    );
    let (_, normal) = ray::<N>("./\n/#", &[], (4.0, 4.0), (12.0, 12.0)).unwrap();
    assert_near!(normal.0, -0.5f64.sqrt(), 1.0 / 512.0);
}

fn one_way_surfaces_block_only_from_above<N: Number>() {
    for level in ["..\n==\n..", "..\nHH\nHH"] {
        assert_eq!(
            ray::<N>(level, &[], (8.0, 1.0), (8.0, 20.0)),
            Some(((8.0, 8.0), (0.0, -1.0)))
        );
        assert_eq!(ray::<N>(level, &[], (5.0, 20.0), (9.0, 1.0)), None);
        assert_eq!(ray::<N>(level, &[], (1.0, 9.0), (15.0, 20.0)), None);
    }
}

fn a_filter_hides_things<N: Number>() {
    let room = Room::new(".#.#.");
    let (level, platforms) = (
        room.level(),
        [Platform::<N>::solid(Rect::from_ints(18, 0, 2, 8)).unwrap()],
    );
    let first = |filter: &dyn Fn(Obstacle) -> bool| {
        let query = Query::new(&level, &platforms).with_filter(filter);
        let ray = query.ray(vector(2.0, 4.0), vector(90.0, 4.0));
        let cast = query.cast(body(1.0, 1.0, 1.0, 5.0), vector(88.0, 0.0));
        assert_eq!(ray.map(|hit| hit.point().x), cast.map(|hit| hit.point().x));
        ray.map(|hit| (hit.point().x.as_f64(), hit.obstacle()))
    };
    assert_eq!(
        first(&|seen| !matches!(seen, Obstacle::Tile { column: 1, .. })),
        Some((18.0, Obstacle::Platform(0)))
    );
    assert_eq!(
        first(&|seen| seen == Obstacle::Boundary),
        Some((40.0, Obstacle::Boundary))
    );
    assert_eq!(first(&|_| false), None);
}

fn overlaps_lists_each_thing_once<N: Number>() {
    let room = Room::new("o/\nH.");
    let (level, platforms) = (
        room.level(),
        [Platform::<N>::one_way(Rect::from_ints(0, 3, 4, 1)).unwrap()],
    );
    let query = Query::new(&level, &platforms);
    let list = |area| {
        let mut seen = Vec::new();
        query.overlaps(area, |obstacle| seen.push(obstacle));
        (seen, query.is_free(area))
    };
    let coin = Obstacle::Tile {
        column: 0,
        row: 0,
        tile: Tile::Coin,
    };
    let ladder = Obstacle::Tile {
        column: 0,
        row: 1,
        tile: Tile::Ladder,
    };
    assert_eq!(
        list(body(0.0, 0.0, 12.0, 4.0)),
        (vec![coin, Obstacle::Platform(0)], true)
    );
    assert_eq!(
        list(body(-20.0, 6.0, 21.0, 4.0)),
        (vec![Obstacle::Boundary, coin, ladder], false)
    );
    assert!(!query.is_free(body(0.0, 0.0, 12.5, 4.0)));
}

fn the_ends_of_the_range_are_exact<N: Number>() {
    let room = Room::new(&format!("@tile 1000\n{}/", ".".repeat(29)));
    let level = room.level();
    let query = Query::<N, _>::new(&level, &[]);
    let hit = query
        .ray(vector(500.0, -29_000.0), vector(30_900.0, 1_400.0))
        .unwrap();
    assert_eq!(pair(hit.point()), (29_750.0, 250.0));
    let hit = query
        .cast(body(29_490.0, -31_000.0, 10.0, 10.0), vector(0.0, 32_000.0))
        .unwrap();
    assert_eq!(pair(hit.motion()), (0.0, 31_490.0));

    let mut random = Random(7);
    for _ in 0..300 {
        let [from, to] = [(); 2].map(|()| Vec2::new(random.hostile(), random.hostile()));
        for hit in [
            query.ray(from, to),
            query.cast(body(1.0, 1.0, 5.0, 5.0), to),
        ]
        .into_iter()
        .flatten()
        {
            assert!(
                (0.0..=1.0).contains(&hit.share().as_f64()) && hit.point().x.as_f64().is_finite()
            );
        }
    }
}

/// A solid as its corners, clockwise, or a one-way surface as its two ends.
type Outline = Vec<Point>;

fn outlines<N: Number>(room: &Room, platforms: &[Platform<N>]) -> Vec<Outline> {
    let (level, size, far) = (room.level(), f64::from(room.tile_size), 1e4);
    let block =
        |left, top, right, bottom| vec![(left, top), (right, top), (right, bottom), (left, bottom)];
    let mut all = vec![
        block(-far, -far, 0.0, far),
        block(room.width(), -far, far, far),
    ];
    for (column, row) in
        (0..room.columns).flat_map(|column| (0..room.rows()).map(move |row| (column, row)))
    {
        let (tile, left, top) = (
            level.tile(column, row),
            f64::from(column) * size,
            f64::from(row) * size,
        );
        let (right, bottom) = (left + size, top + size);
        let above = row.checked_sub(1).map(|row| level.tile(column, row));
        let height = |halves: u8| bottom - f64::from(halves) * size / 2.0;
        match (tile, tile.edge_heights()) {
            (Tile::Ladder, _) if matches!(above, Some(Tile::Ladder | Tile::OneWay)) => {}
            (Tile::OneWay | Tile::Ladder, _) => all.push(vec![(left, top), (right, top)]),
            (_, (0, 0)) => {}
            (_, (a, b)) => all.push(vec![
                (left, height(a)),
                (right, height(b)),
                (right, bottom),
                (left, bottom),
            ]),
        }
    }
    for platform in platforms {
        let Rect {
            x,
            y,
            width,
            height,
        } = platform.bounds();
        let (x, y) = (x.as_f64(), y.as_f64());
        let corners = block(x, y, x + width.as_f64(), y + height.as_f64());
        all.push(corners[..if platform.is_one_way() { 2 } else { 4 }].to_vec());
    }
    all
}

/// By separating axes: the share of `motion` at which a box, grown by `margin`, first overlaps an outline.
fn first_overlap(
    outlines: &[Outline],
    (start, size): (Point, Point),
    motion: Point,
    margin: f64,
) -> f64 {
    let corners = [0.0, size.0]
        .into_iter()
        .flat_map(|x| [0.0, size.1].map(|y| (start.0 + x, start.1 + y)));
    let when = |outline: &Outline| {
        if let [(left, top), (right, _)] = outline[..] {
            let share = (top - start.1 - size.1) / motion.1;
            // Corner to corner, it lands if it is moving inward.
            let x = start.0 + (share + (-1000.0 * margin).max(0.0)) * motion.0;
            let lands = motion.1 > 0.0
                && share >= 0.0
                && share < 1.0 + margin
                && x - margin < right
                && left < x + size.0 + margin;
            return lands.then_some(share);
        }
        let (mut from, mut to) = (0f64, 1f64);
        for axis in [
            (1.0, 0.0),
            (0.0, 1.0),
            (1.0, 1.0),
            (1.0, -1.0),
            (1.0, 2.0),
            (1.0, -2.0),
        ] {
            let along = |point: Point| point.0 * axis.0 + point.1 * axis.1;
            let range = |points: &mut dyn Iterator<Item = Point>| {
                points
                    .map(along)
                    .fold((f64::MAX, f64::MIN), |(low, high), at| {
                        (low.min(at), high.max(at))
                    })
            };
            let (own, other) = (
                range(&mut corners.clone()),
                range(&mut outline.iter().copied()),
            );
            let (meet, leave) = (other.0 - own.1 - margin, other.1 - own.0 + margin);
            if along(motion) != 0.0 {
                let (a, b) = (meet / along(motion), leave / along(motion));
                (from, to) = (from.max(a.min(b)), to.min(a.max(b)));
            } else if meet >= 0.0 || leave <= 0.0 {
                return None;
            }
        }
        (from < to).then_some(from)
    };
    outlines
        .iter()
        .filter_map(when)
        .fold(f64::INFINITY, f64::min)
}

fn rays_and_casts_agree_with_the_model<N: Number>() {
    let mut hits = 0;
    for seed in 0..150 {
        let random = &mut Random(seed);
        let (room, _) = generate::room(random);
        let tile = f64::from(room.tile_size);
        // Mostly on corners and seams, where the ties are.
        let mut length = |least: f64, most: f64| {
            let grain = random.pick(&[tile, tile, tile / 2.0, 1.0 / 256.0]);
            (random.between(least, most) * tile / grain).round() * grain
        };
        let (columns, rows) = (f64::from(room.columns), f64::from(room.rows()));
        let boxes = [(); 3].map(|()| {
            body::<N>(
                length(0.0, columns),
                length(0.0, rows),
                length(1.0, 3.0),
                length(1.0, 2.0),
            )
            .bounds()
        });
        let platforms = [
            Platform::solid(boxes[0]),
            Platform::solid(boxes[1]),
            Platform::one_way(boxes[2]),
        ]
        .map(Result::unwrap);
        let (level, image, outlines) = (room.level(), room.mirrored(), outlines(&room, &platforms));
        let mirrored_platforms = platforms.map(|mut platform| {
            let Rect { x, y, width, .. } = platform.bounds();
            platform.move_to(Vec2::new(
                N::nearest(room.width() - x.as_f64() - width.as_f64()),
                y,
            ));
            platform
        });
        let image = image.level();
        let (query, mirror) = (
            Query::new(&level, &platforms),
            Query::new(&image, &mirrored_platforms),
        );

        for trial in 0..60 {
            let start = (length(0.0, columns), length(-1.0, rows));
            let reach = [0.0, 1.0, 3.0, 9.0, 9.0][trial % 5];
            let motion = (length(-reach, reach), length(-reach, reach));
            let size = if trial % 2 == 0 {
                (0.0, 0.0)
            } else {
                (length(0.0, 2.0).max(0.25), length(0.0, 2.0).max(0.25))
            };
            let ask = |query: &Query<N, _>, x: f64, dx: f64| match size {
                (0.0, _) => query.ray(vector(x, start.1), vector(x + dx, start.1 + motion.1)),
                _ => query.cast(body(x, start.1, size.0, size.1), vector(dx, motion.1)),
            };
            let (hit, seen) = (
                ask(&query, start.0, motion.0),
                ask(&mirror, room.width() - start.0 - size.0, -motion.0),
            );
            let case = format!("seed {seed}: {size:?} from {start:?} by {motion:?}: {hit:?}");
            let flip = |(x, y): Point| (-x, y);
            assert_eq!(
                hit.map(|hit| pair(hit.motion())),
                seen.map(|hit| flip(pair(hit.motion()))),
                "{case}"
            );

            // A box hits exactly when it would go in. A ray may also be stopped where it touches.
            let latest = first_overlap(&outlines, (start, size), motion, -1e-9);
            let soonest = if size.0 == 0.0 {
                first_overlap(&outlines, (start, size), motion, 1e-9)
            } else {
                latest
            };
            let Some(hit) = hit else {
                assert!(latest.is_infinite(), "{case} should hit at {latest}");
                continue;
            };
            hits += 1;
            let (dx, dy) = pair(hit.motion());
            let (gone, whole) = if motion.0.abs() > motion.1.abs() {
                (dx, motion.0)
            } else {
                (dy, motion.1)
            };
            let (share, slack) = (hit.share().as_f64(), 1.0 / 256.0);
            assert!(
                soonest - slack <= share && share <= latest + slack,
                "{case} is not from {soonest} to {latest}"
            );
            let (gone, whole) = (gone.abs(), whole.abs());
            assert!(
                soonest * whole - slack <= gone && (whole == 0.0 || gone <= latest * whole + slack),
                "{case}"
            );
            let normal = pair(hit.normal());
            assert!(
                normal.0 * motion.0 + normal.1 * motion.1 < 0.0 || share == 0.0,
                "{case}"
            );
            if size.0 > 0.0 && query.is_free(body(start.0, start.1, size.0, size.1)) {
                assert!(
                    query.is_free(body(start.0 + dx, start.1 + dy, size.0, size.1)),
                    "{case}"
                );
            }
        }
    }
    assert!((3000..8000).contains(&hits), "{hits}");
}
