//! The JSON in the database's rows.

use serde::{Deserialize, Serialize};

use super::{
    ROBOTS,
    about::About,
    party::{Guest, Showing},
    verdict::Verdict,
};
use crate::{
    records::{self, Stars},
    setup::Ticks,
    storage::{names::Fault, v1},
};

#[derive(Serialize, Deserialize)]
pub struct Record {
    #[serde(flatten)]
    about: About,
    mode: String,
    robot: String,
    robot_speed: f64,
    auto_run: bool,
    code: Option<String>,
    verdict: Verdict,
    ghost: Option<u32>,
    stars: Option<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    guests: Vec<Guest>,
}

impl Record {
    pub fn read(self) -> Result<records::Record, Fault> {
        Ok(records::Record {
            about: self.about.read()?,
            mode: v1::MODES.read(&self.mode)?,
            robot: ROBOTS.read(&self.robot)?,
            robot_speed: v1::read_speed(self.robot_speed)?,
            auto_run: self.auto_run,
            code: self.code,
            verdict: self.verdict.read()?,
            ghost: self.ghost.map(Ticks),
            stars: self.stars.map(|count| Stars::new(count).ok_or("it has too many stars")).transpose()?,
            guests: self.guests.into_iter().map(Guest::read).collect::<Result<_, _>>()?,
        })
    }

    pub fn write(record: &records::Record) -> Option<Self> {
        Some(Self {
            about: About::write(record.about)?,
            mode: v1::MODES.write(record.mode)?,
            robot: ROBOTS.write(record.robot)?,
            robot_speed: record.robot_speed.into(),
            auto_run: record.auto_run,
            code: record.code.clone(),
            verdict: Verdict::write(&record.verdict)?,
            ghost: record.ghost.map(|time| time.0),
            stars: record.stars.map(Stars::count),
            guests: record.guests.iter().map(Guest::write).collect::<Option<_>>()?,
        })
    }
}

/// The state of a suspended match.
#[derive(Serialize, Deserialize)]
pub struct Progress {
    #[serde(flatten)]
    progress: v1::Progress,
    rival_speed: Option<f64>,
    #[serde(default)]
    evens_out: bool,
    #[serde(default)]
    showings: Vec<Vec<Showing>>,
}

impl Progress {
    pub fn read(self) -> Result<records::Progress, Fault> {
        Ok(records::Progress {
            rival_speed: self.rival_speed.map(v1::read_speed).transpose()?,
            evens_out: self.evens_out,
            showings: self.showings.into_iter().map(|round| round.into_iter().map(Showing::read).collect()).collect(),
            ..self.progress.read()?
        })
    }

    pub fn write(progress: &records::Progress) -> Option<Self> {
        Some(Self {
            progress: v1::Progress::write(progress)?,
            rival_speed: progress.rival_speed.map(f64::from),
            evens_out: progress.evens_out,
            showings: progress
                .showings
                .iter()
                .map(|round| round.iter().copied().map(Showing::write).collect())
                .collect(),
        })
    }
}
