//! What is remembered of each decided round.

use std::{fmt, path::PathBuf};

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use serde::Serialize;

use crate::{
    game::{Verdict, Winner},
    maze::Maze,
    setup::{Mode, Opponent, Racer, RobotKind, Speed, Ticks},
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
}

/// What the rules do not know about a round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct About {
    pub id: RoundId,
    pub played_at: Timestamp,
    pub contest: Contest,
    pub maze: Fingerprint,
    pub maze_was_seen: bool,
}

impl About {
    pub fn local_time(&self) -> String {
        self.played_at.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
    }
}

/// Random, so that two copies of the game never pick the same. A match goes by such a number too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoundId(pub(super) u64);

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
}

impl Contest {
    /// No hints, restarts or speed changes, and abandoning a round loses it.
    pub fn is_strict(self) -> bool {
        self != Self::Casual
    }
}

/// Tells mazes apart by their walls and their ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(pub(super) u32);

impl Fingerprint {
    pub fn of(maze: &Maze) -> Self {
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(&maze.exit_table().iter().map(|exits| exits.bits()).collect::<Vec<u8>>());
        for cells in [&[maze.size().last_cell(), maze.start()][..]].into_iter().chain(maze.goals().chunks(1024)) {
            let numbers: Vec<_> = cells.iter().map(|cell| [cell.x.to_le_bytes(), cell.y.to_le_bytes()]).collect();
            checksum.update(numbers.as_flattened().as_flattened());
        }
        Self(checksum.finalize())
    }
}

/// A round as the command line prints it. These fields are a promise to scripts: add, and never change.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    pub mode: Mode,
    pub winner: Winner,
    pub seconds: f64,
    pub player_moves: u32,
    pub robot_moves: u32,
    pub shortest: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lives: Option<u32>,
    pub code: Option<String>,
    /// As text, since JSON cannot hold a path that is not Unicode.
    pub replay: Option<String>,
    pub robot: RobotKind,
    pub robot_speed: Speed,
    pub finish_seconds: Option<f64>,
    pub assisted: bool,
    pub practice: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ghost_seconds: Option<f64>,
    pub racers: Vec<RacerReport>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RacerReport {
    /// From 1.
    pub seat: usize,
    pub kind: Racer,
    pub place: Option<usize>,
    pub moves: u32,
    pub finish_seconds: Option<f64>,
}

impl Record {
    pub fn rival(&self) -> Opponent {
        Opponent::of(self.mode, self.robot, self.ghost.is_some())
    }

    pub fn report(&self, replay: Option<PathBuf>) -> Report {
        let Verdict { outcome, shortest, conduct, .. } = self.verdict;
        let racers =
            self.verdict.seats.iter().zip(outcome.moves).zip(1..).map(|((&result, moves), seat)| RacerReport {
                seat,
                kind: result.racer,
                place: self.verdict.place_of(result),
                moves,
                finish_seconds: result.finish.map(Ticks::seconds),
            });
        Report {
            mode: self.mode,
            winner: outcome.winner,
            seconds: outcome.time.seconds(),
            player_moves: outcome.moves[0],
            robot_moves: outcome.rival_moves,
            shortest,
            lives: outcome.lives.map(|lives| lives.0),
            code: self.code.clone(),
            replay: replay.map(|path| path.to_string_lossy().into_owned()),
            robot: self.robot,
            robot_speed: self.robot_speed,
            finish_seconds: self.verdict.finish().map(Ticks::seconds),
            assisted: conduct.assisted,
            practice: conduct.practice,
            ghost_seconds: self.ghost.map(Ticks::seconds),
            racers: racers.collect(),
        }
    }
}
