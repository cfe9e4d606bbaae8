//! The camera.

use springtail::camera::{Camera, Framing};
use springtail::collision::{NoTiles, Rect, Tile};
use springtail::hash::hash_of;
use springtail::level::Level;
use springtail::{Decimal, Number, Time, Vec2};
use test_kit::{DT, Random, assert_near, for_every_number, is_in_range, step};

use crate::play::vector;

for_every_number!(
    it_closes_in_as_a_critical_spring_and_comes_to_rest,
    lead_makes_up_the_lag,
    the_dead_zone_is_not_followed,
    it_never_shows_what_is_outside_the_map,
    a_meaningless_framing_is_refused_by_name,
    a_pan_between_rooms_follows_the_spring_from_rest,
    no_change_of_bounds_overshoots,
    a_steady_runner_keeps_its_place_on_the_screen,
    an_offset_eases_in_and_stays_inside_the_bounds,
    a_cut_pans_back_to_the_target,
    a_shake_fades_to_exact_rest_at_any_rate,
    the_stronger_shake_wins_and_a_renewed_one_rumbles,
    bad_bounds_and_durations_change_nothing,
    hostile_calls_leave_it_in_range_and_storable,
);

const fn px(pixels: i32) -> Decimal {
    Decimal::from_int(pixels)
}

const VIEW: Framing = Framing::new(px(120), px(80)).with_half_life(Time::millis(200));

fn unbounded<N: Number>(framing: &Framing) -> Camera<N> {
    Camera::new(framing, Time::hertz(60), &NoTiles, Vec2::ZERO).unwrap()
}

fn it_closes_in_as_a_critical_spring_and_comes_to_rest<N: Number>() {
    let mut camera = unbounded::<N>(&VIEW);
    for tick in 1..=480 {
        camera.follow(Vec2::from_ints(0, -100));
        let u = 2.0 * 2f64.ln() / 0.2 * f64::from(tick) / 60.0;
        assert!((camera.centre().y.as_f64() + 100.0 * (1.0 - (1.0 + u) * (-u).exp())).abs() < 0.02);
    }
    assert_eq!(camera.top_left(), Vec2::from_ints(-60, -140));
}

fn lead_makes_up_the_lag<N: Number>() {
    // At 300 px/s, a spring of half-life 0.2 s trails by 300 × (0.2 / ln 2 − 1/120).
    for (lead, ahead) in [(0, -84.06), (1, 0.0), (2, 84.06)] {
        let mut camera = unbounded::<N>(&VIEW.with_lead(px(lead), px(0)));
        for tick in 1..=240 {
            camera.follow(Vec2::from_ints(5 * tick, 0));
        }
        assert!(
            (camera.centre().x.as_f64() - 1200.0 - ahead).abs() < 0.05,
            "{:?}",
            camera.centre()
        );
    }
}

fn the_dead_zone_is_not_followed<N: Number>() {
    let mut camera = unbounded::<N>(&VIEW.with_dead_zone(px(20), px(40)));
    for tick in 0..100 {
        let angle = f64::from(tick) / 5.0;
        camera.follow(vector(10.0 * angle.cos(), 20.0 * angle.sin()));
        assert_eq!(camera.centre(), Vec2::ZERO);
    }
    for _ in 0..480 {
        camera.follow(Vec2::from_ints(50, -50));
    }
    assert_eq!(camera.centre(), Vec2::from_ints(40, -30));
    camera.snap_to(Vec2::from_ints(-7, 9));
    camera.follow(Vec2::from_ints(-7, 9));
    assert_eq!(camera.centre(), Vec2::from_ints(-7, 9));
}

fn it_never_shows_what_is_outside_the_map<N: Number>() {
    // 400 px wide, and 40 px high: lower than the view, so centred in it.
    let level = Level::new(50, 8, &[Tile::Empty; 250]);
    let framing = VIEW.with_lead(px(3), px(3));
    let mut camera = Camera::<N>::new(&framing, Time::hertz(60), &level, Vec2::ZERO).unwrap();
    let (mut least, mut most) = (f64::MAX, f64::MIN);
    for tick in 0..900 {
        camera.follow(vector(
            200.0 + 900.0 * (f64::from(tick) / 90.0).sin(),
            f64::from(tick),
        ));
        let corner = camera.top_left();
        (least, most) = (least.min(corner.x.as_f64()), most.max(corner.x.as_f64()));
        assert_eq!(corner.y.as_f64(), -20.0);
    }
    assert!(least == 0.0 && (279.9..=280.0).contains(&most));
}

fn a_meaningless_framing_is_refused_by_name<N: Number>() {
    let cases = [
        (Framing::new(px(0), px(1)), 60, "width"),
        (VIEW.with_dead_zone(px(0), px(-1)), 60, "dead_zone_height"),
        (VIEW.with_lead(Decimal::new(f64::NAN), px(0)), 60, "lead_x"),
        (VIEW.with_half_life(Time::seconds(-1.0)), 60, "half_life"),
        (VIEW, 0, "dt"),
    ];
    for (framing, rate, name) in cases {
        let refused = Camera::<N>::new(&framing, Time::hertz(rate), &NoTiles, Vec2::ZERO);
        assert_eq!(refused.unwrap_err().parameter(), name);
    }
}

/// Follows a still target for eight seconds, and gives each x.
fn pan<N: Number>(camera: &mut Camera<N>, target: Vec2<N>) -> Vec<f64> {
    let follow = |_| {
        camera.follow(target);
        camera.centre().x.as_f64()
    };
    (0..480).map(follow).collect()
}

#[track_caller]
fn assert_eases(path: &[f64], from: f64, to: f64) {
    for (tick, &x) in (1..).zip(path) {
        let u = 2.0 * 2f64.ln() / 0.2 * f64::from(tick) / 60.0;
        assert_near!(x, to + (from - to) * (1.0 + u) * (-u).exp(), 0.02);
    }
    assert_eq!(path.last(), Some(&to));
}

fn a_pan_between_rooms_follows_the_spring_from_rest<N: Number>() {
    // The next room, one narrower than the view, and one that takes in the first.
    for (left, width, target, rest) in [
        (120, 400, 125, 180.0),
        (120, 80, 125, 160.0),
        (0, 900, 110, 110.0),
    ] {
        let mut camera = unbounded::<N>(&VIEW);
        camera.set_bounds(Rect::from_ints(0, 0, 120, 80)).unwrap();
        camera.snap_to(Vec2::from_ints(target, 0));
        camera
            .set_bounds(Rect::from_ints(left, 0, width, 80))
            .unwrap();
        assert_eq!(camera.top_left(), Vec2::ZERO);
        assert_eases(&pan(&mut camera, Vec2::from_ints(target, 0)), 60.0, rest);
    }
}

fn no_change_of_bounds_overshoots<N: Number>() {
    let mut random = Random(131);
    let mut camera = unbounded::<N>(&VIEW);
    for _ in 0..1_000 {
        let (left, width) = (random.below(900) - 600, random.below(600));
        camera
            .set_bounds(Rect::from_ints(left, 0, width, 80))
            .unwrap();
        let path = pan(&mut { camera }, Vec2::ZERO);
        let (start, end) = (camera.centre().x.as_f64(), path[479]);
        let beyond = |x: &f64| (x - end) * (end - start).signum() > 2.0 * step::<N>(900.0);
        assert!(start == end || !path.iter().any(beyond), "{path:?}");
        // Each pan is cut short by the next.
        (0..random.below(30)).for_each(|_| camera.follow(Vec2::ZERO));
    }
}

fn a_steady_runner_keeps_its_place_on_the_screen<N: Number>() {
    let mut camera = unbounded::<N>(&VIEW);
    let mut origin = 0;
    for tick in 0..600 {
        if tick == 400 {
            origin = 512;
            camera.translate(Vec2::from_ints(-origin, 0));
        }
        let runner = vector(1.3 * f64::from(tick) - f64::from(origin), 0.0);
        camera.set_offset(Vec2::from_ints(20, 0));
        camera
            .set_bounds(Rect::from_ints(-900 + tick, -40, 4000, 80))
            .unwrap();
        camera.follow(runner);
        assert!(tick < 120 || (runner - camera.top_left()).x.round_to_int() == 40);
    }
}

fn an_offset_eases_in_and_stays_inside_the_bounds<N: Number>() {
    let mut camera = unbounded::<N>(&VIEW.with_dead_zone(px(20), px(20)));
    let plain = hash_of(&camera);
    camera.set_offset(Vec2::from_ints(50, 0));
    assert_eases(&pan(&mut camera, Vec2::ZERO), 0.0, 50.0);
    camera.snap_to(Vec2::from_ints(7, 0));
    assert_eq!(camera.centre(), Vec2::from_ints(57, 0));
    camera.set_offset(Vec2::ZERO);
    camera.snap_to(Vec2::ZERO);
    assert_eq!(hash_of(&camera), plain);

    camera
        .set_bounds(Rect::from_ints(-90, -40, 180, 80))
        .unwrap();
    assert_ne!(hash_of(&camera), plain);
    camera.set_offset(Vec2::from_ints(50, 0));
    assert_eases(&pan(&mut camera, Vec2::ZERO), 0.0, 30.0);
}

fn a_cut_pans_back_to_the_target<N: Number>() {
    let mut camera = unbounded::<N>(&VIEW);
    camera
        .shake(Vec2::from_ints(9, 9), Time::millis(500))
        .unwrap();
    camera.cut_to(Vec2::from_ints(300, -20));
    assert_eq!(camera.centre(), Vec2::from_ints(300, -20));
    assert_eases(&pan(&mut camera, Vec2::ZERO), 300.0, 0.0);
}

fn a_shake_fades_to_exact_rest_at_any_rate<N: Number>() {
    for rate in [30, 60, 144, 240] {
        let mut steady = Camera::<N>::new(&VIEW, Time::hertz(rate), &NoTiles, Vec2::ZERO).unwrap();
        let mut shaken = steady;
        shaken
            .shake(Vec2::from_ints(8, -4), Time::millis(500))
            .unwrap();
        for tick in 1..=rate / 2 {
            assert_ne!(hash_of(&shaken), hash_of(&steady));
            let target = vector(f64::from(tick), 0.0);
            steady.follow(target);
            shaken.follow(target);
            let since_peak = f64::from(tick - 1) / f64::from(rate);
            let wave = |hertz: f64| (4.0 * (hertz * since_peak).fract() - 2.0).abs() - 1.0;
            let fade = 1.0 - 2.0 * f64::from(tick) / f64::from(rate);
            let moved = shaken.top_left() - steady.top_left();
            assert_near!(moved.x, 8.0 * fade * wave(13.0), 0.005);
            assert_near!(moved.y, -4.0 * fade * wave(11.0), 0.005);
        }
        assert_eq!(
            (shaken.centre(), hash_of(&shaken)),
            (steady.centre(), hash_of(&steady))
        );
    }
}

fn the_stronger_shake_wins_and_a_renewed_one_rumbles<N: Number>() {
    let mut camera = unbounded::<N>(&VIEW);
    camera
        .shake(Vec2::from_ints(8, 0), Time::millis(500))
        .unwrap();
    let strong = hash_of(&camera);
    camera
        .shake(Vec2::from_ints(2, 0), Time::millis(900))
        .unwrap();
    assert_eq!(hash_of(&camera), strong);
    let rumble = |_| {
        camera
            .shake(Vec2::from_ints(2, 0), Time::millis(900))
            .unwrap();
        camera.follow(Vec2::ZERO);
        camera.centre().x.round_to_int()
    };
    let path: Vec<_> = (0..120).map(rumble).collect();
    assert_eq!(
        (path[60..].iter().min(), path[60..].iter().max()),
        (Some(&-2), Some(&2))
    );
}

fn bad_bounds_and_durations_change_nothing<N: Number>() {
    let mut camera = unbounded::<N>(&VIEW);
    let before = hash_of(&camera);
    let refused = camera.set_bounds(Rect::from_ints(0, 0, 9, -1));
    assert_eq!(
        refused.unwrap_err().to_string(),
        "bounds must not be negative"
    );
    let refused = camera.shake(Vec2::from_ints(1, 1), Time::seconds(f64::NAN));
    assert_eq!(
        refused.unwrap_err().to_string(),
        "duration must be a finite number"
    );
    assert_eq!(hash_of(&camera), before);
}

fn hostile_calls_leave_it_in_range_and_storable<N: Number>() {
    let mut random = Random(132);
    let mut camera = Camera::<N>::new(&VIEW, DT, &NoTiles, Vec2::ZERO).unwrap();
    for _ in 0..3_000 {
        let [x, y, width, height] = [(); 4].map(|()| random.hostile());
        match random.below(8) {
            0 => _ = camera.set_bounds(Rect::new(x, y, width, height)),
            1 => _ = camera.shake(Vec2::new(x, y), random.any_time()),
            2 => camera.set_offset(Vec2::new(x, y)),
            3 => camera.translate(Vec2::new(x, y)),
            4 => camera.cut_to(Vec2::new(x, y)),
            5 => camera.clear_bounds(),
            _ => {}
        }
        #[cfg(feature = "serde")]
        let stored = serde_json::to_string(&camera).unwrap();
        camera.follow(Vec2::new(width, height));
        assert!(is_in_range(camera.top_left().x) && is_in_range(camera.top_left().y));
        #[cfg(feature = "serde")]
        {
            let mut restored: Camera<N> = serde_json::from_str(&stored).unwrap();
            restored.follow(Vec2::new(width, height));
            assert_eq!(hash_of(&restored), hash_of(&camera));
        }
    }
}

#[cfg(feature = "serde")]
#[test]
fn a_stored_camera_that_could_not_have_been_is_refused() {
    let level = Level::new(50, 8, &[Tile::Empty; 1000]);
    let mut camera = Camera::<f32>::new(&VIEW, DT, &level, Vec2::ZERO).unwrap();
    camera.shake(Vec2::new(1.0, 1.0), DT).unwrap();
    let bits = |value: f32| i64::from(value.to_bits());
    for (field, value, message) in [
        ("/dt", 0, "dt must be above zero"),
        ("/half_life", -1, "half_life must not be negative"),
        ("/x/anchor", bits(0.0), "x is outside its range"),
        ("/x/most", bits(1.0), "x is outside its range"),
        ("/y/lead", bits(-1.0), "y is outside its range"),
        (
            "/y/offset",
            bits(f32::NAN),
            "not a value of this number type",
        ),
        ("/shake/duration", 0, "shake is outside its range"),
    ] {
        let mut stored = serde_json::to_value(camera).unwrap();
        *stored.pointer_mut(field).unwrap() = value.into();
        let error = serde_json::from_value::<Camera<f32>>(stored).unwrap_err();
        assert_eq!(error.to_string(), message);
    }
}
