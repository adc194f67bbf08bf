//! Keeps the profile's runs of Rush, and reads them back with their logs.

use std::{io, sync::Arc};

use super::{
    Folders, Profile, ReplayError,
    database::{Database, DatabaseError},
};
use crate::{
    formats::Message,
    records::{RoundId, RunRecord, RunReplay},
};

impl Profile {
    /// Stores a run, or replaces what was stored of it. This is called in every frame in which the run advances.
    ///
    /// Each call with a finished run leads to a [`WriteResult::Kept`](super::WriteResult::Kept), unless another call
    /// replaces it before it is written.
    pub fn keep_run(&mut self, replay: RunReplay) {
        self.set_run_record(replay.record.clone());
        let replay = Arc::new(replay);
        self.kept_runs.insert(replay.record.id, Arc::clone(&replay));
        self.writer.backlog().play.set_run(replay);
    }

    /// Returns a function with which any thread can read one of the profile's runs, as it was last kept.
    pub fn run_reader(&self, id: RoundId) -> impl FnOnce() -> Result<RunReplay, ReplayError> + Send + use<> {
        let kept = self.kept_runs.get(&id).cloned();
        let folders = self.folders.clone();
        move || match (kept, folders) {
            (Some(replay), _) => Ok(Arc::unwrap_or_clone(replay)),
            (None, Some(folders)) => read_stored_run(&folders, id),
            (None, None) => Err(ReplayError::Io(io::ErrorKind::NotFound.into())),
        }
    }

    /// Merges in the runs that other copies of the game have finished. A finished run that is stored always stands.
    pub(super) fn merge_finished_runs(&mut self, stored: Vec<RunRecord>) {
        for record in stored {
            if !self.runs.contains(&record) && record.is_finished() {
                self.kept_runs.remove(&record.id);
                self.set_run_record(record);
            }
        }
    }

    fn set_run_record(&mut self, record: RunRecord) {
        match self.runs.iter_mut().rfind(|earlier| earlier.id == record.id) {
            Some(earlier) => *earlier = record,
            None => self.runs.push(record),
        }
    }
}

/// Reads a run from its row of the database, or else from the replay file that has taken over its logs.
fn read_stored_run(folders: &Folders, id: RoundId) -> Result<RunReplay, ReplayError> {
    let in_its_row = Database::open(&folders.database()).and_then(|database| database.run_replay(id));
    match in_its_row {
        Ok(Some(bytes)) => RunReplay::decode(&bytes),
        Ok(None) => RunReplay::load(&folders.run_replay(id)),
        Err(DatabaseError::Newer) => Err(ReplayError::Newer),
        Err(error) => Err(ReplayError::Io(io::Error::other(Message::from(error).to_string()))),
    }
}
