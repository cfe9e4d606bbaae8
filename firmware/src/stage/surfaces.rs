//! Draws floors that have a material: ice, conveyors and springs.

use embedded_graphics::primitives::Rectangle;

use super::looks::{Surface, travel};
use crate::draw::{ART_TILE, Canvas, Facing, art};

/// The shape of a floor.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    /// A solid tile with an open top.
    Block,
    /// A solid tile under another. The number varies its picture.
    Buried(usize),
    Shelf,
    /// Its place in the art, and how to turn it.
    Slope(usize, Facing),
}

/// Draws the tile at `cell`. A spring is `sprung` just after a bounce.
pub fn draw(
    canvas: &mut Canvas,
    surface: Surface,
    shape: Shape,
    cell: Rectangle,
    sprung: bool,
    frame: u32,
) {
    let side = cell.size.height;
    let mut bounds = cell;
    match shape {
        Shape::Slope(picture, facing) if surface == Surface::Ice => {
            return canvas.stretch(&art::ICE_SLOPE[picture], cell, facing);
        }
        // The slope must still show, so the picture is only a band along its foot.
        Shape::Slope(picture, facing) => {
            canvas.stretch(&art::SLOPE[picture], cell, facing);
            bounds.size.height = side.div_ceil(2);
            bounds.top_left.y += (side / 2) as i32;
        }
        // A spring has no rows to spare.
        Shape::Shelf if surface == Surface::Spring => {}
        Shape::Shelf => bounds.size.height = (side * 3).div_ceil(4),
        Shape::Block | Shape::Buried(_) => {}
    }
    let (picture, facing) = match (surface, shape) {
        (Surface::Ice, Shape::Buried(variant)) => (&art::ICE[1 + (variant & 1)], Facing::Right),
        (Surface::Ice, _) => (&art::ICE[0], Facing::Right),
        (Surface::Conveyor(speed), _) => {
            // The picture is stretched with the tile, and so must turn more slowly.
            let speed_in_art =
                (i32::from(speed.abs()) * ART_TILE / (side as i32).max(ART_TILE)).max(1);
            let turned = travel(speed_in_art as i16, frame) & 7;
            let facing = if speed < 0 {
                Facing::Left
            } else {
                Facing::Right
            };
            (&art::CONVEYOR[turned as usize], facing)
        }
        (Surface::Spring, _) => (&art::SPRING[usize::from(sprung)], Facing::Right),
    };
    // A picture that is taller than a tile stands on the bottom edge.
    let extra =
        bounds.size.height * (u32::from(picture.height) - ART_TILE as u32) / ART_TILE as u32;
    bounds.top_left.y -= extra as i32;
    bounds.size.height += extra;
    canvas.stretch(picture, bounds, facing);
}
