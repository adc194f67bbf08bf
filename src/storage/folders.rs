//! The paths of the player's files, and the locking and renaming of those files.

use std::{
    io,
    path::{Path, PathBuf},
};

use jiff::{Timestamp, tz::TimeZone};

use super::{Notice, ProfileId};
use crate::{
    formats::Message,
    platform::{StandardFolders, fs},
    records::RoundId,
};

/// The folders of one profile. The first profile uses the game's own folders, and each later one has a subfolder.
#[derive(Clone, Debug)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
    pub profile: ProfileId,
    /// The folder for files that the player will send to others. It is one that they know, such as Downloads.
    pub(super) outbox: PathBuf,
    /// Where the Workshop offers to save a new maze. The working folder will not do, because a launcher sets it to `/`.
    pub(super) documents: PathBuf,
}

impl Folders {
    /// Returns the first profile's folders: `MAZE_RACE_HOME`, or else the platform's. A user with no home has none.
    pub fn find() -> Option<Self> {
        if let Some(home) = std::env::var_os("MAZE_RACE_HOME").filter(|home| !home.is_empty()) {
            return std::path::absolute(home).ok().map(Self::at);
        }
        let StandardFolders { config, data, downloads, documents } = fs::standard_folders()?;
        Some(Self { config, data, outbox: downloads, documents, profile: ProfileId::First })
    }

    /// Returns the first profile's folders, with everything inside `home`.
    pub fn at(home: PathBuf) -> Self {
        Self {
            config: home.clone(),
            outbox: home.join("challenges"),
            documents: home.clone(),
            data: home,
            profile: ProfileId::First,
        }
    }

    /// Returns the folders of another profile.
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

    /// Returns the folder of the replays of runs. They are apart from those of rounds, so that the records of either
    /// kind can be rebuilt without reading the other.
    pub fn run_replays(&self) -> PathBuf {
        self.own_data().join("runs")
    }

    pub(super) fn room_keys(&self) -> PathBuf {
        self.own_data().join("room-keys")
    }

    pub(super) fn profiles(&self) -> PathBuf {
        self.data.join("profiles")
    }

    /// Returns the profile's subfolder. The first profile has none.
    pub(super) fn own_folder(&self) -> Option<PathBuf> {
        let ProfileId::Further(number) = self.profile else { return None };
        Some(self.profiles().join(number.to_string()))
    }

    fn own_data(&self) -> PathBuf {
        self.own_folder().unwrap_or_else(|| self.data.clone())
    }

    /// Returns the folder of the Workshop's drafts, which all profiles share.
    pub(super) fn drafts(&self) -> PathBuf {
        self.data.join("drafts")
    }

    /// Returns the folder of the packs, which all profiles share.
    pub(super) fn packs(&self) -> PathBuf {
        self.data.join("packs")
    }

    pub fn replay(&self, id: RoundId) -> PathBuf {
        self.replays().join(format!("{id}.replay"))
    }

    pub fn run_replay(&self, id: RoundId) -> PathBuf {
        self.run_replays().join(format!("{id}.replay"))
    }
}

/// Returns the words of a player's `name` as part of a file's name, or `None` if it has none. Only letters and digits are
/// safe there on every system.
pub fn safe_file_stem(name: &str) -> Option<String> {
    const MOST_CHARACTERS: usize = 40;
    let words: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    (!words.is_empty()).then(|| words.join("-").to_lowercase().chars().take(MOST_CHARACTERS).collect())
}

/// Returns a name with the present local time for a file in the outbox. `topic` must be safe in a file's name.
pub fn dated_file_name(topic: &str, extension: &str) -> String {
    let time = Timestamp::now().to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d-%H%M%S");
    format!("maze-race-{topic}-{time}.{extension}")
}

/// Creates the folder of `path`, and locks it against other copies of the game until the result is dropped. On a
/// read-only disk there is no lock, and no need of one.
pub(super) fn lock_folder_of(path: &Path, notices: &mut Vec<Notice>) -> Option<fs::Lock> {
    fs::create_dir_all(path.parent()?).ok()?;
    let path = path.with_file_name(".lock");
    fs::lock(&path).unwrap_or_else(|error| {
        notices.push(Notice::CannotLock(Message::from(error).in_file(&path)));
        None
    })
}

/// Renames a damaged file to the first free `NAME.damaged-N`, and returns the new path.
pub(super) fn move_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let free = names.find(|name| !fs::exists(name)).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &free).map(|()| free)
}
