//! What a room plays.

use super::RoomContest;
use crate::{
    maze::Size,
    setup::{MatchOptions, Unplayable},
};

/// The size limit for a room's maze. It bounds the message that carries the maze, and the host's time to generate it.
pub(super) const MOST_CELLS: usize = 10_000;

#[derive(Clone, Debug)]
pub struct RoomSettings {
    /// The mazes and the room's robot. The options for people and for the length of a match are not used.
    pub options: MatchOptions,
    pub contest: RoomContest,
    /// The number of rounds in a match. A Knockout ends sooner if only one racer is left.
    pub rounds: u32,
    /// If this is set, the room starts when so many racers have joined, goes from round to round unasked, and closes
    /// after the match.
    pub start_at: Option<usize>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnfitForARoom {
    #[error("a room plays a Race or a Duel; Chase is played at one screen")]
    Mode,
    #[error("a room's maze has at most {MOST_CELLS} cells, and this one is {0}")]
    TooLarge(Size),
    #[error(transparent)]
    Unplayable(#[from] Unplayable),
}

impl RoomSettings {
    /// Checks that every round of the room can be played.
    pub fn check(&self) -> Result<(), UnfitForARoom> {
        let size = self.options.given_maze.as_ref().map_or(self.options.size, |maze| maze.size());
        if !self.options.mode.terms().has_robots {
            return Err(UnfitForARoom::Mode);
        }
        if size.cell_count() > MOST_CELLS {
            return Err(UnfitForARoom::TooLarge(size));
        }
        Ok(self.options.check()?)
    }
}
