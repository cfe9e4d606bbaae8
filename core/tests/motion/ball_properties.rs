//! The rules for round bodies against `f64` models, over each type's whole range.

use springtail::bodies::{Ball, Rules, Settings, Walls};
use springtail::{Decimal, Number, Time, Vec2};
use test_kit::{Point, Random, assert_near, for_every_number, max, saturated, step};

use crate::plane::{any_vector, flipped, hostile_vector, is_in_range};

for_every_number!(
    integrating_keeps_its_bound_and_saturates,
    damping_keeps_its_bound,
    a_rebound_keeps_its_bound,
    a_collision_keeps_its_bound,
    a_step_of_zero_changes_nothing,
    hostile_input_stays_in_range_and_mirrors,
);

pub fn any_settings(random: &mut Random) -> Settings {
    Settings::DEFAULT
        .with_velocity_kept(Decimal::new(1.0 - random.scale(1e-7, 1.0)))
        .with_restitution(Decimal::new(random.scale(0.001, 1.0)))
        .with_bounce_speed(Decimal::from_int(random.scale(0.5, 1000.0) as i32))
}

pub fn any_ball<N: Number>(random: &mut Random, most: f64) -> Ball<N> {
    let radius = random.value::<N>(most).as_f64().abs().max(step::<N>(0.0));
    let ball = Ball::new(any_vector(random, most), N::nearest(radius)).unwrap();
    ball.with_velocity(any_vector(random, most))
}

pub fn mirror_image<N: Number>(original: &Ball<N>) -> Ball<N> {
    let ball = Ball::new(flipped(original.position()), original.radius()).unwrap();
    ball.with_velocity(flipped(original.velocity()))
}

fn rebound(settings: &Settings, impact: f64) -> f64 {
    impact * settings.restitution.as_f64() * (impact / settings.bounce_speed.as_f64()).min(1.0)
}

fn integrating_keeps_its_bound_and_saturates<N: Number>() {
    let mut random = Random(61);
    let held = |point: Point| Point(saturated::<N>(point.0), saturated::<N>(point.1));
    for _ in 0..10_000 {
        let (dt, mut ball) = (random.dt(), any_ball::<N>(&mut random, max::<N>()));
        let acceleration = any_vector(&mut random, max::<N>());
        let (start, speed) = (Point::of(ball.position()), Point::of(ball.velocity()));
        let velocity = held(speed + Point::of(acceleration) * dt.as_f64());
        let position = held(start + velocity * dt.as_f64());
        let rules = Rules::new(&Settings::DEFAULT, dt).unwrap();
        rules.integrate(&mut ball, acceleration);
        let fastest = speed.length().max(velocity.length());
        let furthest = start.length().max(position.length()).max(fastest);
        assert_near!(ball.velocity(), velocity, 4.0 * step::<N>(fastest));
        assert_near!(ball.position(), position, 4.0 * step::<N>(furthest));
    }
}

fn damping_keeps_its_bound<N: Number>() {
    let mut random = Random(62);
    for _ in 0..2_000 {
        let settings = any_settings(&mut random)
            .with_rest_speed(Decimal::ZERO)
            .with_quiet_speed(Decimal::ZERO);
        let (dt, mut ball) = (random.dt(), any_ball::<N>(&mut random, max::<N>()));
        let (rules, start) = (
            Rules::new(&settings, dt).unwrap(),
            Point::of(ball.velocity()),
        );
        let kept = settings.velocity_kept.as_f64().powf(60.0 * dt.as_f64());
        for steps in 1..=50 {
            rules.settle(&mut ball);
            let bound = step::<N>(start.length()) + 1e-6 * start.length() + 1e-38;
            assert_near!(ball.velocity(), start * kept.powi(steps), bound);
        }
    }
}

fn a_rebound_keeps_its_bound<N: Number>() {
    let mut random = Random(63);
    let walls = Walls::new(Vec2::from_ints(-9, -9), Vec2::from_ints(9, 9)).unwrap();
    for _ in 0..10_000 {
        let settings = any_settings(&mut random);
        let impact = random.any::<N>().as_f64().abs();
        let ball = Ball::new(Vec2::new(N::MAX, N::ZERO), N::from_int(1)).unwrap();
        let mut ball = ball.with_velocity(Point(impact, 0.0).nearest());
        let rules = Rules::new(&settings, random.dt()).unwrap();
        assert_eq!(rules.confine(&mut ball, &walls), Some(N::nearest(impact)));
        assert_eq!(ball.position(), Vec2::from_ints(8, 0));
        let back = if impact > 0.0 {
            rebound(&settings, impact)
        } else {
            0.0
        };
        assert_near!(ball.velocity().x, -back, step::<N>(back) + 1e-6 * back);
    }
}

fn a_collision_keeps_its_bound<N: Number>() {
    let mut random = Random(64);
    let mut overlaps = 0;
    for _ in 0..30_000 {
        let settings = any_settings(&mut random);
        // Within this, no result saturates.
        let before = [(); 2].map(|()| any_ball::<N>(&mut random, max::<N>() / 8.0));
        let [mut first, mut second] = before;
        let rules = Rules::new(&settings, random.dt()).unwrap();
        let impact = rules.collide(&mut first, &mut second);

        let offset = Point::of(before[1].position()) - Point::of(before[0].position());
        let radii = before.map(|ball| ball.radius().as_f64());
        let (reach, distance) = (radii[0] + radii[1], offset.length());
        if distance > reach * (1.0 + 1e-6) {
            assert_eq!((impact, [first, second]), (None, before));
        }
        // Below this, `f32` has too few digits to give a direction.
        if distance > reach * (1.0 - 1e-6) || distance < 1e-37 {
            continue;
        }
        overlaps += 1;
        let relative = Point::of(before[0].velocity()) - Point::of(before[1].velocity());
        let closing = relative.dot(offset.unit()).max(0.0);
        let speed_error = 1e-6 * relative.length();
        assert_near!(impact.unwrap(), closing, step::<N>(closing) + speed_error);
        let parting = closing
            + if closing > 0.0 {
                rebound(&settings, closing)
            } else {
                0.0
            };
        let masses = radii.map(|radius| radius * radius);
        let shares = [-masses[1], masses[0]].map(|mass| mass / (masses[0] + masses[1]));
        for ((after, before), share) in [first, second].iter().zip(before).zip(shares) {
            let push = offset.unit() * share;
            let position = Point::of(before.position()) + push * (reach - distance);
            let velocity = Point::of(before.velocity()) + push * parting;
            assert_near!(
                after.position(),
                position,
                step::<N>(position.length()) + 1e-6 * reach
            );
            assert_near!(
                after.velocity(),
                velocity,
                step::<N>(velocity.length()) + speed_error
            );
        }
    }
    assert!(overlaps > 5_000, "{overlaps}");
}

fn a_step_of_zero_changes_nothing<N: Number>() {
    let mut random = Random(65);
    for _ in 0..500 {
        let rules = Rules::new(&any_settings(&mut random), Time::ZERO).unwrap();
        let before = any_ball::<N>(&mut random, max::<N>());
        let mut after = before;
        rules.integrate(&mut after, hostile_vector(&mut random));
        rules.settle(&mut after);
        assert_eq!(after, before);
    }
}

fn hostile_input_stays_in_range_and_mirrors<N: Number>() {
    let mut random = Random(66);
    for _ in 0..5_000 {
        let rules = Rules::<N>::new(&any_settings(&mut random), random.any_time()).unwrap();
        let corner = Vec2::new(any_ball(&mut random, max::<N>()).radius(), N::MAX);
        let walls = Walls::new(-corner, corner).unwrap();
        let mut pair = [(); 2].map(|()| any_ball::<N>(&mut random, max::<N>()));
        pair[0].set_position(hostile_vector(&mut random));
        pair[1].set_velocity(hostile_vector(&mut random));
        let mut images = pair.each_ref().map(mirror_image);
        // Adding zero brings it within range, where it has a mirror image.
        let acceleration = hostile_vector(&mut random) + Vec2::ZERO;
        let coincide = pair[0].position() == pair[1].position();
        for ([first, second], acceleration) in [
            (&mut pair, acceleration),
            (&mut images, flipped(acceleration)),
        ] {
            rules.collide(first, second);
            rules.integrate(first, acceleration);
            rules.settle(first);
            rules.confine(second, &walls);
        }
        for (ball, image) in pair.iter().zip(&images) {
            assert!(is_in_range(ball.position()) && is_in_range(ball.velocity()));
            assert!(coincide || mirror_image(ball).is_close_to(image, N::ZERO));
        }
    }
}
