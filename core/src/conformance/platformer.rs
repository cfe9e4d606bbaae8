//! Collision, the controller and the camera.

use super::Probe;
use crate::collision::Tile::{self, Empty, Solid};
use crate::controller::{Buttons, Tuning};
use crate::level::Level;
use crate::simulation::Simulation;
use crate::{Error, Number};

algorithms! {
    "controller": controller, 2;
}

const TILES: [Tile; 8] = [Solid, Empty, Empty, Solid, Solid, Solid, Solid, Solid];
const ROOM: Level = Level::new(4, 8, &TILES).with_start(1, 0);

fn controller<N: Number>(probe: &mut Probe) -> Result<(), Error> {
    let mut simulation = Simulation::<N>::new(&ROOM, &Tuning::DEFAULT)?;
    simulation.player_mut().set_velocity(probe.vector());
    for _ in 0..6 {
        let buttons = [Buttons::LEFT, Buttons::RIGHT, Buttons::JUMP][probe.below(3) as usize];
        for _ in 0..4 {
            simulation.tick(&ROOM, buttons);
            probe.note(&simulation.hash());
        }
    }
    Ok(())
}
