//! Swinging on a rope, and letting go.

use springtail::collision::NoTiles;
use springtail::controller::{Buttons, Controller, Field, Input, Manual, PreparedTuning, Tuning};
use springtail::{Decimal, Error, Vec2};

const RATE: f32 = 60.0;
/// In px/s², the same up and down. A jump's is stronger on the way down, which would pump the swing.
const GRAVITY: Vec2<f32> = Vec2::new(0.0, 600.0);

pub(crate) struct Rope {
    pub(crate) anchor: Vec2<f32>,
    pub(crate) length: f32,
}

pub(crate) fn tick(
    player: &mut Controller<f32>,
    tuning: &PreparedTuning<f32>,
    rope: Option<&Rope>,
) {
    let mut input = Input::new(Buttons::NONE);
    if let Some(rope) = rope {
        // Where it would fall to, drawn back to within the rope's length.
        let falling = player.velocity() + GRAVITY * (1.0 / RATE);
        let reach = player.position() + falling * (1.0 / RATE) - rope.anchor;
        let place = rope.anchor + reach * (rope.length / reach.length()).min(1.0);
        player.set_velocity((place - player.position()) * RATE);
        input.manual = Manual::STEERING | Manual::GRAVITY;
    }
    player.tick_with(tuning, &NoTiles, &[], &input, |_| {});
}

/// Swings for five seconds, and lets go at the bottom.
pub fn main() -> Result<(), Error> {
    let tuning = Tuning::DEFAULT
        .with(Field::RunAirBraking, Decimal::ZERO)
        .prepare()?;
    let rope = Rope {
        anchor: Vec2::ZERO,
        length: 50.0,
    };
    let mut player = Controller::new(&tuning, Vec2::new(-40.0, 30.0), &NoTiles, &[])?;

    let mut furthest = 0f32;
    for _ in 0..300 {
        tick(&mut player, &tuning, Some(&rope));
        assert!(player.position().y >= 30.0 && player.position().length() < 50.01);
        furthest = furthest.max(player.position().x);
    }
    // Drawing it back loses a little energy on each swing, and never adds any.
    assert!(furthest > 35.0);

    while player.position().x.abs() > 1.0 {
        tick(&mut player, &tuning, Some(&rope));
    }
    let speed = player.velocity().x;
    (0..30).for_each(|_| tick(&mut player, &tuning, None));
    assert!(speed.abs() > 50.0);
    assert_eq!(player.velocity().x, speed);
    println!(
        "It swung to x = {furthest:.1} from -40, and flew off at {:.0} px/s.",
        speed.abs()
    );
    Ok(())
}
