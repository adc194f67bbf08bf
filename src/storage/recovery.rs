//! Puts records right from the replays, each of which holds all that its record does.

use std::fs;

use super::{
    Folders,
    database::{Contents, Database, DatabaseError},
};
use crate::records::{Record, Replay};

pub(super) fn mend(contents: &mut Contents, database: &mut Database, folders: &Folders) -> Result<(), DatabaseError> {
    if contents.records.is_empty() {
        contents.records = records_from_replays(folders);
        contents.unchecked = (0..contents.records.len()).collect();
    } else {
        contents.unchecked.iter().for_each(|&place| correct_speed(&mut contents.records[place], folders));
    }
    if contents.unchecked.is_empty() {
        return Ok(());
    }
    let change = database.begin()?;
    contents.unchecked.iter().try_for_each(|&place| change.keep(&contents.records[place]))?;
    change.commit()
}

fn records_from_replays(folders: &Folders) -> Vec<Record> {
    let files = fs::read_dir(folders.replays()).into_iter().flatten().flatten().map(|file| file.path());
    // A friend's replay that was put in the folder is under another name, and is not the player's round.
    let own =
        files.filter_map(|path| Replay::load(&path).ok().filter(|replay| folders.replay(replay.about.id) == path));
    let mut records: Vec<_> = own.filter_map(|replay| replay.record()).collect();
    records.sort_by_key(|record| record.about.played_at);
    records
}

/// The first release did not record a speed that was chosen in the countdown. Its replays have it.
fn correct_speed(record: &mut Record, folders: &Folders) {
    let replay =
        (!record.about.contest.is_rated()).then(|| Replay::load(&folders.replay(record.about.id)).ok()).flatten();
    if let Some(played) = replay.and_then(|replay| replay.record()).filter(|played| played.about.id == record.about.id)
    {
        record.robot_speed = played.robot_speed;
        record.code = played.code;
    }
}
