//! The packs that the player has added or made, and the levels that friends have sent. All profiles share them.
//!
//! Each pack, and each level that came alone, has a file of its own, so that two copies of the game lose nothing of each
//! other's.

use std::{
    cmp::Reverse,
    io::ErrorKind,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{Folders, Notice, Profile};
use crate::{
    formats,
    platform::fs,
    records::RoundId,
    setup::{Pack, PackLevel},
};

/// How a pack came to be on the shelf.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PackKind {
    /// The player makes this pack in the editor. No pack that is opened ever changes it.
    Own,
    Added,
    /// This pack only wraps one level that a friend has sent.
    Received,
}

/// The name of a pack's file. No text from the pack is part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PackKey {
    pub kind: PackKind,
    number: u64,
}

#[derive(Clone)]
pub struct ShelvedPack {
    pub key: PackKey,
    pub pack: Arc<Pack>,
}

impl PackKind {
    const PREFIXES: [(Self, &str); 3] = [(Self::Own, "own"), (Self::Added, "added"), (Self::Received, "received")];
}

impl PackKey {
    pub fn random(kind: PackKind) -> Self {
        Self { kind, number: RoundId::random().0 }
    }

    fn of_file(path: &Path) -> Option<Self> {
        let (prefix, number) = path.file_name()?.to_str()?.strip_suffix(".toml")?.split_once('-')?;
        let (kind, _) = PackKind::PREFIXES.into_iter().find(|&(_, listed)| listed == prefix)?;
        Some(Self { kind, number: RoundId::from_name(number)?.0 })
    }

    fn file(self, folders: &Folders) -> PathBuf {
        let (_, prefix) = PackKind::PREFIXES[self.kind as usize];
        folders.packs().join(format!("{prefix}-{}.toml", RoundId(self.number)))
    }
}

impl Profile {
    pub fn packs_of_kind(&self, kind: PackKind) -> impl DoubleEndedIterator<Item = &ShelvedPack> {
        self.shelf.iter().filter(move |shelved| shelved.key.kind == kind)
    }

    pub fn shelved(&self, key: PackKey) -> Option<&ShelvedPack> {
        self.shelf.iter().find(|shelved| shelved.key == key)
    }

    /// Stores `pack` under `key`, in place of any pack that is there.
    pub fn shelve(&mut self, key: PackKey, pack: Pack) {
        let pack = Arc::new(pack);
        self.writer.backlog().packs.insert(key, Some(Arc::clone(&pack)));
        match self.shelf.iter_mut().find(|shelved| shelved.key == key) {
            Some(shelved) => shelved.pack = pack,
            None => self.shelf.push(ShelvedPack { key, pack }),
        }
    }

    /// Returns the pack that `pack` would replace if it were added as one of `kind`. Among the player's own, that can only
    /// be an exact copy. Among the others, it is the edition from which the fewest levels would be lost.
    pub fn earlier_edition_of(&self, pack: &Pack, kind: PackKind) -> Option<&ShelvedPack> {
        let mut editions = self.packs_of_kind(kind).filter(|shelved| pack.is_an_edition_of(&shelved.pack));
        match kind {
            PackKind::Own => editions.find(|own| own.pack.to_bytes() == pack.to_bytes()),
            _ => editions.min_by_key(|added| added.pack.levels_missing_from(pack).count()),
        }
    }

    /// Keeps a level that a friend has sent, in place of any earlier copy of it.
    pub fn receive_level(&mut self, level: PackLevel) {
        let key = PackKey { kind: PackKind::Received, number: level.id.0.into() };
        self.shelve(key, Pack::new("From friends", vec![level.into()]));
    }

    /// Removes a pack. The stars and the times of its levels stay in the records.
    pub fn unshelve(&mut self, key: PackKey) {
        self.writer.backlog().packs.insert(key, None);
        self.shelf.retain(|shelved| shelved.key != key);
    }
}

/// Reads every pack, oldest first. One that cannot be read is reported, and left where it is.
pub(super) fn load(folders: &Folders, notices: &mut Vec<Notice>) -> Vec<ShelvedPack> {
    let mut files = fs::entries(&folders.packs());
    files.sort_by_cached_key(|path| Reverse(fs::age(path)));
    let read = |path: &PathBuf| {
        let key = PackKey::of_file(path)?;
        let read = formats::load(path).and_then(|bytes| formats::read_pack(&bytes).transpose());
        match read {
            Ok(Some(file)) => return Some(ShelvedPack { key, pack: Arc::new(file.into()) }),
            Ok(None) => notices.push(Notice::UnreadablePack(formats::Message::new("stored-no-pack").in_file(path))),
            Err(error) => notices.push(Notice::UnreadablePack(error.message().in_file(path))),
        }
        None
    };
    files.iter().filter_map(read).collect()
}

/// Writes a pack's file, or deletes it if `pack` is `None`.
pub(super) fn save(folders: &Folders, key: PackKey, pack: Option<&Pack>) -> Result<(), Notice> {
    let path = key.file(folders);
    let written = match pack {
        Some(pack) => fs::create_dir_all(folders.packs()).and_then(|()| fs::save(&path, &pack.to_bytes())),
        None => fs::remove_file(&path)
            .or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) }),
    };
    written.map_err(|error| Notice::cannot_save(&path, error))
}
