//! Connects SQLite to a database's file, which it reads, writes and locks by itself.

use std::{fs, io, path::Path};

use rusqlite::{Connection, OpenFlags};

/// Opens the database at `path`, or creates it.
pub fn open(path: &Path) -> rusqlite::Result<Connection> {
    Connection::open(path)
}

/// Makes the connection see what other copies of the game have written. Call this before a write transaction.
pub fn refresh(_: &mut Connection, _: &Path) -> rusqlite::Result<()> {
    Ok(())
}

/// Makes a transaction that has been committed reach the file.
pub fn store(_: &mut Connection, _: &Path) -> rusqlite::Result<()> {
    Ok(())
}

/// Returns the bytes of a consistent copy of a database. It uses a connection of its own, because SQLite does not allow
/// `VACUUM` inside a transaction.
pub fn snapshot(database: &Path) -> io::Result<Vec<u8>> {
    let folder = tempfile::tempdir_in(database.parent().unwrap_or(database))?;
    let copy = folder.path().join("copy");
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let source = Connection::open_with_flags(database, flags).map_err(io::Error::other)?;
    // The path is passed as bytes, since it need not be Unicode.
    source.execute("VACUUM INTO CAST(?1 AS TEXT)", [copy.as_os_str().as_encoded_bytes()]).map_err(io::Error::other)?;
    fs::read(&copy)
}
