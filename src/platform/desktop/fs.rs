//! The file system.

pub use std::fs::{create_dir, create_dir_all, read, remove_dir_all, remove_file, rename};
use std::{
    fs::{self, File},
    io::{self, Read, Seek, Write},
    path::{Path, PathBuf},
    time::Duration,
};

pub use tempfile::tempdir_in;

pub use super::save::save;
use crate::platform::{StandardFolders, StorageTrouble};

/// Returns the user's folders. A user with no home has none.
#[cfg(feature = "game")]
pub fn standard_folders() -> Option<StandardFolders> {
    let game = directories::ProjectDirs::from("", "", "maze-race")?;
    let user = directories::UserDirs::new()?;
    Some(StandardFolders {
        config: game.config_dir().into(),
        data: game.data_dir().into(),
        downloads: user.download_dir().unwrap_or(user.home_dir()).into(),
        documents: user.document_dir().filter(|folder| folder.is_dir()).unwrap_or(user.home_dir()).into(),
    })
}

/// Returns the folder of the game's web build, if one is installed with the program.
pub fn installed_web_build() -> Option<PathBuf> {
    /// Where the build is from the program's folder: on Windows, on Linux, and in a macOS application.
    const PLACES: [&str; 3] = ["web", "../share/maze-race/web", "../Resources/web"];
    let program = std::env::current_exe().and_then(fs::canonicalize).ok()?;
    PLACES.into_iter().map(|place| program.with_file_name(place)).find(|folder| folder.join("index.html").is_file())
}

pub fn open(path: &Path) -> io::Result<impl Read + use<>> {
    File::open(path)
}

/// Returns the length of a file in bytes.
pub fn size(path: &Path) -> io::Result<u64> {
    Ok(fs::metadata(path)?.len())
}

/// Returns whether `path` is an ordinary file, and not a folder, a pipe or a device.
pub fn is_file(path: &Path) -> io::Result<bool> {
    Ok(fs::metadata(path)?.is_file())
}

pub fn is_dir(path: &Path) -> bool {
    path.is_dir()
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// Returns the time since a file was last written.
pub fn age(path: &Path) -> Option<Duration> {
    Some(fs::metadata(path).ok()?.modified().ok()?.elapsed().unwrap_or_default())
}

/// Lists the files and the folders in `folder`. One that cannot be read has none.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

pub fn storage_trouble() -> Option<StorageTrouble> {
    None
}

/// Other copies of the game wait for this lock until it is dropped.
pub struct Lock {
    _file: File,
}

/// Waits for the lock on the file at `path`. If that file cannot be created, as on a read-only disk, there is no lock.
pub fn lock(path: &Path) -> io::Result<Option<Lock>> {
    // Windows cannot lock a file that is opened only to append.
    let Ok(file) = File::options().create(true).write(true).truncate(false).open(path) else { return Ok(None) };
    file.lock()?;
    Ok(Some(Lock { _file: file }))
}

/// A file that no other copy of the game can claim until this is dropped.
pub struct ClaimedFile(File);

impl ClaimedFile {
    /// Creates a file with a new name, which only the user can read.
    pub fn create_in(folder: &Path, extension: &str) -> io::Result<Self> {
        let (file, _) =
            tempfile::Builder::new().prefix("").suffix(&format!(".{extension}")).tempfile_in(folder)?.keep()?;
        file.lock()?;
        Ok(Self(file))
    }

    /// Returns `None` if another copy of the game has claimed the file.
    pub fn claim(path: &Path) -> Option<Self> {
        let file = File::options().read(true).write(true).open(path).ok()?;
        file.try_lock().ok()?;
        Some(Self(file))
    }

    pub fn reader(&self) -> io::Result<impl Read> {
        (&self.0).rewind()?;
        Ok(&self.0)
    }

    pub fn rewrite(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.set_len(0)?;
        self.0.rewind()?;
        self.0.write_all(bytes)
    }
}
