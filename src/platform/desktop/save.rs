//! Writes a file whole or not at all.

use std::{
    fs,
    io::{
        self,
        ErrorKind::{InvalidInput, PermissionDenied, Unsupported},
        Write,
    },
    path::Path,
};

/// Replaces the file at `path` in one step, so that a crash or a full disk leaves the old one.
pub fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        // A device or a pipe must be written to, not replaced.
        return fs::write(path, bytes);
    }
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    // `File::create` gives the usual permissions; the crate's default is private to the user.
    let mut temporary = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    if let Some(existing) = existing {
        temporary.as_file().set_permissions(existing.permissions())?;
    }
    temporary.as_file_mut().write_all(bytes)?;
    temporary.as_file().sync_all()?;
    temporary.persist(&path).map_err(|error| error.error)?;
    sync_folder(folder)
}

/// Syncs a folder to disk. Until then, a file that was renamed in it can lose its name in a power cut.
fn sync_folder(folder: &Path) -> io::Result<()> {
    // Windows cannot open a folder this way, and some file systems cannot sync one. The file is written all the same.
    match fs::File::open(folder).and_then(|folder| folder.sync_all()) {
        Err(error) if matches!(error.kind(), PermissionDenied | InvalidInput | Unsupported) => Ok(()),
        synced => synced,
    }
}
