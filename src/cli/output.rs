//! Writes results, notes and files. Unlike `println!`, these functions do not panic when a stream is closed.

use std::{
    fmt::Display,
    io::{self, BufWriter, ErrorKind, Write},
    path::Path,
};

use super::Failure;
use crate::platform;

/// Prints a result to standard output. A closed pipe, such as `head` leaves, is not a failure.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Failure(format!("cannot print: {error}"))),
        _ => Ok(()),
    }
}

/// Prints `kind: message` to standard error. The `kind` is "note" or "error".
pub fn remark(kind: &str, message: impl Display) {
    // A failure to write to standard error cannot be reported anywhere, so it is ignored.
    let _ = writeln!(io::stderr(), "{kind}: {message}");
}

pub fn save(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    platform::fs::save(path, bytes).map_err(|error| Failure::in_file(path, format_args!("cannot be written: {error}")))
}
