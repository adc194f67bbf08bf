//! How a round went for the profile that has its record.

use serde::Serialize;

use super::Record;
use crate::{game::Winner, setup::Mode};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum OwnResult {
    Won,
    Lost,
    Drew,
    GaveUp,
}

impl Record {
    /// Returns `None` for a party in which the profile had no seat.
    pub fn own_result(&self) -> Option<OwnResult> {
        let verdict = &self.verdict;
        if !self.is_own() {
            let seat = *verdict.seats.get(self.about.own_seat?)?;
            // In a Chase, a party wins or loses together.
            if self.mode != Mode::Chase {
                return Some(if verdict.place_of(seat) == Some(1) { OwnResult::Won } else { OwnResult::Lost });
            }
        }
        Some(match verdict.outcome.winner {
            Winner::Player => OwnResult::Won,
            Winner::Draw => OwnResult::Drew,
            Winner::Robot if verdict.was_given_up() => OwnResult::GaveUp,
            Winner::Robot => OwnResult::Lost,
        })
    }
}
