//! Rebuilds and corrects records from the replays. A replay holds everything that its record does.

use std::path::{Path, PathBuf};

use super::{
    Folders, Notice, ReplayError,
    database::{Contents, Database, DatabaseError},
};
use crate::{
    platform::fs,
    records::{Record, Replay, RunRecord, RunReplay},
};

/// Rebuilds the records if there are none, or else corrects those of version 1. Writes the results to the database.
pub(super) fn repair_records(
    contents: &mut Contents,
    database: &mut Database,
    folders: &Folders,
    notices: &mut Vec<Notice>,
) -> Result<(), DatabaseError> {
    if contents.records.is_empty() {
        contents.records = records_from_replays(folders, notices);
        contents.unchecked = (0..contents.records.len()).collect();
    } else {
        contents.unchecked.iter().for_each(|&place| correct_speed(&mut contents.records[place], folders));
    }
    if contents.unchecked.is_empty() {
        return Ok(());
    }
    let transaction = database.begin()?;
    contents.unchecked.iter().try_for_each(|&place| transaction.put_record(&contents.records[place]))?;
    transaction.commit()
}

/// Returns the records of the player's replays, oldest first. A replay counts only if it verifies, as the command
/// `replay` would check it.
fn records_from_replays(folders: &Folders, notices: &mut Vec<Notice>) -> Vec<Record> {
    let mut records = Vec::new();
    for path in replay_files_in(&folders.replays()) {
        match Replay::load(&path) {
            // A friend's replay that was put in the folder has another name, and is not the player's round.
            Ok(replay) if folders.replay(replay.about.id) != path => {}
            Ok(replay) => match replay.verified_record() {
                Some(record) => records.push(record),
                None => notices.push(Notice::NotCounted(path)),
            },
            Err(ReplayError::Newer) => notices.push(Notice::Newer(path)),
            Err(_) => notices.push(Notice::NotCounted(path)),
        }
    }
    records.sort_by_key(|record| record.about.played_at);
    records
}

/// Rebuilds the records of the finished runs if there are no runs, and writes them to the database.
pub(super) fn rebuild_runs(
    contents: &mut Contents,
    database: &mut Database,
    folders: &Folders,
    notices: &mut Vec<Notice>,
) -> Result<(), DatabaseError> {
    if !contents.runs.is_empty() {
        return Ok(());
    }
    contents.runs = runs_from_replays(folders, notices);
    if contents.runs.is_empty() {
        return Ok(());
    }
    let transaction = database.begin()?;
    contents.runs.iter().try_for_each(|record| transaction.put_run(record, None))?;
    transaction.commit()
}

/// Returns the records of the player's runs whose replays verify, oldest first.
fn runs_from_replays(folders: &Folders, notices: &mut Vec<Notice>) -> Vec<RunRecord> {
    let mut records = Vec::new();
    for path in replay_files_in(&folders.run_replays()) {
        match RunReplay::load(&path) {
            // A friend's replay that was put in the folder has another name, and is not the player's run.
            Ok(replay) if folders.run_replay(replay.record.id) != path => {}
            Ok(replay) if replay.verify().is_ok() => records.push(replay.record),
            Err(ReplayError::Newer) => notices.push(Notice::Newer(path)),
            _ => notices.push(Notice::NotCounted(path)),
        }
    }
    records.sort_by_key(|record| record.played_at);
    records
}

pub(super) fn replay_files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let files = fs::entries(folder).into_iter();
    files.filter(|path| path.extension().is_some_and(|extension| extension == "replay"))
}

/// Takes the robot's speed and the share code from the replay, because the first release did not record a speed that
/// was chosen in the countdown.
fn correct_speed(record: &mut Record, folders: &Folders) {
    if record.about.contest.is_rated() {
        return;
    }
    let replay = Replay::load(&folders.replay(record.about.id)).ok();
    let played = replay.and_then(|replay| replay.verified_record());
    if let Some(played) = played.filter(|played| played.about.id == record.about.id) {
        record.robot_speed = played.robot_speed;
        record.code = played.code;
    }
}
