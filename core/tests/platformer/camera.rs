//! The camera.

use springtail::camera::{Camera, Framing};
use springtail::collision::{NoTiles, Tile};
use springtail::level::Level;
use springtail::{Decimal, Number, Time, Vec2};
use test_kit::for_every_number;

use crate::play::vector;

for_every_number!(
    it_closes_in_as_a_critical_spring_and_comes_to_rest,
    lead_makes_up_the_lag,
    the_dead_zone_is_not_followed,
    it_never_shows_what_is_outside_the_map,
    a_meaningless_framing_is_refused_by_name,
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
