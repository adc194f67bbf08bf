//! Who the robot is, where it is more than its kind.

use std::fmt;

use super::Rank;
use crate::setup::WorldName;

/// It gives the robot a name, a colour, headgear and lines of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Persona {
    World(WorldName),
    Rank(Rank),
}

/// As the ids of its messages begin.
impl fmt::Display for Persona {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::World(world) => world.fmt(f),
            Self::Rank(rank) => rank.fmt(f),
        }
    }
}
