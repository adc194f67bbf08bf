//! What is kept of a run of Rush: a record with its results, and a replay with the logs that prove them.

use jiff::{Timestamp, civil::Date};

use super::RoundId;
use crate::rush::{AttemptLog, RunSetup, RunStep, RushRun, WrongStep};

/// A run's setup and results, from which its score and its feats follow without playing it again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunRecord {
    pub id: RoundId,
    pub played_at: Timestamp,
    /// The date whose Daily Rush this run was.
    pub daily: Option<Date>,
    pub setup: RunSetup,
    pub steps: Vec<RunStep>,
    /// Whether the player ended the run while they still had a heart.
    pub was_given_up: bool,
}

/// A run with everything that is needed to play it again, or to continue it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunReplay {
    pub record: RunRecord,
    /// A log for each [`RunStep::Played`]. If the run was left during an attempt, that attempt's log comes last.
    pub logs: Vec<AttemptLog>,
}

impl RunRecord {
    pub fn run(&self) -> Result<RushRun, WrongStep> {
        RushRun::after(self.setup.clone(), &self.steps)
    }

    /// Whether the run has ended. Any other run can be continued.
    pub fn is_finished(&self) -> bool {
        self.was_given_up || self.run().is_ok_and(|run| run.is_over())
    }
}
