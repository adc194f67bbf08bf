//! Loads the bytes of a maze file, within the limit on its size.

use std::{fs::File, io::Read, path::Path};

use super::base::{Cause, MAX_FILE_BYTES, ReadError};

pub(crate) fn load(path: &Path) -> Result<Vec<u8>, ReadError> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_FILE_BYTES {
        return Err(Cause::FileTooLarge.into());
    }
    load_stream(file)
}

/// One byte more than can be read, at most.
pub(crate) fn load_stream(stream: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    stream.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
