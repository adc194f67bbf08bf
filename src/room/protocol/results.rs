//! The results of a room's round.

use serde::{Deserialize, Serialize};

use super::RoundNumber;
use crate::{
    room::{Member, Name, RoomContest, RoomSeat},
    setup::{Mode, Ticks},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    #[serde(flatten)]
    pub number: RoundNumber,
    pub contest: RoomContest,
    pub mode: Mode,
    /// The least cost from the start to the exit.
    pub shortest: u32,
    /// The racers of the round, the best first, with their points after it.
    pub racers: Vec<Placing>,
    /// The winners of the match, or `None` if it has another round.
    pub champions: Option<Vec<Member>>,
}

/// One racer's result in a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    #[serde(flatten)]
    pub member: Member,
    /// The place, from 1, of a racer who arrived. Racers with equal times share the better place.
    pub place: Option<usize>,
    pub finish: Option<Ticks>,
    pub moves: u32,
    pub ending: Ending,
}

/// How a round ended for one racer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Arrived,
    /// The finish reached the host too late to be believed, and was timed by when it did.
    ArrivedLate,
    GaveUp,
    /// The round did not wait, because the racer's reports had stopped.
    Silent,
    /// The round did not wait, because the racer had stopped moving.
    StoodStill,
    /// The round reached its limit, or its host ended it.
    #[serde(other)]
    OutOfTime,
}

impl Results {
    /// Replaces every name with the empty one, which is shown as a generated name.
    pub(in crate::room) fn hide_names(&mut self) {
        let racers = self.racers.iter_mut().map(|racer| &mut racer.member);
        for member in racers.chain(self.champions.iter_mut().flatten()) {
            member.name = Name::default();
        }
    }

    pub fn placing_of(&self, seat: RoomSeat) -> Option<&Placing> {
        self.racers.iter().find(|racer| racer.member.seat == seat)
    }
}
