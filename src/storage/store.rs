//! The database and the replay files of one profile, and the recovery from a damaged database.

use std::path::PathBuf;

use super::{
    Folders, Notice, WriteResult,
    backlog::PendingPlay,
    database::{Contents, Database, DatabaseError, WriteTransaction},
    folders::{lock_folder_of, move_aside},
    recovery,
};
use crate::{
    formats::Message,
    platform::fs,
    records::{Record, Replay, RunReplay, first_result},
};

pub struct Store {
    folders: Folders,
    /// This is `None` until the database is opened, and after any database error. Each write then tries to open it
    /// again.
    pub(super) database: Option<Database>,
}

impl Store {
    /// Opens the database and reads it. A failure is added to `notices`, and gives empty contents.
    pub fn open(folders: Folders, notices: &mut Vec<Notice>) -> (Self, Contents) {
        let (database, contents) =
            open_or_recover(&folders, notices).map_err(|notice| notices.push(notice)).ok().unzip();
        (Self { folders, database }, contents.unwrap_or_default())
    }

    /// Returns a store that opens its database when it is first written to.
    pub(super) fn unopened(folders: Folders) -> Self {
        Self { folders, database: None }
    }

    /// Stores rounds, saves, runs and seen mazes. The write is idempotent, so after an error all of it can be tried
    /// again.
    pub(super) fn write(&mut self, play: &PendingPlay, done: &mut Vec<WriteResult>) -> Result<(), Notice> {
        let mut database = match self.database.take() {
            Some(database) => database,
            None => {
                let mut notices = Vec::new();
                let opened = open_or_recover(&self.folders, &mut notices);
                done.extend(notices.into_iter().map(WriteResult::Notice));
                opened?.0
            }
        };
        let report = self.write_into(&mut database, play).map_err(|error| notice_for(error, &self.folders))?;
        self.database = Some(database);
        done.extend(report.done);
        report.replay_error.map_or(Ok(()), Err)
    }

    fn write_into(&self, database: &mut Database, play: &PendingPlay) -> Result<WriteReport, DatabaseError> {
        let transaction = database.begin()?;
        let mut report = WriteReport::default();
        play.seen.iter().try_for_each(|&maze| transaction.mark_seen(maze))?;
        for (replay, record) in play.rounds.iter().filter_map(|replay| Some((replay, replay.record()?))) {
            if report.check_round_counts(replay, &transaction)? {
                // The replay is written first, so that no record refers to a file that is yet to come. The record is
                // stored even if the replay cannot be.
                let path = report.write_replay(self.folders.replay(replay.about.id), &replay.encode());
                report.done.push(WriteResult::Kept(record.about.id, path));
                transaction.put_record(&record)?;
            }
        }
        for (series, save) in &play.saves {
            match save {
                Some(suspended) if report.check_round_counts(&suspended.replay, &transaction)? => {
                    transaction.put_save(suspended)?
                }
                // The copy of the game that decided the round has its own save of the match under this id.
                Some(_) => {}
                None => transaction.delete_save(*series)?,
            }
        }
        for run in &play.runs {
            self.write_run(RunReplay::clone(run), &transaction, &mut report)?;
        }
        transaction.commit().map(|()| report)
    }

    /// Stores a run, unless another copy of the game has already stored a different end of it.
    fn write_run(
        &self,
        mut run: RunReplay,
        transaction: &WriteTransaction,
        report: &mut WriteReport,
    ) -> Result<(), DatabaseError> {
        let id = run.record.id;
        // Two copies of the game can each begin the Daily Rush. Only the run that was stored first is the Daily.
        if let Some(date) = run.record.daily
            && transaction.has_another_daily_run(date, id)?
        {
            run.record.daily = None;
        }
        if transaction.run_record(id)?.is_some_and(|stored| stored != run.record && stored.is_finished()) {
            return Ok(());
        }
        let bytes = run.encode();
        let mut has_a_file = false;
        if run.record.is_finished() {
            let path = report.write_replay(self.folders.run_replay(id), &bytes);
            has_a_file = path.is_some();
            report.done.push(WriteResult::Kept(id, path));
        }
        // The row holds the logs only until a file does, so that the database stays small and opens quickly.
        transaction.put_run(&run.record, (!has_a_file).then_some(&bytes))
    }
}

/// The results to report once a transaction is committed.
#[derive(Default)]
struct WriteReport {
    done: Vec<WriteResult>,
    /// The error from a replay file that could not be written.
    replay_error: Option<Notice>,
}

impl WriteReport {
    /// Writes a replay file and returns its path. A failure is added to the report, and gives `None`.
    fn write_replay(&mut self, path: PathBuf, bytes: &[u8]) -> Option<PathBuf> {
        let saved = fs::create_dir_all(path.parent()?).and_then(|()| fs::save(&path, bytes));
        if let Err(error) = saved {
            self.replay_error = Some(Notice::cannot_save(&path, error));
            return None;
        }
        Some(path)
    }

    /// Returns whether the round counts. If a stored result overrules it, that is added to the report.
    fn check_round_counts(&mut self, replay: &Replay, transaction: &WriteTransaction) -> Result<bool, DatabaseError> {
        let records = transaction.records_that_may_overrule(replay.about)?;
        let standing: Option<&Record> = first_result::overruling(replay, &records);
        self.done.extend(standing.map(|record| WriteResult::Overruled(replay.about.id, Box::new(record.clone()))));
        Ok(standing.is_none())
    }
}

/// Opens and reads the database. A damaged one is moved aside, and its records are rebuilt from the replays.
fn open_or_recover(folders: &Folders, notices: &mut Vec<Notice>) -> Result<(Database, Contents), Notice> {
    let path = folders.database();
    let _lock = lock_folder_of(&path, notices);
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
    let (mut contents, mut database) = opened.map_err(|error| notice_for(error, folders))?;
    // If the repairs cannot be written, the records in memory are still right, and the next launch repairs them again.
    _ = recovery::repair_records(&mut contents, &mut database, folders, notices);
    _ = recovery::rebuild_runs(&mut contents, &mut database, folders, notices);
    contents.suspended.retain(|save| first_result::overruling(&save.replay, &contents.records).is_none());
    Ok((database, contents))
}

fn notice_for(error: DatabaseError, folders: &Folders) -> Notice {
    match error {
        DatabaseError::Newer => Notice::Newer(folders.database()),
        error => Notice::cannot_save(&folders.database(), error),
    }
}
