//! The database and the replay files together, and what is done when either is in trouble.

use std::{fs, path::PathBuf};

use super::{
    Folders, Notice, Record, Replay, RoundId,
    database::{Contents, Database, DatabaseError},
    folders::{move_aside, take_turn},
};
use crate::formats;

pub struct Store {
    pub(super) folders: Option<Folders>,
    /// Or why there is none.
    database: Result<Database, Notice>,
}

impl Store {
    pub fn open(folders: Option<Folders>, notices: &mut Vec<Notice>) -> (Self, Contents) {
        let opened = match &folders {
            Some(folders) => open_or_recover(folders, notices),
            None => Err(Notice::CannotSave("there is no home folder; set MAZE_RACE_HOME".into())),
        };
        notices.extend(opened.as_ref().err().cloned());
        match opened {
            Ok((database, contents)) => (Self { folders, database: Ok(database) }, contents),
            Err(notice) => (Self { folders, database: Err(notice) }, Contents::default()),
        }
    }

    /// The replay goes first, so that no record ever names a file that is not there. Returns its path.
    pub(super) fn keep(&mut self, replay: &Replay, series: RoundId) -> Result<PathBuf, Notice> {
        let path = self.with_database(|_| Ok(())).map(|folders| folders.replay(replay.about.id))?;
        let written =
            path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| formats::save(&path, &replay.encode()));
        // The record is worth having even without its replay.
        if let Some(record) = replay.record() {
            self.with_database(|database| database.keep(&record, series))?;
        }
        written.map_err(|error| Notice::CannotSave(format!("{}: {error}", path.display()))).map(|()| path)
    }

    pub(super) fn with_database(
        &mut self,
        change: impl FnOnce(&mut Database) -> Result<(), DatabaseError>,
    ) -> Result<&Folders, Notice> {
        match (&mut self.database, &self.folders) {
            (Ok(database), Some(folders)) => {
                change(database).map(|()| folders).map_err(|error| explain(error, folders))
            }
            (database, _) => Err(database.as_ref().err().cloned().unwrap_or(Notice::CannotSave(String::new()))),
        }
    }
}

fn open_or_recover(folders: &Folders, notices: &mut Vec<Notice>) -> Result<(Database, Contents), Notice> {
    let path = folders.database();
    let _turn = take_turn(&path);
    let open = || Database::open(&path).and_then(|database| Ok((database.read()?, database)));
    let mut opened = open();
    if let Err(DatabaseError::Damaged) = opened {
        let aside =
            move_aside(&path).map_err(|error| Notice::CannotSave(format!("{} is damaged: {error}", path.display())))?;
        // A journal left behind would be rolled into the new file.
        _ = fs::rename(path.with_extension("sqlite-journal"), aside.with_added_extension("journal"));
        notices.push(Notice::MovedAside(aside));
        opened = open();
    }
    let (mut contents, mut database) = opened.map_err(|error| explain(error, folders))?;
    if contents.records.is_empty() {
        contents.records = records_from_replays(folders);
        contents
            .records
            .iter()
            .try_for_each(|record| database.keep(record, record.id))
            .map_err(|error| explain(error, folders))?;
    }
    Ok((database, contents))
}

/// A replay holds all that its record does, so a lost database loses nothing that still has one.
fn records_from_replays(folders: &Folders) -> Vec<Record> {
    let files = fs::read_dir(folders.replays()).into_iter().flatten().flatten().map(|file| file.path());
    // A friend's replay that was put in the folder is under another name, and is not the player's round.
    let own =
        files.filter_map(|path| Replay::load(&path).ok().filter(|replay| folders.replay(replay.about.id) == path));
    let mut records: Vec<_> = own.filter_map(|replay| replay.record()).collect();
    records.sort_by_key(|record| record.played_at);
    records
}

fn explain(error: DatabaseError, folders: &Folders) -> Notice {
    match error {
        DatabaseError::Newer => Notice::Newer(folders.database()),
        error => Notice::CannotSave(format!("{}: {error}", folders.database().display())),
    }
}
