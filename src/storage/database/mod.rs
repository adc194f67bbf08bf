//! The SQLite database of records.

mod runs;

use std::{
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{Connection, ErrorCode, Params, TransactionBehavior, params};

use super::{
    ReplayError, ReplayFile,
    names::{Fault, HOLDS_EVERYTHING},
    v1, v2, v3,
};
use crate::{
    formats::Message,
    platform::{fs, sqlite},
    records::{About, Contest, Fingerprint, Progress, Record, RoundId, RunRecord, Suspended},
};

/// Entry `n` takes the schema from version `n` to the next. Add to the end, and never edit one.
const MIGRATIONS: [&str; 3] = [
    "CREATE TABLE rounds (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, record TEXT NOT NULL);
     CREATE TABLE seen_mazes (fingerprint INTEGER PRIMARY KEY);
     CREATE TABLE suspended (series TEXT NOT NULL UNIQUE, progress TEXT NOT NULL, replay BLOB NOT NULL);",
    // Each row says which version its JSON is in, so a migration need not rewrite any.
    "ALTER TABLE rounds ADD COLUMN version INTEGER NOT NULL DEFAULT 1;
     ALTER TABLE suspended ADD COLUMN version INTEGER NOT NULL DEFAULT 1;",
    // Version 3 also locks out the second release, which would report a new row of the other tables as damaged.
    runs::CREATE_TABLE,
];

/// The longest wait for another copy of the game to finish writing.
const BUSY_TIMEOUT: Duration = Duration::from_secs(20);

pub(super) struct Database {
    connection: Connection,
    path: PathBuf,
}

/// Everything that was read from one profile's database.
#[derive(Default)]
pub struct Contents {
    pub records: Vec<Record>,
    pub suspended: Vec<Suspended>,
    pub seen: Vec<Fingerprint>,
    pub runs: Vec<RunRecord>,
    /// The indices in `records` of the version 1 records, which have yet to be checked against their replays.
    pub(super) unchecked: Vec<usize>,
}

/// The version of the JSON in one row.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RowVersion {
    V1,
    V2,
    V3,
}

/// A write transaction. Other copies of the game wait until it is committed or dropped.
pub(super) struct WriteTransaction<'a>(&'a mut Database);

#[derive(Debug)]
pub(super) enum DatabaseError {
    /// A newer version of the game wrote the database, or one of its rows.
    Newer,
    Damaged,
    /// Nothing is wrong with the file itself: the disk is full, say, or read-only.
    Unavailable(rusqlite::Error),
    /// The backup that must precede an upgrade could not be made.
    NoBackup(io::Error),
}

impl From<DatabaseError> for Message {
    fn from(error: DatabaseError) -> Self {
        match error {
            DatabaseError::Newer => Self::new("stored-newer"),
            DatabaseError::Damaged => Self::new("stored-damaged"),
            DatabaseError::NoBackup(cause) => Self::new("stored-no-backup").phrase("cause", cause.into()),
            DatabaseError::Unavailable(cause) => match cause.sqlite_error_code() {
                Some(ErrorCode::DiskFull) => Self::new("read-io-full"),
                Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => Self::new("read-io-denied"),
                Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::new("stored-busy"),
                Some(ErrorCode::CannotOpen) => Self::new("stored-cannot-open"),
                _ => Self::new("read-io-other").text("detail", cause),
            },
        }
    }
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

impl From<Fault> for DatabaseError {
    fn from(_: Fault) -> Self {
        Self::Damaged
    }
}

impl Database {
    /// Opens or creates the database, and checks its integrity.
    pub fn open(path: &Path) -> Result<Self, DatabaseError> {
        let mut connection = sqlite::open(path)?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        // An old database is upgraded only when it is written to, so that it can be read from a full or read-only disk.
        if version(&connection)? == 0 {
            upgrade(&mut connection, path)?;
        }
        let health: String = connection.pragma_query_value(None, "quick_check", |row| row.get(0))?;
        if health != "ok" {
            return Err(DatabaseError::Damaged);
        }
        Ok(Self { connection, path: path.into() })
    }

    pub fn read(&self) -> Result<Contents, DatabaseError> {
        let (records, versions): (Vec<Record>, Vec<RowVersion>) =
            query_rows(&self.connection, "SELECT * FROM rounds ORDER BY number", [], |row| {
                Ok((read_record(row)?, row_version(row)?))
            })?
            .into_iter()
            .unzip();
        let seen =
            query_rows(&self.connection, "SELECT fingerprint FROM seen_mazes", [], |row| Ok(Fingerprint(row.get(0)?)))?;
        let suspended = query_rows(&self.connection, "SELECT * FROM suspended ORDER BY rowid", [], |row| {
            let (series, progress) = read_progress(row)?;
            match ReplayFile::decode_save(&row.get::<_, Vec<u8>>("replay")?) {
                Ok(ReplayFile { replay, .. }) => Ok(Some(Suspended { series, progress, replay })),
                Err(ReplayError::Newer) => Err(DatabaseError::Newer),
                // A damaged save is skipped and left in its row, so that the records can still be read.
                Err(_) => Ok(None),
            }
        })?;
        Ok(Contents {
            unchecked: (0..records.len()).filter(|&place| versions[place] == RowVersion::V1).collect(),
            records,
            seen,
            runs: self.run_records()?,
            suspended: suspended.into_iter().flatten().collect(),
        })
    }

    /// Begins a write transaction, after upgrading an old schema.
    pub fn begin(&mut self) -> Result<WriteTransaction<'_>, DatabaseError> {
        sqlite::refresh(&mut self.connection, &self.path)?;
        if version(&self.connection)? < MIGRATIONS.len() {
            upgrade(&mut self.connection, &self.path)?;
        }
        self.connection.execute_batch("BEGIN IMMEDIATE")?;
        let transaction = WriteTransaction(self);
        // A newer copy of the game may have upgraded the file since it was opened.
        version(&transaction.0.connection)?;
        Ok(transaction)
    }

    /// Makes the disk seem full.
    #[cfg(test)]
    pub fn forbid_growth(&mut self) -> Result<(), DatabaseError> {
        Ok(self.connection.pragma_update(None, "max_page_count", 1)?)
    }
}

impl WriteTransaction<'_> {
    /// Returns the records that could overrule a round, oldest first: its own and, for a Daily, the others of its date.
    pub fn records_that_may_overrule(&self, round: About) -> Result<Vec<Record>, DatabaseError> {
        let id = round.id.to_string();
        let Contest::Daily(date) = round.contest else {
            return query_rows(&self.0.connection, "SELECT * FROM rounds WHERE id = ?1", [id], read_record);
        };
        let query = "SELECT * FROM rounds WHERE id = ?1 OR record ->> '$.contest.daily' = ?2 ORDER BY number";
        query_rows(&self.0.connection, query, [id, date.to_string()], read_record)
    }

    /// Inserts or replaces a round's record.
    pub fn put_record(&self, record: &Record) -> Result<(), DatabaseError> {
        let json = serde_json::to_string(&v3::Record::write(record).expect(HOLDS_EVERYTHING))?;
        let statement = "INSERT INTO rounds (id, record, version) VALUES (?1, ?2, 3)
                         ON CONFLICT (id) DO UPDATE SET record = ?2, version = 3";
        self.execute(statement, [record.about.id.to_string(), json])
    }

    pub fn mark_seen(&self, maze: Fingerprint) -> Result<(), DatabaseError> {
        self.execute("INSERT OR IGNORE INTO seen_mazes VALUES (?1)", [maze.0])
    }

    /// Inserts or replaces the save of a match.
    pub fn put_save(&self, Suspended { series, progress, replay }: &Suspended) -> Result<(), DatabaseError> {
        let json = serde_json::to_string(&(series.0, v3::Progress::write(progress).expect(HOLDS_EVERYTHING)))?;
        self.execute(
            "INSERT OR REPLACE INTO suspended VALUES (?1, ?2, ?3, 3)",
            params![series.to_string(), json, replay.encode()],
        )
    }

    /// Deletes the save of a match.
    pub fn delete_save(&self, series: RoundId) -> Result<(), DatabaseError> {
        self.execute("DELETE FROM suspended WHERE series = ?1", [series.to_string()])
    }

    pub fn commit(self) -> Result<(), DatabaseError> {
        let Database { connection, path } = self.0;
        connection.execute_batch("COMMIT")?;
        Ok(sqlite::store(connection, path)?)
    }

    fn execute(&self, statement: &str, values: impl Params) -> Result<(), DatabaseError> {
        Ok(self.0.connection.execute(statement, values).map(drop)?)
    }
}

impl Drop for WriteTransaction<'_> {
    fn drop(&mut self) {
        if !self.0.connection.is_autocommit() {
            // A transaction that cannot be rolled back now is rolled back when the connection closes.
            _ = self.0.connection.execute_batch("ROLLBACK");
        }
    }
}

fn query_rows<T>(
    connection: &Connection,
    query: &str,
    values: impl Params,
    read: impl FnMut(&rusqlite::Row) -> Result<T, DatabaseError>,
) -> Result<Vec<T>, DatabaseError> {
    connection.prepare(query)?.query_and_then(values, read)?.collect()
}

/// Returns the version of a row's JSON. The first schema has no such column, and all of its rows are version 1.
fn row_version(row: &rusqlite::Row) -> Result<RowVersion, DatabaseError> {
    let has_the_column = row.as_ref().column_index("version").is_ok();
    let number: i64 = if has_the_column { row.get("version")? } else { 1 };
    match number {
        ..=0 => Err(DatabaseError::Damaged),
        1 => Ok(RowVersion::V1),
        2 => Ok(RowVersion::V2),
        3 => Ok(RowVersion::V3),
        4.. => Err(DatabaseError::Newer),
    }
}

fn read_record(row: &rusqlite::Row) -> Result<Record, DatabaseError> {
    let version = row_version(row)?;
    let json: String = row.get("record")?;
    Ok(match version {
        RowVersion::V1 => serde_json::from_str::<v1::Record>(&json)?.read()?,
        RowVersion::V2 => serde_json::from_str::<v2::Record>(&json)?.read()?,
        RowVersion::V3 => serde_json::from_str::<v3::Record>(&json)?.read()?,
    })
}

fn read_progress(row: &rusqlite::Row) -> Result<(RoundId, Progress), DatabaseError> {
    let version = row_version(row)?;
    let (series, json): (u64, serde_json::Value) = serde_json::from_str(&row.get::<_, String>("progress")?)?;
    let progress = match version {
        RowVersion::V1 => serde_json::from_value::<v1::Progress>(json)?.read()?,
        RowVersion::V2 => serde_json::from_value::<v2::Progress>(json)?.read()?,
        RowVersion::V3 => serde_json::from_value::<v3::Progress>(json)?.read()?,
    };
    Ok((RoundId(series), progress))
}

/// Brings the schema up to date, after copying the database to `NAME.version-N` for the release that wrote it.
fn upgrade(connection: &mut Connection, path: &Path) -> Result<(), DatabaseError> {
    // The write lock is held from here on, so no other copy of the game can change the file between the backup and
    // the migrations.
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let from = version(&transaction)?;
    if (1..MIGRATIONS.len()).contains(&from) {
        let backup = path.with_added_extension(format!("version-{from}"));
        sqlite::snapshot(path).and_then(|bytes| fs::save(&backup, &bytes)).map_err(DatabaseError::NoBackup)?;
    }
    MIGRATIONS[from..].iter().try_for_each(|migration| transaction.execute_batch(migration))?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    transaction.commit()?;
    Ok(sqlite::store(connection, path)?)
}

/// Checks that a database from elsewhere has only ordinary tables. A view or a trigger could keep a query running for
/// ever.
pub(super) fn check_is_plain(database: &Path) -> Result<(), DatabaseError> {
    let query = "SELECT 1 FROM sqlite_schema WHERE type NOT IN ('table', 'index') OR rootpage = 0";
    let has_more = sqlite::open(database)?.prepare(query)?.exists([])?;
    if has_more { Err(DatabaseError::Damaged) } else { Ok(()) }
}

/// Returns the version of the schema, or an error if it is newer than this release knows.
fn version(connection: &Connection) -> Result<usize, DatabaseError> {
    let version = connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize;
    if version <= MIGRATIONS.len() { Ok(version) } else { Err(DatabaseError::Newer) }
}
