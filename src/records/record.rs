//! The record that is kept of each decided round.

use std::fmt;

use jiff::{
    Timestamp,
    civil::Date,
    tz::{Offset, TimeZone},
};

use super::Stars;
use crate::{
    game::Verdict,
    maze::Board,
    setup::{Difficulty, Guest, LevelName, LevelTag, Mode, Opponent, RobotKind, Speed, Ticks},
};

/// The summary of a decided round, from which all standings are computed.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub about: About,
    pub mode: Mode,
    pub robot: RobotKind,
    /// The rival's speed at Go.
    pub robot_speed: Speed,
    pub auto_run: bool,
    /// The round's share code, if it has one. A maze from a file has none.
    pub code: Option<String>,
    pub verdict: Verdict,
    /// The time of the ghost, if one was raced instead of the robot.
    pub ghost: Option<Ticks>,
    /// The stars earned in a level, as they were judged when it was played.
    pub stars: Option<Stars>,
    /// The guest of each seat of a party. It is empty for any other round.
    pub guests: Vec<Guest>,
}

/// The facts about a round that its rules do not need, such as when it was played and for which contest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct About {
    pub id: RoundId,
    pub played_at: Timestamp,
    pub contest: Contest,
    pub maze: Fingerprint,
    /// Whether the profile had seen this maze before the round.
    pub maze_was_seen: bool,
    /// In a party, the seat of the profile that has this record, counted from 0.
    pub own_seat: Option<usize>,
    /// For a Daily, the player's time zone, which lets a streak allow for travel.
    pub utc_offset: Option<Offset>,
}

impl About {
    pub fn local_time(&self) -> String {
        self.played_at.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
    }
}

/// The id of a round or a match. It is random, so that two copies of the game do not pick the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoundId(pub u64);

impl RoundId {
    pub fn random() -> Self {
        Self::from_bits(rand::random())
    }

    /// Reads an id that is written exactly as in the name of a replay's file.
    pub fn from_name(name: &str) -> Option<Self> {
        u64::from_str_radix(name, 16).ok().map(Self).filter(|id| id.to_string() == name)
    }

    /// Makes an id from 64 evenly spread bits.
    pub fn from_bits(bits: u64) -> Self {
        // Programs that read JSON numbers as doubles keep 53 bits.
        Self(bits >> 11)
    }
}

impl fmt::Display for RoundId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:014x}", self.0)
    }
}

/// What a round counts towards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    Casual,
    Ladder,
    Daily(Date),
    Campaign(LevelName, Difficulty),
    /// A level of a pack, a level from a friend, or a test run in the editor.
    CustomLevel(&'static LevelTag),
    Party,
    /// The profile's own run in a round of a room. It has no placing if the room closed before the round's results.
    Room(Option<RoomPlacing>),
}

/// How a round of a room went among all its racers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomPlacing {
    /// The place, from 1, if the profile's racer arrived in time.
    pub place: Option<u8>,
    pub racers: u8,
}

impl Contest {
    /// Whether the contest's rounds count towards a rating or a score.
    pub fn is_rated(self) -> bool {
        matches!(self, Self::Ladder | Self::Daily(_))
    }

    pub fn custom_level(self) -> Option<&'static LevelTag> {
        if let Self::CustomLevel(tag) = self { Some(tag) } else { None }
    }

    /// Returns the name of the campaign's level, if the round is one.
    pub fn level_name(self) -> Option<LevelName> {
        if let Self::Campaign(name, _) = self { Some(name) } else { None }
    }
}

/// A checksum that identifies a maze by its walls, its start, its goals and its terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(pub u32);

impl Fingerprint {
    pub fn of(maze: &Board) -> Self {
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(&maze.exit_table().iter().map(|exits| exits.bits()).collect::<Vec<u8>>());
        for cells in [&[maze.size().last_cell(), maze.start()][..]].into_iter().chain(maze.goals().chunks(1024)) {
            let numbers: Vec<_> = cells.iter().map(|cell| [cell.x.to_le_bytes(), cell.y.to_le_bytes()]).collect();
            checksum.update(numbers.as_flattened().as_flattened());
        }
        for (cell, tile) in maze.tiles() {
            checksum.update([cell.x, cell.y, tile.mark().into()].map(u32::to_le_bytes).as_flattened());
        }
        Self(checksum.finalize())
    }
}

impl Record {
    /// Whether the profile played this round alone. A party's round counts towards no standing.
    pub fn is_own(&self) -> bool {
        self.guests.is_empty()
    }

    pub fn rival(&self) -> Opponent {
        Opponent::of(self.mode, self.robot, self.ghost.is_some())
    }
}
