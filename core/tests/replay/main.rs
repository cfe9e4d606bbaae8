//! The replay format: its bytes, what it records, and what it refuses.

mod damage;
mod derived;
mod game;
mod inputs;
mod layout;
mod recording;
mod support;
