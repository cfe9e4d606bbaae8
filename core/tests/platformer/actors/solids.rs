//! Solid actors: pushing, stacking, riding and crushing.

use springtail::actors::Settings;
use springtail::collision::Contacts;
use springtail::controller::{Buttons, Events, Field, Tuning};
use springtail::{Number, Problem};
use test_kit::{assert_near, for_every_number};

use super::{Stage, hall, platform, shift};
use crate::play::TWO_STEPS;

for_every_number!(
    a_push_is_steady_and_the_pusher_s_velocity_says_so,
    a_row_goes_at_its_slowest_member_s_limit,
    a_crate_against_a_wall_stops_its_pusher,
    a_walker_pushes_only_what_it_meets,
    opposed_pushes_cancel,
    contested_space_goes_to_neither,
    a_stack_goes_with_its_base_and_rests,
    a_row_is_pushed_over_a_hill,
    a_player_on_a_crate_on_a_lift_keeps_its_offset,
    a_crate_that_lands_on_a_rising_stack_is_not_crushed,
    a_squeeze_is_a_crush,
    solids_that_are_added_overlapping_stay_so,
    too_many_platforms_are_refused_and_nothing_moves,
);

const RIGHT: &[Buttons] = &[Buttons::RIGHT];

fn limited(push_speed: i32) -> Settings {
    Settings::SOLID.with_push_speed(push_speed.into())
}

/// Checks half a second of the first player pushing a row of crates with these limits.
fn assert_pushes_at<N: Number>(limits: &[i32], speed: f64) {
    let mut stage = Stage::<N>::new(&hall(60));
    stage.add_player(10, 64);
    let row = limits.iter().zip(0..);
    let row: Vec<_> = row
        .map(|(&limit, place)| stage.add(limited(limit), [20 + 10 * place, 56, 8, 8]))
        .collect();
    stage.run(60, RIGHT);
    for _ in 0..30 {
        let before = stage.clone();
        stage.tick(RIGHT);
        for &each in &row {
            let moved = stage.area(each).left - before.area(each).left;
            assert_near!(moved, speed / 60.0, TWO_STEPS);
            assert_near!(stage.get(each).velocity().x, speed, 0.25);
        }
        assert_near!(stage.players[0].1.velocity().x, speed, 0.25);
    }
}

fn a_push_is_steady_and_the_pusher_s_velocity_says_so<N: Number>() {
    assert_pushes_at::<N>(&[40], 40.0);
    assert_pushes_at::<N>(&[1000], Tuning::DEFAULT.get(Field::RunSpeed).as_f64());
}

fn a_row_goes_at_its_slowest_member_s_limit<N: Number>() {
    assert_pushes_at::<N>(&[50, 50, 50], 50.0);
    assert_pushes_at::<N>(&[70, 30, 50], 30.0);
    assert_pushes_at::<N>(&[70, 0], 0.0);
}

fn a_crate_against_a_wall_stops_its_pusher<N: Number>() {
    let mut stage = Stage::<N>::new(&hall(5));
    let (sensor, wood) = (
        stage.add_player(10, 64),
        stage.add(Settings::SOLID, [20, 56, 8, 8]),
    );
    stage.run(60, RIGHT);
    for _ in 0..5 {
        stage.tick(RIGHT);
        assert_eq!(
            (stage.area(sensor).right, stage.area(wood).right),
            (32.0, 40.0)
        );
        assert_eq!(stage.players[0].1.velocity().x, N::ZERO);
    }
}

fn a_walker_pushes_only_what_it_meets<N: Number>() {
    for (mask, pace, end) in [(1, 30.0, 44.0), (1, 120.0, 77.0), (2, 30.0, 20.0)] {
        let mut stage = Stage::<N>::new(&hall(20));
        let walker = stage.add(Settings::WALKER.with_mask(mask), [10, 60, 4, 4]);
        let wood = stage.add(Settings::SOLID, [20, 56, 8, 8]);
        stage.throw(walker, pace, 0.0);
        stage.run(60, &[]);
        assert_near!(stage.area(wood).left, end, TWO_STEPS);
        assert_eq!(stage.get(walker).outcome().contacts, Contacts::FLOOR);
    }
}

fn opposed_pushes_cancel<N: Number>() {
    let mut stage = Stage::<N>::new(&hall(12));
    stage.add_player(20, 64);
    stage.add_player(76, 64);
    let row = [40, 48].map(|x| stage.add(Settings::SOLID, [x, 56, 8, 8]));
    stage.run(90, &[Buttons::RIGHT, Buttons::LEFT]);
    assert_eq!(row.map(|each| stage.area(each).left), [40.0, 48.0]);
    assert!(stage.reports.iter().all(|each| each.events.is_empty()));
    assert!(
        stage
            .players
            .iter()
            .all(|each| each.1.velocity().x == N::ZERO)
    );
    stage.run(10, &[Buttons::RIGHT, Buttons::RIGHT]);
    assert!(stage.area(row[0]).left > 45.0);
}

fn contested_space_goes_to_neither<N: Number>() {
    let mut stage = Stage::<N>::new(&hall(12));
    let sliding = Settings::SOLID.with_friction(0.into());
    let pair = [10, 21].map(|x| stage.add(sliding, [x, 56, 8, 8]));
    stage.throw(pair[0], 120.0, 0.0);
    stage.throw(pair[1], -150.0, 0.0);
    stage.run(5, &[]);
    assert_eq!(pair.map(|each| stage.area(each).left), [10.0, 21.0]);
}

fn a_stack_goes_with_its_base_and_rests<N: Number>() {
    let mut stage = Stage::<N>::new(&hall(30));
    stage.add_player(10, 64);
    let stack = [(21, 0, 8), (20, 44, 16), (23, 20, 8)];
    let [top, base, middle] =
        stack.map(|(x, y, size)| stage.add(Settings::SOLID, [x, y, size, size]));
    stage.run(40, &[Buttons::NONE]);
    assert!(
        [top, base, middle]
            .iter()
            .all(|&each| stage.get(each).is_resting())
    );
    stage.run(60, RIGHT);
    let [top, base, middle] = [top, base, middle].map(|each| stage.area(each));
    assert!(base.left > 60.0);
    assert_eq!((middle.left - base.left, top.left - base.left), (3.0, 1.0));
    assert_eq!((top.bottom, middle.bottom, base.bottom), (40.0, 48.0, 64.0));
}

fn a_row_is_pushed_over_a_hill<N: Number>() {
    let mut stage = Stage::<N>::new("..................\n......([#]).......\n##################");
    stage.add_player(6, 16);
    let row = [16, 24].map(|x| stage.add(Settings::SOLID, [x, 8, 8, 8]));
    stage.run(150, RIGHT);
    assert_eq!(row.map(|each| stage.area(each).right), [136.0, 144.0]);
}

fn a_player_on_a_crate_on_a_lift_keeps_its_offset<N: Number>() {
    let mut stage = Stage::<N>::new(&hall(40));
    stage.platforms.push(platform([100, 0, 30, 4]));
    let stack = [-8, -16].map(|y| stage.add(Settings::SOLID, [104, y, 8, 8]));
    let sensor = stage.add_player(107, -16);
    stage.run(3, &[Buttons::NONE]);
    for (dx, dy) in [(1.5, -6.0), (-0.75, 7.0), (0.0, -0.25), (-3.0, 0.0)] {
        for _ in 0..5 {
            shift(&mut stage.platforms[0], dx, dy);
            stage.tick(&[Buttons::NONE]);
            let (lift, feet) = (stage.platforms[0].bounds(), stage.players[0].1.position());
            let offset = (
                feet.x.as_f64() - lift.x.as_f64(),
                feet.y.as_f64() - lift.y.as_f64(),
            );
            assert_eq!(offset, (7.0, -16.0));
            assert_eq!(stage.area(stack[1]).top, stage.area(sensor).bottom);
            assert!(stage.reports[0].events.is_empty());
        }
    }
}

fn a_crate_that_lands_on_a_rising_stack_is_not_crushed<N: Number>() {
    for height in 40..60 {
        let mut stage = Stage::<N>::new(&hall(4));
        stage.platforms.push(platform([0, 0, 30, 4]));
        let pair = [-8, -height].map(|y| stage.add(Settings::SOLID, [4, y, 8, 8]));
        for _ in 0..30 {
            shift(&mut stage.platforms[0], 0.0, -2.0);
            stage.tick(&[]);
            assert!(pair.iter().all(|&each| !stage.get(each).outcome().crushed));
        }
        assert_eq!(pair.map(|each| stage.area(each).bottom), [-60.0, -68.0]);
    }
}

fn a_squeeze_is_a_crush<N: Number>() {
    // A plough drives two crates at the wall, with a player in between.
    let mut stage = Stage::<N>::new(&hall(8));
    stage.platforms.push(platform([0, 50, 8, 14]));
    let row = [10, 20].map(|x| stage.add(limited(0), [x, 56, 8, 8]));
    let sensor = stage.add_player(40, 64);
    let width = stage.area(sensor).right - stage.area(sensor).left;
    for tick in 1..=44 {
        shift(&mut stage.platforms[0], 1.0, 0.0);
        stage.tick(&[Buttons::NONE]);
        let room = 64.0 - 16.0 - f64::from(8 + tick);
        assert_eq!(
            stage.reports[0].events.contains(Events::CRUSH),
            room < width,
            "{tick}"
        );
        assert_eq!(
            row.map(|each| stage.get(each).outcome().crushed),
            [room < 0.0, false]
        );
    }
}

fn solids_that_are_added_overlapping_stay_so<N: Number>() {
    let mut stage = Stage::<N>::new(&hall(8));
    let pair = [10, 14].map(|x| stage.add(Settings::SOLID, [x, 56, 8, 8]));
    stage.run(20, &[]);
    assert_eq!(pair.map(|each| stage.area(each).left), [10.0, 14.0]);
    assert_eq!(
        pair.map(|each| stage.get(each).outcome().crushed),
        [true; 2]
    );
}

fn too_many_platforms_are_refused_and_nothing_moves<N: Number>() {
    let mut stage = Stage::<N>::new(&hall(8));
    let wood = stage.add(Settings::SOLID, [10, 0, 8, 8]);
    let (platforms, level) = ([platform([40, 0, 8, 8]); 16], stage.room.level());
    let error = stage.actors.step(&level, &platforms).unwrap_err();
    assert_eq!(
        (error.parameter(), error.problem()),
        ("platforms", Problem::Full)
    );
    assert_eq!(stage.area(wood).top, 0.0);
    stage.actors.step(&level, &platforms[1..]).unwrap();
    assert_eq!(
        [14, 15, 16].map(|index| stage.actors.solid_at(index)),
        [None, Some(wood), None]
    );
}
