//! Changes before.rs in the ways that breaks.txt lists, and in others that break nothing.

mod elsewhere {
    pub trait Renamed {}
    pub struct Moved;
}
pub use elsewhere::Moved;
pub mod prelude {
    pub use crate::Moved;
}

pub fn added() {}
pub fn retyped(_value: u16) {}
pub fn no_longer_const() {}
pub fn stricter<T: Clone + Send>(_value: T) {}
pub fn sized<T>(_value: &T) {}
#[cfg(feature = "extra")]
pub fn gated() {}
pub const fn looser<T>(_new_name: T) -> Moved
where
    T: Clone,
{
    core::mem::forget(_new_name);
    Moved
}

pub enum Closed {
    One,
    Two,
}
#[non_exhaustive]
pub enum Open {
    One,
    Two,
}
#[non_exhaustive]
pub enum Renumbered {
    Zero,
    One,
}

pub struct Literal {
    pub x: u8,
    pub y: u8,
}
#[non_exhaustive]
pub struct Growing {
    pub x: u8,
    pub y: u8,
}
pub struct Shared(#[allow(dead_code)] *const u8);

pub struct Wrapper<T>(pub T);
impl<T: Copy> Wrapper<T> {
    pub fn method(&self) {}
}

pub trait Implemented {
    fn required();
}
pub trait Extended {
    fn provided(&self) {}
}
pub trait Sealed: elsewhere::Renamed + Send {
    fn required(&self);
}
