//! The JSON in the database's rows.

use serde::{Deserialize, Serialize};

use super::{About, MODES, ROBOTS, Verdict, WINNERS, read_speed};
use crate::{records, storage::names::Fault};

/// A round's record. It has no `write`, because rows are only ever written in the newest version.
#[derive(Deserialize)]
pub struct Record {
    #[serde(flatten)]
    about: About,
    mode: String,
    robot: String,
    robot_speed: f64,
    auto_run: bool,
    code: Option<String>,
    verdict: Verdict,
}

impl Record {
    pub fn read(self) -> Result<records::Record, Fault> {
        let about = self.about.read();
        let mode = MODES.read(&self.mode)?;
        let robot = ROBOTS.read(&self.robot)?;
        Ok(records::Record {
            about,
            mode,
            robot,
            robot_speed: read_speed(self.robot_speed)?,
            auto_run: self.auto_run,
            code: self.code,
            verdict: self.verdict.read(mode.terms().has_robots.then_some(robot), about.contest)?,
            ghost: None,
            stars: None,
            guests: Vec::new(),
        })
    }
}

/// The state of a suspended match.
#[derive(Serialize, Deserialize)]
pub struct Progress {
    best_of: u8,
    winners: Vec<String>,
    show_plans: bool,
    must_finish: bool,
    #[serde(default)]
    fog: bool,
}

impl Progress {
    pub fn read(self) -> Result<records::Progress, Fault> {
        Ok(records::Progress {
            best_of: self.best_of.try_into().map_err(|_| "its match has no such length")?,
            results: self.winners.iter().map(|winner| WINNERS.read(winner)).collect::<Result<_, _>>()?,
            show_plans: self.show_plans,
            must_finish: self.must_finish,
            fog: self.fog,
            rival_speed: None,
            evens_out: false,
            showings: Vec::new(),
            owners: Vec::new(),
        })
    }

    /// Leaves out the rival's speed and the fields of a party, for which this version has no place.
    pub fn write(progress: &records::Progress) -> Option<Self> {
        Some(Self {
            best_of: progress.best_of.into(),
            winners: progress.results.iter().map(|&winner| WINNERS.write(winner)).collect::<Option<_>>()?,
            show_plans: progress.show_plans,
            must_finish: progress.must_finish,
            fog: progress.fog,
        })
    }
}
