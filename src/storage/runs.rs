//! Keeps the runs of Rush.

use super::{Profile, ReplayError};
use crate::records::{RoundId, RunReplay};

impl Profile {
    /// Stores a run, or replaces what was stored of it. This is called in every frame in which the run advances.
    pub fn keep_run(&mut self, replay: RunReplay) {
        match self.runs.iter_mut().find(|record| record.id == replay.record.id) {
            Some(record) => *record = replay.record,
            None => self.runs.push(replay.record),
        }
    }

    /// Returns a function with which any thread can read one of the profile's runs, as it was last kept.
    pub fn run_reader(&self, id: RoundId) -> impl FnOnce() -> Result<RunReplay, ReplayError> + Send + use<> {
        move || todo!("{id}")
    }
}
