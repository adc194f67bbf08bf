//! Keeps a database in memory, and copies it whole from and to its file.

use std::{io, path::Path};

use rusqlite::{Connection, MAIN_DB};

use super::fs;

pub fn open(path: &Path) -> rusqlite::Result<Connection> {
    let mut connection = Connection::open_in_memory()?;
    refresh(&mut connection, path)?;
    Ok(connection)
}

pub fn refresh(connection: &mut Connection, path: &Path) -> rusqlite::Result<()> {
    let Some(bytes) = fs::read(path).ok().filter(|bytes| !bytes.is_empty()) else { return Ok(()) };
    connection.deserialize_read_exact(MAIN_DB, bytes.as_slice(), bytes.len(), false)
}

pub fn store(connection: &mut Connection, path: &Path) -> rusqlite::Result<()> {
    // The file is in memory, so saving it cannot fail. `fs::storage_trouble` reports a failure to store it.
    _ = fs::save(path, &connection.serialize(MAIN_DB)?);
    Ok(())
}

/// The file is always a consistent copy, because it is written only after a commit.
pub fn snapshot(database: &Path) -> io::Result<Vec<u8>> {
    fs::read(database)
}
