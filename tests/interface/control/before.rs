//! A release, which after.rs changes.

mod hidden {
    pub trait Seal {}
    pub struct Moved;
}
pub use hidden::Moved;

pub fn removed() {}
pub fn retyped(_value: u8) {}
pub const fn no_longer_const() {}
pub fn stricter<T: Clone>(_value: T) {}
pub fn sized<T: ?Sized>(_value: &T) {}
pub fn gated() {}
pub fn looser<T: Clone + Send>(_old_name: T) -> Moved {
    Moved
}

pub enum Closed {
    One,
}
#[non_exhaustive]
pub enum Open {
    One,
}
#[non_exhaustive]
pub enum Renumbered {
    One,
}

pub struct Literal {
    pub x: u8,
}
#[non_exhaustive]
pub struct Growing {
    pub x: u8,
}
#[derive(Clone)]
pub struct Shared(#[allow(dead_code)] u8);

pub struct Wrapper<T>(pub T);
impl<T> Wrapper<T> {
    pub fn method(&self) {}
}

pub trait Implemented {}
pub trait Extended {}
pub trait Sealed: hidden::Seal {}
