//! The SQLite database of records.

use std::{path::Path, time::Duration};

use rusqlite::{Connection, ErrorCode, Params, Transaction, TransactionBehavior, params};
use serde::{Deserialize, Serialize};

use super::{About, Contest, Fingerprint, Record, Replay, RoundId, Suspended};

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
    /// The places in `records` of those that have yet to be checked against their replays.
    pub(super) unchecked: Vec<usize>,
}

/// A record as it is stored.
#[derive(Serialize, Deserialize)]
struct Row {
    #[serde(flatten)]
    record: Record,
    /// The first release left this out, and could store a speed at which the robot never ran.
    #[serde(default)]
    is_checked: bool,
}

/// Other copies of the game wait until it is committed or dropped.
pub(super) struct Change<'a>(Transaction<'a>);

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
        let rounds = rows(&self.0, "SELECT record FROM rounds ORDER BY number", [], read_round)?;
        let seen = rows(&self.0, "SELECT fingerprint FROM seen_mazes", [], |row| Ok(Fingerprint(row.get(0)?)))?;
        let suspended = rows(&self.0, "SELECT progress, replay FROM suspended ORDER BY rowid", [], |row| {
            let (series, progress) = serde_json::from_str(&row.get::<_, String>(0)?)?;
            // One that this version cannot play stays where it is, and does not cost the records.
            Ok(Replay::decode(&row.get::<_, Vec<u8>>(1)?).ok().map(|replay| Suspended { series, progress, replay }))
        })?;
        Ok(Contents {
            unchecked: (0..rounds.len()).filter(|&place| !rounds[place].is_checked).collect(),
            records: rounds.into_iter().map(|row| row.record).collect(),
            seen,
            suspended: suspended.into_iter().flatten().collect(),
        })
    }

    pub fn begin(&mut self) -> Result<Change<'_>, DatabaseError> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // A newer copy of the game may have upgraded the file since it was opened.
        version(&transaction)?;
        Ok(Change(transaction))
    }

    /// Makes the disk seem full.
    #[cfg(test)]
    pub fn forbid_growth(&mut self) -> Result<(), DatabaseError> {
        Ok(self.0.pragma_update(None, "max_page_count", 1)?)
    }
}

impl Change<'_> {
    /// The round's own record and, for a Daily, the others of its date. Oldest first.
    pub fn records_bearing_on(&self, round: About) -> Result<Vec<Record>, DatabaseError> {
        let (id, read) = (round.id.to_string(), |row: &rusqlite::Row| Ok(read_round(row)?.record));
        let Contest::Daily(date) = round.contest else {
            return rows(&self.0, "SELECT record FROM rounds WHERE id = ?1", [id], read);
        };
        let query = "SELECT record FROM rounds WHERE id = ?1 OR record ->> '$.contest.daily' = ?2 ORDER BY number";
        rows(&self.0, query, [id, date.to_string()], read)
    }

    /// Stores or replaces a round.
    pub fn keep(&self, record: Record) -> Result<(), DatabaseError> {
        let values = [record.id.to_string(), serde_json::to_string(&Row { record, is_checked: true })?];
        self.run("INSERT INTO rounds (id, record) VALUES (?1, ?2) ON CONFLICT (id) DO UPDATE SET record = ?2", values)
    }

    pub fn see(&self, maze: Fingerprint) -> Result<(), DatabaseError> {
        self.run("INSERT OR IGNORE INTO seen_mazes VALUES (?1)", [maze.0])
    }

    pub fn suspend(&self, Suspended { series, progress, replay }: &Suspended) -> Result<(), DatabaseError> {
        let values = params![series.to_string(), serde_json::to_string(&(series, progress))?, replay.encode()];
        self.run("INSERT OR REPLACE INTO suspended VALUES (?1, ?2, ?3)", values)
    }

    pub fn discard(&self, series: RoundId) -> Result<(), DatabaseError> {
        self.run("DELETE FROM suspended WHERE series = ?1", [series.to_string()])
    }

    pub fn commit(self) -> Result<(), DatabaseError> {
        Ok(self.0.commit()?)
    }

    fn run(&self, statement: &str, values: impl Params) -> Result<(), DatabaseError> {
        Ok(self.0.execute(statement, values).map(drop)?)
    }
}

fn rows<T>(
    connection: &Connection,
    query: &str,
    values: impl Params,
    read: impl FnMut(&rusqlite::Row) -> Result<T, DatabaseError>,
) -> Result<Vec<T>, DatabaseError> {
    connection.prepare(query)?.query_and_then(values, read)?.collect()
}

fn read_round(row: &rusqlite::Row) -> Result<Row, DatabaseError> {
    Ok(serde_json::from_str(&row.get::<_, String>(0)?)?)
}

fn version(connection: &Connection) -> Result<usize, DatabaseError> {
    let version = connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize;
    if version <= MIGRATIONS.len() { Ok(version) } else { Err(DatabaseError::Newer) }
}
