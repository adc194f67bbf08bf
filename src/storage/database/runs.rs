//! The table of the runs of Rush.

use jiff::civil::Date;
use rusqlite::{Connection, Params, Row, params};

use super::{Database, DatabaseError, RowVersion, WriteTransaction, query_rows, row_version};
use crate::{
    records::{RoundId, RunRecord},
    storage::{ReplayError, v3},
};

/// The column `replay` holds the bytes of a replay file. It is null once the run has a file of its own.
pub(super) const CREATE_TABLE: &str = "CREATE TABLE IF NOT EXISTS runs (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, version INTEGER NOT NULL, record TEXT NOT NULL, replay BLOB);";

impl Database {
    /// Returns the record of every run, oldest first, without reading any log.
    pub(super) fn run_records(&self) -> Result<Vec<RunRecord>, DatabaseError> {
        query_runs(&self.connection, "SELECT version, record FROM runs ORDER BY number", [], read_record)
    }

    /// Returns the encoded replay that a run's row holds, if it holds one.
    pub fn run_replay(&self, id: RoundId) -> Result<Option<Vec<u8>>, DatabaseError> {
        let query = "SELECT replay FROM runs WHERE id = ?1 AND replay IS NOT NULL";
        Ok(query_runs(&self.connection, query, [id.to_string()], |row| Ok(row.get(0)?))?.pop())
    }
}

impl WriteTransaction<'_> {
    pub fn run_record(&self, id: RoundId) -> Result<Option<RunRecord>, DatabaseError> {
        Ok(query_runs(
            &self.0.connection,
            "SELECT version, record FROM runs WHERE id = ?1",
            [id.to_string()],
            read_record,
        )?
        .pop())
    }

    /// Returns whether a run other than `id` is stored as the Daily Rush of `date`.
    pub fn has_another_daily_run(&self, date: Date, id: RoundId) -> Result<bool, DatabaseError> {
        let query = "SELECT 1 FROM runs WHERE record ->> '$.daily' = ?1 AND id != ?2";
        let others = query_runs(&self.0.connection, query, [date.to_string(), id.to_string()], |_| Ok(()))?;
        Ok(!others.is_empty())
    }

    /// Inserts or replaces a run. `replay` is its encoded replay, or `None` if that is in a file.
    pub fn put_run(&self, record: &RunRecord, replay: Option<&[u8]>) -> Result<(), DatabaseError> {
        // A database can be at version 3 without having the table.
        self.execute(CREATE_TABLE, [])?;
        let json = serde_json::to_string(&v3::RunRecord::write(record))?;
        let statement = "INSERT INTO runs (id, version, record, replay) VALUES (?1, 3, ?2, ?3)
                         ON CONFLICT (id) DO UPDATE SET version = 3, record = ?2, replay = ?3";
        self.execute(statement, params![record.id.to_string(), json, replay])
    }
}

/// Runs a query on the table of runs. A database that does not have the table yet gives no rows.
fn query_runs<T>(
    connection: &Connection,
    query: &str,
    values: impl Params,
    read: impl FnMut(&Row) -> Result<T, DatabaseError>,
) -> Result<Vec<T>, DatabaseError> {
    let has_the_table = connection.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'runs'")?.exists([])?;
    if has_the_table { query_rows(connection, query, values, read) } else { Ok(Vec::new()) }
}

fn read_record(row: &Row) -> Result<RunRecord, DatabaseError> {
    if row_version(row)? != RowVersion::V3 {
        return Err(DatabaseError::Damaged);
    }
    let stored: v3::RunRecord = serde_json::from_str(&row.get::<_, String>("record")?)?;
    match stored.read() {
        Ok(record) if record.run().is_ok() => Ok(record),
        Err(ReplayError::Newer) => Err(DatabaseError::Newer),
        _ => Err(DatabaseError::Damaged),
    }
}
