//! What is remembered of each decided round.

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
    setup::{Difficulty, Guest, LevelName, Mode, Opponent, RobotKind, Speed, Ticks},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub about: About,
    pub mode: Mode,
    pub robot: RobotKind,
    /// At Go.
    pub robot_speed: Speed,
    pub auto_run: bool,
    /// `None` for a maze from a file.
    pub code: Option<String>,
    pub verdict: Verdict,
    /// The time of the ghost that was raced in place of the robot.
    pub ghost: Option<Ticks>,
    /// In the campaign, as they were judged then.
    pub stars: Option<Stars>,
    /// In a party, one for each seat.
    pub guests: Vec<Guest>,
}

/// What the rules do not know about a round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct About {
    pub id: RoundId,
    pub played_at: Timestamp,
    pub contest: Contest,
    pub maze: Fingerprint,
    pub maze_was_seen: bool,
    /// In a party, the seat of the profile that has this record, counted from 0.
    pub own_seat: Option<usize>,
    /// For a Daily, the player's time zone, by which a streak allows for travel.
    pub utc_offset: Option<Offset>,
}

impl About {
    pub fn local_time(&self) -> String {
        self.played_at.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
    }
}

/// Random, so that two copies of the game never pick the same. A match goes by such a number too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoundId(pub u64);

impl RoundId {
    pub fn random() -> Self {
        // Programs that read JSON numbers as doubles keep 53 bits.
        Self(rand::random::<u64>() >> 11)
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
    Party,
}

impl Contest {
    /// Its rounds count towards a rating or a score.
    pub fn is_rated(self) -> bool {
        matches!(self, Self::Ladder | Self::Daily(_))
    }

    pub fn level_name(self) -> Option<LevelName> {
        if let Self::Campaign(name, _) = self { Some(name) } else { None }
    }
}

/// Tells mazes apart by their walls, their ends and their terrain.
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
    /// A party's round is nobody's own, and counts towards nothing.
    pub fn is_own(&self) -> bool {
        self.guests.is_empty()
    }

    pub fn rival(&self) -> Opponent {
        Opponent::of(self.mode, self.robot, self.ghost.is_some())
    }
}
