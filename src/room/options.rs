//! The options that a room's host chooses, as the protocol carries them.

use serde::{Deserialize, Serialize};

use super::RoomContest;
use crate::{
    generate::{Generator, Loops},
    maze::{Size, TerrainMix},
    setup::{MatchOptions, Mode, RobotKind, Speed},
};

/// The most rounds in a match.
pub const MOST_ROUNDS: u32 = 31;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomOptions {
    pub contest: RoomContest,
    pub rounds: u32,
    pub mode: Mode,
    pub robot: RobotKind,
    pub robot_speed: Speed,
    /// Whether every round is on a maze from a file of the server's. The options below then have no effect.
    pub from_file: bool,
    pub puzzles: bool,
    #[serde(with = "as_text")]
    pub size: Size,
    #[serde(with = "as_text")]
    pub generator: Generator,
    #[serde(with = "as_text")]
    pub loops: Loops,
    #[serde(with = "as_text")]
    pub terrain: TerrainMix,
}

impl RoomOptions {
    pub fn new(contest: RoomContest, rounds: u32, options: &MatchOptions) -> Self {
        let &MatchOptions { mode, robot, robot_speed, puzzles, size, generator, loops, terrain, .. } = options;
        let from_file = options.given_maze.is_some();
        Self { contest, rounds, mode, robot, robot_speed, from_file, puzzles, size, generator, loops, terrain }
    }

    /// Returns `base` with these options. Its seed, and any maze from a file, are kept.
    pub fn applied_to(self, base: MatchOptions) -> MatchOptions {
        let Self { mode, robot, robot_speed, puzzles, size, generator, loops, terrain, .. } = self;
        MatchOptions { mode, robot, robot_speed, puzzles, size, generator, loops, terrain, ..base }
    }
}

/// Writes a value as the text that the command line takes for it.
mod as_text {
    use std::{fmt::Display, str::FromStr};

    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }

    pub fn deserialize<'a, D: Deserializer<'a>, T: FromStr<Err: Display>>(deserializer: D) -> Result<T, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}
