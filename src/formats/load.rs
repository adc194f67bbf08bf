//! Loads the bytes of a maze file, within the limit on its size.

use std::{io::Read, path::Path};

use super::base::{Cause, MAX_FILE_BYTES, ReadError};
use crate::platform::fs;

/// Reads a whole file. A file that says it is over the limit is refused unread.
pub(crate) fn load(path: &Path) -> Result<Vec<u8>, ReadError> {
    let file = fs::open(path)?;
    if fs::size(path)? > MAX_FILE_BYTES {
        return Err(Cause::FileTooLarge.into());
    }
    load_stream(file)
}

/// Reads at most one byte more than the limit, which is enough for `read_bytes` to refuse a stream that is too long.
pub(crate) fn load_stream(stream: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    stream.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
