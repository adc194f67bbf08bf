//! The keys of a level, as the editor sets them.

use super::{Mode, Phrase, RobotKind, Speed, WorldName, level};
use crate::formats::LevelHeader;

/// A new value for one key of a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelSetting {
    /// The text of the key with this name. An empty text removes the key.
    Text(&'static str, String),
    World(WorldName),
    Mode(Mode),
    Robot(RobotKind),
    Speed(Speed),
    Monsters(usize),
    Fog(bool),
}

impl LevelSetting {
    pub fn key(&self) -> &'static str {
        match self {
            Self::Text(key, _) => key,
            Self::World(_) => "world",
            Self::Mode(_) => "mode",
            Self::Robot(_) => "robot",
            Self::Speed(_) => "speed",
            Self::Monsters(_) => "monsters",
            Self::Fog(_) => "fog",
        }
    }

    /// Whether the value is reached in many small steps, by typing or by sliding.
    pub fn is_gradual(&self) -> bool {
        matches!(self, Self::Text(..) | Self::Speed(_))
    }

    pub fn apply_to(&self, header: &mut LevelHeader) {
        let key = self.key();
        match *self {
            Self::Text(_, ref text) if text.is_empty() => header.remove(key),
            Self::Text(_, ref text) => header.set(key, Phrase::new(text, None).text),
            Self::World(world) => header.set(key, world.to_string()),
            Self::Mode(mode) => header.set(key, level::word_for(&level::MODES, mode)),
            Self::Robot(robot) => header.set(key, level::word_for(&level::ROBOTS, robot)),
            Self::Speed(speed) => header.set(key, speed.cells_per_second()),
            Self::Monsters(count) => header.set(key, count as i64),
            Self::Fog(true) => header.set(key, true),
            Self::Fog(false) => header.remove(key),
        }
    }
}
