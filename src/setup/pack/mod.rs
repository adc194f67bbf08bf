//! A pack: a name, and levels in order.

#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use super::{Level, LevelId, Movement, Phrase, RobotKind, Unplayable, WorldName};
use crate::formats::{self, BoardFile, LevelHeader, Message, PackFile, ReadError};

/// The packs that come with the game. Their levels' ids hold players' progress, so a released level must not be changed.
const SHIPPED_FILES: [&str; 3] = [
    include_str!("../../../assets/packs/ice-and-arrows.toml"),
    include_str!("../../../assets/packs/keys-and-portals.toml"),
    include_str!("../../../assets/packs/long-haul.toml"),
];

static SHIPPED: LazyLock<[Arc<Pack>; SHIPPED_FILES.len()]> = LazyLock::new(|| {
    let read = |text: &str| formats::read_pack(text.as_bytes()).and_then(Result::ok).map(Pack::from);
    SHIPPED_FILES.map(|text| Arc::new(read(text).expect("the embedded packs are tested")))
});

#[derive(Clone, Debug)]
pub struct Pack {
    /// The pack's own keys, of which `name` is one.
    pub header: LevelHeader,
    pub entries: Vec<PackEntry>,
}

/// One place in a pack, whose level may be broken.
#[derive(Clone, Debug)]
pub struct PackEntry {
    /// The keys of the level, including its map. A broken level is written back as it was read.
    keys: LevelHeader,
    pub level: Result<PackLevel, BrokenLevel>,
}

/// A level that can be played.
#[derive(Clone, Debug)]
pub struct PackLevel {
    pub level: Arc<Level>,
    pub id: LevelId,
}

/// Why a level cannot be played for stars.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum BrokenLevel {
    #[error("{0}")]
    Unreadable(Message),
    #[error(transparent)]
    Unplayable(#[from] Unplayable),
    #[error("its rival is a program, which a level cannot bring along; choose oracle, explorer or learner")]
    NeedsAProgram,
}

impl From<ReadError> for BrokenLevel {
    fn from(error: ReadError) -> Self {
        Self::Unreadable(error.message())
    }
}

impl PackLevel {
    pub fn new(level: Arc<Level>) -> Result<Self, BrokenLevel> {
        let round = level.round(Movement::default());
        if round.has_robot(RobotKind::Program) {
            return Err(BrokenLevel::NeedsAProgram);
        }
        round.check()?;
        Ok(Self { id: level.id(), level })
    }

    pub fn from_file(file: BoardFile) -> Result<Self, BrokenLevel> {
        Self::new(Arc::new(Level::from_file(file)?))
    }
}

impl From<PackLevel> for PackEntry {
    fn from(playable: PackLevel) -> Self {
        Self { keys: formats::level_keys(&playable.level.board, &playable.level.header), level: Ok(playable) }
    }
}

impl PackEntry {
    pub fn name(&self) -> Option<Phrase> {
        Phrase::of(&self.keys, "name")
    }

    pub fn world(&self) -> WorldName {
        self.playable().and_then(|playable| playable.level.world).unwrap_or_default()
    }

    pub fn playable(&self) -> Option<&PackLevel> {
        self.level.as_ref().ok()
    }
}

impl From<PackFile> for Pack {
    fn from(file: PackFile) -> Self {
        let entries = file.levels.into_iter().map(|packed| PackEntry {
            keys: packed.keys,
            level: packed.read.map_err(BrokenLevel::from).and_then(PackLevel::from_file),
        });
        Self { header: file.header, entries: entries.collect() }
    }
}

impl Pack {
    pub fn new(name: &str, entries: Vec<PackEntry>) -> Self {
        let mut header = LevelHeader::default();
        header.set("name", name);
        Self { header, entries }
    }

    pub fn shipped() -> &'static [Arc<Self>] {
        &*SHIPPED
    }

    pub fn name(&self) -> Phrase {
        Phrase::of(&self.header, "name").unwrap_or_else(|| Phrase::new("", None))
    }

    pub fn playable(&self) -> impl Iterator<Item = &PackLevel> {
        self.entries.iter().filter_map(PackEntry::playable)
    }

    /// Returns the index of the first level after `index` that can be played.
    pub fn next_playable(&self, index: usize) -> Option<usize> {
        (index + 1..self.entries.len()).find(|&later| self.entries[later].level.is_ok())
    }

    /// Whether this pack is another edition of `other`. A name alone does not tell, since two friends may choose the same.
    pub fn is_an_edition_of(&self, other: &Self) -> bool {
        let has_its_name =
            |entry: &PackEntry| entry.name().is_some() && other.entries.iter().any(|own| own.name() == entry.name());
        let has_its_level = |level: &PackLevel| other.playable().any(|own| own.id == level.id);
        self.name().text == other.name().text
            && (self.entries.iter().any(has_its_name) || self.playable().any(has_its_level))
    }

    /// Returns the playable levels that `edition` has dropped, changed or broken.
    pub fn levels_missing_from(&self, edition: &Self) -> impl Iterator<Item = &PackLevel> {
        self.playable().filter(|own| edition.playable().all(|level| level.id != own.id))
    }

    /// Removes each ghost that `is_genuine` does not confirm. Returns the indices of the levels that had one.
    pub fn remove_false_ghosts(&mut self, mut is_genuine: impl FnMut(&Arc<Level>) -> bool) -> Vec<usize> {
        let mut indices = Vec::new();
        for (index, entry) in self.entries.iter_mut().enumerate() {
            if let Ok(PackLevel { level, .. }) = &mut entry.level
                && level.header.has("ghost")
                && !is_genuine(level)
            {
                *level = Arc::new(level.with_ghost(None));
                entry.keys.remove("ghost");
                indices.push(index);
            }
        }
        indices
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        formats::write_pack(&self.header, self.entries.iter().map(|entry| &entry.keys))
    }
}
