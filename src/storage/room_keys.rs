//! The keys with which a game that is started again gets its seat in a room back.
//!
//! Each key is a small file, which is locked while a running game uses it. Two copies of the game on one machine
//! therefore never take each other's seat. The files are a cache: without them, a racer only gets a new seat.

use std::{
    io::{self, Read},
    path::PathBuf,
    time::Duration,
};

use serde::{Deserialize, Serialize};

use super::Folders;
use crate::platform::fs::{self, ClaimedFile};

/// A key is deleted once it is this old.
const KEY_LASTS: Duration = Duration::from_secs(12 * 3600);
const MOST_BYTES: u64 = 4096;

/// A visit to a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomKey {
    pub link: String,
    pub name: String,
    /// The kind of racer, such as `person` or `watcher`.
    pub role: String,
    pub secret: String,
    /// Whether the room has refused the key, or has ended. The key is kept, so that a removal outlasts a restart.
    pub has_failed: bool,
}

impl RoomKey {
    pub const WATCHER: &str = "watcher";
}

/// No other copy of the game uses a key while its lock exists.
pub struct KeyLock {
    file: ClaimedFile,
}

impl KeyLock {
    /// Replaces the key that is locked.
    pub fn rewrite(&mut self, key: &RoomKey) -> io::Result<()> {
        self.file.rewrite(&serde_json::to_vec(key)?)
    }
}

impl Folders {
    /// Lists the recent keys that no running game uses, newest first, and deletes the old ones.
    pub fn free_room_keys(&self) -> impl Iterator<Item = (RoomKey, KeyLock)> + use<> {
        let with_age = |path: PathBuf| Some((fs::age(&path)?, path));
        let mut files: Vec<(Duration, PathBuf)> =
            fs::entries(&self.room_keys()).into_iter().filter_map(with_age).collect();
        files.retain(|(_, path)| path.extension().is_some_and(|extension| extension == "key"));
        files.sort();
        for (_, path) in files.extract_if(.., |(age, _)| *age >= KEY_LASTS) {
            // A file that cannot be deleted now is ignored all the same.
            let _ = fs::remove_file(path);
        }
        files.into_iter().filter_map(|(_, path)| {
            let file = ClaimedFile::claim(&path)?;
            let key = serde_json::from_reader(file.reader().ok()?.take(MOST_BYTES)).ok()?;
            Some((key, KeyLock { file }))
        })
    }

    /// Stores a new key, and locks it.
    pub fn keep_room_key(&self, key: &RoomKey) -> io::Result<KeyLock> {
        fs::create_dir_all(self.room_keys())?;
        let mut lock = KeyLock { file: ClaimedFile::create_in(&self.room_keys(), "key")? };
        lock.rewrite(key).map(|()| lock)
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, time::SystemTime};

    use super::*;

    #[test]
    fn a_key_is_free_once_its_game_has_ended_and_is_deleted_when_it_is_old() {
        let home = tempfile::TempDir::new().unwrap();
        let folders = Folders::at(home.path().into());
        let free = || folders.free_room_keys().map(|(key, _)| key).collect::<Vec<_>>();
        let key = RoomKey {
            link: "link".into(),
            name: "Ada".into(),
            role: "person".into(),
            secret: "secret".into(),
            has_failed: false,
        };
        let mut lock = folders.keep_room_key(&RoomKey { link: "a longer link".into(), ..key.clone() }).unwrap();
        lock.rewrite(&key).unwrap();
        fs::write(folders.room_keys().join("damaged.key"), "{").unwrap();
        assert_eq!(free(), []);
        drop(lock);
        // A process that another test starts holds a copy of the lock until it runs its program.
        let (found, lock) =
            std::iter::repeat_with(|| folders.free_room_keys().next()).take(10_000).flatten().next().unwrap();
        assert_eq!(found, key);

        drop(lock);
        let mut paths = fs::read_dir(folders.room_keys()).unwrap().map(|entry| entry.unwrap().path());
        let file = fs::File::options().write(true).open(paths.find(|path| !path.ends_with("damaged.key")).unwrap());
        file.unwrap().set_modified(SystemTime::now() - KEY_LASTS).unwrap();
        assert_eq!(free(), []);
        assert_eq!(fs::read_dir(folders.room_keys()).unwrap().count(), 1);
    }
}
