//! Tile collision, the controller and the camera, each case in every number type.

mod actors;
mod assists;
mod bodies;
mod camera;
mod frames;
mod hits;
mod hooks;
mod jumping;
mod keys;
mod ladders;
mod manual;
mod materials;
mod moves;
mod overtaking;
mod platforms;
mod play;
mod queries;
mod random;
mod slopes;
mod state;
mod tiles;
mod tuning;
