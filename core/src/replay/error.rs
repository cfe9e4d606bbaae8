//! Why a replay cannot be read.

use core::fmt;

use super::FORMAT_VERSION;
use crate::Error;

/// Why a replay cannot be read. None of these is a desync.
///
/// An `offset` counts bytes from the start of the replay to the record at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ReadError {
    /// It does not start as a replay does.
    NotAReplay,
    /// Its format version is above [`FORMAT_VERSION`].
    LaterFormat {
        /// That version.
        version: u16,
    },
    /// It needs a kind of record, tile, button, number type, tuning field or property
    /// that was added after this version.
    LaterFeature {
        /// Where.
        offset: u64,
    },
    /// A checksum is wrong, or a record makes no sense where it stands.
    Damaged {
        /// Where.
        offset: u64,
    },
    /// It stops before its end record.
    Unfinished {
        /// Where its last whole record ends.
        offset: u64,
    },
    /// A level is larger than the storage that the [`Player`](super::Player) was given.
    LevelTooLarge {
        /// How many tiles it has.
        tiles: u32,
    },
    /// The simulation refuses a level, tuning or snapshot in it.
    Refused(Error),
    /// A level has materials, and the player was given too little storage for them, or none.
    /// See [`Player::with_materials`](super::Player::with_materials).
    NoRoomForMaterials,
    /// It records a [`Game`](crate::game::Game), and only that game's code can play it.
    GameRecording,
    /// It records the built-in simulation, and a [`Game`](crate::game::Game)'s was wanted.
    BuiltInReplay,
    /// It records a game with another name.
    OtherGame,
    /// It records another version of the game.
    OtherVersion {
        /// That version.
        version: u32,
    },
    /// It records the same game and version, but with a setup or an input of another size.
    OtherInputs,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAReplay => f.write_str("this is not a Springtail replay"),
            Self::LaterFormat { version } => write!(
                f,
                "the replay is in a later format, version {version}; this reads up to {FORMAT_VERSION}"
            ),
            Self::LaterFeature { offset } => write!(
                f,
                "the record at byte {offset} is from a later version of Springtail"
            ),
            Self::Damaged { offset } => {
                write!(f, "the replay is damaged, in the record at byte {offset}")
            }
            Self::Unfinished { offset } => write!(
                f,
                "the replay is damaged or unfinished: it has no end record after byte {offset}"
            ),
            Self::LevelTooLarge { tiles } => {
                write!(
                    f,
                    "there is no room for the replay's level of {tiles} tiles"
                )
            }
            Self::Refused(error) => write!(f, "the replay holds a refused value: {error}"),
            Self::NoRoomForMaterials => f.write_str(
                "there is no room for the materials of the replay's level; Player::with_materials takes it",
            ),
            Self::GameRecording => {
                f.write_str("this is a game's own recording, and playing it needs that game's code")
            }
            Self::BuiltInReplay => {
                f.write_str("this is a replay of the built-in simulation, not a game's own recording")
            }
            Self::OtherGame => f.write_str("the recording is of another game"),
            Self::OtherVersion { version } => {
                write!(f, "the recording is of another version of the game, {version}")
            }
            Self::OtherInputs => f.write_str(
                "the recording's setup or input is of another size, although its version is the same",
            ),
        }
    }
}

impl core::error::Error for ReadError {}
