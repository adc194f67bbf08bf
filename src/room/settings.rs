//! What a room plays.

use super::{MOST_ROUNDS, RoomContest, RoomOptions};
use crate::{
    maze::Size,
    setup::{self, MatchOptions, RobotKind, Unplayable},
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
    #[error("a host never runs a program; enter one with `maze-race join --program`")]
    Program,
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
        if self.options.robot == RobotKind::Program {
            return Err(UnfitForARoom::Program);
        }
        if size.cell_count() > MOST_CELLS {
            return Err(UnfitForARoom::TooLarge(size));
        }
        Ok(self.options.check()?)
    }

    pub(super) fn room_options(&self) -> RoomOptions {
        RoomOptions::new(self.contest, self.rounds, &self.options)
    }

    /// Returns the settings with the options that a host has chosen, or `None` if a room cannot play those.
    pub(super) fn with(&self, chosen: RoomOptions) -> Option<Self> {
        let options = chosen.applied_to(self.options.clone()).as_played();
        let settings = Self { options, contest: chosen.contest, rounds: chosen.rounds, start_at: self.start_at };
        let is_in_range =
            (1..=MOST_ROUNDS).contains(&chosen.rounds) && setup::parse_size(&chosen.size.to_string()).is_ok();
        (is_in_range && settings.check().is_ok()).then_some(settings)
    }
}
