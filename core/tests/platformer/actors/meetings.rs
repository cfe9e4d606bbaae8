//! Handles, meetings and the set's state.

use springtail::actors::{Actors, Handle, Settings};
use springtail::collision::{Contacts, Obstacle, Query};
use springtail::controller::Buttons;
use springtail::hash::hash_of;
use springtail::{Number, Problem, Vec2};
use test_kit::for_every_number;

use super::{Stage, actor, hall};

for_every_number!(
    handles_outlive_other_actors_but_not_their_own,
    only_a_sensor_follows_a_controller,
    the_side_is_right_at_any_speed,
    masks_say_who_meets_whom,
    a_shot_meets_things_in_the_order_of_its_flight,
    a_teleport_meets_nothing_on_the_way,
    a_query_sees_actors,
);

const FLOATING: Settings = Settings::WALKER.with_gravity(springtail::Decimal::ZERO);

fn handles_outlive_other_actors_but_not_their_own<N: Number>() {
    let mut actors = Actors::<N, 2>::new();
    let [first, second, third] = [0, 10, 20].map(|x| actor(Settings::WALKER, [x, 0, 4, 4]));
    let (gone, kept) = (actors.add(first).unwrap(), actors.add(second).unwrap());
    let error = actors.add(third).unwrap_err();
    assert_eq!(
        (error.parameter(), error.problem()),
        ("actor", Problem::Full)
    );

    let full = hash_of(&actors);
    assert_eq!(actors.remove(gone), Some(first));
    let new = actors.add(first).unwrap();
    assert_eq!(new.index(), gone.index());
    assert_ne!(hash_of(&actors), full);
    for stale in [gone, Handle::from_bits(0), Handle::from_bits(u64::MAX)] {
        assert!(actors.get(stale).is_none() && actors.get_mut(stale).is_none());
        assert_eq!(actors.remove(stale), None);
    }
    actors.retain(|handle, _| handle != new);
    assert_eq!(actors.iter().collect::<Vec<_>>(), [(kept, &second)]);
    assert_eq!(Handle::from_bits(kept.to_bits()), kept);
}

fn only_a_sensor_follows_a_controller<N: Number>() {
    let mut stage = Stage::<N>::new(&hall(8));
    let (gone, walker) = (stage.add_player(10, 20), stage.add(FLOATING, [0, 0, 4, 4]));
    stage.actors.remove(gone);
    let (mut player, level) = (stage.players[0].1, stage.room.level());
    for (handle, problem) in [(gone, Problem::Missing), (walker, Problem::Inconsistent)] {
        let (actors, input) = (&mut stage.actors, &Buttons::NONE.into());
        let result =
            actors.tick_controller(handle, &mut player, &stage.tuning, &level, input, drop);
        assert_eq!(result.map_err(|error| error.problem()), Err(problem));
    }
    assert_eq!(player, stage.players[0].1);
}

fn the_side_is_right_at_any_speed<N: Number>() {
    let ways = [
        (0, 1, Contacts::FLOOR),
        (0, -1, Contacts::CEILING),
        (1, 0, Contacts::RIGHT),
        (-1, 0, Contacts::LEFT),
    ];
    for (x, y, side) in ways {
        for speed in [50.0, 1000.0, 9000.0] {
            let mut stage = Stage::<N>::new(&hall(100));
            let target = stage.add(FLOATING, [400, -400, 2, 2]);
            let dart = stage.add(FLOATING, [400 - 40 * x, -400 - 40 * y, 2, 2]);
            stage.throw(dart, speed * f64::from(x), speed * f64::from(y));
            let first = (0..60).find_map(|_| {
                stage.tick(&[]);
                stage.meetings.first()?.seen_by(dart)
            });
            assert_eq!(first.map(|met| (met.other, met.side)), Some((target, side)));
        }
    }
}

fn masks_say_who_meets_whom<N: Number>() {
    let mut stage = Stage::<N>::new(&hall(8));
    let [prey, _, hunter] = [(1, 0), (4, 0), (2, 1)].map(|(layers, mask)| {
        stage.add(FLOATING.with_layers(layers).with_mask(mask), [9, 9, 4, 4])
    });
    stage.tick(&[]);
    let pairs: Vec<_> = stage
        .meetings
        .iter()
        .map(|met| (met.actor, met.other, met.side))
        .collect();
    assert_eq!(pairs, [(hunter, prey, Contacts::NONE)]);
}

fn a_shot_meets_things_in_the_order_of_its_flight<N: Number>() {
    let mut stage = Stage::<N>::new(&hall(30));
    let [far, near, middle] = [20, 80, 50].map(|x| stage.add(FLOATING, [x, 9, 4, 4]));
    let shot = stage.add(Settings::SHOT, [100, 10, 2, 2]);
    stage.throw(shot, -5400.0, 0.0);
    stage.actors.step(&stage.room.level(), &[]).unwrap();
    for (is_spent, expected) in [(false, &[near, middle, far][..]), (true, &[near])] {
        let mut hit = Vec::new();
        stage.actors.clone().meet(|actors, meeting| {
            hit.push(meeting.seen_by(shot).unwrap().other);
            if is_spent {
                actors.remove(shot);
            }
        });
        assert_eq!(hit, expected);
    }
}

fn a_teleport_meets_nothing_on_the_way<N: Number>() {
    let mut stage = Stage::<N>::new(&hall(30));
    stage.add_player(10, 64);
    stage.add(Settings::WALKER, [100, 60, 4, 4]);
    stage.players[0]
        .1
        .teleport(Vec2::from_ints(200, 64))
        .unwrap();
    stage.tick(&[Buttons::NONE]);
    assert_eq!(stage.meetings, []);
}

fn a_query_sees_actors<N: Number>() {
    let mut stage = Stage::<N>::new(&hall(30));
    let [guard, thief] = [10, 50].map(|x| stage.add(Settings::WALKER, [x, 56, 4, 8]));
    let (level, not_itself) = (stage.room.level(), |what| what != Obstacle::Actor(guard));
    let query = Query::new(&level, &[]).with_actors(&stage.actors);
    let (eye, far) = (Vec2::from_ints(12, 58), Vec2::from_ints(99, 58));
    assert_eq!(
        query.ray(eye, far).unwrap().obstacle(),
        Obstacle::Actor(guard)
    );
    let seen = query.with_filter(&not_itself).ray(eye, far).unwrap();
    assert_eq!(
        (seen.obstacle(), seen.point()),
        (Obstacle::Actor(thief), Vec2::from_ints(50, 58))
    );
}

#[cfg(feature = "serde")]
#[test]
fn a_saved_set_is_the_same_set_and_a_damaged_one_is_refused() {
    type Set<const CAPACITY: usize> = Actors<f32, CAPACITY>;
    let mut stage = Stage::<f32>::new(&hall(8));
    let [gone, wood, _] = [0, 20, 40].map(|x| stage.add(Settings::SOLID, [x, 0, 8, 8]));
    stage.actors.remove(gone);
    stage.run(3, &[]);
    let saved = serde_json::to_string(&stage.actors).unwrap();
    let loaded: Set<12> = serde_json::from_str(&saved).unwrap();
    assert_eq!(hash_of(&loaded), hash_of(&stage.actors));
    assert_eq!(
        (loaded.get(wood), loaded.get(gone)),
        (Some(stage.get(wood)), None)
    );
    assert_eq!(loaded.solid_at(0), stage.actors.solid_at(0));

    assert!(serde_json::from_str::<Set<2>>(&saved).is_err());
    let damaged = serde_json::from_str::<Set<12>>(&saved.replace("\"rate\":60", "\"rate\":0"));
    assert!(
        damaged
            .unwrap_err()
            .to_string()
            .contains("rate is outside its range")
    );
}
