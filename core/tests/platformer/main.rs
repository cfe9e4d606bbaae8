//! Tile collision, the controller and the camera, each case in every number type.

mod assists;
mod bodies;
mod camera;
mod frames;
mod jumping;
mod ladders;
mod manual;
mod moves;
mod overtaking;
mod platforms;
mod play;
mod random;
mod slopes;
mod state;
mod tiles;
mod tuning;
