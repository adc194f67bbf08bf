//! What a record says about a level that is not part of the campaign.

use std::{
    collections::HashSet,
    fmt,
    sync::{Arc, LazyLock, Mutex, PoisonError},
};

use super::{CampaignLevel, Level, Objective, Phrase, RoundSetup, Ticks, WorldName, level};
use crate::{formats, maze::Board};

/// A checksum of everything that decides how a level plays. Progress is kept under it, so a level may be renamed, given
/// another world or moved to another pack. It is stored, so the way it is computed must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LevelId(pub u32);

/// A level as its records name it. They need neither its file nor its pack, which may have been removed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LevelTag {
    pub id: LevelId,
    pub name: Option<Phrase>,
    pub world: WorldName,
    /// The time of the author's run, which is the goal of the third star.
    pub authors_time: Option<Ticks>,
    pub origin: Origin,
}

/// Where a level was played from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    /// The level is this `number`, counted from 1, in the pack called `name`.
    Pack { name: Phrase, number: usize, has_a_next: bool },
    /// The level came alone, in a code or a file.
    Received,
    /// The round was a test run in the editor.
    Editor,
}

/// Any level that is played for stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StarredLevel {
    Campaign(&'static CampaignLevel),
    Custom(&'static LevelTag),
}

impl LevelId {
    /// Computes the id from a round of one person on `board`.
    pub fn of(board: &Board, round: &RoundSetup, has_fog: bool) -> Self {
        let mode = level::word_for(&level::MODES, round.mode());
        let rival = match round.objective {
            Objective::Chase { monsters, .. } => format!("{monsters} {}", round.maze.seed().0),
            Objective::Race { .. } => round.robots().map(|robot| level::word_for(&level::ROBOTS, robot)).collect(),
        };
        let speed = round.rival_speed().map_or(0, |speed| speed.thousandths());
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(format!("{mode} {rival} {speed} {has_fog}\n").as_bytes());
        checksum.update(&formats::draw(board, &[], "", formats::Format::Walls));
        Self(checksum.finalize())
    }
}

impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

impl LevelTag {
    pub fn of(level: &Arc<Level>, origin: Origin) -> &'static Self {
        let authors_time = level.ghost.as_ref().map(|ghost| ghost.finish);
        Self { id: level.id(), name: level.name.clone(), world: level.world.unwrap_or_default(), authors_time, origin }
            .interned()
    }

    /// Returns the one shared copy of this tag, which lasts until the program ends. Thousands of records can then refer
    /// to it, and stay cheap to copy.
    pub fn interned(self) -> &'static Self {
        static TAGS: LazyLock<Mutex<HashSet<&'static LevelTag>>> = LazyLock::new(Mutex::default);
        let mut tags = TAGS.lock().unwrap_or_else(PoisonError::into_inner);
        tags.get(&self).copied().unwrap_or_else(|| {
            let tag: &'static Self = Box::leak(Box::new(self));
            tags.insert(tag);
            tag
        })
    }

    pub fn pack_name(&self) -> Option<&Phrase> {
        if let Origin::Pack { name, .. } = &self.origin { Some(name) } else { None }
    }
}

impl StarredLevel {
    pub fn world(self) -> WorldName {
        match self {
            Self::Campaign(level) => level.world,
            Self::Custom(tag) => tag.world,
        }
    }
}
