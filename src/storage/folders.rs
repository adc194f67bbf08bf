//! Where the files are.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use super::Notice;
use crate::records::RoundId;

#[derive(Clone, Debug)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
    /// For files that the player will send on, so it is one that they know.
    pub(super) outbox: PathBuf,
}

impl Folders {
    /// `MAZE_RACE_HOME`, or else the platform's folders. `None` for a user with no home.
    pub fn find() -> Option<Self> {
        if let Some(home) = std::env::var_os("MAZE_RACE_HOME").filter(|home| !home.is_empty()) {
            return std::path::absolute(home).ok().map(Self::at);
        }
        let platform = directories::ProjectDirs::from("", "", "maze-race")?;
        let user = directories::UserDirs::new()?;
        let outbox = user.download_dir().unwrap_or(user.home_dir()).into();
        Some(Self { config: platform.config_dir().into(), data: platform.data_dir().into(), outbox })
    }

    pub fn at(home: PathBuf) -> Self {
        Self { config: home.clone(), outbox: home.join("challenges"), data: home }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn database(&self) -> PathBuf {
        self.data.join("records.sqlite")
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub(super) fn drafts(&self) -> PathBuf {
        self.data.join("drafts")
    }

    pub fn replay(&self, id: RoundId) -> PathBuf {
        self.replays().join(format!("{id}.replay"))
    }
}

/// Makes the folder of `path`, and keeps other copies of the game out of it until the result is dropped.
/// On a read-only disk there is no lock, and no need of one.
pub(super) fn take_turn(path: &Path, notices: &mut Vec<Notice>) -> Option<File> {
    fs::create_dir_all(path.parent()?).ok()?;
    let path = path.with_file_name(".lock");
    // Windows cannot lock a file that is opened only to append.
    let lock = File::options().create(true).write(true).truncate(false).open(&path).ok()?;
    lock.lock().map_err(|error| notices.push(Notice::CannotLock(format!("{}: {error}", path.display())))).ok()?;
    Some(lock)
}

/// Renames a damaged file to a name that is not taken, and returns that.
pub(super) fn move_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let free = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &free).map(|()| free)
}
