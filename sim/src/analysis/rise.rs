//! How high a tuning rises, which several of its keys decide together.

use springtail::collision::NoTiles;
use springtail::controller::{Buttons, Controller, Field, Tuning};
use springtail::{Decimal, Error, Number, Vec2};

/// The height of a held jump from rest: `jump.height`, unless a launch or a gravity replaces it.
pub fn jump_height<N: Number>(tuning: &Tuning) -> Result<f64, Error> {
    if [Field::JumpLaunch, Field::JumpGravity].map(|it| tuning.get(it)) == [Decimal::ZERO; 2] {
        return Ok(tuning.get(Field::JumpHeight).as_f64());
    }
    // To a hundredth of a pixel, as it is shown.
    Ok((100.0 * peak::<N>(tuning, Buttons::JUMP, 0.0)?)
        .round()
        .max(1.0)
        / 100.0)
}

/// How far the body rises when these buttons are held, in the open air and at this sideways speed.
pub fn peak<N: Number>(tuning: &Tuning, buttons: Buttons, speed: f64) -> Result<f64, Error> {
    // An air jump is as high as any other, and needs no floor.
    let tuning = tuning
        .with(Field::JumpAirJumps, Decimal::ONE)
        .prepare::<N>()?;
    let mut player = Controller::new(&tuning, Vec2::ZERO, &NoTiles, &[])?;
    player.set_velocity(Vec2::new(N::nearest(speed), N::from_int(0)));
    let mut top = 0.0;
    loop {
        player.tick(&tuning, &NoTiles, &[], buttons);
        let height = -player.position().y.as_f64();
        if height <= top {
            return Ok(top);
        }
        top = height;
    }
}
