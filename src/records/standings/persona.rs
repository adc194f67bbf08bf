//! The characters that a robot appears as in the campaign and on the Ladder.

use std::fmt;

use super::Rank;
use crate::setup::WorldName;

/// A character, which gives the robot a name, a colour, headgear and its own lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Persona {
    World(WorldName),
    Rank(Rank),
}

/// Writes the prefix of the ids of the persona's messages.
impl fmt::Display for Persona {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::World(world) => world.fmt(f),
            Self::Rank(rank) => rank.fmt(f),
        }
    }
}
