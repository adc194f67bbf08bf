//! A round's id, time, contest and maze fingerprint. Version 2 adds the campaign and the party to the contests.

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use crate::{
    records::{self, Fingerprint, RoundId},
    setup::Difficulty,
    storage::names::{Fault, Names},
};

pub const DIFFICULTIES: Names<Difficulty> = Names {
    known: &[(Difficulty::Gentle, "gentle"), (Difficulty::Normal, "normal"), (Difficulty::Fierce, "fierce")],
    unknown: "its difficulty is unknown",
};

#[derive(Serialize, Deserialize)]
pub struct About {
    id: u64,
    played_at: Timestamp,
    contest: Contest,
    maze: u32,
    maze_was_seen: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Contest {
    Casual,
    Ladder,
    Daily(Date),
    Campaign { level: String, difficulty: String },
    Party,
}

impl About {
    pub fn read(self) -> Result<records::About, Fault> {
        let contest = match self.contest {
            Contest::Casual => records::Contest::Casual,
            Contest::Party => records::Contest::Party,
            Contest::Ladder => records::Contest::Ladder,
            Contest::Daily(date) => records::Contest::Daily(date),
            Contest::Campaign { level, difficulty } => {
                let level = level.parse().map_err(|_| "the name of its level is too long")?;
                records::Contest::Campaign(level, DIFFICULTIES.read(&difficulty)?)
            }
        };
        let Self { played_at, maze_was_seen, .. } = self;
        Ok(records::About {
            id: RoundId(self.id),
            played_at,
            contest,
            maze: Fingerprint(self.maze),
            maze_was_seen,
            own_seat: None,
            utc_offset: None,
        })
    }

    pub fn write(about: records::About) -> Option<Self> {
        let contest = match about.contest {
            // Only version 3 can say that a round was a room's or a custom level's, in a field of its own.
            records::Contest::Casual | records::Contest::Room(_) | records::Contest::CustomLevel(_) => Contest::Casual,
            records::Contest::Party => Contest::Party,
            records::Contest::Ladder => Contest::Ladder,
            records::Contest::Daily(date) => Contest::Daily(date),
            records::Contest::Campaign(level, difficulty) => {
                Contest::Campaign { level: level.as_str().into(), difficulty: DIFFICULTIES.write(difficulty)? }
            }
        };
        let records::About { played_at, maze_was_seen, .. } = about;
        Some(Self { id: about.id.0, played_at, contest, maze: about.maze.0, maze_was_seen })
    }
}
