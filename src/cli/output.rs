//! Where results and remarks go, without the panics of `println!`.

use std::{
    fmt::Display,
    io::{self, BufWriter, ErrorKind, Write},
    path::Path,
};

use super::Failure;
use crate::formats;

/// Prints a result. A reader that has gone away, as `head` does, is no failure.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Failure(format!("cannot print: {error}"))),
        _ => Ok(()),
    }
}

pub fn remark(kind: &str, message: impl Display) {
    // If standard error is gone too, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{kind}: {message}");
}

pub fn save(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    formats::save(path, bytes).map_err(|error| Failure::in_file(path, format_args!("cannot be written: {error}")))
}
