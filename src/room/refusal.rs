//! The reasons for which a host ends a connection.

use serde::{Deserialize, Serialize};

/// Why a client was not let in, or may not stay. The messages tell the user what to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("the host has no room with that code; check the link")]
    WrongCode,
    #[error("too many wrong codes have come from this address; wait a minute, and check the link")]
    TooManyWrongCodes,
    #[error("the room is locked; ask its host to unlock it")]
    Locked,
    #[error("the room is full; wait until someone leaves")]
    Full,
    #[error("the server has no space for another connection or room; try again later")]
    Busy,
    #[error("that host opens no further rooms; ask for the code of its own room")]
    NoNewRooms,
    #[error("the host speaks another version of the protocol; install the same release of the game on both machines")]
    OtherVersion,
    #[error("the host has removed you from the room")]
    Removed,
    #[error("your seat has been taken over by another connection with the same key")]
    Replaced,
    #[error("the host could not read a message from this client, or it was too long")]
    Malformed,
    #[error("this client sent too many messages")]
    TooFrequent,
    #[error("the host has closed the room")]
    Closed,
    #[error("the host has refused, for a reason that only a newer release of the game knows")]
    #[serde(other)]
    Unknown,
}

impl Refusal {
    /// Whether the refusal is about the server's load and not about the client, so that a later attempt may succeed.
    pub fn is_temporary(self) -> bool {
        matches!(self, Self::Busy | Self::TooManyWrongCodes)
    }
}
