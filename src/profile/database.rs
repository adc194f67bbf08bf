//! The SQLite database of records.

use std::{path::Path, time::Duration};

use rusqlite::{Connection, ErrorCode, TransactionBehavior, params};

use super::{Fingerprint, Record, Replay, RoundId, Suspended};

/// Entry `n` takes the schema from version `n` to the next. Add to the end, and never edit one.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE rounds (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, record TEXT NOT NULL);
    CREATE TABLE seen_mazes (fingerprint INTEGER PRIMARY KEY);
    CREATE TABLE suspended (series TEXT NOT NULL UNIQUE, progress TEXT NOT NULL, replay BLOB NOT NULL);
"];

/// How long to wait for another copy of the game to finish writing.
const PATIENCE: Duration = Duration::from_secs(20);

pub(super) struct Database(Connection);

#[derive(Default)]
pub struct Contents {
    pub records: Vec<Record>,
    pub suspended: Vec<Suspended>,
    pub seen: Vec<Fingerprint>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum DatabaseError {
    #[error("it is from a newer version")]
    Newer,
    #[error("it is damaged")]
    Damaged,
    /// Nothing is wrong with the file itself: the disk is full, say, or read-only.
    #[error(transparent)]
    Unavailable(rusqlite::Error),
}

impl From<rusqlite::Error> for DatabaseError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            // `Unknown` is a missing table, and no code at all is a value of the wrong type.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) | None => Self::Damaged,
            Some(_) => Self::Unavailable(error),
        }
    }
}

impl From<serde_json::Error> for DatabaseError {
    fn from(_: serde_json::Error) -> Self {
        Self::Damaged
    }
}

impl Database {
    pub fn open(path: &Path) -> Result<Self, DatabaseError> {
        let mut connection = Connection::open(path)?;
        connection.busy_timeout(PATIENCE)?;
        if version(&connection)? < MIGRATIONS.len() {
            let upgrade = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            MIGRATIONS[version(&upgrade)?..].iter().try_for_each(|migration| upgrade.execute_batch(migration))?;
            upgrade.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
            upgrade.commit()?;
        }
        let health: String = connection.pragma_query_value(None, "quick_check", |row| row.get(0))?;
        if health == "ok" { Ok(Self(connection)) } else { Err(DatabaseError::Damaged) }
    }

    pub fn read(&self) -> Result<Contents, DatabaseError> {
        let records = self.rows("SELECT record FROM rounds ORDER BY number", |row| {
            Ok(serde_json::from_str(&row.get::<_, String>(0)?)?)
        })?;
        let seen = self.rows("SELECT fingerprint FROM seen_mazes", |row| Ok(Fingerprint(row.get(0)?)))?;
        let suspended = self.rows("SELECT progress, replay FROM suspended ORDER BY rowid", |row| {
            let (series, progress) = serde_json::from_str(&row.get::<_, String>(0)?)?;
            // One that this version cannot play stays where it is, and does not cost the records.
            Ok(Replay::decode(&row.get::<_, Vec<u8>>(1)?).ok().map(|replay| Suspended { series, progress, replay }))
        })?;
        Ok(Contents { records, seen, suspended: suspended.into_iter().flatten().collect() })
    }

    /// Stores or replaces a round and, in the same step, drops the save of its match.
    pub fn keep(&mut self, record: &Record, series: RoundId) -> Result<(), DatabaseError> {
        let change = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        version(&change)?;
        change.execute(
            "INSERT INTO rounds (id, record) VALUES (?1, ?2) ON CONFLICT (id) DO UPDATE SET record = ?2",
            params![record.id.to_string(), serde_json::to_string(record)?],
        )?;
        change.execute("DELETE FROM suspended WHERE series = ?1", [series.to_string()])?;
        Ok(change.commit()?)
    }

    pub fn see(&self, maze: Fingerprint) -> Result<(), DatabaseError> {
        self.change("INSERT OR IGNORE INTO seen_mazes VALUES (?1)", [maze.0])
    }

    pub fn suspend(&self, Suspended { series, progress, replay }: &Suspended) -> Result<(), DatabaseError> {
        let values = params![series.to_string(), serde_json::to_string(&(series, progress))?, replay.encode()];
        self.change("INSERT OR REPLACE INTO suspended VALUES (?1, ?2, ?3)", values)
    }

    pub fn discard(&self, series: RoundId) -> Result<(), DatabaseError> {
        self.change("DELETE FROM suspended WHERE series = ?1", [series.to_string()])
    }

    fn change(&self, statement: &str, values: impl rusqlite::Params) -> Result<(), DatabaseError> {
        // A newer copy of the game may have upgraded the file since it was opened.
        version(&self.0)?;
        Ok(self.0.execute(statement, values).map(drop)?)
    }

    fn rows<T>(
        &self,
        query: &str,
        read: impl FnMut(&rusqlite::Row) -> Result<T, DatabaseError>,
    ) -> Result<Vec<T>, DatabaseError> {
        self.0.prepare(query)?.query_and_then([], read)?.collect()
    }

    /// Makes the disk seem full.
    #[cfg(test)]
    pub fn forbid_growth(&mut self) -> Result<(), DatabaseError> {
        Ok(self.0.pragma_update(None, "max_page_count", 1)?)
    }
}

fn version(connection: &Connection) -> Result<usize, DatabaseError> {
    let version = connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize;
    if version <= MIGRATIONS.len() { Ok(version) } else { Err(DatabaseError::Newer) }
}
