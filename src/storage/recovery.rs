//! Rebuilds and corrects records from the replays. A replay holds everything that its record does.

use std::{fs, path::Path};

use super::{
    Folders, Notice, ReplayError,
    database::{Contents, Database, DatabaseError},
};
use crate::records::{Record, Replay};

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
    let files = fs::read_dir(folders.replays()).into_iter().flatten().flatten().map(|file| file.path());
    let mut records = Vec::new();
    for path in files.filter(|path| is_a_replay_file(path)) {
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

fn is_a_replay_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "replay")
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
