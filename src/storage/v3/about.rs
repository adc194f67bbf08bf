//! What version 3 adds to the facts about a round, in a record and in a replay alike.

use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

use crate::{records, storage::names::Fault};

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct About {
    /// The seat of a party in which this profile sat, counted from 0.
    own_seat: Option<usize>,
    /// The player's time zone, in seconds east of UTC.
    utc_offset: Option<i32>,
}

impl About {
    /// Adds these facts to those that version 2 has.
    pub fn read(self, shared: records::About) -> Result<records::About, Fault> {
        let utc_offset =
            self.utc_offset.map(Offset::from_seconds).transpose().map_err(|_| "its time zone is unknown")?;
        Ok(records::About { own_seat: self.own_seat, utc_offset, ..shared })
    }

    pub fn write(about: records::About) -> Self {
        Self { own_seat: about.own_seat, utc_offset: about.utc_offset.map(Offset::seconds) }
    }

    /// Returns whether an earlier version would lose some of these facts.
    pub fn is_needed_for(about: records::About) -> bool {
        Self::write(about) != Self::default()
    }
}
