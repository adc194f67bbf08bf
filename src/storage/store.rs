//! The database and the replay files together, and what is done when either is in trouble.

use std::{fs, path::PathBuf};

use super::{
    Done, Folders, Notice,
    backlog::Play,
    database::{Change, Contents, Database, DatabaseError},
    folders::{move_aside, take_turn},
    recovery,
};
use crate::{
    formats::{self, Message},
    records::{Record, Replay, first_result},
};

pub struct Store {
    folders: Folders,
    /// `None` after any trouble. Each write then tries to open it again.
    pub(super) database: Option<Database>,
}

impl Store {
    pub fn open(folders: Folders, notices: &mut Vec<Notice>) -> (Self, Contents) {
        let (database, contents) =
            open_or_recover(&folders, notices).map_err(|notice| notices.push(notice)).ok().unzip();
        (Self { folders, database }, contents.unwrap_or_default())
    }

    /// Returns a store that opens its database when it is first written to.
    pub(super) fn unopened(folders: Folders) -> Self {
        Self { folders, database: None }
    }

    /// Writing the same again does no harm, so after an error all of it can be tried again.
    pub(super) fn write(&mut self, play: &Play, done: &mut Vec<Done>) -> Result<(), Notice> {
        let mut database = match self.database.take() {
            Some(database) => database,
            None => {
                let mut notices = Vec::new();
                let opened = open_or_recover(&self.folders, &mut notices);
                done.extend(notices.into_iter().map(Done::Notice));
                opened?.0
            }
        };
        let written = self.write_into(&mut database, play).map_err(|error| explain(error, &self.folders))?;
        self.database = Some(database);
        done.extend(written.done);
        written.lost_replay.map_or(Ok(()), Err)
    }

    fn write_into(&self, database: &mut Database, play: &Play) -> Result<Written, DatabaseError> {
        let change = database.begin()?;
        let mut written = Written::default();
        play.seen.iter().try_for_each(|&maze| change.see(maze))?;
        for (replay, record) in play.rounds.iter().filter_map(|replay| Some((replay, replay.record()?))) {
            if written.counts(replay, &change)? {
                // The file goes first, so that no record names one that is yet to come. A record is kept even without.
                let path = self.write_replay(replay).map_err(|notice| written.lost_replay = Some(notice)).ok();
                written.done.push(Done::Kept(record.about.id, path));
                change.keep(&record)?;
            }
        }
        for (series, save) in &play.saves {
            match save {
                Some(suspended) if written.counts(&suspended.replay, &change)? => change.suspend(suspended)?,
                // The copy that decided the round has its own save of the match under this name.
                Some(_) => {}
                None => change.discard(*series)?,
            }
        }
        change.commit().map(|()| written)
    }

    fn write_replay(&self, replay: &Replay) -> Result<PathBuf, Notice> {
        let path = self.folders.replay(replay.about.id);
        let written = fs::create_dir_all(self.folders.replays()).and_then(|()| formats::save(&path, &replay.encode()));
        written.map_err(|error| Notice::cannot_save(&path, error)).map(|()| path)
    }
}

/// What there is to tell once a change is committed.
#[derive(Default)]
struct Written {
    done: Vec<Done>,
    lost_replay: Option<Notice>,
}

impl Written {
    /// Whether no stored result overrules the round.
    fn counts(&mut self, replay: &Replay, change: &Change) -> Result<bool, DatabaseError> {
        let records = change.records_bearing_on(replay.about)?;
        let standing: Option<&Record> = first_result::overruling(replay, &records);
        self.done.extend(standing.map(|record| Done::Overruled(replay.about.id, Box::new(record.clone()))));
        Ok(standing.is_none())
    }
}

fn open_or_recover(folders: &Folders, notices: &mut Vec<Notice>) -> Result<(Database, Contents), Notice> {
    let path = folders.database();
    let _turn = take_turn(&path, notices);
    let open = || Database::open(&path).and_then(|database| Ok((database.read()?, database)));
    let mut opened = open();
    if let Err(DatabaseError::Damaged) = opened {
        let aside = move_aside(&path).map_err(|error| {
            Notice::cannot_save(&path, Message::new("stored-cannot-move-aside").phrase("cause", error.into()))
        })?;
        // A journal left behind would be rolled into the new file.
        _ = fs::rename(path.with_extension("sqlite-journal"), aside.with_added_extension("journal"));
        notices.push(Notice::MovedAside(aside));
        opened = open();
    }
    let (mut contents, mut database) = opened.map_err(|error| explain(error, folders))?;
    // What cannot be written back is right in memory all the same, and is mended again at the next launch.
    _ = recovery::mend(&mut contents, &mut database, folders, notices);
    contents.suspended.retain(|save| first_result::overruling(&save.replay, &contents.records).is_none());
    Ok((database, contents))
}

fn explain(error: DatabaseError, folders: &Folders) -> Notice {
    match error {
        DatabaseError::Newer => Notice::Newer(folders.database()),
        error => Notice::cannot_save(&folders.database(), error),
    }
}
