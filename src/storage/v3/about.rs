//! What version 3 adds to the facts about a round, in a record and in a replay alike.

use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

use super::level::Level;
use crate::{
    records::{self, Contest, RoomPlacing},
    storage::names::Fault,
};

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct About {
    /// The seat of a party in which this profile sat, counted from 0.
    own_seat: Option<usize>,
    /// The player's time zone, in seconds east of UTC.
    utc_offset: Option<i32>,
    /// This is present for a round of a room, whose contest is stored as `casual`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    room: Option<Room>,
    /// This is present for a level that is not part of the campaign, whose contest is stored as `casual` too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<Level>,
}

/// The place in a room's round. Both fields are `None` if the round's results never came.
#[derive(PartialEq, Serialize, Deserialize)]
struct Room {
    place: Option<u8>,
    racers: Option<u8>,
}

impl About {
    /// Adds these facts to those that version 2 has.
    pub fn read(self, shared: records::About) -> Result<records::About, Fault> {
        let utc_offset =
            self.utc_offset.map(Offset::from_seconds).transpose().map_err(|_| "its time zone is unknown")?;
        let contest = match self.room {
            None => shared.contest,
            Some(Room { place, racers })
                if shared.contest == Contest::Casual && place <= racers && place != Some(0) =>
            {
                Contest::Room(racers.map(|racers| RoomPlacing { place, racers }))
            }
            Some(_) => return Err("its place in a room is wrong"),
        };
        let contest = match self.level {
            None => contest,
            Some(level) if contest == Contest::Casual => Contest::CustomLevel(level.read()?),
            Some(_) => return Err("it names a level in another contest"),
        };
        Ok(records::About { contest, own_seat: self.own_seat, utc_offset, ..shared })
    }

    pub fn write(about: records::About) -> Self {
        let room = match about.contest {
            Contest::Room(Some(RoomPlacing { place, racers })) => Some(Room { place, racers: Some(racers) }),
            Contest::Room(None) => Some(Room { place: None, racers: None }),
            _ => None,
        };
        let level = about.contest.custom_level().map(Level::write);
        Self { own_seat: about.own_seat, utc_offset: about.utc_offset.map(Offset::seconds), room, level }
    }

    /// Returns whether an earlier version would lose some of these facts.
    pub fn is_needed_for(about: records::About) -> bool {
        Self::write(about) != Self::default()
    }
}
