//! One bound for whatever traits the enabled features ask of state.

use core::fmt::Debug;

/// Something that a state can hold.
pub(crate) trait Item: Copy + Debug + PartialEq + Send + Sync + Loggable + Storable {}
impl<T: Copy + Debug + PartialEq + Send + Sync + Loggable + Storable> Item for T {}

#[cfg(not(feature = "defmt"))]
pub(crate) use Sized as Loggable;
#[cfg(feature = "defmt")]
pub(crate) use defmt::Format as Loggable;

#[cfg(feature = "serde")]
pub(crate) trait Storable: serde::Serialize + serde::de::DeserializeOwned {}
#[cfg(feature = "serde")]
impl<T: serde::Serialize + serde::de::DeserializeOwned> Storable for T {}
#[cfg(not(feature = "serde"))]
pub(crate) use Sized as Storable;
