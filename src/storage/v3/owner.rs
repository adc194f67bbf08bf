//! The profile that sits in a seat of a party.

use serde::{Deserialize, Serialize};

use crate::setup::{ProfileId, SeatOwner};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Owner {
    /// The profile whose file this is.
    This,
    First,
    /// A later profile, by the number of its folder.
    Number(u64),
}

impl Owner {
    pub fn read(self) -> SeatOwner {
        match self {
            Self::This => SeatOwner::ProfileInUse,
            Self::First => SeatOwner::OtherProfile(ProfileId::First),
            Self::Number(number) => SeatOwner::OtherProfile(ProfileId::Further(number)),
        }
    }

    pub fn write(owner: SeatOwner) -> Self {
        match owner {
            SeatOwner::ProfileInUse => Self::This,
            SeatOwner::OtherProfile(ProfileId::First) => Self::First,
            SeatOwner::OtherProfile(ProfileId::Further(number)) => Self::Number(number),
        }
    }
}
