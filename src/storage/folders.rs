//! Where the files are.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use super::{Notice, ProfileId};
use crate::{formats::Message, records::RoundId};

/// Those of one profile. The first has the folders themselves, and each other one a folder within.
#[derive(Clone, Debug)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
    pub profile: ProfileId,
    /// For files that the player will send on, so it is one that they know.
    pub(super) outbox: PathBuf,
    /// Where the Lab offers to save a new maze. The working folder will not do, because a launcher sets it to `/`.
    pub(super) documents: PathBuf,
}

impl Folders {
    /// Of the first profile: `MAZE_RACE_HOME`, or else the platform's folders. `None` for a user with no home.
    pub fn find() -> Option<Self> {
        if let Some(home) = std::env::var_os("MAZE_RACE_HOME").filter(|home| !home.is_empty()) {
            return std::path::absolute(home).ok().map(Self::at);
        }
        let platform = directories::ProjectDirs::from("", "", "maze-race")?;
        let user = directories::UserDirs::new()?;
        let outbox = user.download_dir().unwrap_or(user.home_dir()).into();
        let documents = user.document_dir().filter(|folder| folder.is_dir()).unwrap_or(user.home_dir()).into();
        Some(Self {
            config: platform.config_dir().into(),
            data: platform.data_dir().into(),
            outbox,
            documents,
            profile: ProfileId::First,
        })
    }

    pub fn at(home: PathBuf) -> Self {
        Self {
            config: home.clone(),
            outbox: home.join("challenges"),
            documents: home.clone(),
            data: home,
            profile: ProfileId::First,
        }
    }

    pub fn of(&self, profile: ProfileId) -> Self {
        Self { profile, ..self.clone() }
    }

    pub fn settings(&self) -> PathBuf {
        self.own_folder().unwrap_or_else(|| self.config.clone()).join("settings.toml")
    }

    pub fn database(&self) -> PathBuf {
        self.own_data().join("records.sqlite")
    }

    pub fn replays(&self) -> PathBuf {
        self.own_data().join("replays")
    }

    pub(super) fn profiles(&self) -> PathBuf {
        self.data.join("profiles")
    }

    /// `None` for the first profile.
    pub(super) fn own_folder(&self) -> Option<PathBuf> {
        let ProfileId::Further(number) = self.profile else { return None };
        Some(self.profiles().join(number.to_string()))
    }

    fn own_data(&self) -> PathBuf {
        self.own_folder().unwrap_or_else(|| self.data.clone())
    }

    /// The Lab is everyone's.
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
    if let Err(error) = lock.lock() {
        notices.push(Notice::CannotLock(Message::from(error).in_file(&path)));
        return None;
    }
    Some(lock)
}

/// Renames a damaged file to a name that is not taken, and returns that.
pub(super) fn move_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let free = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &free).map(|()| free)
}
