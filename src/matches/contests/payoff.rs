//! What a contest makes of a round that has been decided.

use crate::{
    matches::Wins,
    records::standings::Rank,
    setup::{BestOf, Speed, WorldName},
};

/// Where the round leaves the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Score(Wins, BestOf),
    Rating {
        before: Speed,
        after: Speed,
        /// The number of the round, if it was one of those that place the player.
        placement: Option<usize>,
    },
    /// In days.
    Streak(usize),
}

/// Something more than a round that was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    MatchWon,
    GhostBeaten,
    Placed(Rank),
    /// To a rank that was never held before.
    Promoted(Rank),
    WinsRunning(usize),
    DaysRunning(usize),
    WorldOpened(WorldName),
}
