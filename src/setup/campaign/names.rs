//! The names by which stored rounds and settings refer to the campaign's worlds, levels and difficulties.

use std::{fmt, str::FromStr};

use arrayvec::ArrayString;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum WorldName {
    #[default]
    Garden,
    Marsh,
    Glacier,
    Foundry,
    Vault,
    Core,
}

/// The campaign's difficulty, which scales the speed of every rival. Stars count the same at each difficulty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    Gentle,
    #[default]
    Normal,
    Fierce,
}

/// A level's file name without `.toml`. A stored name may refer to a level that this release does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LevelName(ArrayString<40>);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("that is too long for the name of a level")]
pub struct LevelNameError;

impl WorldName {
    pub const ALL: [Self; 6] = [Self::Garden, Self::Marsh, Self::Glacier, Self::Foundry, Self::Vault, Self::Core];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|world| world.to_string().eq_ignore_ascii_case(name))
    }

    pub fn previous(self) -> Option<Self> {
        Some(Self::ALL[(self as usize).checked_sub(1)?])
    }
}

impl fmt::Display for WorldName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["garden", "marsh", "glacier", "foundry", "vault", "core"][*self as usize])
    }
}

impl Difficulty {
    /// Returns the number by which the rivals' speed is multiplied.
    pub(super) fn speed_factor(self) -> f64 {
        match self {
            Self::Gentle => 0.5,
            Self::Normal => 1.0,
            Self::Fierce => 1.5,
        }
    }
}

impl LevelName {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for LevelName {
    type Err = LevelNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self).map_err(|_| LevelNameError)
    }
}
