//! How a round went for the profile that has its record.

use serde::Serialize;

use super::{Contest, Record};
use crate::game::LocalResult;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum OwnResult {
    Won,
    Lost,
    Drew,
    GaveUp,
}

impl Record {
    /// Returns `None` for a party in which the profile had no seat, and for a room's round whose results never came.
    pub fn own_result(&self) -> Option<OwnResult> {
        let outcome = &self.verdict.outcome;
        if let Contest::Room(placing) = self.about.contest {
            return Some(if placing?.place == Some(1) { OwnResult::Won } else { OwnResult::Lost });
        }
        if !self.is_own() {
            let seat = outcome.seats.get(self.about.own_seat?)?;
            return Some(if seat.has_won { OwnResult::Won } else { OwnResult::Lost });
        }
        Some(match outcome.local_result() {
            LocalResult::Won => OwnResult::Won,
            LocalResult::Drew => OwnResult::Drew,
            LocalResult::Lost if outcome.was_given_up() => OwnResult::GaveUp,
            LocalResult::Lost => OwnResult::Lost,
        })
    }
}
