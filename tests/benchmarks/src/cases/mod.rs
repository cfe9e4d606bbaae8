//! One module for each family of operations.

pub mod actors;
pub mod aim;
pub mod controller;
pub mod movers;
pub mod ordinary;
pub mod query;
pub mod recording;
pub mod spring;
pub mod spring_kinds;
pub mod stepper;
pub mod vector;
