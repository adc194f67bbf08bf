//! What a contest reports after a decided round: the player's standing, and any achievement.

use crate::{
    matches::Wins,
    records::standings::Rank,
    setup::{BestOf, Speed, WorldName},
};

/// The player's standing in the contest after a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The score of a match of several rounds.
    Score(Wins, BestOf),
    /// The change of the Ladder's rating.
    Rating {
        before: Speed,
        after: Speed,
        /// The round's number among the placement rounds, if it was one of them.
        placement: Option<usize>,
    },
    /// The Daily streak, in days.
    Streak(usize),
}

/// An achievement beyond winning a round, which the result card celebrates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Achievement {
    MatchWon,
    GhostBeaten,
    /// The Ladder's placement rounds have ended at this rank.
    Placed(Rank),
    /// The player has reached a higher rank than ever before.
    Promoted(Rank),
    /// The player has won this many Ladder rounds in a row.
    WinsRunning(usize),
    /// The Daily streak has grown to this many days.
    DaysRunning(usize),
    WorldOpened(WorldName),
}
