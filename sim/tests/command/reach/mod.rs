//! The library's search, on games whose answers are known.

mod bounce_pad;
mod limits;
mod mazes;
mod timing;
